name: Three sides on an open field
map: {size: [16, 16]}
distance: 15
round_limit: 12
sides:
  - name: watch
    tactics: random
    members: [{creature: knight, player: true}, {creature: guard, count: 2}, {creature: noble}]
  - name: raiders
    tactics: random
    members: [{creature: bandit-captain}, {creature: goblin-warrior, count: 2}, {creature: zombie}]
  - name: beasts
    members: [{creature: wolf, count: 2}, {creature: giant-constrictor-snake}, {creature: swarm-of-rats}]
