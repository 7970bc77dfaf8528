name: Forty Zombies against forty Wolves
map: {size: [64, 64]}
sides:
  - [{creature: zombie, count: 40}]
  - [{creature: wolf, count: 40}]
