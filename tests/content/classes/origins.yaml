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
  - name: A Human rerolls one failure, and can be Small
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0],
           abilities: &plain {str: 16, dex: 14, con: 14, int: 12, wis: 10, cha: 10}, feats: [], armor: chain-mail,
           masteries: [], species: human, choices: {size: small}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [heroic-inspiration], dice: {d20: [2, 10], d8: 1},
         expect: {dummy: {hp: 196}, hero: {size: small}}}
      - {until: hero}
      - {do: attack, with: longsword, target: dummy, not_offered: [heroic-inspiration], dice: {d20: 2}}
  - name: A Dragonborn breathes in place of an attack, a cone or a line
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: dragonborn, choices: {draconic-ancestry: gold}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: breath-weapon, option: cone, target: dummy, dice: {d20: 12, d10: [5, 6]},
         expect: {dummy: {hp: 189}}}
      - {do: use, with: breath-weapon, option: line, target: dummy, dice: {d20: 13, d10: [5, 6]},
         expect: {dummy: {hp: 184}}}
      - {do: attack, with: longsword, target: dummy, refused: no_action}
  - name: A Dragonborn resists its element
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: dragonborn}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: flame, target: hero, dice: {d20: 1}, expect: {hero: {hp: 7}}}
  - name: Draconic Flight gives wings from level 5
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: dragonborn}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: move, direction: up, refused: no_such_speed}
      - {do: use, with: draconic-flight}
      - {do: move, direction: up, expect: {hero: {movement: 25}}}
  - name: A Dwarf is tough, and resists poison
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 3, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: dwarf}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: venom, target: hero, dice: {d20: [1, 2]}, expect: {hero: {max_hp: 31, hp: 26}}}
  - name: A Dwarf sees 120 feet in the dark, and has Stonecunning
    map: {size: [30, 5], light: dark}
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: dwarf}
      - [{creature: dummy, at: [24, 0]}]
    script:
      - {do: use, with: stonecunning, expect: {hero: {has: stonecunning}}, view: {hero: {dummy: {seen: true}}}}
  - name: An Elf resists charms, and magic does not put it to sleep
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: elf}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: charm, target: hero, dice: {d20: [1, 15]}, expect: {hero: {lacks: charmed}}}
      - {until: hexer}
      - {do: use, with: lull, target: hero, expect: {hero: {lacks: unconscious}}}
  - name: An Elf is spared a Ghoul's paralysis
    order: [ghoul, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: elf}
      - [{creature: ghoul, at: [1, 0]}]
    script:
      - {do: attack, with: claw, target: hero, dice: {d20: 19, d4: 1}, expect: {hero: {hp: 9, lacks: paralyzed}}}
  - name: A High Elf has one Misty Step at level 5
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: elf}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: misty-step, point: [0, 6], expect: {hero: {at: [0, 6]}}}
      - {until: hero}
      - {do: cast, with: misty-step, point: [0, 0], refused: no_uses}
  - name: A Wood Elf is fast, and has Longstrider at level 3
    sides:
      - - {id: hero, class: fighter, level: 3, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: elf, choices: {elven-lineage: wood-elf}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {hero: {speed: 35}}}
      - {do: cast, with: pass-without-trace, refused: unknown_action}
      - {do: cast, with: longstrider, target: hero, expect: {hero: {speed: 45}}}
  - name: A Drow sees 120 feet in the dark
    map: {size: [30, 5], light: dark}
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: elf, choices: {elven-lineage: drow}}
      - [{creature: dummy, at: [24, 0]}]
    script:
      - {view: {hero: {dummy: {seen: true}}}}
  - name: A Gnome is Small, with Advantage on mental saves
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: gnome}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: scare, target: hero, dice: {d20: [1, 15]}, expect: {hero: {size: small, lacks: frightened}}}
  - name: Cloud's Jaunt teleports
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: cloud}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: clouds-jaunt, point: [0, 6], expect: {hero: {at: [0, 6], speed: 35}}}
  - name: Fire's Burn adds 1d10
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: fire}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [fires-burn], dice: {d20: 10, d8: 1, d10: 7},
         expect: {dummy: {hp: 189}}}
  - name: Frost's Chill adds 1d6 and slows
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: frost}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [frosts-chill], dice: {d20: 10, d8: 1, d6: 5},
         expect: {dummy: {hp: 191, speed: 20}}}
  - name: Hill's Tumble knocks down
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: hill}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: [hills-tumble], dice: {d20: 10, d8: 1},
         expect: {dummy: {has: prone}}}
  - name: Stone's Endurance takes off 1d12 and Constitution
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: stone}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: club, target: hero, take: [stones-endurance], dice: {d20: 19, d12: 5},
         expect: {hero: {hp: 9}}}
  - name: Storm's Thunder strikes back
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: storm}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: club, target: hero, take: [storms-thunder], dice: {d20: 19, d8: 5},
         expect: {dummy: {hp: 195}}}
  - name: Large Form adds size, speed and Advantage on Strength checks
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: stone}}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: large-form, expect: {hero: {size: large, speed: 45}}}
      - {do: use, with: check, skill: athletics, dice: {d20: [1, 2]}}
      - {do: use, with: end-large-form, expect: {hero: {size: medium}}}
  - name: Powerful Build helps an escape
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: goliath, choices: {giant-ancestry: stone}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: grapple, target: hero, dice: {d20: 1}, until: hero}
      - {do: use, with: escape, dice: {d20: [1, 15]}, expect: {hero: {lacks: grappled}}}
  - name: A Halfling is brave and lucky
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: halfling}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: scare, target: hero, dice: {d20: [1, 2, 15]}, expect: {hero: {lacks: frightened}}}
  - name: A Halfling slips through a larger foe
    map: {size: [5, 1]}
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: halfling}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: move, to: [2, 0], expect: {hero: {at: [2, 0]}}}
  - name: A Halfling hides behind a larger creature
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], masteries: [],
           species: halfling, armor: none}
        - {creature: fighter, at: [1, 0]}
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: hide, dice: {d20: 18}, expect: {hero: {hidden: true}}}
  - name: An Orc dashes as a Bonus Action, for Temporary Hit Points
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: orc}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: adrenaline-rush, expect: {hero: {movement: 60, temp_hp: 2}}}
  - name: An Orc stays up once
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: orc}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: crush, target: hero, take: [relentless-endurance], expect: {hero: {hp: 1, status: up}}}
      - {until: hexer}
      - {do: use, with: frost, target: hero, not_offered: [relentless-endurance], expect: {hero: {hp: 0}}}
  - name: An Orc that is killed outright stays dead
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: orc, current_hp: 8}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: crush, target: hero, not_offered: [relentless-endurance], expect: {hero: {status: dead}}}
  - name: An Infernal Tiefling resists fire, and rebukes at level 3
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 3, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: tiefling}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: flame, target: hero, take: [hellish-rebuke], dice: {d20: [1, 10], d10: [3, 4]},
         expect: {hero: {hp: 23}, hexer: {hp: 193}}}
  - name: An Abyssal Tiefling has Hold Person at level 5
    sides:
      - - {id: hero, class: fighter, level: 5, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: tiefling, choices: {fiendish-legacy: abyssal}}
      - [{creature: guard, at: [1, 0]}]
    script:
      - {do: cast, with: hold-person, target: guard, dice: {d20: 11}, expect: {guard: {has: paralyzed}}}
  - name: A Chthonic Tiefling has Chill Touch
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], species: tiefling, choices: {fiendish-legacy: chthonic}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: chill-touch, target: dummy, dice: {d20: 7, d10: 4}, expect: {dummy: {hp: 196}}}
  - name: The Acolyte is trained in religion
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], background: acolyte}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: check, skill: religion, dc: 13, dice: {d20: 10}, not_offered: [heroic-inspiration]}
  - name: The Criminal is trained in sleight-of-hand
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], background: criminal}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: check, skill: sleight-of-hand, dc: 14, dice: {d20: 10}, not_offered: [heroic-inspiration]}
  - name: The Sage is trained in history
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], background: sage}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: check, skill: history, dc: 13, dice: {d20: 10}, not_offered: [heroic-inspiration]}
  - name: The Soldier is trained in intimidation
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], background: soldier}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: check, skill: intimidation, dc: 12, dice: {d20: 10}, not_offered: [heroic-inspiration]}

  - name: Heroic Inspiration rerolls a low damage die, and the new face stands
    sides:
      - [{id: a, class: wizard, level: 5, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 10, d10: [6, 6]}, not_offered: heroic-damage, until: a}
      - {do: cast, with: fire-bolt, target: dummy, take: heroic-damage, dice: {d20: 10, d10: [4, 2, 9]},
         expect: {dummy: {hp: 175}, a: {limited: {heroic-inspiration: {spent: 1}}}}}

  - name: Large Form needs room between the walls
    map: {rows: ["#####", ".....", "###..", "###.."]}
    sides: [[{id: a, class: fighter, level: 5, species: goliath, at: [1, 1]}], [{creature: dummy, at: [0, 1]}]]
    script:
      - {do: use, with: large-form, refused: requirement_unmet}
      - {do: use, with: disengage}
      - {do: move, to: [3, 1]}
      - {do: use, with: large-form, expect: {a: {size: large}}}
