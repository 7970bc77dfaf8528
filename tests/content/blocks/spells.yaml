include: [cast.yaml]
tests:
  - name: save-cantrip has two dice at level 5
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: save-cantrip, name: Knell, dice: 1d8, type: necrotic, save: wis, then: {push: 5}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: cast, with: knell, targets: [foe], dice: {d20: 13, d8: [3, 4]}, expect: {foe: {hp: 93, at: [7, 5]}}}
      - {until: foe}
      - {until: hero}
      - {do: cast, with: knell, targets: [foe], dice: {d20: 14}, expect: {foe: {hp: 93}}}

  - name: attack-cantrip has two dice at level 5
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-cantrip, name: Dart, dice: 1d10, type: cold}]}]
      - [{creature: dummy, id: foe, at: [9, 5]}]
    script:
      - {do: cast, with: dart, targets: [foe], dice: {d20: 4, d10: [3, 4]}, expect: {foe: {hp: 93}}}

  - name: blast-spell grows with the slot
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: blast-spell, name: Gale, level: 1, dice: 2d6, upcast: 1d6, type: cold, area: {cone: 15}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: cast, with: gale, slot: 2, point: [6, 5], dice: {d20: 14, d6: [4, 4, 4]}, expect: {foe: {hp: 94}, hero: {slots: [2, 1]}}}

  - name: condition-spell ends on a later save
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: condition-spell, name: Bind, level: 2, condition: poisoned, save: con}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: cast, with: bind, targets: [foe], dice: {d20: 13}, expect: {foe: {has: poisoned}, hero: {concentrating: bind}}}
      - {until: foe}
      - {until: hero, dice: {d20: 14}, expect: {foe: {lacks: poisoned}}}

  - name: hazard-spell harms as a turn starts
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hazard-spell, name: Mire, level: 2, dice: 2d8, type: acid}]}]
      - [{creature: dummy, id: foe, at: [12, 5]}]
    script:
      - {do: cast, with: mire, point: [12, 5], expect: {foe: {hp: 100}}}
      - {until: foe, dice: {d20: 13, d8: [3, 4]}, expect: {foe: {hp: 93}}}

  - name: boon-spell takes several
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: boon-spell, name: Bark, level: 1, modifiers: {ac: 2}, targets: 2}]},
         {creature: dummy, id: pal, at: [3, 5]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: cast, with: bark, targets: [hero, pal], expect: {hero: {ac: 12}, pal: {ac: 12}}}
