name: A dark dungeon with every rule of the ground
round_limit: 10
house_rules: {rolled_hp: true, diagonals_5_10_5: true, flanking: true}
map:
  light: dark
  ceiling: 20
  rows:
    - "......#......."
    - "..o...+...::.."
    - "......#...::.."
    - "......%......."
    - "..~~.........."
    - "..~~..#..o...."
    - "......#......."
    - "......#......."
  walls: [[[10, 5], [10, 8]]]
  lights: [{at: [4, 2], bright: 10, dim: 10}]
  regions: [{at: [7, 5], size: [2, 2], obscured: heavily}]
  hazards: [{at: [5, 4], do: {run: burning}}]
  traps: [{at: [7, 4], do: {save: dex, dc: 12, damage: 2d6 piercing, fail: {condition: prone}}}]
sides:
  - name: delvers
    tactics: random
    members:
      - {creature: warhorse, id: horse, at: [0, 5]}
      - {creature: knight, riding: horse, player: true, gains: torch}
      - {creature: scout, at: [5, 1], player: true, hidden: 16}
      - {creature: giant-spider, at: [4, 6]}
      - {creature: spy, at: [0, 0], hidden: 25}
  - name: dwellers
    tactics: random
    members:
      - {creature: goblin-warrior, count: 2, at: [[7, 1], [8, 4]]}
      - {creature: magmin, count: 2, at: [[7, 3], [7, 6]]}
      - {creature: giant-bat, at: [10, 2, 1]}
      - {creature: ankheg, at: [11, 5], tactics: smart}
