include: [../cast.yaml]
creatures:
  - {id: c2, class: cleric, level: 2, feats: [],
     abilities: &scores {str: 10, dex: 10, con: 10, int: 10, wis: 16, cha: 10}}
  - {id: c3, class: cleric, level: 3, feats: [], abilities: *scores}
  - {id: c6, class: cleric, level: 6, feats: [], abilities: *scores}
  - {id: c7, class: cleric, level: 7, feats: [], abilities: *scores}
  - {id: c10, class: cleric, level: 10, feats: [], abilities: *scores}
  - {id: c14, class: cleric, level: 14, feats: [], abilities: *scores}
  - {id: c17, class: cleric, level: 17, feats: [], abilities: *scores, items: [potion-of-healing]}
  - {id: c20, class: cleric, level: 20, feats: [], abilities: *scores}
  - {id: striker, class: cleric, level: 7, feats: [], abilities: *scores, choices: {blessed-strikes: divine-strike}}
  - {id: smiter, class: cleric, level: 14, feats: [], abilities: *scores, choices: {blessed-strikes: divine-strike}}
  - {id: knight-priest, class: cleric, level: 1, feats: [], abilities: {str: 16}, armor: chain-mail, weapons: [longsword]}
  - {id: scholar, class: cleric, level: 1, feats: [], abilities: *scores, choices: {divine-order: thaumaturge}}
  - {id: ghoulie, type: undead, ac: 10, hp: 100}
tests:
  - name: A Protector wields Martial weapons, and casts in Heavy armor
    sides: [[{creature: knight-priest, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 5, d8: 1}, expect: {dummy: {hp: 196}}}
      - {do: cast, with: healing-word, target: a, other_dice: true, expect: {a: {slots: [1]}}}
  - name: A Thaumaturge adds Wisdom to Arcana
    sides: [[{creature: scholar, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: study, skill: arcana, dc: 13, dice: {d20: 10}, not_offered: heroic-inspiration, until: a}
      - {do: use, with: study, skill: nature, dc: 13, dice: {d20: [10, 1]}, take: heroic-inspiration}
  - name: Divine Spark heals or harms, twice
    sides:
      - [{creature: c2, id: a, at: [0, 0]}, {creature: fighter, at: [0, 6], current_hp: 1}]
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: divine-spark, option: heal, target: fighter, dice: {d8: 5}, until: a, expect: {fighter: {hp: 9}}}
      - {do: use, with: divine-spark, option: necrotic, target: dummy, dice: {d20: 13, d8: 6}, until: a,
         expect: {dummy: {hp: 196}}}
      - {do: use, with: divine-spark, target: fighter, refused: no_uses}
  - name: Divine Spark has two dice at level 7, and a Short Rest restores one use
    sides:
      - [{creature: c7, id: a, at: [0, 0], spent: {channel-divinity: 3}, rest: short}]
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: divine-spark, option: radiant, target: dummy, dice: {d20: 13, d8: [6, 6]}, until: a,
         expect: {dummy: {hp: 185}}}
      - {do: use, with: turn-undead, refused: no_uses}
  - name: Turn Undead drives off only the Undead, until they are hurt
    sides:
      - [{creature: c2, id: a, at: [0, 0]}]
      - [{creature: ghoulie, at: [2, 0]}, {creature: dummy, at: [0, 2]}]
    script:
      - {do: use, with: turn-undead, dice: {d20: 12}, expect: {ghoulie: {has: [frightened, incapacitated]}}}
      - {until: a, expect: {ghoulie: {at: [8, 6]}}}
      - {do: cast, with: sacred-flame, target: ghoulie, dice: {d20: 1, d8: 5}, expect: {ghoulie: {lacks: frightened}}}
  - name: The turning ends when the Cleric falls
    sides:
      - [{creature: c2, id: a, at: [0, 0], current_hp: 5}, {creature: fighter, at: [9, 9]}]
      - [{creature: dummy, at: [0, 1]}, {creature: ghoulie, at: [2, 0]}]
    script:
      - {do: use, with: turn-undead, dice: {d20: 1}, until: dummy}
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {ghoulie: {lacks: frightened}}}
  - name: Sear Undead burns those who fail, and they stay turned
    sides:
      - [{creature: c6, id: a, at: [0, 0]}]
      - [{creature: ghoulie, id: b, at: [2, 0]}, {creature: ghoulie, id: c, at: [0, 2]}]
    script:
      - {do: use, with: turn-undead, dice: {d20: [13, 14], d8: 5x3}, expect: {b: {hp: 85, has: frightened}, c: {hp: 100}}}
  - name: Potent Spellcasting adds Wisdom to a cantrip, and not to a spell
    sides: [[{creature: c7, id: a, at: [0, 0]}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: cast, with: sacred-flame, target: dummy, dice: {d20: 1, d8: 5x2}, until: a, expect: {dummy: {hp: 187}}}
      - {do: cast, with: guiding-bolt, target: dummy, dice: {d20: 10, d6: 4x4}, expect: {dummy: {hp: 171}}}
  - name: At level 14 a cantrip's damage gives Temporary Hit Points
    sides: [[{creature: c14, id: a, at: [0, 0]}, {creature: fighter, at: [0, 9]}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: cast, with: sacred-flame, target: dummy, dice: {d20: 1, d8: 5x3},
         take: [{do: use, with: improved-blessed-strikes, target: fighter}], expect: {fighter: {temp_hp: 6}}}
  - name: Divine Strike adds a die to a weapon's hit, and two at level 14
    sides:
      - [{creature: striker, id: a, at: [0, 0]}, {creature: smiter, id: b, at: [0, 1]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: mace, target: dummy, take: divine-strike, dice: {d20: 10, d6: 4, d8: 5}, until: b}
      - {do: attack, with: mace, target: dummy, take: divine-strike, dice: {d20: 10, d6: 4, d8: 5x2},
         expect: {dummy: {hp: 177}}}
  - name: Divine Intervention casts one spell that is not prepared, with no slot
    sides: [[{class: cleric, level: 10, id: a, precast: [], at: [0, 0], spells: [], abilities: *scores}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: use, with: divine-intervention}
      - {do: cast, with: flame-strike, point: [6, 0], dice: {d20: 1, d6: 4x10},
         expect: {dummy: {hp: 160}, a: {slots: [4, 3, 3, 3, 2], lacks: divine-intervention}}}
      - {until: a}
      - {do: use, with: divine-intervention, refused: no_uses}
  - name: Through Divine Intervention, Prayer of Healing takes an action, and gives a Short Rest
    sides:
      - - {creature: c10, id: a, at: [0, 0], spent: {channel-divinity: 2}}
        - {creature: fighter, at: [0, 1], current_hp: 1}
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: divine-intervention}
      - {do: cast, with: prayer-of-healing, targets: [a, fighter], dice: {d8: 5x2},
         expect: {fighter: {hp: 11}, a: {limited: {channel-divinity: {spent: 1}}}}}
  - name: After a Wish, Divine Intervention is lost for 2d4 Long Rests
    sides: [[{creature: c20, id: a, at: [0, 0]}], [{creature: dummy, at: [6, 0], hp: 1}]]
    script:
      - {do: use, with: divine-intervention}
      - {do: cast, with: wish, option: duplicate, dice: {d4: [1, 1]}}
      - {do: cast, with: magic-missile, target: dummy, other_dice: true}
      - {do: use, actor: a, with: long-rest, expect: {a: {has: greater-divine-intervention}}}
      - {do: use, actor: a, with: long-rest, expect: {a: {lacks: greater-divine-intervention}}}
  - name: Disciple of Life adds 2 and the slot's level
    sides:
      - [{creature: c3, id: a, at: [0, 0]}, {creature: fighter, at: [0, 1], current_hp: 1}]
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: cast, with: cure-wounds, slot: 2, target: fighter, dice: {d8: 2x4}, expect: {fighter: {hp: 16}}}
  - name: Preserve Life shares its points among the Bloodied, up to half
    sides:
      - - {creature: c3, id: a, at: [0, 0], current_hp: 5}
        - {creature: fighter, id: b, at: [0, 1], current_hp: 16}
        - {creature: fighter, id: c, at: [0, 2], current_hp: 1}
      - [{creature: dummy, at: [2, 0], current_hp: 1}]
    script:
      - {do: use, with: preserve-life, expect: {a: {hp: 6}, b: {hp: 16}, c: {hp: 15}, dummy: {hp: 1}}}
  - name: Blessed Healer heals the Cleric once, and only for healing others
    sides:
      - - {creature: c6, id: a, at: [0, 0], current_hp: 1}
        - {creature: fighter, id: b, at: [0, 1], current_hp: 1}
        - {creature: fighter, id: c, at: [0, 2], current_hp: 1}
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: cast, with: mass-healing-word, targets: [b, c], dice: {d4: 1x2}, until: a,
         expect: {a: {hp: 6}, b: {hp: 11}, c: {hp: 11}}}
      - {do: cast, with: healing-word, target: a, dice: {d4: 1x2}, expect: {a: {hp: 14}}}
  - name: Supreme Healing rolls no dice for a spell or Divine Spark, but does for a potion
    sides:
      - [{creature: c17, id: a, at: [0, 0]}, {creature: dummy, id: b, at: [0, 1], current_hp: 1}]
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: cast, with: cure-wounds, target: b, until: a, expect: {b: {hp: 23}}}
      - {do: use, with: divine-spark, target: b, expect: {b: {hp: 50}}}
      - {do: use, with: potion-of-healing, target: b, dice: {d4: 1x2}, expect: {b: {hp: 54}}}
