# The rarer powers of magic items.
include: [../cast.yaml]
creatures:
  - id: mage # DC 15
    ac: 12
    hp: 100
    level: 17
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
    spells: [hold-person, fireball, blight, scorching-ray, daylight, befuddlement]
    actions: [{id: gust, range: 30, cost: free, do: {push: 15}}]
tests:
  - name: A Staff of Charming turns back an Enchantment that is aimed at its holder alone
    sides: &charmer
      - [{creature: mage, at: [5, 1]}]
      - - {id: a, class: wizard, level: 5, species: dwarf, feats: [], precast: [], spells: [], at: [1, 1],
           abilities: &plain {str: 16, dex: 10, con: 10, int: 16, wis: 10, cha: 10}, items: [staff-of-charming]}
        - {id: b, creature: dummy, at: [1, 2]}
    script:
      - {do: cast, with: hold-person, target: a, take: [reflect-enchantment], dice: {d20: [15, 13]},
         expect: {mage: {has: paralyzed}, a: {lacks: paralyzed, concentrating: hold-person}}}
  - name: It neither turns back nor resists one that has other targets
    sides: *charmer
    script:
      - {do: cast, with: hold-person, slot: 3, targets: [a, b], not_offered: [resist-enchantment], dice: {d20: [1, 1]},
         expect: {a: {has: paralyzed}}}

  - name: A Ring of Spell Turning voids a spell that is saved against, and deflects one of a single target
    sides: &turner
      - [{creature: mage, at: [7, 1]}]
      - [{id: a, class: fighter, level: 20, species: dwarf, feats: [], abilities: *plain, hp: 200, at: [1, 1],
          items: [ring-of-spell-turning]}]
    script:
      - {do: cast, with: fireball, point: [1, 1], not_offered: [deflect-spell], dice: {d20: [18, 18]},
         expect: {a: {hp: 200}}, until: mage}
      - {do: cast, with: blight, target: a, take: [deflect-spell], dice: {d20: [18, 18, 14], d8: 1x8},
         expect: {a: {hp: 200}, mage: {hp: 92}}}
  - name: It does not void a spell of level 8
    sides: *turner
    script:
      - {do: cast, with: befuddlement, target: a, dice: {d20: [18, 18], d12: 2x10}, expect: {a: {hp: 190}}}

  - name: A Staff of the Magi absorbs every ray of a spell, and gains its level in charges
    sides:
      - [{creature: mage, at: [7, 1]}]
      - [{id: a, class: wizard, level: 5, species: dwarf, feats: [], abilities: *plain, precast: [], spells: [], hp: 50,
          items: [staff-of-the-magi], spent: {staff-of-the-magi: 5}, at: [1, 1]}]
    script:
      - {do: cast, with: scorching-ray, target: a, take: [spell-absorption],
         expect: {a: {hp: 50, limited: {staff-of-the-magi: {spent: 3}}}}}
  - name: A staff that absorbs too much breaks, and is no weapon after that
    sides:
      - [{creature: mage, at: [9, 1]}, {id: b, creature: dummy, hp: 500, at: [2, 1]}]
      - [{id: a, class: wizard, level: 5, species: dwarf, feats: [], abilities: *plain, precast: [], spells: [], hp: 900,
          items: [staff-of-the-magi], at: [1, 1]}]
    script:
      - {do: cast, with: hold-person, target: a, take: [spell-absorption], dice: {d20: 1, d2: 2},
         expect: {a: {hp: 100}, b: {hp: 200}}, until: a}
      - {do: attack, with: quarterstaff, target: b, refused: cannot_act}

  - name: Only its maker sees through an Insect Cloud
    sides:
      - [{id: a, class: druid, level: 5, species: dwarf, items: [staff-of-swarming-insects], at: [1, 1]}]
      - [{id: b, creature: dummy, at: [4, 1]}]
    script:
      - {do: use, with: insect-cloud, view: {a: {b: {seen: true}}, b: {a: {seen: false}}}}

  - name: A Staff of the Woodlands casts nothing while it is a tree
    sides:
      - [{id: a, class: druid, level: 5, species: dwarf, spells: [], items: [staff-of-the-woodlands], at: [1, 1]}]
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: tree-form, point: [2, 1], expect: {staff-tree-1: {at: [2, 1]}}, until: a}
      - {do: cast, with: barkskin, target: a, refused: requirement_unmet}
      - {do: use, with: revert-tree}
      - {do: cast, with: barkskin, target: a, expect: {a: {has: barkskin}}}

  - name: A Ring of Feather Falling lets its wearer down 60 feet a round
    map: {size: [10, 10], ceiling: 200}
    sides:
      - [{id: b, creature: dummy, at: [5, 5], actions: [{id: toss, range: 30, do: {rise: 100}}]}]
      - [{id: a, class: fighter, level: 1, species: dwarf, hp: 20, items: [ring-of-feather-falling], at: [1, 1]}]
    script:
      - {do: use, with: toss, target: a, expect: {a: {at: [1, 1, 8], hp: 20}}}

  - name: Dwarven Plate takes 10 feet off a push
    sides:
      - [{creature: mage, at: [0, 1]}]
      - [{id: a, class: fighter, level: 6, species: dwarf, armor: plate, items: [dwarven-plate], at: [1, 1]}]
    script:
      - {do: use, with: gust, target: a, take: [dwarven-footing], expect: {a: {at: [2, 1]}}}

  - name: A Protective Field keeps an area from all inside, whoever saved first
    sides: &cavalier
      - [{creature: mage, at: [9, 1]}, {id: foe, creature: dummy, at: [5, 5]}]
      - - {id: b, creature: dummy, at: [1, 2]}
        - {id: a, class: fighter, level: 5, species: dwarf, hp: 50, items: [shield-of-the-cavalier], at: [1, 1]}
        - {id: c, creature: dummy, at: [3, 1]}
    script:
      - {do: cast, with: fireball, point: [4, 1], take: [protective-field], dice: {d20: 1x3, d6: 1x8},
         expect: {a: {hp: 50}, b: {hp: 200}, c: {hp: 192}}}
  - name: It stops an attack, and those that follow
    sides: *cavalier
    script:
      - {until: foe}
      - {do: attack, with: sling, target: b, take: [protective-field], expect: {b: {hp: 200}}, until: foe}
      - {do: attack, with: sling, target: a, refused: total_cover}

  - name: An Animated Shield falls if no hand is free for it
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], armor: chain-mail, weapons: [longsword, dagger],
           items: [animated-shield], at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: animated-shield}
      - {do: use, with: draw, then: dagger, until: a}
      - {do: use, with: recall-shield, expect: {a: {ac: 16}}}
      - {do: use, with: stow, then: dagger}
      - {do: use, with: take-up-shield, expect: {a: {ac: 18}}}

  - name: A Dancing Sword attacks four times from afar, and flies back
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], abilities: *plain,
           items: [dancing-sword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [6, 1]}]
    script:
      - {do: use, with: dancing-sword, target: b, dice: {d20: 4, d8: 2}, expect: {b: {hp: 195}, a: {holding: []}}, until: a}
      - {do: use, with: sword-dance, target: b, dice: {d20: 3}, until: a}
      - {do: use, with: sword-dance, target: b, dice: {d20: 3}, expect: {a: {holding: []}}, until: a}
      - {do: use, with: sword-dance, target: b, dice: {d20: 4, d8: 2}, expect: {b: {hp: 190}, a: {holding: [longsword]}}}

  - name: An Energy Bow's arrows restrain without harm, and fetch an ally
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], weapons: [longbow], at: [1, 1],
           items: [energy-bow]}
        - {id: c, creature: dummy, at: [9, 5]}
      - [{id: b, creature: dummy, at: [6, 1]}]
    script:
      - {do: attack, with: longbow, target: b, take: [arrow-of-restraint], dice: {d20: [15, 14]},
         expect: {b: {hp: 200, has: restrained}}, until: a}
      - {do: use, with: arrow-of-transport, target: c, point: [4, 1], refused: out_of_range}
      - {do: use, with: arrow-of-transport, target: c, point: [3, 1], expect: {c: {at: [3, 1]}}}

  - name: A Frost Brand puts out flames only as it is drawn
    sides:
      - [{id: a, class: fighter, level: 5, species: dwarf, items: [frost-brand], at: [1, 1]}]
      - [{id: b, creature: dummy, gains: torch, at: [6, 1]}]
    script:
      - {do: use, with: quench-flames, refused: requirement_unmet}
      - {do: use, with: stow, until: a}
      - {do: use, with: draw, then: longsword}
      - {do: use, with: quench-flames, expect: {b: {lacks: torch}}}

  - name: A Hammer of Thunderbolts adds to Gauntlets of Ogre Power, and slays a Giant on a 20
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, feats: [], masteries: [], weapons: [warhammer], at: [1, 1],
           items: [hammer-of-thunderbolts, gauntlets-of-ogre-power]}
      - [{id: b, creature: dummy, type: giant, at: [2, 1]}, {creature: dummy, at: [9, 9]}]
    script:
      - {do: attack, with: warhammer, target: b, dice: {d20: 2, d8: 1}, expect: {b: {hp: 192}}, until: a}
      - {do: attack, with: warhammer, target: b, dice: {d20: [20, 16], d8: [1, 1]}, expect: {b: {status: dead}}}

  - name: A Holy Avenger's aura grows only with Paladin levels
    sides:
      - [{creature: mage, at: [9, 5]}]
      - - {id: a, class: {paladin: 3, fighter: 14}, species: dwarf, items: [holy-avenger], precast: [], at: [1, 1]}
        - {id: b, creature: dummy, at: [5, 1]}
    script:
      - {do: cast, with: hold-person, target: b, dice: {d20: 1}, expect: {b: {has: paralyzed}}}

  - name: A Javelin of Lightning's bolt ends at its target
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, items: [javelin-of-lightning], at: [0, 1]}]
      - [{id: b, creature: dummy, at: [3, 1]}, {id: c, creature: dummy, at: [5, 1]}]
    script:
      - {do: use, with: javelin-bolt, point: [3, 1], dice: {d20: 1, d6: 1x4}, expect: {b: {hp: 196}, c: {hp: 200}}}

  - name: A Quarterstaff of the Acrobat is no weapon as a rod, and can shine
    sides:
      - [{id: a, class: monk, level: 1, species: dwarf, weapons: [quarterstaff], items: [quarterstaff-of-the-acrobat],
          at: [1, 1]}]
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: reshape-staff, option: rod}
      - {do: attack, with: quarterstaff, target: b, refused: cannot_act}
      - {until: a}
      - {do: use, with: staff-light, expect: {a: {has: staff-light}}}

  - name: A Sun Blade suits a rogue, widens its light by 5 feet, and can be put out
    map: {size: [20, 5], light: dark}
    sides:
      - - {id: a, class: rogue, level: 1, species: human, feats: [], masteries: [], weapons: [longsword], at: [0, 1],
           abilities: *plain, items: [sun-blade]}
      - [{id: b, creature: dummy, at: [1, 1]}, {id: c, creature: dummy, at: [8, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 3, d10: 5}, expect: {b: {hp: 190}}, until: a}
      - {do: use, with: change-sunlight, option: feet-25, refused: requirement_unmet, view: {a: {c: {seen: false}}}}
      - {do: use, with: change-sunlight, option: feet-20, view: {a: {c: {seen: true}}}}
      - {do: use, with: blade-of-radiance, view: {a: {b: {seen: false}}}, until: a}
      - {do: attack, with: longsword, target: b, refused: cannot_act}

  - name: One who falls into a Thunderous Greatclub's fissure must climb out
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, weapons: [greatclub], items: [thunderous-greatclub], at: [1, 6]}]
      - [{id: b, creature: dummy, at: [6, 6]}]
    script:
      - {do: use, with: greatclub-earthquake, take: [{do: use, with: open-fissure, point: [6, 6]}],
         dice: {d20: [20, 20, 1], d6: [1, 1, 1]}, expect: {b: {hp: 197, has: open-fissure}}, until: b}
      - {do: use, with: escape, expect: {b: {lacks: open-fissure}}}

  - name: A Cloak of Arachnida's Web covers two squares of 20 feet
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, items: [cloak-of-arachnida], at: [0, 3]}]
      - [{id: b, creature: dummy, at: [9, 3]}]
    script:
      - {do: cast, with: web, points: [[5, 3], [11, 3]], refused: out_of_range}
      - {do: cast, with: web, points: [[5, 3], [9, 3]], until: b, dice: {d20: 1}, expect: {b: {has: restrained}}}

  - name: Daylight blinds the wearer of a Robe of Eyes only from beside it
    sides:
      - [{creature: mage, at: [9, 1]}]
      - [{id: a, class: fighter, level: 1, species: dwarf, items: [robe-of-eyes], at: [1, 1]}]
    script:
      - {do: cast, with: daylight, point: [4, 1], expect: {a: {lacks: blinded}}, until: mage}
      - {do: cast, with: daylight, point: [2, 1], expect: {a: {has: blinded}}}

  - name: Use Magic Device spares the charge of an item with one use
    sides:
      - [{id: a, class: rogue, level: 13, species: dwarf, items: [gem-of-seeing], at: [1, 1]}]
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: gem-of-seeing, dice: {d6: 6}, expect: {a: {has: gem-of-seeing, limited: {gem-of-seeing: null}}}}
