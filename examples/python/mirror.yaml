name: A Tough before two Scouts, on each side
map: {size: [14, 9]}
round_limit: 20
sides:
  - name: us
    tactics: simple
    members: [{creature: tough, at: [3, 4]}, {creature: scout, at: [0, 1]}, {creature: scout, at: [0, 7]}]
  - name: them
    tactics: simple
    members: [{creature: tough, at: [10, 4]}, {creature: scout, at: [13, 1]}, {creature: scout, at: [13, 7]}]
