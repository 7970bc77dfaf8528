include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [0, 1]}, {creature: fighter, id: friend, at: [2, 1]}]
  - [{creature: dummy, at: [1, 1], hit_dice: 2d8+4}]
tests:
  - name: House rules are off by default
    script:
      - {begin: true, expect: {dummy: {max_hp: 200}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 4}, expect: {dummy: {hp: 200}}}
  - name: Rolled Hit Points come from the Hit Dice
    house_rules: {rolled_hp: true}
    script:
      - {begin: true, dice: {d8: [3, 8]}, expect: {dummy: {hp: 15, max_hp: 15}, fighter: {hp: 30}}}
  - name: Rolled Hit Points are at least 1
    house_rules: {rolled_hp: true}
    sides: [[{creature: fighter}], [{creature: dummy, hit_dice: 1d4-2}]]
    script:
      - {begin: true, dice: {d4: 1}, expect: {dummy: {hp: 1, status: up}}}
  - name: Flanking gives Advantage in melee from opposite sides only
    house_rules: {flanking: true}
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 5], d8: 1}, until: friend, expect: {dummy: {hp: 196}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: [18, 4]}, until: fighter, expect: {dummy: {hp: 196}}}
      - {do: move, direction: n}
      - {do: attack, with: sword, target: dummy, dice: {d20: 4}, expect: {dummy: {hp: 196}}}
  - name: Flanking works across a Large foe, and not with an Incapacitated ally
    house_rules: {flanking: true}
    sides:
      - - {creature: fighter, at: [0, 1], multiattack: 2}
        - {creature: fighter, id: friend, at: [3, 2]}
        - {creature: fighter, id: dazed, at: [3, 3], conditions: [stunned]}
      - [{creature: dummy, at: [1, 1], size: large}]
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 5], d8: 1}, expect: {dummy: {hp: 196}}}
      - {do: move, direction: n}
      - {do: attack, with: sword, target: dummy, dice: {d20: 4}, expect: {dummy: {hp: 196}}}
  - name: Every second diagonal of a turn costs 10 feet
    house_rules: {diagonals_5_10_5: true}
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: dummy, at: [20, 0]}]]
    script:
      - {do: move, direction: se, expect: {fighter: {movement: 25}}}
      - {do: move, direction: e, expect: {fighter: {movement: 20}}}
      - {do: move, direction: se, expect: {fighter: {movement: 10}}}
      - {do: move, direction: se, expect: {fighter: {movement: 5}}}
      - {do: move, direction: se, refused: no_movement}
      - {until: fighter}
      - {do: move, to: [9, 8], refused: no_path}
      - {do: move, to: [7, 6], expect: {fighter: {movement: 10}}}
  - name: Long diagonals lengthen ranges too
    house_rules: {diagonals_5_10_5: true}
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: dummy, at: [12, 12]}]]
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: [18, 4]}, expect: {dummy: {hp: 200}}}
