name: Hide and seek in an unlit cave
map:
  size: [12, 12]
  light: dark
  traps: [{at: [6, 6], notice: 25, do: {damage: 1d6 piercing}}]
distance: 15
round_limit: 6
sides:
  - {name: spies, tactics: random, members: [{creature: spy, count: 2, hidden: 22}, {creature: wolf}]}
  - {name: goblins, tactics: random, members: [{creature: goblin-warrior, count: 2, hidden: 20}, {creature: guard}]}
