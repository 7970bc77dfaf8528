# Unless it says otherwise, the hero has +3 Strength, +2 Dexterity and Constitution, chain mail and a longsword.
include: [../cast.yaml]
creatures:
  - id: hexer
    ac: 10
    hp: 200
    resistances: [slashing]
    actions:
      - {id: scare, range: 60, magical: true, do: {save: wis, dc: 15, fail: {condition: frightened}}}
      - {id: charm, range: 60, do: {save: cha, dc: 15, fail: {condition: charmed}}}
      - {id: venom, range: 60, do: {save: con, dc: 15, damage: 10 poison, fail: {condition: poisoned}}}
      - {id: flame, range: 60, do: {save: dex, dc: 15, damage: 10 fire}}
      - {id: frost, range: 60, do: {damage: [4 cold, 5 force]}}
      - {id: crush, range: 60, do: {damage: 20 bludgeoning}}
      - {id: lull, range: 60, magical: true, do: {condition: unconscious}}
      - {id: hold, range: 60, magical: true, do: {condition: paralyzed}}
    spells: [{spell: magic-missile, at_will: true}]
tests:
  - name: Alert adds proficiency to Initiative, and swaps it with an ally
    initiative: individual
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0],
           abilities: &plain {str: 16, dex: 14, con: 14, int: 12, wis: 10, cha: 10}, armor: chain-mail, masteries: [],
           feats: [alert]}
        - {creature: fighter, at: [0, 1]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {begin: true, dice: {d20: [10, 18, 1]}, take: [initiative-swap],
         expect: {hero: {initiative: 18}, fighter: {initiative: 14}}}
  - name: Magic Initiate gives cantrips and one free casting
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [magic-initiate], spells: [fire-bolt, light, magic-missile]}
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 7, d10: 6}, expect: {dummy: {hp: 194}}}
      - {until: hero}
      - {do: cast, with: magic-missile, target: dummy, other_dice: true}
      - {until: hero}
      - {do: cast, with: magic-missile, target: dummy, refused: no_uses}
  - name: Savage Attacker keeps the better roll, once a turn
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [savage-attacker]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [savage-attacker], dice: {d20: 10, d8: [2, 7]},
         expect: {dummy: {hp: 190}}}
      - {do: attack, with: longsword, target: dummy, not_offered: [savage-attacker], dice: {d20: 10, d8: 1},
         expect: {dummy: {hp: 186}}}
  - name: Skilled gives three skills more
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [skilled], skills: [perception, insight, survival, arcana, stealth, medicine]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: check, skill: arcana, dc: 13, dice: {d20: 10}, not_offered: [heroic-inspiration]}
  - name: Ability Score Improvement raises Strength from 17 to 19
    sides:
      - [{id: hero, class: fighter, level: 4, at: [0, 0], feats: [ability-score-improvement], masteries: []}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 4, d8: 1}, expect: {dummy: {hp: 195}}}
  - name: Grappler grabs with a punch, has Advantage, and drags at full speed
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [grappler], shield: false}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: unarmed-strike, target: dummy, take: [punch-and-grab], dice: {d20: [10, 13]},
         expect: {dummy: {hp: 196, has: grappled}}}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: [2, 10]}, expect: {dummy: {hp: 192}}}
      - {do: move, direction: s, expect: {hero: {movement: 25}}}
  - name: Grappler drags a larger creature at half speed
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [grappler], shield: false}
      - [{creature: ogre, at: [1, 0]}]
    script:
      - {do: use, with: grapple, target: ogre, dice: {d20: 1}, expect: {ogre: {has: grappled}}}
      - {do: move, direction: s, expect: {hero: {movement: 20}}}
  - name: Archery adds 2 to hit
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [archery], weapons: [longbow]}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: attack, with: longbow, target: dummy, dice: {d20: 4, d8: 1}, expect: {dummy: {hp: 197}}}
  - name: Defense adds 1 in armor
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [defense]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {hero: {ac: 19}}}
  - name: Defense adds nothing out of armor
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, masteries: [],
           feats: [defense], armor: none}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {hero: {ac: 14}}}
  - name: Great Weapon Fighting lifts low dice to 3
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [great-weapon-fighting], weapons: [greatsword]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: greatsword, target: dummy, dice: {d20: 10, d6: [1, 5]}, expect: {dummy: {hp: 189}}}
  - name: Two-Weapon Fighting adds the modifier to the extra attack
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [two-weapon-fighting], weapons: [shortsword, scimitar]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: shortsword, target: dummy, dice: {d20: 10, d6: 1}}
      - {do: attack, with: scimitar, target: dummy, cost: bonus, dice: {d20: 10, d6: 1}, expect: {dummy: {hp: 192}}}
  - name: Peerless Aim turns one miss a round into a hit
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-combat-prowess], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [peerless-aim], dice: {d20: 1, d8: 1},
         expect: {dummy: {hp: 196}}}
      - {do: attack, with: longsword, target: dummy, not_offered: [peerless-aim], dice: {d20: 1}}
  - name: Shield does not undo Peerless Aim
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-combat-prowess], subclass: {custom: Plain}}
      - [{creature: dummy, slots: [1], spells: [shield], at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [peerless-aim, shield], dice: {d20: 1, d8: 1},
         expect: {dummy: {hp: 196}}}
  - name: Blink Steps teleports after the Attack action
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-dimensional-travel], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, not_offered: [blink-steps], dice: {d20: 10, d8: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 10, d8: 1}}
      - {do: attack, with: longsword, target: dummy,
         dice: {d20: 10, d8: 1}, take: [{do: use, with: blink-steps, point: [0, 6]}], expect: {hero: {at: [0, 6]}}}
  - name: Improve Fate saves a failed save, once
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-fate], subclass: {custom: Plain}}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: flame, target: hero, take: [improve-fate], dice: {d20: 9, d4: [2, 2]},
         expect: {hero: {hp: 156}}}
      - {until: hexer}
      - {do: use, with: flame, target: hero, not_offered: [improve-fate], dice: {d20: 9}, expect: {hero: {hp: 146}}}
  - name: Improve Fate spoils a foe's hit
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-fate], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: club, target: hero, take: [improve-fate], dice: {d20: 19, d4: [1, 1]},
         expect: {hero: {hp: 156}}}
  - name: Improve Fate spoils a foe's save
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-fate], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: shove-prone, target: dummy, take: [improve-fate], dice: {d20: 18, d4: [1, 1]},
         expect: {dummy: {has: prone}}}
  - name: Merge with Shadows lasts through an Attack action
    map: {size: [20, 20], light: dim}
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-the-night-spirit], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: merge-with-shadows}
      - {do: attack, with: longsword, target: dummy, dice: {d20: [1, 1]}, expect: {hero: {has: invisible}}}
      - {until: dummy, expect: {hero: {lacks: invisible}}}
  - name: Magic Initiate twice takes two lists
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [magic-initiate, magic-initiate]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: sacred-flame, target: dummy, dice: {d20: 10, d8: 4}, expect: {dummy: {hp: 196}}}
  - name: Irresistible Offense ignores Resistance, and adds the score on a 20
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-irresistible-offense], subclass: {custom: Plain}}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: hexer, dice: {d20: 20, d8: [1, 1]}, expect: {hexer: {hp: 179}}}
  - name: Overwhelming Strike adds the score that was raised, though it is the lower
    sides:
      - - {id: hero, class: rogue, level: 19, at: [0, 0], masteries: [], weapons: [mace], species: dwarf,
           background: criminal, items: [belt-of-giant-strength-fire], feats: [boon-of-irresistible-offense],
           subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: mace, target: dummy, dice: {d20: 20, d6: [1, 1]}, expect: {dummy: {hp: 173}}} # 2 + 7 + Dexterity 18
  - name: Free Casting keeps the slot when the d4 shows its level
    sides:
      - - {id: hero, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [], class: fighter, level: 19,
           feats: [boon-of-spell-recall], override: true, slots: [2, 2], spells: [shield-of-faith]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: shield-of-faith, target: hero, slot: 2, dice: {d4: 2}, expect: {hero: {slots: [2, 2]}}}
      - {until: hero}
      - {do: cast, with: shield-of-faith, target: hero, slot: 2, dice: {d4: 3}, expect: {hero: {slots: [2, 1]}}}
      - {until: hero}
      - {do: cast, with: shield-of-faith, target: hero, slot: 2, dice: {d4: 1}, expect: {hero: {slots: [2, 0]}}}
  - name: The Night Spirit resists damage and vanishes in Dim Light, until it acts
    map: {size: [20, 20], light: dim}
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-the-night-spirit], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: merge-with-shadows, expect: {hero: {has: invisible}}}
      - {until: dummy}
      - {do: attack, with: club, target: hero, dice: {d20: [19, 19]}, expect: {hero: {hp: 151, has: invisible}}}
      - {until: hero}
      - {do: use, with: dodge, expect: {hero: {lacks: invisible}}}
  - name: The Night Spirit has nothing in Bright Light
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-the-night-spirit], subclass: {custom: Plain}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: merge-with-shadows, refused: requirement_unmet}
      - {until: dummy}
      - {do: attack, with: club, target: hero, dice: {d20: 19}, expect: {hero: {hp: 146}}}
  - name: Truesight sees 60 feet in the dark
    map: {size: [20, 20], light: dark}
    sides:
      - - {id: hero, class: fighter, level: 19, at: [0, 0], abilities: *plain, armor: chain-mail, masteries: [],
           feats: [boon-of-truesight], subclass: {custom: Plain}}
      - [{creature: dummy, at: [12, 0]}]
    script:
      - {view: {hero: {dummy: {seen: true}}}}
