name: A level 17 party against demons
map: hall
sides:
  - [{class: paladin, level: 17}, {class: monk, level: 17}, {class: cleric, level: 17}, {class: wizard, level: 17}]
  - [{creature: balor}, {creature: glabrezu, count: 2}]
