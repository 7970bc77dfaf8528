# The delvers must open a door, and a dart trap lies just beyond it.
name: The crypt
map:
  light: dim
  rows:
    - "################"
    - "#....#.........#"
    - "#....#..#...#..#"
    - "#....+.....oo..#"
    - "#....#..#...#..#"
    - "#::..#.......::#"
    - "###+############"
    - "#....###########"
    - "################"
  regions:
    - {at: [10, 1], size: [5, 5], light: dark}
  lights:
    - {name: Brazier, at: [1, 1], bright: 10, dim: 10}
  traps:
    - name: Poisoned darts
      at: [6, 3]
      notice: 15
      known_to: undead
      do: {save: dex, dc: 13, damage: [1d4 piercing, 2d6 poison], half: true}
sides:
  - name: delvers
    members:
      - {creature: berserker, player: true, at: [3, 3]}
      - {creature: scout, player: true, at: [2, 2]}
      - {creature: guard, count: 2, player: true, at: [[2, 3], [2, 4]]}
  - name: undead
    members:
      - {creature: skeleton, count: 3, at: [[13, 2], [13, 3], [13, 4]]}
      - {creature: zombie, count: 2, at: [[9, 2], [9, 4]]}
      - {creature: zombie, id: lurker, at: [1, 7]}
