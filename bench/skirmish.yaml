name: Four Guards against four Bandits
map: {size: [20, 20]}
sides:
  - [{creature: guard, count: 4}]
  - [{creature: bandit, count: 4}]
