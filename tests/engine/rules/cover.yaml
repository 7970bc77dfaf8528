include: [../../content/cast.yaml]
creatures:
  - id: archer
    ac: 10
    hp: 30
    multiattack: 2
    actions:
      - {id: bow, attack: ranged, to_hit: 0, range: 100, damage: 5 piercing}
      - {id: choke, range: 60, do: {save: con, dc: 12, damage: 4 poison}}
    bonus_actions: {id: zap, range: 60, do: {save: dex, dc: 12, damage: 4 lightning}}
sides: [[{creature: archer, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
tests:
  - name: Half Cover adds 2 to AC and Dexterity saves, and nothing to other saves
    map: {rows: ["....o."]}
    script: &half
      - {do: attack, with: bow, target: dummy, dice: {d20: 11}, expect: {dummy: {hp: 200}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: 12}, expect: {dummy: {hp: 195}}}
      - {do: use, with: zap, target: dummy, dice: {d20: 10}, until: archer, expect: {dummy: {hp: 195}}}
      - {do: use, with: zap, target: dummy, dice: {d20: 9}, expect: {dummy: {hp: 191}}}
      - {do: use, with: choke, target: dummy, dice: {d20: 11}, expect: {dummy: {hp: 187}}}
  - name: Creatures in the way give Half Cover, however many
    sides:
      - [{creature: archer, at: [0, 0]}, {creature: fighter, count: 2, at: [[2, 0], [3, 0]]}]
      - [{creature: dummy, at: [5, 0]}]
    script: *half
  - name: Three-Quarters Cover adds 5, and Half Cover adds nothing to that
    map: {rows: ["..o.%."]}
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 14}, expect: {dummy: {hp: 200}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: 15}, expect: {dummy: {hp: 195}}}
      - {do: use, with: zap, target: dummy, dice: {d20: 7}, expect: {dummy: {hp: 195}}}
  - name: Total Cover bars attacks and effects
    map: {rows: ["...#.."]}
    script:
      - {do: attack, with: bow, target: dummy, refused: total_cover}
      - {do: use, with: zap, target: dummy, refused: total_cover}
  - name: An obstacle behind the target, or beside the attacker alone, gives none
    map: {rows: [".o....o"]}
    script: &none
      - {do: attack, with: bow, target: dummy, dice: {d20: 10}, expect: {dummy: {hp: 195}}}
  - name: A Prone or Tiny creature gives none
    sides:
      - - {creature: archer, at: [0, 0]}
        - {creature: fighter, id: low, at: [2, 0], conditions: [prone]}
        - {creature: fighter, id: mite, at: [3, 0], size: tiny}
      - [{creature: dummy, at: [5, 0]}]
    script: *none
  - name: A shot from high above clears a low obstacle
    map: {rows: ["...o.."]}
    sides: [[{creature: archer, at: [0, 0, 8], speed: {walk: 30, fly: 30}}], [{creature: dummy, at: [5, 0]}]]
    script: *none
  - name: Cover from a sphere is reckoned from its centre
    map: {rows: ["....o....."]}
    sides:
      - - creature: archer
          at: [0, 0]
          actions: {id: burst, range: 60, area: {sphere: 25}, do: {save: dex, dc: 12, damage: 4 fire}}
      - [{creature: dummy, id: covered, at: [3, 0]}, {creature: dummy, id: bare, at: [5, 0]}]
    script:
      - {do: use, with: burst, point: [7, 0], dice: {d20: [10, 10]}, expect: {covered: {hp: 200}, bare: {hp: 196}}}
