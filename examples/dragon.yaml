# The third number of `at` is height in squares: the dragon starts 15 feet up, with the garrison in its cone.
name: Dragon over the courtyard
map: {size: [30, 20], light: sunlight}
sides:
  - name: garrison
    members:
      - {creature: knight, count: 2, player: true, at: [[10, 9], [10, 11]]}
      - {creature: warrior-veteran, count: 2, at: [[9, 10], [7, 4]]}
      - {creature: scout, count: 4, at: [[3, 3], [3, 16], [12, 2], [12, 17]]}
  - name: dragon
    members:
      - {creature: young-red-dragon, at: [14, 9, 3]}
