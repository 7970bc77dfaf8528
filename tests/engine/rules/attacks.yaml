include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [0, 0], multiattack: 3}]
  - [{creature: dummy, at: [1, 0]}]
tests:
  - name: A total that equals the AC hits, and a Critical Hit doubles only the dice
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: 4}, expect: {dummy: {hp: 200}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 5, d8: 4}, expect: {dummy: {hp: 193}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 20, d8: [4, 6]}, expect: {dummy: {hp: 180}}}
  - name: A natural 1 misses and a natural 20 hits, whatever the AC
    sides: [[{creature: fighter, at: [0, 0], ac: 30}], [{creature: dummy, at: [1, 0], ac: 2}]]
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: 1}, until: dummy, expect: {dummy: {hp: 200}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 20}, expect: {fighter: {hp: 20}}}
  - name: A shot has Disadvantage past normal range, and cannot go past long range
    map: {size: [70, 3]}
    sides:
      - [{creature: fighter, at: [0, 0], multiattack: 3}]
      - [{creature: dummy, count: 3, at: [[16, 2], [17, 0], [65, 1]]}]
    script:
      - {do: attack, with: sword, target: dummy-1, refused: out_of_range}
      - {do: attack, with: bow, target: dummy-3, refused: out_of_range}
      - {do: attack, with: bow, target: dummy-1, dice: {d20: 5, d8: 1}, expect: {dummy-1: {hp: 196}}}
      - {do: attack, with: bow, target: dummy-2, dice: {d20: [18, 4]}, expect: {dummy-2: {hp: 200}}}
  - name: Only a near foe that can see and act hinders a shot
    sides:
      - [{creature: fighter, at: [0, 1], multiattack: 2}]
      - - {creature: dummy, id: blind, at: [0, 0], conditions: [blinded]}
        - {creature: dummy, id: dazed, at: [0, 2], conditions: [incapacitated]}
        - {creature: dummy, at: [2, 1]}
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 5, d8: 1}}
      - {do: move, direction: e}
      - {do: attack, with: bow, target: dummy, dice: {d20: [18, 4]}, expect: {dummy: {hp: 196}}}
  - name: One Advantage cancels any number of Disadvantages
    sides:
      - [{creature: fighter, at: [0, 0], conditions: [poisoned, prone]}]
      - [{creature: dummy, at: [1, 0], conditions: [restrained]}]
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: 5, d8: 1}, expect: {dummy: {hp: 196}}}
  - name: Reach is measured from the edge of a large space
    sides: [[{creature: fighter, at: [0, 0], size: gargantuan}], [{creature: dummy, count: 2, at: [[4, 4], [5, 0]]}]]
    script:
      - {do: attack, with: sword, target: dummy-2, refused: out_of_range}
      - {do: attack, with: sword, target: dummy-1, dice: {d20: 5, d8: 1}, expect: {dummy-1: {hp: 196}}}
  - name: An Unarmed Strike uses Strength, and deals no less than 0
    sides: [[{creature: fighter, at: [0, 0], abilities: {str: 16}}], [{creature: dummy, at: [1, 0], abilities: {str: 4}}]]
    script:
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 5}, until: dummy, expect: {dummy: {hp: 196}}}
      - {do: attack, with: unarmed-strike, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 30}}}
  - name: Dodge hinders attacks until the dodger's next turn
    script:
      - {do: use, with: dodge, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 14]}, until: fighter, expect: {fighter: {hp: 30}}}
      - {until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 15}, expect: {fighter: {hp: 20}}}
  - name: Dodge helps Dexterity saves, and ends at Speed 0
    sides: [[{creature: fighter, at: [0, 0], abilities: {dex: 12}}], [{creature: dummy, at: [1, 0], multiattack: 2}]]
    script:
      - {do: use, with: dodge, until: dummy}
      - {do: use, with: grapple, target: fighter, dice: {d20: [2, 3]}, expect: {fighter: {has: grappled, lacks: dodge}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 15}, expect: {fighter: {hp: 20}}}
