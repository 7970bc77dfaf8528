# Class features that add to a spell, however late or roundabout its damage is.
include: [../cast.yaml]
tests:
  - name: Empowered Evocation waits for a spell's first damage, and is then spent
    sides:
      - - {id: a, class: wizard, level: 10, species: dwarf, feats: [], precast: [], spells: [wall-of-fire, scorching-ray],
           abilities: &scores {str: 10, dex: 10, con: 10, int: 16, wis: 16, cha: 16}, at: [0, 5]}
      - [{id: b, creature: dummy, at: [7, 5]}]
    script:
      - {do: cast, with: wall-of-fire, point: [6, 5], until: b}
      - {until: a, dice: {d8: 1x5}, expect: {b: {hp: 192}}}
      - {until: b}
      - {until: a, dice: {d8: 1x5}, expect: {b: {hp: 187}}}

  - name: Elemental Affinity can be kept for a later ray
    sides:
      - - {id: a, class: sorcerer, level: 6, species: dwarf, feats: [], precast: [], spells: [scorching-ray],
           abilities: *scores, at: [0, 5]}
      - [{id: b, creature: dummy, at: [7, 5]}, {id: c, creature: dummy, at: [7, 9]}]
    script:
      - {do: use, with: withhold-affinity}
      - {do: cast, with: scorching-ray, targets: [b, c, c], dice: {d20: 15x3, d6: 6x6}, expect: {b: {hp: 188}, c: {hp: 173}}}

  - name: Potent Spellcasting adds to a hurled Produce Flame, and not to a called bolt
    sides:
      - - {id: a, class: druid, level: 7, species: dwarf, feats: [], spells: [produce-flame, call-lightning],
           abilities: *scores, at: [0, 5]}
      - [{id: b, creature: dummy, at: [7, 5]}]
    script:
      - {do: cast, with: produce-flame}
      - {do: use, with: hurl-produced-flame, target: b, dice: {d20: 15, d8: [1, 1]}, expect: {b: {hp: 195}}, until: a}
      - {do: cast, with: call-lightning, point: [7, 5], dice: {d20: 1, d10: 1x3}, until: a}
      - {do: use, with: call-lightning-again, point: [7, 5], dice: {d20: 1, d10: 1x3}, expect: {b: {hp: 189}}}

  - name: Overchannel raises the damage of a cloud as it appears
    sides:
      - - {id: a, class: wizard, level: 14, species: dwarf, feats: [], precast: [], spells: [cloudkill], at: [0, 5]}
      - [{id: b, creature: dummy, at: [12, 5]}]
    script:
      - {do: cast, with: cloudkill, point: [12, 5], take: [overchannel], dice: {d20: 1}, expect: {b: {hp: 160}}}

  - name: Arcane Recovery takes the slots that are named, or waits
    sides:
      - [{id: a, class: wizard, level: 9, species: dwarf, current_slots: [1, 0, 0, 0, 0], precast: [],
          spells: [magic-missile], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 1}]
    script:
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1}}
      - {do: use, actor: a, with: short-rest, amount: 9, expect: {a: {limited: {arcane-recovery: {spent: 0}}}}}
      - {do: use, actor: a, with: short-rest, amount: 311, expect: {a: {slots: [2, 0, 1, 0, 0]}}}
