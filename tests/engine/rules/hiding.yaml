include: [../../content/cast.yaml]
map: {size: [9, 3], regions: [{at: [0, 0], size: [2, 3], light: dark}]}
sides:
  - [{creature: dummy, at: [5, 0]}]
  - [{creature: fighter, at: [0, 0], hidden: 17}]
tests:
  - name: Hide is a DC 15 Stealth check, out of sight
    sides: [[{creature: fighter, at: [2, 0], skills: {stealth: 4}}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: use, with: hide, refused: in_plain_sight}
      - {do: move, direction: w}
      - {do: use, with: hide, dice: {d20: 10}, until: fighter, expect: {fighter: {hidden: false}}}
      - {do: use, with: hide, dice: {d20: 11}, expect: {fighter: {hidden: true, has: invisible}}, view: {dummy: {fighter: null}}}
  - name: Half Cover is too little to hide behind, and Three-Quarters is enough
    map: {rows: [".o....", "......", ".%...."]}
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: use, with: hide, refused: in_plain_sight}
      - {do: move, to: [0, 2], until: dummy}
      - {do: move, to: [5, 2], until: fighter}
      - {do: use, with: hide, dice: {d20: 15}, expect: {fighter: {hidden: true}}}
  - name: One who starts hidden has Advantage on Initiative
    initiative: individual
    script:
      - {begin: true, dice: {d20: [10, 3, 12]}, state: {turn: fighter}, expect: {fighter: {initiative: 12}}}
  - name: An attack from hiding has Advantage and gives the attacker away, hit or miss
    script:
      - {do: attack, with: sling, target: fighter, refused: target_hidden}
      - {until: fighter}
      - {do: attack, with: bow, target: dummy, dice: {d20: [2, 3]}, expect: {fighter: {hidden: false, lacks: invisible}},
         view: {dummy: {fighter: {at: [0, 0], seen: false}}}}
  - name: Search must match the Stealth total
    script:
      - {do: use, with: search, dice: {d20: 16}, until: dummy, expect: {fighter: {hidden: true}}}
      - {do: use, with: search, dice: {d20: 17}, expect: {fighter: {hidden: false}}}
  - name: Passive Perception finds a poor hider
    sides:
      - [{creature: dummy, at: [5, 0], skills: {perception: 6}}]
      - [{creature: fighter, id: poor, at: [0, 0], hidden: 16}, {creature: fighter, id: good, at: [0, 2], hidden: 17}]
    script:
      - {expect: {poor: {hidden: false}, good: {hidden: true}}}
  - name: An attack on a square has Disadvantage, and misses when the square is empty
    script:
      - {do: attack, with: sling, point: [0, 1], dice: {d20: [19, 19]}, until: dummy, expect: {fighter: {hp: 30}}}
      - {do: attack, with: sling, point: [0, 0], dice: {d20: [19, 14]}, until: dummy, expect: {fighter: {hp: 30}}}
      - {do: attack, with: sling, point: [0, 0], dice: {d20: [19, 15]}, expect: {fighter: {hp: 20}}}
  - name: Stepping into the light ends hiding
    script:
      - {until: fighter}
      - {do: move, direction: e, expect: {fighter: {hidden: true}}}
      - {do: move, direction: e, expect: {fighter: {hidden: false}}}
  - name: Walking into a hidden foe finds it and cuts the move short
    map: {size: [9, 1], light: dark}
    script:
      - {do: move, to: [0, 0], expect: {dummy: {at: [1, 0]}, fighter: {hidden: false}}}
  - name: An area catches a hidden creature
    sides:
      - [{creature: dummy, at: [3, 0], actions: {id: puff, area: {cone: 15}, do: {damage: 7 fire}}}]
      - [{creature: fighter, at: [0, 0], hidden: 17}]
    script:
      - {do: use, with: puff, point: [0, 0], expect: {fighter: {hp: 23}}}
