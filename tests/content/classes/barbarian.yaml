include: [../cast.yaml]
creatures:
  - {id: brute, ac: 10, hp: 50, actions: {id: crush, range: 5, do: {damage: 30 force}}}
  - id: hexer
    ac: 10
    hp: 200
    actions:
      - {id: blast, cost: free, range: 60, do: {save: dex, dc: 15, damage: 20 fire, half: true}}
      - {id: crush, cost: free, range: 60, do: {save: str, dc: 17, damage: 10 force}}
      - {id: stun, cost: free, range: 60, do: {condition: stunned}}
tests:
  - name: Rage adds damage to Strength attacks and halves a club's
    sides:
      - - {id: a, class: barbarian, level: 1,
           abilities: &plain {str: 16, dex: 14, con: 16, int: 10, wis: 10, cha: 10}, feats: [], masteries: [],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: rage, expect: {a: {hp: 15, ac: 15}}}
      - {do: attack, with: greataxe, target: b, dice: {d20: 10, d12: 5}, expect: {b: {hp: 190}}}
      - {do: use, with: check, skill: athletics, dice: {d20: [1, 2]}, until: b}
      - {do: attack, with: club, target: a, dice: {d20: 15}, expect: {a: {hp: 10}}}

  - name: Rage Damage grows, and goes to fists and javelins but not bows
    sides:
      - - {id: a, class: barbarian, level: 16, abilities: *plain, feats: [], masteries: [],
           weapons: [javelin, shortbow], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}, {id: c, creature: dummy, at: [5, 1]}]
    script:
      - {do: use, with: rage}
      - {do: attack, with: unarmed-strike, target: b, dice: {d20: 10}, expect: {b: {hp: 192}}}
      - {do: attack, with: javelin, target: c, dice: {d20: [10, 10], d6: 1}, expect: {c: {hp: 192}}, until: a}
      - {do: attack, with: shortbow, target: c, dice: {d20: [10, 10], d6: 1}, expect: {c: {hp: 189}}}

  - name: Rage lasts through the next turn, and on by an attack, a forced save or a Bonus Action
    sides:
      - - {id: a, class: barbarian, level: 1, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: rage, until: a}
      - {do: attack, with: greataxe, target: b, dice: {d20: 1}, until: a}
      - {do: use, with: shove-prone, target: b, dice: {d20: 20}, until: a}
      - {do: use, with: extend-rage, until: a, expect: {a: {has: rage}}}
      - {until: b, expect: {a: {lacks: rage}}}

  - name: Rage helps Strength saves, and ends when Incapacitated
    sides:
      - - {id: a, class: barbarian, level: 3, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {do: use, with: rage, until: b}
      - {do: use, with: crush, target: a, dice: {d20: [2, 12]}, expect: {a: {hp: 35}}}
      - {do: use, with: stun, target: a, expect: {a: {lacks: rage}}}

  - name: Heavy armor bars Rage and Fast Movement
    sides:
      - - {id: a, class: barbarian, level: 5, abilities: *plain, feats: [], masteries: [], armor: ring-mail, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: rage, refused: requirement_unmet, expect: {a: {speed: 30}}}

  - name: Fast Movement, and Unarmored Defense with a Shield
    sides:
      - - {id: a, class: barbarian, level: 5, abilities: *plain, feats: [], masteries: [], armor: none,
           shield: true, weapons: [handaxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {expect: {a: {speed: 40, ac: 17}}}

  - name: Rage ends Concentration and bars spells
    sides:
      - - {id: a, class: barbarian, level: 1, abilities: *plain, masteries: [], background: acolyte,
           feats: [magic-initiate], spells: [sacred-flame, guidance, bless], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: bless, targets: [a], expect: {a: {has: bless}}}
      - {do: use, with: rage, until: a, expect: {a: {lacks: bless}}}
      - {do: cast, with: sacred-flame, target: b, refused: cannot_act}

  - name: Danger Sense gives Advantage on Dexterity saves
    sides:
      - - {id: a, class: barbarian, level: 2, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b}
      - {do: use, with: blast, target: a, dice: {d20: [2, 13]}, expect: {a: {hp: 15}}}

  - name: Reckless Attack gives Advantage both ways until its next turn
    sides:
      - - {id: a, class: barbarian, level: 2, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, take: [reckless-attack], dice: {d20: [1, 10], d12: 5},
         expect: {b: {hp: 192}}, until: b}
      - {do: attack, with: club, target: a, dice: {d20: [1, 19]}, expect: {a: {hp: 15}}, until: a}
      - {do: attack, with: greataxe, target: b, dice: {d20: 1}}

  - name: Reckless Attack cannot follow the first attack roll
    sides:
      - - {id: a, class: barbarian, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, dice: {d20: 1}}
      - {do: use, with: reckless-attack, refused: recharging}
      - {do: attack, with: greataxe, target: b, not_offered: [reckless-attack], dice: {d20: 1}, until: a}
      - {do: use, with: reckless-attack}
      - {do: attack, with: greataxe, target: b, not_offered: [reckless-attack], dice: {d20: [1, 1]}}

  - name: Primal Knowledge makes Perception a Strength check in a Rage
    sides:
      - - {id: a, class: barbarian, level: 3, abilities: *plain, feats: [],
           masteries: [], skills: [nature, survival, animal-handling], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: check, skill: perception, dice: {d20: 1}}
      - {do: use, with: rage}
      - {do: use, with: check, skill: perception, dc: 13, not_offered: [heroic-inspiration], dice: {d20: [1, 10]}}
      - {do: use, with: check, skill: perception, dc: 14, take: [heroic-inspiration], dice: {d20: [1, 10, 1]},
         expect: {b: {hp: 200}}}

  - name: Feral Instinct and Instinctive Pounce
    initiative: individual
    sides:
      - - {id: a, class: barbarian, level: 7, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {begin: true, dice: {d20: [2, 17, 5]}, expect: {a: {initiative: 19}}}
      - {do: use, with: rage, take: [{do: move, to: [5, 1]}], expect: {a: {at: [5, 1], movement: 40}}}

  - name: Brutal Strike trades Advantage on one attack for 1d10 and one blow
    sides:
      - - {id: a, class: barbarian, level: 9, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: reckless-attack}
      - {do: attack, with: greataxe, target: b,
         take: [brutal-strike, forceful-blow, {do: move, to: [4, 1]}], not_offered: [hamstring-blow],
         dice: {d20: 10, d12: 1, d10: 6}, expect: {a: {at: [4, 1]}, b: {hp: 190, at: [5, 1]}}}
      - {do: attack, with: greataxe, target: b, not_offered: [brutal-strike, forceful-blow],
         dice: {d20: [1, 10], d12: 1}, expect: {b: {hp: 186}}}

  - name: Hamstring Blow slows, and a Cleave after it is not brutal
    sides:
      - - {id: a, class: barbarian, level: 9, abilities: *plain, feats: [], masteries: [greataxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}, {id: c, creature: dummy, at: [2, 2]}]
    script:
      - {do: attack, with: greataxe, target: b, take: [reckless-attack, brutal-strike, hamstring-blow, cleave],
         dice: {d20: [10, 1, 10], d12: [1, 4], d10: 6}, expect: {b: {hp: 190, speed: 15}, c: {hp: 196, speed: 30}}}
      - {until: a, expect: {b: {speed: 30}}}

  - name: Brutal Strike is not for an attack with Disadvantage
    sides:
      - - {id: a, class: barbarian, level: 9, abilities: *plain, feats: [], masteries: [], conditions: [poisoned],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, take: [reckless-attack], not_offered: [brutal-strike],
         dice: {d20: 1}, expect: {b: {hp: 200}}}

  - name: At level 17 a Brutal Strike has 2d10 and two blows
    sides:
      - - {id: a, class: barbarian, level: 17, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1], ac: 12}]
    script:
      - {do: attack, with: greataxe, target: b,
         take: [reckless-attack, brutal-strike, staggering-blow, sundering-blow],
         dice: {d20: 10, d12: 1, d10: [2, 3]}, expect: {b: {hp: 191}}}
      - {do: use, with: shove-prone, target: b, dice: {d20: [20, 20]}}
      - {do: move, to: [1, 4], not_offered: [club], until: c}
      - {do: attack, with: sword, target: b, dice: {d20: 2, d8: 1},
         expect: {b: {hp: 187, lacks: sundering-blow}}, until: a}
      - {do: move, to: [1, 1]}
      - {do: use, with: shove-prone, target: b, dice: {d20: 20}}

  - name: Relentless Rage does not stop instant death
    sides:
      - - {id: a, class: barbarian, level: 11, abilities: *plain, feats: [], masteries: [], hp: 15, current_hp: 5,
           at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {do: use, with: rage, until: b}
      - {do: use, with: blast, target: a, dice: {d20: [1, 1]}, expect: {a: {status: dead}}}

  - name: Persistent Rage refills at Initiative, needs no upkeep, and outlasts a stun
    initiative: individual
    sides:
      - - {id: a, class: barbarian, level: 15, abilities: *plain, feats: [], masteries: [], spent: {rage: 5},
           at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {begin: true, take: [persistent-rage], dice: {d20: [17, 17, 5]}}
      - {do: use, with: rage, until: a}
      - {until: a}
      - {until: b}
      - {do: use, with: stun, target: a, expect: {a: {has: rage}}}

  - name: Indomitable Might makes a Strength save at least 17
    sides:
      - - {id: a, class: barbarian, level: 18, feats: [], masteries: [], abilities: {str: 17, con: 10}, at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b}
      - {do: use, with: crush, target: a, dice: {d20: 1}, expect: {a: {hp: 131}}}

  - name: Indomitable Might makes a Strength save at least 16
    sides:
      - - {id: a, class: barbarian, level: 18, feats: [], masteries: [], abilities: {str: 16, con: 10}, at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b}
      - {do: use, with: crush, target: a, dice: {d20: 1}, expect: {a: {hp: 121}}}

  - name: Primal Champion adds 4 to scores that feats have raised
    sides:
      - - {id: a, class: barbarian, level: 20, masteries: [], abilities: {dex: 10},
           feats: [ability-score-improvement, ability-score-improvement], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, dice: {d20: 10, d12: 1}, expect: {b: {hp: 192}}}

  - name: Frenzy adds d6s to the first hit of a reckless Rage
    sides:
      - - {id: a, class: barbarian, level: 9, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: rage}
      - {do: attack, with: greataxe, target: b, take: [reckless-attack],
         dice: {d20: [1, 10], d12: 1, d6: [2, 2, 2]}, expect: {b: {hp: 187}}}
      - {do: attack, with: greataxe, target: b, dice: {d20: [1, 10], d12: 1}, expect: {b: {hp: 180}}, until: a}
      - {do: attack, with: greataxe, target: b, dice: {d20: 10, d12: 1}, expect: {b: {hp: 173}}}

  - name: Mindless Rage ends fear for good
    sides:
      - - {id: a, class: barbarian, level: 6, abilities: *plain, feats: [],
           masteries: [], conditions: [frightened], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: rage, until: a, expect: {a: {lacks: frightened}}}
      - {until: b, expect: {a: {lacks: [rage, frightened]}}}

  - name: Retaliation strikes back at a neighbour alone
    sides:
      - - {id: a, class: barbarian, level: 10, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: c, creature: dummy, at: [5, 1]}, {id: b, creature: dummy, at: [2, 1]}]
    script:
      - {until: c}
      - {do: attack, with: sling, target: a, not_offered: [retaliation], dice: {d20: 19}, until: b}
      - {do: attack, with: club, target: a, take: [retaliation, greataxe], dice: {d20: [19, 10], d12: 5},
         expect: {b: {hp: 192}}}

  - name: Retaliation for acid waits until the blow that splashed it has landed
    sides:
      - - {id: a, class: barbarian, level: 10, abilities: *plain, feats: [], masteries: [], weapons: [mace], at: [1, 1]}
      - [{id: b, creature: black-pudding, current_hp: 5, at: [2, 1]}, {id: c, creature: dummy, at: [9, 1]}]
    script:
      - {do: attack, with: mace, target: b, not_offered: [retaliation], dice: {d20: 10, d6: 6, d8: 4},
         expect: {b: {status: dead}}}

  - name: Retaliation is not made with a bow
    sides:
      - - {id: a, class: barbarian, level: 10, abilities: *plain, feats: [], masteries: [], weapons: [shortbow],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {until: b}
      - {do: attack, with: club, target: a, take: [retaliation, unarmed-strike], not_offered: [shortbow],
         dice: {d20: [19, 10]}, expect: {b: {hp: 196}}}

  - name: Intimidating Presence frightens, and a Rage buys it back
    sides:
      - - {id: a, class: barbarian, level: 14, abilities: *plain, feats: [], masteries: [], spent: {rage: 4},
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: intimidating-presence, dice: {d20: 15}, expect: {b: {has: frightened}}}
      - {until: a, dice: {d20: 16}, expect: {b: {lacks: frightened}}}
      - {do: use, with: intimidating-presence, refused: no_uses}
      - {do: use, with: restore-intimidating-presence}
      - {do: use, with: rage, refused: no_uses}
      - {do: use, with: intimidating-presence, dice: {d20: 16}}

  - name: Relentless Rage spends no other ward against dropping
    sides:
      - - {id: a, class: barbarian, level: 11, abilities: *plain, feats: [], masteries: [], current_hp: 1, at: [1, 1]}
        - {id: warlock, class: warlock, level: 9, choices: {invocations: [pact-of-the-tome, gift-of-the-protectors]},
           spells: [], feats: [], at: [0, 0]}
      - [{id: b, creature: brute, at: [2, 1]}, {id: c, creature: brute, at: [2, 2]}]
    script:
      - {do: use, with: rage, until: b}
      - {do: use, with: crush, target: a, dice: {d20: 19}, until: c, expect: {a: {hp: 22}}}
      - {do: use, with: crush, target: a, dice: {d20: 1}, expect: {a: {hp: 1}}}

  - name: Relentless Rage leaves it up and raging, at a DC that grows
    sides:
      - [{id: a, class: barbarian, level: 11, abilities: *plain, feats: [], masteries: [], current_hp: 1, at: [1, 1]}]
      - [{id: b, creature: brute, at: [2, 1]}, {id: c, creature: brute, at: [2, 2]}]
    script:
      - {do: use, with: rage, until: b}
      - {do: use, with: crush, target: a, dice: {d20: 3}, until: c,
         expect: {a: {hp: 22, has: rage, lacks: [prone, unconscious]}}}
      - {do: use, with: crush, target: a, dice: {d20: 7}, expect: {a: {status: dying, lacks: rage}}}
