include: [../cast.yaml]
tests:
  - name: "A level 1 Wizard: 6 Hit Points, two slots, DC 13"
    sides:
      - [{id: me, class: wizard, level: 1, spells: [burning-hands], abilities: &scores {str: 10, dex: 10, con: 10,
          int: 16, wis: 10, cha: 10}, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: 12, d6: 3x3}, expect: {dummy: {hp: 191}, me: {hp: 6,
         ac: 10, slots: [1]}}}

  - name: "Arcane Recovery: half its level in slots, rounded up"
    sides:
      - [{id: me, class: wizard, level: 5, current_slots: [0, 0, 0], rest: short, abilities: *scores, feats: [], at: [0,
          0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [0, 0, 1], limited: {arcane-recovery: {spent: 1}}}}}

  - name: "Arcane Recovery: no slot above level 5"
    sides:
      - [{id: me, class: wizard, level: 11, current_slots: [3, 3, 3, 3, 1, 0], rest: short, abilities: *scores,
          feats: [], precast: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [4, 3, 3, 3, 2, 0]}}}

  - name: "Arcane Recovery: once a day"
    sides:
      - [{id: me, class: wizard, level: 2, current_slots: [0], spent: {arcane-recovery: 1}, rest: short,
          spells: [magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, refused: no_slot}

  - name: "Arcane Recovery: a rest with full slots keeps it"
    sides:
      - [{id: me, class: wizard, level: 2, rest: short, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {limited: {arcane-recovery: null}}}}

  - name: "Potent Cantrip: half on a miss or a save, and no rider"
    sides:
      - [{id: me, class: wizard, level: 3, spells: [ray-of-frost, acid-splash, scorching-ray], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: ray-of-frost, target: dummy, dice: {d20: 2, d8: 7}, expect: {dummy: {hp: 197, speed: 30}}}
      - {until: me}
      - {do: cast, with: acid-splash, target: dummy, dice: {d20: 13, d6: 4}, expect: {dummy: {hp: 195}}}
      - {until: me}
      - {do: cast, with: scorching-ray, target: dummy, dice: {d20: 2x3}, expect: {dummy: {hp: 195}}}

  - name: "Sculpt Spells: it spares 1 more than the spell's level"
    sides:
      - [{id: me, class: wizard, level: 6, spells: [burning-hands], abilities: *scores, feats: [], at: [0, 0]},
          {creature: fighter, id: a, at: [1, 0]}, {creature: fighter, id: b, at: [2, 0]}, {creature: fighter, id: c,
          at: [3, 0]}]
      - [{creature: dummy, at: [3, 1]}]
    script:
      - {do: cast, with: burning-hands, point: [3, 0], dice: {d20: [2, 2], d6: 3x3}, expect: {a: {hp: 30}, b: {hp: 30},
         c: {hp: 21}, dummy: {hp: 191}}}
      - {until: me}
      - {do: cast, with: burning-hands, slot: 2, point: [3, 0], dice: {d20: 2, d6: 3x4}, expect: {c: {hp: 21},
         dummy: {hp: 179}}}

  - name: "Sculpt Spells: not for another school"
    sides:
      - [{id: me, class: wizard, level: 6, spells: [color-spray], abilities: *scores, feats: [], at: [0, 0]},
          {creature: fighter, id: a, at: [1, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: color-spray, point: [3, 0], dice: {d20: [2, 2]}, expect: {a: {has: blinded}}}

  - name: "Empowered Evocation: one roll of each Evocation"
    sides:
      - [{id: me, class: wizard, level: 10, spells: [fireball, scorching-ray, magic-missile, chill-touch],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [7, 0]}, {creature: dummy, id: b, at: [8, 0]}]
    script:
      - {do: cast, with: fireball, point: [8, 0], dice: {d20: [2, 19], d6: 3x8}, expect: {dummy: {hp: 173},
         b: {hp: 187}}}
      - {until: me}
      - {do: cast, with: scorching-ray, target: dummy, dice: {d20: [1, 10, 10], d6: 3x4}, expect: {dummy: {hp: 158}}}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3}, expect: {dummy: {hp: 149}}}
      - {until: me}
      - {do: move, to: [6, 0]}
      - {do: cast, with: chill-touch, target: dummy, dice: {d20: 10, d10: [2, 2]}, expect: {dummy: {hp: 145}}}

  - name: "Overchannel: free once, then 2d12 and 3d12 a level, past Resistance"
    sides:
      - [{id: me, class: wizard, level: 14, hp: 200, resistances: [necrotic], spells: [scorching-ray, magic-missile],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, take: overchannel, expect: {dummy: {hp: 182}, me: {hp: 200}}}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, slot: 2, take: overchannel-again, dice: {d12: 5x4},
         expect: {dummy: {hp: 159}, me: {hp: 180}}}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, take: overchannel-again, dice: {d12: 5x3},
         expect: {me: {hp: 165}}}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, slot: 6, not_offered: overchannel-again, dice: {d4: 1x8},
         expect: {me: {hp: 165}}}

  - name: "Overchannel: Immunity does not stop the backlash"
    sides:
      - [{id: me, class: wizard, level: 14, damage_immunities: [necrotic], spent: {overchannel: 1},
          spells: [magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, take: overchannel-again, dice: {d12: 5x4},
         expect: {me: {hp: 48}}}

  - name: "Overchannel: one use does not also offer the second"
    sides:
      - [{id: me, class: wizard, level: 14, spells: [magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, take: overchannel, not_offered: overchannel-again}

  - name: "Spell Mastery: no slot at the lowest level, a slot above it"
    sides:
      - [{id: me, class: wizard, level: 18, spells: [], choices: {spell-mastery-1: false-life, spell-mastery-2: blur},
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: false-life, dice: {d4: [1, 1]}, until: me}
      - {do: cast, with: blur, expect: {me: {temp_hp: 6, slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]}}}
      - {until: me}
      - {do: cast, with: false-life, slot: 2, dice: {d4: [1, 1]}, expect: {me: {temp_hp: 11, slots: [4, 2, 3, 3, 3, 1,
         1, 1, 1]}}}

  - name: "Signature Spells: each once with no slot"
    sides:
      - [{id: me, class: wizard, level: 20, spells: [], choices: {signature-spells: [fly, blink]}, abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: fly, target: me, expect: {me: {has: fly, slots: [4, 3, 3, 3, 3, 2, 2, 1, 1]}}}
      - {until: me}
      - {do: cast, with: fly, target: me, expect: {me: {slots: [4, 3, 2, 3, 3, 2, 2, 1, 1]}}}

  - name: "Signature Spells: a Short Rest restores them"
    sides:
      - [{id: me, class: wizard, level: 20, spells: [], choices: {signature-spells: [fly, blink]}, spent: {fly: 1},
          rest: short, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: fly, target: me, expect: {me: {has: fly, slots: [4, 3, 3, 3, 3, 2, 2, 1, 1]}}}
