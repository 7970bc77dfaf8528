# Spells, summons, forms and reactions, under the tactics that try everything.
map: {size: [14, 12]}
distance: 20
round_limit: 6
sides:
  - tactics: random
    members: [{class: wizard, level: 9}, {class: druid, level: 8}, {class: paladin, level: 5}]
  - tactics: smart
    members: [{creature: mage}, {creature: troll}, {class: cleric, level: 7}]
