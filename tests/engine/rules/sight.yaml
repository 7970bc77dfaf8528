include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [0, 0]}]
  - [{creature: dummy, at: [5, 0]}]
tests:
  - name: Dim Light does not hinder an attack
    map: {size: [9, 1], light: dim}
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 5, d8: 1}, view: {fighter: {dummy: {seen: true}}}}
  - name: When neither sees the other, the roll is straight
    map: {size: [9, 1], light: dark}
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 5, d8: 1}, view: {fighter: {dummy: {seen: false, at: [5, 0]}}}}
  - name: Darkvision gives the edge within its range
    map: {size: [9, 1], light: dark}
    sides: [[{creature: fighter, at: [0, 0], senses: {darkvision: 30}}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: [1, 5], d8: 1}, until: dummy, expect: {dummy: {hp: 196}}}
      - {do: attack, with: sling, target: fighter, dice: {d20: [19, 14]}, expect: {fighter: {hp: 30}}}
      - {do: move, direction: e, view: {fighter: {dummy: {seen: false}}}}
  - name: A lamp shows what is in its bright and dim light, and walls stop it
    map: {rows: ["...........", "####.......", "..........."], light: dark, lights: [{at: [0, 0], bright: 10, dim: 10}]}
    sides:
      - [{creature: fighter, at: [10, 1]}]
      - - {creature: dummy, id: lit, at: [4, 0]}
        - {creature: dummy, id: beyond, at: [5, 0]}
        - {creature: dummy, id: shaded, at: [1, 2]}
    script:
      - {view: {fighter: {lit: {seen: true}, beyond: {seen: false}, shaded: {seen: false}}, lit: {fighter: {seen: false}}}}
  - name: A torch moves with its bearer
    map: {size: [12, 1], light: dark}
    sides: [[{creature: fighter, at: [0, 0], traits: torch}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {view: {fighter: {dummy: {seen: false}}, dummy: {fighter: {seen: true}}}}
      - {do: move, direction: e, view: {fighter: {dummy: {seen: true}}}}
  - name: Sunlight is more than Bright Light
    map: {size: [9, 1], regions: [{at: [1, 0], light: sunlight}]}
    sides: [[{creature: fighter, at: [0, 0], traits: sunlight-sensitivity, multiattack: 2}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 4}}
      - {do: move, direction: e}
      - {do: attack, with: bow, target: dummy, dice: {d20: [18, 4]}, expect: {dummy: {hp: 200}}}
  - name: Fog between stops Darkvision and Truesight, but not Blindsight
    map: {size: [7, 3], regions: [{at: [2, 0], size: [2, 3], obscured: heavily}]}
    sides:
      - - {creature: fighter, id: elf, at: [0, 0], senses: {darkvision: 60}}
        - {creature: fighter, id: seer, at: [0, 1], senses: {truesight: 60}}
        - {creature: fighter, id: bat, at: [0, 2], senses: {blindsight: 60}, conditions: [blinded]}
      - [{creature: dummy, at: [5, 1]}]
    script:
      - {view: {elf: {dummy: {seen: false}}, seer: {dummy: {seen: false}}, bat: {dummy: {seen: true}}}}
  - name: Magical Darkness stops Darkvision, but not Truesight
    sides:
      - [{creature: dummy, at: [5, 1], traits: {id: gloom, aura: {zone: {emanation: 10}, darkness: true}}}]
      - - {creature: fighter, id: elf, at: [0, 0], senses: {darkvision: 60}}
        - {creature: fighter, id: seer, at: [0, 1], senses: {truesight: 60}}
    script:
      - {view: {elf: {dummy: {seen: false}}, seer: {dummy: {seen: true}}}}
  - name: Blindsight and Truesight undo Invisible, and Tremorsense does not
    sides:
      - - {creature: fighter, id: bat, at: [0, 0], senses: {blindsight: 30}}
        - {creature: fighter, id: seer, at: [5, 5], senses: {truesight: 30}}
        - {creature: fighter, id: mole, at: [9, 0], senses: {tremorsense: 30}}
      - [{creature: dummy, at: [5, 0], conditions: [invisible]}]
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 4}, until: seer}
      - {do: attack, with: bow, target: dummy, dice: {d20: 4}, until: mole}
      - {do: attack, with: bow, target: dummy, dice: {d20: [18, 4]}, until: dummy, expect: {dummy: {hp: 200}}}
      - {do: attack, with: sling, target: bat, dice: {d20: 14}, expect: {bat: {hp: 30}}}
  - name: Tremorsense finds a hidden foe on the ground, and not one in the air
    map: {size: [9, 3], light: dark}
    sides:
      - [{creature: fighter, at: [0, 0], senses: {tremorsense: 60}}]
      - - {creature: dummy, id: walker, at: [5, 0], hidden: 20}
        - {creature: dummy, id: flier, at: [5, 2, 2], hidden: 20, speed: {walk: 30, fly: 30}}
    script:
      - {view: {fighter: {walker: {seen: false, at: [5, 0]}, flier: null}}}
  - name: A view shows a foe as Bloodied, and none of its numbers
    sides:
      - [{creature: fighter, at: [0, 0]}, {creature: fighter, id: friend, at: [0, 1], current_hp: 16}]
      - [{creature: dummy, at: [5, 0], current_hp: 100}]
    script:
      - {view: {fighter: {dummy: {bloodied: true, hp: null, ac: null, slots: null}, friend: {hp: 16, bloodied: false}}}}
