include: [../cast.yaml]
creatures:
  - id: hexer
    ac: 10
    hp: 200
    actions:
      - {id: blast, cost: free, range: 60, do: {save: dex, dc: 15, damage: 20 fire, half: true}}
      - {id: crush, cost: free, range: 60, do: {save: str, dc: 17, damage: 10 force}}
      - {id: stun, cost: free, range: 60, do: {condition: stunned}}
tests:
  - name: Second Wind heals 1d10 plus the level, twice
    sides:
      - - {id: a, class: fighter, level: 2,
           abilities: &plain {str: 16, dex: 10, con: 14, int: 10, wis: 10, cha: 10}, feats: [],
           masteries: [], current_hp: 1, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: second-wind, dice: {d10: 4}, expect: {a: {hp: 7, max_hp: 20, ac: 18}}}
      - {do: use, with: second-wind, refused: no_bonus_action}
      - {until: a}
      - {do: use, with: second-wind, dice: {d10: 1}, expect: {a: {hp: 10}}, until: a}
      - {do: use, with: second-wind, refused: no_uses}

  - name: A Short Rest restores one Second Wind and Action Surge
    sides:
      - - {id: a, class: fighter, level: 2, abilities: *plain, feats: [],
           masteries: [], spent: {second-wind: 2, action-surge: 1}, rest: short, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: action-surge}
      - {do: use, with: second-wind, dice: {d10: 1}, until: a}
      - {do: use, with: second-wind, refused: no_uses}

  - name: Action Surge gives a whole Attack action
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 2}}
      - {do: attack, with: longsword, target: b, dice: {d20: 2}}
      - {do: attack, with: longsword, target: b, refused: no_action}
      - {do: use, with: action-surge}
      - {do: attack, with: longsword, target: b, dice: {d20: 2}}
      - {do: attack, with: longsword, target: b, dice: {d20: 4, d8: 5}, expect: {b: {hp: 192}}}
      - {do: attack, with: longsword, target: b, refused: no_action}
      - {until: a}
      - {do: use, with: action-surge, refused: no_uses}

  - name: Two Action Surges cannot share a turn
    sides:
      - - {id: a, class: fighter, level: 17, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: action-surge}
      - {do: use, with: action-surge, refused: recharging}
      - {until: a}
      - {do: use, with: action-surge, until: a}
      - {do: use, with: action-surge, refused: no_uses}

  - name: Tactical Mind costs a Second Wind only when it works
    sides:
      - - {id: a, class: fighter, level: 2, abilities: *plain, feats: [], masteries: [], spent: {second-wind: 1},
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: check, skill: arcana, dc: 15, take: [tactical-mind], dice: {d20: 10, d10: 4}}
      - {do: use, with: check, skill: arcana, dc: 15, take: [tactical-mind], dice: {d20: 10, d10: 5}}
      - {do: use, with: second-wind, refused: no_uses}

  - name: Tactical Shift moves half its Speed and provokes nothing
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: second-wind, dice: {d10: 1}, take: [{do: move, to: [1, 4]}], not_offered: [club],
         expect: {a: {at: [1, 4], movement: 30}}}

  - name: Indomitable rerolls a save and adds the level
    sides:
      - - {id: a, class: fighter, level: 9, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b}
      - {do: use, with: blast, target: a, take: [indomitable], dice: {d20: [14, 6]}, expect: {a: {hp: 66}}}
      - {do: use, with: blast, target: a, not_offered: [indomitable], dice: {d20: 14}, expect: {a: {hp: 46}}}

  - name: Tactical Master replaces the mastery for one attack
    sides:
      - - {id: a, class: fighter, level: 11, abilities: *plain, feats: [], masteries: [longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, take: [{do: use, with: tactical-master, option: slow}],
         dice: {d20: 10, d8: 1}, expect: {b: {speed: 20, lacks: sap}}}
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 1}, expect: {b: {has: sap}}}
      - {do: attack, with: longsword, target: b, take: [{do: use, with: tactical-master, option: push}],
         dice: {d20: 10, d8: 1}, expect: {b: {at: [4, 1]}}}

  - name: Tactical Master gives up Graze, and needs a mastered weapon
    sides:
      - - {id: a, class: fighter, level: 11, abilities: *plain, feats: [], weapons: [greatsword],
           masteries: [greatsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: greatsword, target: b, take: [tactical-master], not_offered: [graze],
         dice: {d20: 1}, expect: {b: {hp: 200}}}
      - {do: attack, with: unarmed-strike, target: b, not_offered: [tactical-master], dice: {d20: 1}}
      - {do: attack, with: greatsword, target: b, take: [{do: use, with: tactical-master, option: sap}],
         dice: {d20: 10, d6: [1, 1]}, until: b}
      - {do: attack, with: club, target: a, dice: {d20: [19, 2]}, expect: {a: {hp: 92}}}

  - name: Studied Attacks follows a miss with Advantage, and level 20 has four attacks
    sides:
      - - {id: a, class: fighter, level: 20, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 1}}
      - {do: attack, with: longsword, target: b, dice: {d20: [1, 10], d8: 1}}
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 1}}
      - {do: attack, with: longsword, target: b, dice: {d20: 1}, expect: {b: {hp: 192}}}
      - {do: attack, with: longsword, target: b, refused: no_action}
      - {until: a}
      - {do: attack, with: longsword, target: b, dice: {d20: [1, 10], d8: 1}, expect: {b: {hp: 188}}}

  - name: Improved Critical takes a 19, and Remarkable Athlete moves after it
    sides:
      - - {id: a, class: fighter, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 18, d8: 2}, expect: {b: {hp: 195}}}
      - {do: attack, with: longsword, target: b, dice: {d20: 19, d8: [2, 3]},
         take: [{do: move, to: [1, 4]}], not_offered: [club], expect: {a: {at: [1, 4]}, b: {hp: 187}}}

  - name: Remarkable Athlete has Advantage on Initiative and Athletics
    initiative: individual
    sides:
      - - {id: a, class: fighter, level: 3, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {begin: true, dice: {d20: [2, 17, 5]}, expect: {a: {initiative: 17}}}
      - {do: use, with: check, skill: athletics, dice: {d20: [1, 2]}}
      - {do: use, with: check, skill: acrobatics, dice: {d20: 1}}

  - name: A Champion of level 7 has two Fighting Styles
    sides:
      - - {id: a, class: fighter, level: 7, abilities: *plain, masteries: [], feats: [defense, archery],
           armor: chain-mail, weapons: [shortbow], at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: shortbow, target: b, dice: {d20: 5, d6: 4}, expect: {a: {ac: 17}, b: {hp: 196}}}

  - name: Heroic Warrior inspires a Human once each turn
    sides:
      - - {id: a, class: fighter, level: 10, abilities: *plain, feats: [], masteries: [], species: human, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, take: [heroic-inspiration], dice: {d20: [1, 10], d8: 1}}
      - {do: attack, with: longsword, target: b, not_offered: [heroic-inspiration], dice: {d20: 1}, until: a}
      - {do: attack, with: longsword, target: b, take: [heroic-inspiration], dice: {d20: [1, 10], d8: 1},
         expect: {b: {hp: 192}}}

  - name: Heroic Warrior inspires a Dwarf once each turn
    sides:
      - - {id: a, class: fighter, level: 10, abilities: *plain, feats: [], masteries: [], species: dwarf, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, take: [heroic-inspiration], dice: {d20: [1, 10], d8: 1}}
      - {do: attack, with: longsword, target: b, not_offered: [heroic-inspiration], dice: {d20: 1}, until: a}
      - {do: attack, with: longsword, target: b, take: [heroic-inspiration], dice: {d20: [1, 10], d8: 1},
         expect: {b: {hp: 192}}}

  - name: Superior Critical takes an 18
    sides:
      - - {id: a, class: fighter, level: 15, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 17, d8: 2}, expect: {b: {hp: 195}}}
      - {do: attack, with: longsword, target: b, dice: {d20: 18, d8: [2, 3]}, expect: {b: {hp: 187}}}

  - name: Survivor heals only while Bloodied
    sides:
      - - {id: a, class: fighter, level: 18, abilities: *plain, feats: [], masteries: [], current_hp: 74, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {expect: {a: {hp: 81, max_hp: 148}}}
      - {until: a, expect: {a: {hp: 81}}}

  - name: Survivor rolls death saves with Advantage, and rises on an 18
    sides:
      - - {id: a, class: fighter, level: 18, abilities: *plain, feats: [], masteries: [], current_hp: 5, at: [1, 1]}
        - {creature: fighter, at: [9, 9]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b, expect: {a: {hp: 12}}}
      - {do: use, with: blast, target: a, dice: {d20: 1}, expect: {a: {hp: 0}}}
      - {until: a, dice: {d20: [2, 12]}, expect: {a: {hp: 0, successes: 1}}}
      - {until: a, dice: {d20: [2, 18]}, expect: {a: {status: up}}}
