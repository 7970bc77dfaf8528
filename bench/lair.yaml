name: A level 11 party against a blue dragon and its guards
map: cavern
sides:
  - [{class: barbarian, level: 11}, {class: rogue, level: 11}, {class: druid, level: 11}, {class: sorcerer, level: 11}]
  - [{creature: adult-blue-dragon}, {creature: ettin, count: 2}]
