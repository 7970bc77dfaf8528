include: [../cast.yaml]
creatures:
  - id: hexer
    ac: 10
    hp: 200
    actions:
      - {id: blast, cost: free, range: 60, do: {save: dex, dc: 15, damage: 20 fire, half: true}}
      - {id: crush, cost: free, range: 60, do: {save: str, dc: 17, damage: 10 force}}
      - {id: stun, cost: free, range: 60, do: {condition: stunned}}
      - {id: daunt, cost: free, range: 60, do: {save: wis, dc: 15, fail: {condition: frightened}}}
tests:
  - name: Sneak Attack comes once in a turn, anyone's, with an ally near
    sides:
      - - {id: a, class: rogue, level: 1, weapons: [shortsword, dagger],
           abilities: &plain {str: 10, dex: 16, con: 10, int: 10, wis: 10, cha: 10}, feats: [], masteries: [],
           at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [sneak-attack], dice: {d20: 10, d6: [1, 4]},
         expect: {b: {hp: 192}}}
      - {do: attack, with: dagger, target: b, cost: bonus, not_offered: [sneak-attack],
         dice: {d20: 10, d4: 1}, until: b}
      - {do: move, to: [3, 2], take: [shortsword, sneak-attack], dice: {d20: 10, d6: [1, 4]}, expect: {b: {hp: 183}}}

  - name: Sneak Attack needs an opening
    sides:
      - - {id: a, class: rogue, level: 1, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, not_offered: [sneak-attack], dice: {d20: 10, d6: 1},
         expect: {b: {hp: 196}}}

  - name: Sneak Attack needs a Finesse or Ranged weapon
    sides:
      - - {id: a, class: rogue, level: 1, abilities: *plain, feats: [], masteries: [], weapons: [mace], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: mace, target: b, not_offered: [sneak-attack], dice: {d20: 10, d6: 1}, expect: {b: {hp: 199}}}

  - name: Disadvantage spoils Sneak Attack
    sides:
      - - {id: a, class: rogue, level: 1, abilities: *plain, feats: [], masteries: [], conditions: [poisoned],
           at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, not_offered: [sneak-attack], dice: {d20: [10, 10], d6: 1},
         expect: {b: {hp: 196}}}

  - name: A Critical Hit doubles ten Sneak Attack dice
    sides:
      - - {id: a, class: rogue, level: 19, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [sneak-attack], dice: {d20: 20, d6: 2x22},
         expect: {b: {hp: 153}}}

  - name: Cunning Action dashes, and Expertise doubles the bonus
    sides:
      - - {id: a, class: rogue, level: 2, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: dash, cost: bonus, expect: {a: {movement: 60, paid: [bonus]}}}
      - {do: use, with: check, skill: stealth, dc: 17, not_offered: [heroic-inspiration], dice: {d20: 10}}

  - name: Steady Aim trades its Speed for Advantage on one attack
    sides:
      - - {id: a, class: rogue, level: 3, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: steady-aim, expect: {a: {speed: 0}}}
      - {do: attack, with: shortsword, target: b, take: [sneak-attack], dice: {d20: [1, 10], d6: [1, 2, 2]},
         expect: {a: {speed: 0}, b: {hp: 192}}}
      - {until: a}
      - {do: move, to: [1, 2]}
      - {do: use, with: steady-aim, refused: requirement_unmet}

  - name: Trip costs a die
    sides:
      - - {id: a, class: rogue, level: 5, weapons: [shortsword, scimitar], abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [{do: use, with: sneak-attack, option: trip}],
         dice: {d20: [10, 13], d6: 1x3}, expect: {b: {hp: 194, has: prone}}}
      - {do: attack, with: scimitar, target: b, cost: bonus, dice: {d20: [10, 10], d6: 1}}

  - name: Trip cannot fell a Huge creature
    sides:
      - - {id: a, class: rogue, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {creature: fighter, at: [1, 2]}
      - [{id: b, creature: dummy, at: [2, 1], size: huge}]
    script:
      - {do: attack, with: shortsword, target: b, take: [{do: use, with: sneak-attack, option: trip}],
         dice: {d20: 10, d6: 1x3}, expect: {b: {hp: 194}}}

  - name: Withdraw moves half its Speed and provokes nothing
    sides:
      - - {id: a, class: rogue, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b,
         take: [{do: use, with: sneak-attack, option: withdraw}, {do: move, to: [1, 4]}], not_offered: [club],
         dice: {d20: 10, d6: 1x3}, expect: {a: {at: [1, 4], movement: 30}}}

  - name: Poison works with the kit, until a save
    sides:
      - - {id: a, class: rogue, level: 5, abilities: *plain, feats: [], masteries: [], items: [poisoners-kit],
           at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [{do: use, with: sneak-attack, option: poison}],
         dice: {d20: [10, 13], d6: 1x3}, expect: {b: {hp: 194, has: poisoned}}}
      - {until: a, dice: {d20: 14}, expect: {b: {lacks: poisoned}}}

  - name: Uncanny Dodge halves one attack, rounding down
    sides:
      - - {id: a, class: rogue, level: 5, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: fighter, at: [2, 1]}]
    script:
      - {until: b}
      - {do: attack, with: sword, target: a, take: [uncanny-dodge], dice: {d20: 15, d8: 6},
         expect: {a: {hp: 24, paid: [reaction]}}}

  - name: Evasion takes none or half, and Uncanny Dodge is no help
    sides:
      - - {id: a, class: rogue, level: 7, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b}
      - {do: use, with: blast, target: a, dice: {d20: 9}, expect: {a: {hp: 38}}}
      - {do: use, with: blast, target: a, not_offered: [uncanny-dodge], dice: {d20: 8}, expect: {a: {hp: 28}}}
      - {do: use, with: stun, target: a}
      - {do: use, with: blast, target: a, expect: {a: {hp: 8}}}

  - name: Reliable Talent lifts only a proficient check
    sides:
      - - {id: a, class: rogue, level: 7, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: check, skill: stealth, dc: 19, not_offered: [heroic-inspiration], dice: {d20: 1}}
      - {do: use, with: check, skill: arcana, dc: 5, take: [heroic-inspiration], dice: {d20: [1, 1]},
         expect: {b: {hp: 200}}}

  - name: Improved Cunning Strike pays for two effects
    sides:
      - - {id: a, class: rogue, level: 11, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b,
         take: [{do: use, with: improved-cunning-strike, option: trip}, {do: use, with: sneak-attack,
         option: withdraw}, {do: move, to: [1, 4]}], dice: {d20: [10, 1], d6: 1x5}, expect: {a: {at: [1, 4]},
         b: {hp: 192, has: prone}}}

  - name: A declared effect is lost without the Sneak Attack
    sides:
      - - {id: a, class: rogue, level: 11, weapons: [shortsword, scimitar], abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [{do: use, with: improved-cunning-strike, option: trip}],
         dice: {d20: 10, d6: 1}, expect: {b: {hp: 196, lacks: prone}}}
      - {do: attack, with: scimitar, target: b, cost: bonus, take: [sneak-attack], dice: {d20: 10, d6: 1x7},
         expect: {b: {hp: 189}}}

  - name: Daze and Obscure cost five dice, and last through the target's turn
    sides:
      - - {id: a, class: rogue, level: 14, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b,
         take: [{do: use, with: improved-cunning-strike, option: daze}, {do: use, with: sneak-attack,
         option: obscure}], dice: {d20: [10, 15, 15], d6: 1x3}, expect: {b: {hp: 194, has: blinded}}, until: b}
      - {do: move, to: [2, 2]}
      - {do: attack, with: club, target: a, refused: cannot_act}
      - {until: a, expect: {b: {lacks: blinded}}}

  - name: Knock Out costs six dice, and lasts until damage
    sides:
      - - {id: a, class: rogue, level: 14, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
        - {id: c, creature: fighter, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [{do: use, with: sneak-attack, option: knock-out}],
         dice: {d20: [10, 15], d6: 1x2}, expect: {b: {hp: 195, has: unconscious}}, until: c}
      - {do: attack, with: sword, target: b, dice: {d20: [10, 10], d8: [1, 1]}, expect: {b: {lacks: unconscious}}}

  - name: Slippery Mind adds proficiency to Wisdom saves
    sides:
      - - {id: a, class: rogue, level: 15, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: hexer, at: [2, 1]}]
    script:
      - {until: b}
      - {do: use, with: daunt, target: a, dice: {d20: 10}, expect: {a: {lacks: frightened}}}

  - name: Elusive denies Advantage
    sides:
      - - {id: a, class: rogue, level: 18, abilities: *plain, feats: [], masteries: [], conditions: [prone], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: 2}, expect: {b: {hp: 200}}}

  - name: Stroke of Luck turns a miss into a 20, once
    sides:
      - - {id: a, class: rogue, level: 20, weapons: [shortsword, scimitar], abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, take: [stroke-of-luck], dice: {d20: 1, d6: [2, 3]},
         expect: {b: {hp: 192}}}
      - {do: attack, with: scimitar, target: b, cost: bonus, not_offered: [stroke-of-luck], dice: {d20: 1}}

  - name: Fast Hands works a door with a Bonus Action
    map: {rows: ["......", "..+...", "......"]}
    sides:
      - - {id: a, class: rogue, level: 3, abilities: *plain, feats: [], masteries: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: use, with: utilize, cost: bonus, point: [2, 1], expect: {a: {paid: [bonus]}}}

  - name: Fast Hands uses a wand with a Bonus Action
    sides:
      - - {id: a, class: rogue, level: 3, abilities: *plain, feats: [],
           masteries: [], items: [wand-of-magic-missiles], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: magic-missile, cost: bonus, target: b, other_dice: true, expect: {a: {paid: [bonus]}}}

  - name: Use Magic Device attunes to four items
    sides:
      - - {id: a, class: rogue, level: 13, abilities: *plain, feats: [],
           masteries: [], items: [ring-of-protection, cloak-of-protection, ring-of-evasion, ring-of-warmth], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {expect: {a: {ac: 17}}}

  - name: Second-Story Work jumps by Dexterity
    sides:
      - - {id: a, class: rogue, level: 3, feats: [], masteries: [], abilities: {str: 8, dex: 20}, at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: jump, point: [3, 1], expect: {a: {at: [3, 1]}}}

  - name: Supreme Sneak stays hidden for a die, but not past its turn with no cover
    map: {light: dark, lights: [{name: Torch, at: [9, 1], bright: 5, dim: 5}]}
    sides:
      - - {id: a, class: rogue, level: 9, abilities: *plain, feats: [], masteries: [],
           weapons: [shortbow], hidden: 30, at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: attack, with: shortbow, target: b, take: [{do: use, with: sneak-attack, option: stealth-attack}],
         dice: {d20: [10, 10], d6: 1x5}, expect: {a: {has: invisible}, b: {hp: 192}}}
      - {until: b, expect: {a: {lacks: invisible}}}

  - name: Supreme Sneak stays hidden past its turn behind Total Cover
    map:
      light: dark
      lights: [{name: Torch, at: [9, 0], bright: 5, dim: 5}]
      rows: ["..........", "..#.......", "..#.......", "..#......."]
    sides:
      - - {id: a, class: rogue, level: 9, abilities: *plain, feats: [], masteries: [],
           weapons: [shortbow], hidden: 30, at: [1, 0]}
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: attack, with: shortbow, target: b, take: [{do: use, with: sneak-attack, option: stealth-attack}],
         dice: {d20: [10, 10], d6: 1x5}}
      - {do: move, to: [1, 3], until: a, expect: {a: {has: invisible}}}

  - name: Use Magic Device spares a charge on a 6
    sides:
      - [{id: a, class: rogue, level: 13, items: [wand-of-magic-missiles], at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, dice: {d6: 6, d4: 3x3}, until: a,
         expect: {a: {limited: {wand-of-magic-missiles: null}}}}
      - {do: cast, with: magic-missile, target: dummy, dice: {d6: 5, d4: 3x3},
         expect: {a: {limited: {wand-of-magic-missiles: {spent: 1}}}}}

  - name: Thief's Reflexes gives a second turn in round 1, at 10 lower
    initiative: individual
    sides:
      - [{id: a, class: rogue, level: 17, feats: [], abilities: {dex: 10}, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}, {id: c, creature: fighter, at: [6, 0]}]
    script:
      - {begin: true, dice: {d20: [20, 15, 5]}}
      - {do: end_turn, state: {round: 1, turn: b}}
      - {do: end_turn, state: {round: 1, turn: a}}
      - {do: end_turn, state: {round: 1, turn: c}}
      - {do: end_turn, state: {round: 2, turn: a}}
      - {do: end_turn, state: {round: 2, turn: b}}
      - {do: end_turn, state: {round: 2, turn: c}}
