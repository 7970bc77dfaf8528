creatures:
  - {id: dummy, ac: 10, hp: 200}
  - id: host
    ac: 10
    hp: 50
    lair_actions:
      - {name: Rockfall, range: 60, do: {damage: 5 bludgeoning}}
      - {name: Draught, range: 60, do: {damage: 1 cold}}
initiative: individual
tests:
  - name: A Lair Action comes after Initiative 20 and before 19, and never twice running
    sides:
      - - {creature: dummy, id: quick, at: [0, 0], initiative_roll: 20}
        - {creature: dummy, id: slow, at: [0, 1], initiative_roll: 19}
      - [{creature: host, at: [5, 0], initiative_roll: 5}]
    script:
      - {do: end_turn, take: [{do: use, with: rockfall, target: slow}], expect: {slow: {hp: 195}}}
      - {do: end_turn, not_offered: [rockfall, draught]}
      - {do: use, with: rockfall, target: slow, refused: not_now}
      - {do: end_turn, not_offered: [rockfall, draught]}
      - {do: end_turn, not_offered: rockfall, take: [{do: use, with: draught, target: slow}], expect: {slow: {hp: 194}}}
      - {until: quick}
      - {do: end_turn, take: [{do: use, with: rockfall, target: slow}], expect: {slow: {hp: 189}}}

  - name: It ends a round in which everyone is quicker
    sides: [[&first {creature: dummy, at: [0, 0], initiative_roll: 25}], [{creature: host, at: [5, 0], initiative_roll: 22}]]
    script:
      - {do: end_turn, not_offered: rockfall}
      - {do: end_turn, take: rockfall, expect: {dummy: {hp: 195}}}

  - name: There is none outside the lair
    sides: [[*first], [{creature: host, at: [5, 0], initiative_roll: 5, in_lair: false}]]
    script:
      - {do: end_turn, not_offered: rockfall, expect: {dummy: {hp: 200}}}

  - name: Nor while it is Incapacitated
    sides: [[*first], [{creature: host, at: [5, 0], initiative_roll: 5, conditions: incapacitated}]]
    script:
      - {do: end_turn, not_offered: rockfall, expect: {dummy: {hp: 200}}}
