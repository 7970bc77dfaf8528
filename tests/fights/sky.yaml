name: A dragon and its foes, aloft and below
map: {size: [16, 16], ceiling: 60}
round_limit: 8
sides:
  - name: dragon
    tactics: random
    members: [{creature: adult-white-dragon, at: [2, 6, 2], current_hp: 90}, {creature: ghast, at: [6, 8]}]
  - name: hunters
    members:
      - {creature: griffon, at: [8, 3, 1], tactics: random}
      - {creature: gladiator, at: [8, 8], player: true}
      - {creature: fire-elemental, at: [9, 10], tactics: random}
      - {creature: phase-spider, at: [11, 6], tactics: simple}
