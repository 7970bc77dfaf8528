name: A level 5 party against a mage and her followers
map: {size: [24, 16]}
distance: 50
sides:
  - [{class: fighter, level: 5}, {class: rogue, level: 5}, {class: cleric, level: 5}, {class: wizard, level: 5}]
  - [{creature: mage}, {creature: ogre}, {creature: goblin-warrior, count: 6}]
