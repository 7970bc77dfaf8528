include: [../cast.yaml]
tests:
  - name: "Innate Sorcery: Advantage and 1 more DC, twice a day"
    sides:
      - [{id: me, class: sorcerer, level: 1, spells: [fire-bolt, burning-hands], abilities: &scores {str: 10, dex: 10,
          con: 10, int: 10, wis: 10, cha: 16}, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: innate-sorcery}
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: [2, 5], d10: 4}, expect: {dummy: {hp: 196}}}
      - {until: me}
      - {do: use, with: innate-sorcery}
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: 13, d6: 2x3}, expect: {dummy: {hp: 190}}}
      - {until: me}
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: 14, d6: 2x3}, expect: {dummy: {hp: 187}}}
      - {do: use, with: innate-sorcery, refused: no_uses}

  - name: "Innate Sorcery: not for another class's spell"
    sides:
      - [{id: me, class: {sorcerer: 1, warlock: 1}, spells: [eldritch-blast], abilities: *scores, feats: [], at: [0,
          0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: use, with: innate-sorcery}
      - {do: cast, with: eldritch-blast, target: dummy, dice: {d20: 5, d10: 4}, expect: {dummy: {hp: 196}}}

  - name: "Font of Magic: points to a slot, and a slot to points"
    sides:
      - [{id: me, class: sorcerer, level: 6, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: create-spell-slot, option: level-4, refused: requirement_unmet}
      - {do: use, with: create-spell-slot, option: level-3, expect: {me: {slots: [4, 3, 4], paid: [bonus],
         limited: {sorcery-points: {spent: 5}}}}}
      - {do: use, with: convert-spell-slot, option: level-2, expect: {me: {slots: [4, 2, 4],
         limited: {sorcery-points: {spent: 3}}}}}
      - {do: use, with: convert-spell-slot, option: level-4, refused: requirement_unmet}

  - name: "Sorcerous Restoration: half its level, rounded down"
    sides:
      - [{id: me, class: sorcerer, level: 5, spent: {sorcery-points: 5}, rest: short, abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {limited: {sorcery-points: {spent: 3}, sorcerous-restoration: {spent: 1}}}}}

  - name: "Sorcery Incarnate: 2 points once the uses are gone"
    sides:
      - [{id: me, class: sorcerer, level: 7, spent: {innate-sorcery: 1}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: sorcery-incarnate, refused: requirement_unmet}
      - {do: use, with: innate-sorcery, until: me}
      - {do: use, with: sorcery-incarnate, expect: {me: {has: sorcery-incarnate,
         limited: {sorcery-points: {spent: 2}}}}}

  - name: "Metamagic: one option a spell, or two with Sorcery Incarnate"
    sides:
      - [{id: me, class: sorcerer, level: 10, choices: {metamagic: [careful-spell, subtle-spell, distant-spell,
          quickened-spell]}, spells: [light], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: careful-spell}
      - {do: use, with: subtle-spell, refused: requirement_unmet}
      - {do: cast, with: light, target: me, cost: bonus, refused: wrong_cost}
      - {do: use, with: innate-sorcery}
      - {do: use, with: subtle-spell}
      - {do: use, with: distant-spell, refused: requirement_unmet}
      - {do: cast, with: light, target: me}
      - {do: use, with: distant-spell}
      - {do: use, with: careful-spell, expect: {me: {limited: {sorcery-points: {spent: 4}}}}}

  - name: "Quickened Spell: a Bonus Action, and then only a cantrip"
    sides:
      - [{id: me, class: sorcerer, level: 5, choices: {metamagic: [quickened-spell]}, spells: [fire-bolt,
          magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, cost: bonus, dice: {d20: 10, d10: [1, 1]},
         expect: {me: {limited: {sorcery-points: {spent: 2}}}}}
      - {do: cast, with: magic-missile, target: dummy, refused: cannot_act}
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 10, d10: [1, 1]}, expect: {dummy: {hp: 196}}}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3}}
      - {do: cast, with: fire-bolt, target: dummy, cost: bonus, refused: wrong_cost}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, cost: bonus, dice: {d4: 1x3},
         expect: {me: {limited: {sorcery-points: {spent: 4}}}}}
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 10, d10: [1, 1]}, expect: {dummy: {hp: 182}}}

  - name: "Careful Spell: allies take nothing, for one spell"
    sides:
      - [{id: me, class: sorcerer, level: 2, choices: {metamagic: [careful-spell]}, spells: [burning-hands],
          abilities: *scores, feats: [], at: [0, 0]}, {creature: fighter, id: a, at: [1, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: careful-spell}
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: 2, d6: 3x3}, expect: {a: {hp: 30}, dummy: {hp: 191},
         me: {limited: {sorcery-points: {spent: 1}}}}}
      - {until: me}
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: [2, 2], d6: 3x3}, expect: {a: {hp: 21}}}

  - name: "Distant Spell: a touch reaches 30 feet, and a range doubles"
    sides:
      - [{id: me, class: sorcerer, level: 2, choices: {metamagic: [distant-spell]}, spells: [shocking-grasp,
          poison-spray], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [6, 0]}, {creature: dummy, id: b, at: [12, 3]}]
    script:
      - {do: cast, with: shocking-grasp, target: dummy, refused: out_of_range}
      - {do: use, with: distant-spell}
      - {do: cast, with: shocking-grasp, target: dummy, dice: {d20: 10, d8: 3}, expect: {dummy: {hp: 197}}}
      - {until: me}
      - {do: cast, with: poison-spray, target: b, refused: out_of_range}
      - {do: use, with: distant-spell}
      - {do: cast, with: poison-spray, target: b, dice: {d20: 10, d12: 3}, expect: {b: {hp: 197}}}

  - name: "Empowered Spell: so many low dice of one roll, beside another option"
    sides:
      - [{id: me, class: sorcerer, level: 5, choices: {metamagic: [empowered-spell, subtle-spell]}, spells: [fireball,
          scorching-ray], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [8, 0]}]
    script:
      - {do: use, with: subtle-spell}
      - {do: cast, with: fireball, target: dummy, take: empowered-spell, dice: {d20: 2, d6: [1, 6, 2, 5, 1, 4, 1, 3, 3,
         3, 3]}, expect: {dummy: {hp: 171}, me: {limited: {sorcery-points: {spent: 2}}}}}
      - {until: me}
      - {do: cast, with: scorching-ray, target: dummy, take: empowered-spell, dice: {d20: 10x3, d6: [1, 4, 4, 1, 1, 1,
         1]}, expect: {dummy: {hp: 159}}}

  - name: "Extended Spell: Advantage to keep that Concentration"
    sides:
      - [{id: me, class: sorcerer, level: 3, choices: {metamagic: [extended-spell]}, spells: [spider-climb, darkvision,
          enhance-ability], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: extended-spell}
      - {do: cast, with: spider-climb, target: me, until: dummy}
      - {do: attack, with: club, target: me, dice: {d20: [15, 2, 15]}, expect: {me: {concentrating: spider-climb}}}
      - {until: me}
      - {do: cast, with: spider-climb, target: me, expect: {me: {lacks: extended-spell}}}

  - name: "Heightened Spell: one creature's saves, the later ones too"
    sides:
      - [{id: me, class: sorcerer, level: 3, choices: {metamagic: [heightened-spell]}, spells: [blindness-deafness,
          burning-hands], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: heightened-spell, target: dummy}
      - {do: cast, with: blindness-deafness, target: dummy, dice: {d20: [19, 2]}, expect: {dummy: {has: blinded},
         me: {limited: {sorcery-points: {spent: 2}}}}}
      - {until: me, dice: {d20: [19, 2]}, expect: {dummy: {has: blinded}}}
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: 19, d6: 2x3}, expect: {dummy: {hp: 197}}}

  - name: "Heightened Spell: the others in an area save as usual"
    sides:
      - [{id: me, class: sorcerer, level: 2, choices: {metamagic: [heightened-spell]}, spells: [burning-hands],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}, {creature: dummy, id: b, at: [2, 0]}]
    script:
      - {do: use, with: heightened-spell, target: b}
      - {do: cast, with: burning-hands, target: b, dice: {d20: [19, 19, 2], d6: 2x3}, expect: {dummy: {hp: 197},
         b: {hp: 194}}}

  - name: "Seeking Spell: a new d20 for a missed spell attack"
    sides:
      - [{id: me, class: sorcerer, level: 2, choices: {metamagic: [seeking-spell]}, spells: [fire-bolt],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, take: seeking-spell, dice: {d20: [2, 5], d10: 6},
         expect: {dummy: {hp: 194}, me: {limited: {sorcery-points: {spent: 1}}}}}
      - {until: me}
      - {do: attack, with: dagger, target: dummy, not_offered: seeking-spell, dice: {d20: 2}}

  - name: "Subtle Spell: it cannot be countered"
    sides:
      - [{id: me, class: sorcerer, level: 2, choices: {metamagic: [subtle-spell]}, spells: [magic-missile],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], slots: [0, 0, 1], spells: [counterspell]}]
    script:
      - {do: use, with: subtle-spell}
      - {do: cast, with: magic-missile, target: dummy, not_offered: counterspell, dice: {d4: 1x3},
         expect: {dummy: {hp: 194}}}
      - {until: me}
      - {do: cast, with: magic-missile, target: dummy, take: counterspell, dice: {d20: 1}, expect: {dummy: {hp: 194}}}

  - name: "Transmuted Spell: Fire to Cold, but not Force"
    sides:
      - [{id: me, class: sorcerer, level: 2, choices: {metamagic: [transmuted-spell]}, spells: [fire-bolt,
          magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], vulnerabilities: [cold]}]
    script:
      - {do: use, with: transmuted-spell, option: cold}
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 10, d10: 6}, expect: {dummy: {hp: 188}}}
      - {until: me}
      - {do: use, with: transmuted-spell, option: cold}
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3}, expect: {dummy: {hp: 182}}}

  - name: "Twinned Spell: one more target, but no more darts"
    sides:
      - [{id: me, class: sorcerer, level: 4, choices: {metamagic: [twinned-spell]}, spells: [blindness-deafness,
          magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}, {creature: dummy, id: b, at: [4, 2]}]
    script:
      - {do: cast, with: blindness-deafness, targets: [dummy, b], refused: too_many_targets}
      - {do: use, with: twinned-spell}
      - {do: cast, with: blindness-deafness, targets: [dummy, b], dice: {d20: [2, 2]}, expect: {b: {has: blinded},
         me: {slots: [4, 2]}}}
      - {until: me, dice: {d20: [2, 2]}}
      - {do: use, with: twinned-spell}
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3}, expect: {dummy: {hp: 194}}}

  - name: "Arcane Apotheosis: the first option of a turn is free"
    sides:
      - [{id: me, class: sorcerer, level: 20, choices: {metamagic: [subtle-spell, heightened-spell]}, spells: [light],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: subtle-spell, expect: {me: {limited: {sorcery-points: {spent: 1}}}}}
      - {do: use, with: innate-sorcery}
      - {do: use, with: heightened-spell, target: dummy, expect: {me: {limited: {sorcery-points: {spent: 1}}}}}
      - {do: cast, with: light, target: me}
      - {do: use, with: subtle-spell, expect: {me: {limited: {sorcery-points: {spent: 2}}}}}

  - name: "Arcane Apotheosis: with no points left"
    sides:
      - [{id: me, class: sorcerer, level: 20, choices: {metamagic: [quickened-spell, subtle-spell]}, spells: [light],
          spent: {sorcery-points: 20}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: innate-sorcery}
      - {until: dummy, expect: {me: {limited: {sorcery-points: {spent: 20}}}}}
      - {until: me}
      - {do: use, with: create-spell-slot, option: level-1, refused: requirement_unmet}
      - {do: cast, with: light, target: me, cost: bonus, expect: {me: {limited: {sorcery-points: {spent: 20}}}}}
      - {do: use, with: subtle-spell, refused: no_uses}

  - name: "Draconic Resilience and Draconic Spells"
    sides:
      - [{id: me, class: sorcerer, level: 5, spells: [], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: command, target: dummy, dice: {d20: 20}, expect: {me: {hp: 27, ac: 13}}}
      - {until: me}
      - {do: cast, with: fly, target: me, expect: {me: {has: fly}}}

  - name: "Elemental Affinity: Resistance, and Charisma on one roll of that type"
    sides:
      - [{id: me, class: sorcerer, level: 6, choices: {elemental-affinity: cold}, spells: [ray-of-frost, fire-bolt,
          ice-knife], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], actions: {name: Chill, range: 30, do: {damage: 10 cold}}}]
    script:
      - {do: cast, with: ray-of-frost, target: dummy, dice: {d20: 10, d8: [1, 1]}, expect: {dummy: {hp: 195}}}
      - {until: dummy}
      - {do: use, with: chill, target: me, expect: {me: {hp: 27}}}
      - {until: me}
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 10, d10: [1, 1]}, expect: {dummy: {hp: 193}}}
      - {until: me}
      - {do: cast, with: ice-knife, target: dummy, dice: {d20: [10, 2], d10: 1, d6: [1, 1]}, expect: {dummy: {hp: 187}}}

  - name: "Elemental Affinity: the first breath of Dragon's Breath"
    sides:
      - [{id: me, class: sorcerer, level: 6, spells: [], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: dragons-breath, target: me}
      - {do: use, with: exhale, target: dummy, dice: {d20: 2, d6: 1x3}, until: me, expect: {dummy: {hp: 194}}}
      - {do: use, with: exhale, target: dummy, dice: {d20: 2, d6: 1x3}, expect: {dummy: {hp: 191}}}

  - name: "Extended Spell: a minute becomes two"
    sides:
      - [{id: me, class: sorcerer, level: 3, choices: {metamagic: [extended-spell]}, spells: [blur], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: extended-spell}
      - {do: cast, with: blur}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me}
      - {until: me, expect: {me: {has: blur}}}
      - {until: me, expect: {me: {lacks: blur}}}

  - name: "Innate Sorcery: not for a spell on its list that another class gave"
    sides:
      - [{id: me, class: {wizard: 1, sorcerer: 1}, spells: [fire-bolt], abilities: {int: 16, cha: 16}, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: use, with: innate-sorcery}
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 5, d10: 4}, expect: {dummy: {hp: 196}}}

  - name: "Dragon Wings: 60 feet of flight, and again for 3 points"
    sides:
      - [{id: me, class: sorcerer, level: 14, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: dragon-wings, expect: {me: {movement: 60}}}
      - {do: use, with: dismiss-wings, expect: {me: {movement: 30}}}
      - {until: me}
      - {do: use, with: dragon-wings, refused: no_uses}
      - {do: use, with: restore-dragon-wings}
      - {do: use, with: dragon-wings, expect: {me: {limited: {sorcery-points: {spent: 3}}}}}

  - name: "Dragon Companion: once with no slot, and with no Concentration"
    sides:
      - [{id: me, class: sorcerer, level: 18, spells: [], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: summon-unbound-dragon, point: [0, 3], expect: {me: {concentrating: null, slots: [4, 3, 3, 3, 3,
         1, 1, 1, 1]}}}
      - {until: me}
      - {do: cast, with: summon-dragon, point: [4, 4], expect: {me: {concentrating: summon-dragon, slots: [4, 3, 3, 3,
         2, 1, 1, 1, 1]}}}

  - name: Transmuted Spell changes what a lasting spell deals later
    sides:
      - [{id: me, class: sorcerer, level: 3, choices: {metamagic: [transmuted-spell]}, spells: [flaming-sphere],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], vulnerabilities: [cold]}]
    script:
      - {do: use, with: transmuted-spell, option: cold}
      - {do: cast, with: flaming-sphere, point: [5, 0], until: dummy}
      - {do: end_turn, dice: {d20: 1, d6: 4x2}, expect: {dummy: {hp: 184}}}
