include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [4, 0], abilities: {str: 16}, multiattack: 2}]
  - [{creature: dummy, at: [5, 0], abilities: {dex: 14}, skills: {athletics: 4}}]
tests:
  - name: The target resists a Grapple with its better save, and escapes with its better skill
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 11}, expect: {dummy: {lacks: grappled}}}
      - {do: use, with: grapple, target: dummy, dice: {d20: 10}, until: dummy, expect: {dummy: {has: grappled, speed: 0}}}
      - {do: move, direction: e, refused: no_movement}
      - {do: use, with: escape, dice: {d20: 8}, until: dummy, expect: {dummy: {has: grappled}}}
      - {do: use, with: escape, dice: {d20: 9}, expect: {dummy: {lacks: grappled, movement: 30, paid: [action]}}}
  - name: The Grappled have Disadvantage against all but the grappler
    sides:
      - [{creature: fighter, at: [0, 0]}, {creature: fighter, id: friend, at: [2, 0]}]
      - [{creature: dummy, at: [1, 0], multiattack: 2}]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}, until: dummy}
      - {do: attack, with: club, target: friend, dice: {d20: [19, 14]}, expect: {friend: {hp: 30}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 15}, expect: {fighter: {hp: 20}}}
  - name: Dragging costs double, and release is free
    map: {size: [9, 1]}
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}}
      - {do: move, to: [2, 0], expect: {fighter: {movement: 10}, dummy: {at: [3, 0]}}}
      - {do: use, with: release, target: dummy, expect: {dummy: {lacks: grappled}}}
  - name: Dragging a creature two sizes smaller costs nothing more
    sides: [[{creature: fighter, at: [4, 0], size: large}], [{creature: dummy, at: [6, 0], size: small}]]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}}
      - {do: move, to: [1, 0], expect: {fighter: {movement: 15}, dummy: {has: grappled}}}
  - name: Grapple and Shove reach one size up and no more
    sides:
      - [{creature: fighter, at: [3, 0]}]
      - [{creature: dummy, id: huge, at: [0, 0], size: huge}, {creature: dummy, id: large, at: [4, 0], size: large}]
    script:
      - {do: use, with: grapple, target: huge, refused: bad_target}
      - {do: use, with: shove-prone, target: huge, refused: bad_target}
      - {do: use, with: shove-prone, target: large, dice: {d20: 9}, expect: {large: {has: prone}}}
  - name: A Grappled creature cannot stand
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}}
      - {do: use, with: shove-prone, target: dummy, dice: {d20: 1}, until: dummy}
      - {do: use, with: stand, refused: no_movement}
  - name: Shoving the grappler out of reach ends the hold
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}, until: dummy}
      - {do: use, with: shove-away, target: fighter, dice: {d20: 6}, expect: {fighter: {at: [3, 0]}, dummy: {lacks: grappled}}}
  - name: An Incapacitated grappler lets go
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], actions: {id: daze, range: 5, do: {condition: stunned}}}]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}, until: dummy}
      - {do: use, with: daze, target: fighter, expect: {dummy: {lacks: grappled, movement: 30}}}
  - name: A Grapple made as an Opportunity Attack stops the move
    script:
      - {until: dummy}
      - {do: move, to: [9, 0], take: grapple, dice: {d20: 1}, expect: {dummy: {at: [5, 0], has: grappled}}}
