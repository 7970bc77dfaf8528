name: Three Bandits against three Bandits
map: {size: [14, 10]}
round_limit: 12
sides:
  - {name: us, tactics: simple, members: [{creature: bandit, count: 3}]}
  - {name: them, tactics: simple, members: [{creature: bandit, count: 3}]}
