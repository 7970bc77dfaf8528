include: [../cast.yaml]
tests:
  - name: Cleave makes one more attack in a turn, with no modifier to its damage
    sides:
      - - {id: a, class: fighter, level: 5,
           abilities: &plain {str: 16, dex: 14, con: 10, int: 10, wis: 10, cha: 10}, feats: [],
           weapons: [greataxe], masteries: [greataxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}, {id: c, creature: dummy, at: [2, 2]}]
    script:
      - {do: attack, with: greataxe, target: b, take: [cleave], dice: {d20: [10, 10], d12: [5, 9]},
         expect: {b: {hp: 192}, c: {hp: 191}}}
      - {do: attack, with: greataxe, target: b, not_offered: [cleave], dice: {d20: 10, d12: 1}}

  - name: Cleave needs a creature beside the first
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [greataxe],
           masteries: [greataxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}, {id: c, creature: dummy, at: [0, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, not_offered: [cleave], dice: {d20: 10, d12: 1}, expect: {b: {hp: 196}}}

  - name: Cleave needs a creature in reach
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [greataxe],
           masteries: [greataxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}, {id: c, creature: dummy, at: [3, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, not_offered: [cleave], dice: {d20: 10, d12: 1}, expect: {b: {hp: 196}}}

  - name: Graze deals the modifier, which neither magic nor Rage raises
    sides:
      - - {id: a, level: 1, abilities: *plain, feats: [], class: barbarian, weapons: [greatsword +1],
           masteries: [greatsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: rage}
      - {do: attack, with: greatsword, target: b, take: [graze], dice: {d20: 2}, expect: {b: {hp: 197}}}

  - name: One who can make only one attack gets none from Cleave or Nick
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [greataxe], masteries: [greataxe],
           at: [1, 1]}
        - {id: d, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [shortsword, scimitar],
           masteries: [shortsword, scimitar], at: [1, 2]}
      - - {id: b, creature: dummy, at: [2, 1],
           actions: {id: slow, cost: free, range: 30, do: {effect: slow, modifiers: {rule: one_attack}}}}
        - {id: c, creature: dummy, at: [2, 2]}
    script:
      - {until: b}
      - {do: use, with: slow, target: a}
      - {do: use, with: slow, target: d, until: a}
      - {do: attack, with: greataxe, target: b, not_offered: [cleave], dice: {d20: 15, d12: 1}, until: d}
      - {do: attack, with: shortsword, target: b, dice: {d20: 1}}
      - {do: attack, with: scimitar, target: b, refused: no_action}

  - name: Nick makes the one extra attack free
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [shortsword, scimitar],
           masteries: [shortsword, scimitar], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, dice: {d20: 1}}
      - {do: attack, with: scimitar, target: b, dice: {d20: 10, d6: 4}, expect: {a: {paid: [action]}, b: {hp: 196}}}
      - {do: attack, with: scimitar, target: b, refused: no_action}
      - {do: attack, with: scimitar, target: b, cost: bonus, refused: wrong_cost}

  - name: Push moves a creature 5 or 10 feet
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], weapons: [pike], masteries: [pike],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: pike, target: b, take: [{do: use, with: push, option: five-feet}],
         dice: {d20: 10, d10: 1}, expect: {b: {at: [3, 1]}}}
      - {do: attack, with: pike, target: b, take: [push], dice: {d20: 10, d10: 1}, expect: {b: {at: [5, 1]}}}

  - name: Push does not move a Huge creature
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [pike], masteries: [pike],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1], size: huge}]
    script:
      - {do: attack, with: pike, target: b, not_offered: [push], dice: {d20: 10, d10: 1}, expect: {b: {hp: 196}}}

  - name: Sap hinders the next attack roll
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [longsword],
           masteries: [longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 1}, until: b}
      - {do: attack, with: club, target: a, dice: {d20: [19, 2]}, expect: {a: {hp: 10}, b: {lacks: sap}}}

  - name: Slow takes 10 feet however often it hits
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], weapons: [club], masteries: [club],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: club, target: b, dice: {d20: 10, d4: 1}}
      - {do: attack, with: club, target: b, dice: {d20: 10, d4: 1}, until: b, expect: {b: {speed: 20}}}
      - {until: a, expect: {b: {speed: 30}}}

  - name: Topple forces a Constitution save
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], weapons: [maul], masteries: [maul],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: maul, target: b, take: [topple], dice: {d20: [10, 14], d6: 1x2}, expect: {b: {lacks: prone}}}
      - {do: attack, with: maul, target: b, take: [topple], dice: {d20: [10, 13], d6: 1x2}, expect: {b: {has: prone}}}

  - name: Vex gives Advantage on one attack, up to the end of the next turn
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], weapons: [rapier], masteries: [rapier],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: rapier, target: b, dice: {d20: 10, d8: 1}, until: a}
      - {do: attack, with: rapier, target: b, dice: {d20: [1, 1]}}
      - {do: attack, with: rapier, target: b, dice: {d20: 10, d8: 1}, until: a}
      - {until: a}
      - {do: attack, with: rapier, target: b, dice: {d20: 1}, expect: {b: {hp: 192}}}

  - name: Vex and Slow need damage
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], weapons: [shortsword, club],
           masteries: [shortsword, club], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1], damage_immunities: all}]
    script:
      - {do: attack, with: shortsword, target: b, dice: {d20: 10, d6: 1}}
      - {do: attack, with: club, target: b, dice: {d20: 10, d4: 1}, expect: {b: {speed: 30}}}

  - name: A weapon that is not mastered has no mastery
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], weapons: [longsword, mace],
           masteries: [mace], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 1}, expect: {b: {lacks: sap}}}

  - name: Light gives a Bonus Action attack with another Light weapon, after the first
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [],
           weapons: [shortsword, dagger], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: dagger, target: b, cost: bonus, refused: wrong_cost}
      - {do: attack, with: shortsword, target: b, dice: {d20: 10, d6: 1}, expect: {b: {hp: 196}}}
      - {do: attack, with: shortsword, target: b, cost: bonus, refused: wrong_cost}
      - {do: attack, with: dagger, target: b, cost: bonus, dice: {d20: 5, d4: 2}, expect: {b: {hp: 194}}}

  - name: Two of one Light weapon serve, and a negative modifier counts
    sides:
      - - {id: a, class: fighter, level: 1, feats: [], masteries: [], abilities: {str: 8}, armor: none,
           weapons: [handaxe, handaxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: handaxe, target: b, dice: {d20: 1}}
      - {do: attack, with: handaxe, target: b, cost: bonus, dice: {d20: 10, d6: 4}, expect: {b: {hp: 197}}}

  - name: Heavy weapons with Strength 12 and Dexterity 13
    sides:
      - - {id: a, class: fighter, level: 1, feats: [], masteries: [], abilities: {str: 12, dex: 13},
           armor: none, weapons: [greataxe, longbow], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, dice: {d20: [1, 1]}}
      - {do: move, to: [1, 5], until: a}
      - {do: attack, with: longbow, target: b, dice: {d20: 1}, expect: {b: {hp: 200}}}

  - name: Heavy weapons with Strength 13 and Dexterity 12
    sides:
      - - {id: a, class: fighter, level: 1, feats: [], masteries: [], abilities: {str: 13, dex: 12},
           armor: none, weapons: [greataxe, longbow], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, dice: {d20: 1}}
      - {do: move, to: [1, 5], until: a}
      - {do: attack, with: longbow, target: b, dice: {d20: [1, 1]}, expect: {b: {hp: 200}}}

  - name: Loading allows one shot in an action
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], masteries: [], weapons: [light-crossbow],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: light-crossbow, target: b, dice: {d20: 10, d8: 1}, expect: {b: {hp: 197}}}
      - {do: attack, with: light-crossbow, target: b, refused: no_action}
      - {do: use, with: action-surge}
      - {do: attack, with: light-crossbow, target: b, dice: {d20: 1}}

  - name: Versatile has the larger die with a free hand
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [], shield: false,
           weapons: [longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d10: 10}, expect: {b: {hp: 187}}}

  - name: Versatile has the smaller die with a Shield
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [], shield: true,
           weapons: [longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 8}, expect: {b: {hp: 189}}}

  - name: A thrown spear uses Strength and its smaller die, and is drawn as it is thrown
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], masteries: [], shield: false,
           weapons: [spear], at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}, {id: c, creature: dummy, at: [1, 6]}]
    script:
      - {do: attack, with: spear, target: b, dice: {d20: 4, d6: 6}, expect: {b: {hp: 191}}}
      - {do: attack, with: spear, target: c, dice: {d20: [4, 19], d6: 6}, expect: {c: {hp: 191}}}

  - name: A Two-Handed weapon cannot be used with a Shield
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [], shield: true,
           weapons: [longsword, greataxe], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greataxe, target: b, refused: hands_full}

  - name: Changing weapons takes the attack's draw and the free interaction
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], masteries: [], weapons: [greataxe, maul],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: maul, target: b, dice: {d20: 1}, expect: {a: {paid: [action, interaction]}}}
      - {do: attack, with: greataxe, target: b, refused: not_in_hand}
      - {until: a}
      - {do: attack, with: greataxe, target: b, dice: {d20: 1}}

  - name: An Opportunity Attack uses what is in hand
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [],
           weapons: [longbow, longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {until: b}
      - {do: move, to: [5, 1], not_offered: [longsword], take: [unarmed-strike], dice: {d20: 10},
         expect: {b: {hp: 196}}}

  - name: Reach adds 5 feet
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [], weapons: [glaive], at: [1, 1]}
      - [{id: b, creature: dummy, at: [3, 1]}]
    script:
      - {do: attack, with: glaive, target: b, dice: {d20: 10, d10: 1}, expect: {b: {hp: 196}}}

  - name: A weapon without proficiency adds no bonus
    sides:
      - - {id: a, level: 1, abilities: *plain, feats: [], masteries: [], class: rogue, weapons: [longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 6}, expect: {b: {hp: 200}}}

  - name: Untrained armor hinders Strength and Dexterity, and an untrained Shield adds nothing
    sides:
      - - {id: a, level: 1, abilities: *plain, feats: [], masteries: [], class: rogue, armor: chain-shirt,
           shield: true, weapons: [shortsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, dice: {d20: [19, 1]}, expect: {a: {ac: 15}}}
      - {do: use, with: check, skill: acrobatics, dice: {d20: [1, 1]}}
      - {do: use, with: check, skill: arcana, dice: {d20: 1}}

  - name: Untrained armor bars spells
    sides:
      - - {id: a, level: 1, abilities: *plain, masteries: [], class: rogue,
           armor: chain-shirt, background: sage, feats: [magic-initiate], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: fire-bolt, target: b, refused: cannot_act}

  - name: Plate slows a wearer below Strength 15, and hinders Stealth
    sides:
      - - {id: a, class: fighter, level: 1, feats: [], masteries: [], abilities: {str: 14}, armor: plate-armor,
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: check, skill: stealth, dice: {d20: [1, 1]}, expect: {a: {speed: 20, ac: 20}}}

  - name: Plate does not slow Strength 15
    sides:
      - - {id: a, class: fighter, level: 1, feats: [], masteries: [], abilities: {str: 15}, armor: plate-armor,
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {expect: {a: {speed: 30}}}

  - name: Magic gear adds to AC, attack and damage
    sides:
      - - {id: a, class: fighter, level: 1, abilities: *plain, feats: [], masteries: [], armor: breastplate +1,
           shield: 1, weapons: [longsword +1], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 4, d8: 1}, expect: {a: {ac: 20}, b: {hp: 195}}}
