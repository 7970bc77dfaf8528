name: Four swords against four axes, with nothing else to do
map: {size: [20, 20]}
creatures:
  - {id: sword, ac: 16, hp: 12, initiative_bonus: 1, actions: {id: cut, attack: melee, to_hit: 5, damage: 1d8+3 slashing}}
  - {id: axe, ac: 15, hp: 10, initiative_bonus: 2, actions: {id: chop, attack: melee, to_hit: 4, damage: 1d6+2 slashing}}
sides:
  - [{creature: sword, count: 4}]
  - [{creature: axe, count: 4}]
