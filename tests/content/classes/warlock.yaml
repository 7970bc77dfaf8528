include: [../cast.yaml]
tests:
  - name: "Pact Magic: every spell is cast at the level of the slots"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: []}, spells: [], abilities: &scores {str: 10,
          dex: 10, con: 10, int: 10, wis: 10, cha: 16}, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: burning-hands, target: dummy, dice: {d20: 13, d6: 2x5}, expect: {dummy: {hp: 190}, me: {hp: 28,
         ac: 12, slots: [0, 0, 1]}}}

  - name: "Magical Cunning: half the slots after ten turns, once"
    sides:
      - [{id: me, class: warlock, level: 11, choices: {invocations: []}, spells: [], current_slots: [0],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me, expect: {me: {slots: [0, 0, 0, 0, 2]}}}
      - {do: use, with: magical-cunning, refused: requirement_unmet}

  - name: "Eldritch Master: all the slots"
    sides:
      - [{id: me, class: warlock, level: 20, choices: {invocations: []}, spells: [], current_slots: [0],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, expect: {me: {slots: [0, 0, 0, 0, 4]}}}

  - name: "Mystic Arcanum: once, with no slot"
    sides:
      - [{id: me, class: warlock, level: 11, choices: {invocations: []}, spells: [true-seeing], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: true-seeing, target: me, until: me, expect: {me: {slots: [0, 0, 0, 0, 3]}}}
      - {do: cast, with: true-seeing, target: me, refused: no_uses}

  - name: "Agonizing Blast: on each beam, and on the chosen cantrip alone"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [agonizing-blast]}, spells: [eldritch-blast,
          poison-spray], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: eldritch-blast, target: dummy, dice: {d20: [10, 10], d10: [1, 1]}, expect: {dummy: {hp: 192}}}
      - {until: me}
      - {do: cast, with: poison-spray, target: dummy, dice: {d20: 10, d12: [1, 1]}, expect: {dummy: {hp: 190}}}

  - name: "The repeatable invocations serve a second cantrip"
    sides:
      - [{id: me, class: warlock, level: 7, choices: {invocations: [agonizing-blast, agonizing-blast-2, repelling-blast,
          repelling-blast-2, eldritch-spear, eldritch-spear-2], agonizing-blast-2: poison-spray,
          repelling-blast-2: poison-spray}, spells: [poison-spray], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: poison-spray, target: dummy, take: repelling-blast-2, dice: {d20: 10, d12: [1, 1]},
         expect: {dummy: {hp: 195, at: [12, 0]}}}

  - name: "Repelling Blast: 10 feet a hit, up to Large"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [repelling-blast]}, spells: [eldritch-blast],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}, {creature: dummy, id: b, at: [0, 4], size: huge}]
    script:
      - {do: cast, with: eldritch-blast, target: dummy, take: [repelling-blast, repelling-blast], dice: {d20: [10, 10],
         d10: [1, 1]}, expect: {dummy: {at: [8, 0]}}}
      - {until: me}
      - {do: cast, with: eldritch-blast, target: b, not_offered: repelling-blast, dice: {d20: [10, 10], d10: [1, 1]}}

  - name: "Repelling Blast: no beam follows a foe that has been pushed behind a wall"
    map: {rows: [".#....#..", ".........", "....#....", ".........", "........."]}
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [repelling-blast]}, spells: [eldritch-blast],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [5, 2]}]
    script:
      - {do: cast, with: eldritch-blast, target: dummy, take: [repelling-blast], dice: {d20: 19, d10: 1},
         expect: {dummy: {hp: 199}}}

  - name: "Eldritch Spear: 30 feet a level"
    sides:
      - [{id: me, class: warlock, level: 2, choices: {invocations: [eldritch-spear], eldritch-spear: poison-spray},
          spells: [poison-spray], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [18, 0]}, {creature: dummy, id: b, at: [19, 2]}]
    script:
      - {do: cast, with: poison-spray, target: b, refused: out_of_range}
      - {do: cast, with: poison-spray, target: dummy, dice: {d20: 10, d12: 1}, expect: {dummy: {hp: 199}}}

  - name: "Eldritch Mind: Advantage on Concentration"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [eldritch-mind]}, spells: [hex], hp: 30,
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: hex, target: dummy, until: dummy}
      - {do: attack, with: club, target: me, dice: {d20: [15, 2, 15]}, expect: {me: {concentrating: hex}}}

  - name: "Armor of Shadows: Mage Armor with no slot"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [armor-of-shadows]}, spells: [], armor: none,
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: mage-armor, expect: {me: {ac: 13, slots: [1]}}}

  - name: "Armor of Shadows: not in armor"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [armor-of-shadows]}, spells: [], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: mage-armor, refused: requirement_unmet, expect: {me: {ac: 11}}}

  - name: "Fiendish Vigor: 12, with no roll"
    sides:
      - [{id: me, class: warlock, level: 2, choices: {invocations: [fiendish-vigor]}, spells: [], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {until: dummy, expect: {me: {temp_hp: 12}}}
      - {do: attack, with: club, target: me, dice: {d20: 15}, until: me}
      - {do: cast, with: false-life, expect: {me: {temp_hp: 12, slots: [2]}}}

  - name: "Devil's Sight: it sees in magical Darkness"
    sides:
      - [{id: me, class: warlock, level: 3, choices: {invocations: [devils-sight]}, spells: [darkness, eldritch-blast],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: darkness, point: [0, 0], until: me}
      - {do: cast, with: eldritch-blast, target: dummy, dice: {d20: [2, 10], d10: 4}, expect: {dummy: {hp: 196}}}

  - name: "Witch Sight: it sees the Invisible"
    sides:
      - [{id: me, class: warlock, level: 15, choices: {invocations: [witch-sight]}, spells: [poison-spray],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], slots: [0, 1], spells: [invisibility]}]
    script:
      - {until: dummy}
      - {do: cast, with: invisibility, target: dummy, until: me}
      - {do: cast, with: poison-spray, target: dummy, dice: {d20: [10, 10], d12: 1x3}, expect: {dummy: {hp: 197}}}

  - name: "Invocations that cast a spell with no slot"
    sides:
      - [{id: me, class: warlock, level: 9, choices: {invocations: [ascendant-step, master-of-myriad-forms,
          otherworldly-leap, one-with-shadows, gift-of-the-depths, misty-visions, mask-of-many-faces]}, spells: [],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: jump}
      - {do: cast, with: alter-self, until: me}
      - {do: cast, with: invisibility, refused: requirement_unmet}
      - {do: cast, with: levitate, expect: {me: {has: [jump, levitate], slots: [0, 0, 0, 0, 2]}}}

  - name: "One with Shadows: in Dim Light"
    map: {light: dim}
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [one-with-shadows]}, spells: [], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: invisibility, expect: {me: {has: invisible, slots: [0, 0, 2]}}}

  - name: "Gift of the Depths: it swims at its Speed"
    map: {underwater: true}
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [gift-of-the-depths]}, spells: [],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: move, to: [0, 6], expect: {me: {at: [0, 6], movement: 0}}}

  - name: "Lessons of the First Ones: one more Origin feat for each"
    sides:
      - [{id: me, class: warlock, level: 2, choices: {invocations: [lessons-of-the-first-ones,
          lessons-of-the-first-ones-2]}, spells: [], abilities: *scores,
          feats: [alert, skilled, skilled, savage-attacker], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: dagger, target: dummy, take: savage-attacker, dice: {d20: 10, d4: [1, 4]},
         expect: {dummy: {hp: 196}}}

  - name: "Pact of the Tome: another class's cantrip, by Charisma"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [pact-of-the-tome]}, spells: [sacred-flame],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: sacred-flame, target: dummy, dice: {d20: 12, d8: 5}, expect: {dummy: {hp: 195}}}

  - name: "Gift of the Protectors: once, for a name on the page"
    sides:
      - [{id: me, class: warlock, level: 9, choices: {invocations: [pact-of-the-tome, gift-of-the-protectors]},
          spells: [], abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 14}, feats: [], at: [0, 0]},
          {creature: fighter, id: a, current_hp: 5, at: [0, 2]}, {creature: fighter, id: b, current_hp: 5, at: [0, 4]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {until: dummy}
      - {do: attack, with: sling, target: b, dice: {d20: 19}, expect: {b: {hp: 0}}, until: dummy}
      - {do: attack, with: sling, target: a, dice: {d20: 19}, expect: {a: {hp: 1}}, until: dummy}
      - {do: attack, with: sling, target: a, dice: {d20: 19}, expect: {a: {hp: 0}}}

  - name: "Pact of the Blade: proficiency, Charisma and a damage type"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [pact-of-the-blade]}, spells: [],
          weapons: [longsword], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], vulnerabilities: [radiant]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 5, d10: 4}, expect: {dummy: {hp: 193}}}
      - {until: me}
      - {do: use, with: pact-of-the-blade, option: radiant}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 5, d10: 4}, expect: {dummy: {hp: 179}}}

  - name: "Thirsting Blade: two attacks"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [pact-of-the-blade, thirsting-blade]}, spells: [],
          weapons: [longsword], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, refused: no_action}

  - name: "Thirsting Blade: not for another weapon"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [pact-of-the-blade, thirsting-blade]}, spells: [],
          weapons: [longsword, dagger], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: dagger, target: dummy, dice: {d20: 6}, expect: {dummy: {hp: 200}}}
      - {do: attack, with: dagger, target: dummy, refused: no_action}

  - name: "Devouring Blade: three"
    sides:
      - [{id: me, class: warlock, level: 12, choices: {invocations: [pact-of-the-blade, thirsting-blade,
          devouring-blade]}, spells: [], weapons: [longsword], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, refused: no_action}

  - name: "Eldritch Smite: a Pact slot for 4d8 and Prone, once a turn"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [pact-of-the-blade, thirsting-blade,
          eldritch-smite]}, spells: [], weapons: [longsword], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: eldritch-smite, dice: {d20: 10, d10: 1, d8: 2x4},
         expect: {dummy: {hp: 188, has: prone}, me: {slots: [0, 0, 1]}}}
      - {do: attack, with: longsword, target: dummy, not_offered: eldritch-smite, dice: {d20: [10, 10], d10: 1}}

  - name: "Lifedrinker: 1d6 more, and a Hit Die"
    sides:
      - [{id: me, class: warlock, level: 9, choices: {invocations: [pact-of-the-blade, lifedrinker]}, spells: [],
          weapons: [longsword], current_hp: 10, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [lifedrinker, drink-life], dice: {d20: 10, d10: 1, d6: 5,
         d8: 7}, expect: {dummy: {hp: 191}, me: {hp: 17, limited: {hit-dice-d8: {spent: 1}}}}}

  - name: "Pact of the Chain: an action calls it, with no slot"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [pact-of-the-chain]}, spells: [], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: find-familiar, form: skeleton, point: [1, 1], dice: {d20: 1},
         expect: {summon-1: {creature: skeleton}, me: {slots: [1]}}}

  - name: "Pact of the Chain: it attacks only in place of its master"
    sides:
      - [{id: me, class: warlock, level: 1, choices: {invocations: [pact-of-the-chain]}, spells: [],
          precast: [{spell: find-familiar, form: skeleton, point: [1, 1]}], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: pact-of-the-chain, take: {do: attack, with: shortsword, target: dummy}, dice: {d20: 10, d6: 2},
         expect: {dummy: {hp: 195}, summon-1: {paid: [reaction]}}}
      - {until: summon-1}
      - {do: attack, with: shortsword, target: dummy, refused: cannot_act}

  - name: "Investment of the Chain Master: flight, a command, Radiant damage and Resistance"
    sides:
      - [{id: me, class: warlock, level: 5, choices: {invocations: [pact-of-the-chain, investment-of-the-chain-master]},
          spells: [], precast: [{spell: find-familiar, form: skeleton, point: [1, 1]}], abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], vulnerabilities: [radiant], actions: {id: cut, attack: melee, to_hit: 0,
         damage: 10 slashing}}]
    script:
      - {do: use, with: quick-attack}
      - {do: use, with: familiar-damage, option: radiant}
      - {until: summon-1, expect: {summon-1: {movement: 40}}}
      - {do: attack, with: shortsword, target: dummy, dice: {d20: 10, d6: 2}, expect: {dummy: {hp: 190}}}
      - {until: dummy}
      - {do: attack, with: cut, target: summon-1, take: shield-familiar, dice: {d20: 19}, expect: {summon-1: {hp: 8}}}

  - name: "Dark One's Blessing: its own kill at any distance"
    sides:
      - [{id: me, class: warlock, level: 3, choices: {invocations: []}, spells: [eldritch-blast], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [9, 0], current_hp: 1}, {creature: dummy, id: b, at: [9, 5]}]
    script:
      - {do: cast, with: eldritch-blast, target: dummy, dice: {d20: 10, d10: 5}, expect: {me: {temp_hp: 6}}}

  - name: "Dark One's Blessing: another's kill within 10 feet"
    sides:
      - [{id: me, class: warlock, level: 3, choices: {invocations: []}, spells: [], abilities: *scores, feats: [],
          at: [0, 0]}, {creature: fighter, id: a, at: [3, 1]}]
      - [{creature: dummy, at: [9, 5]}, {creature: dummy, id: b, at: [3, 0], current_hp: 1}, {creature: dummy, id: c,
         at: [2, 0], current_hp: 1}]
    script:
      - {until: a}
      - {do: attack, with: sword, target: b, dice: {d20: 10, d8: 1}, until: a, expect: {me: {temp_hp: 0}}}
      - {do: attack, with: sword, target: c, dice: {d20: 10, d8: 1}, expect: {me: {temp_hp: 6}}}

  - name: "Dark One's Own Luck: 1d10 on a save, and not on an attack"
    sides:
      - [{id: me, class: warlock, level: 6, choices: {invocations: []}, spells: [], abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], actions: {name: Burn, range: 30, do: {save: dex, dc: 15, damage: 10 fire}}}]
    script:
      - {do: attack, with: dagger, target: dummy, not_offered: dark-ones-own-luck, dice: {d20: 2}, until: dummy}
      - {do: use, with: burn, target: me, take: dark-ones-own-luck, dice: {d20: 10, d10: 5}, expect: {me: {hp: 33,
         limited: {dark-ones-own-luck: {spent: 1}}}}}

  - name: "Fiendish Resilience"
    sides:
      - [{id: me, class: warlock, level: 10, choices: {invocations: [], fiendish-resilience: fire}, spells: [],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], actions: {name: Burn, range: 30, do: {save: dex, dc: 15, damage: 10 fire}}}]
    script:
      - {until: dummy}
      - {do: use, with: burn, target: me, dice: {d20: 2}, expect: {me: {hp: 48}}}

  - name: "Hurl Through Hell: later beams find nobody there"
    sides:
      - [{id: me, class: warlock, level: 14, choices: {invocations: []}, spells: [eldritch-blast], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: eldritch-blast, target: dummy, take: hurl-through-hell, dice: {d20: [15, 2], d10: 1x9},
         expect: {dummy: {hp: 191, has: incapacitated}}}
  - name: "Hurl Through Hell: gone until the end of its next turn, and again for a slot"
    sides:
      - [{id: me, class: warlock, level: 14, choices: {invocations: []}, spells: [], abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}, {creature: dummy, id: b, at: [0, 1], type: fiend}]
    script:
      - {do: attack, with: dagger, target: dummy, take: hurl-through-hell, dice: {d20: [10, 15], d4: 1, d10: 5x8},
         expect: {dummy: {hp: 159, has: incapacitated}}}
      - {until: me, expect: {dummy: {has: incapacitated}}}
      - {do: use, with: restore-hurl-through-hell, expect: {me: {slots: [0, 0, 0, 0, 2]}}}
      - {until: dummy, expect: {dummy: {lacks: incapacitated, at: [1, 0]}}}
      - {until: me}
      - {do: attack, with: dagger, target: b, take: hurl-through-hell, dice: {d20: [10, 2], d4: 1},
         expect: {b: {hp: 199, has: incapacitated}}}

  - name: Gaze of Two Minds sees through an ally and casts from its space, while it is kept up
    sides:
      - - {id: me, class: warlock, level: 5, choices: {invocations: [gaze-of-two-minds]}, spells: [hold-person],
           abilities: {cha: 16}, feats: [], conditions: blinded, at: [0, 0]}
        - {creature: fighter, at: [1, 0]}
      - [{creature: dummy, type: humanoid, at: [18, 0]}]
    script:
      - {do: cast, with: hold-person, target: dummy, refused: unseen}
      - {do: use, with: gaze-of-two-minds, target: fighter, until: fighter}
      - {do: move, to: [7, 0], until: me}
      - {do: cast, with: hold-person, target: dummy, refused: out_of_range}
      - {do: use, with: cast-through-gaze}
      - {do: cast, with: hold-person, target: dummy, dice: {d20: 20}}
      - {do: use, with: keep-gazing, until: me, expect: {fighter: {has: gaze-of-two-minds}}}
      - {until: me}
      - {do: cast, with: hold-person, target: dummy, refused: unseen}

  - name: An invested familiar uses its master's save DC
    sides:
      - - {id: me, class: warlock, level: 5, abilities: {cha: 20}, feats: [], at: [0, 0],
           choices: {invocations: [pact-of-the-chain, investment-of-the-chain-master]}}
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: find-familiar, form: quasit, point: [1, 0], other_dice: true, until: summon-1}
      - {do: use, with: scare, target: dummy, dice: {d20: 15}, expect: {dummy: {has: frightened}}}
