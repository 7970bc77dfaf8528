# Named magic weapons and armor, and scrolls.
include: [../cast.yaml]
tests:
  - name: Flame Tongue burns once it is lit, until it is put away
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: &plain {str: 16, dex: 16, con: 10, int: 10, wis: 10, cha: 10}, weapons: [mace], items: [flame-tongue]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: flame-tongue}
      - {do: attack, with: mace, target: b, dice: {d20: 10, d6: [1, 2, 3]}, expect: {b: {hp: 191}}}
      - {do: use, with: stow, expect: {a: {lacks: flame-tongue}}}

  - name: A named weapon is the first that fits, or one more
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [longbow], items: [frost-brand]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 1, d6: 2}, expect: {b: {hp: 194}}}

  - name: A Dragon Slayer does more to a Dragon, and another weapon does not
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace, club], items: [dragon-slayer]}
      - [{id: b, creature: dummy, at: [2, 1], type: dragon}]
    script:
      - {do: attack, with: mace, target: b, dice: {d20: 3, d6: 1x4}, expect: {b: {hp: 192}}}
      - {do: attack, with: club, target: b, dice: {d20: 10, d4: 1}, expect: {b: {hp: 188}}}

  - name: A Giant Slayer fells a Giant
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [giant-slayer]}
      - [{id: b, creature: dummy, at: [2, 1], type: giant}]
    script:
      - {do: attack, with: mace, target: b, dice: {d20: [10, 14], d6: 1x3}, expect: {b: {hp: 193, has: prone}}}

  - name: A Dwarven Thrower comes back
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [warhammer], items: [dwarven-thrower]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: warhammer, target: b, dice: {d20: 10, d8: [1, 1]}, expect: {b: {hp: 192}, a: {holding: [warhammer], dropped: []}}}
      - {do: attack, with: warhammer, target: b, dice: {d20: 1}}

  - name: A Defender moves its bonus to AC, on the first attack only
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [defender]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: mace, target: b, take: [{do: use, with: defender, option: two}],
         dice: {d20: 10, d6: 1}, expect: {b: {hp: 195}, a: {ac: 21}}}
      - {until: a}
      - {do: attack, with: mace, target: b, dice: {d20: 1}, expect: {a: {ac: 19}}}
      - {do: attack, with: mace, target: b, not_offered: [defender], dice: {d20: 1}}

  - name: A Dagger of Venom poisons once
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [dagger], items: [dagger-of-venom]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: dagger-of-venom}
      - {do: attack, with: dagger, target: b, dice: {d20: [10, 14], d4: 1, d10: [2, 2]}, expect: {b: {hp: 191, has: poisoned}}}
      - {do: attack, with: dagger, target: b, dice: {d20: 10, d4: 1}, expect: {b: {hp: 186}}}

  - name: A Scimitar of Speed attacks with a Bonus Action
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [scimitar], items: [scimitar-of-speed]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: scimitar, target: b, cost: bonus, dice: {d20: 10, d6: 1}, expect: {b: {hp: 194}}}

  - name: A Sun Blade is Radiant and has Finesse
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [longsword], items: [sun-blade]}
      - [{id: b, creature: dummy, at: [2, 1], type: undead, damage_immunities: slashing}]
    script:
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: [1, 1]}, expect: {b: {hp: 193}}}

  - name: A Vorpal Sword beheads on a 20
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [scimitar], items: [vorpal-sword]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: scimitar, target: b, dice: {d20: 20, d6: [1, 1]}, expect: {b: {status: dead}}}

  - name: A Vorpal Sword cuts an Ooze deeply, whatever its Resistance
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [scimitar], items: [vorpal-sword]}
      - [{id: b, creature: dummy, at: [2, 1], type: ooze, resistances: slashing}]
    script:
      - {do: attack, with: scimitar, target: b, dice: {d20: 20, d6: [1, 1]}, expect: {b: {hp: 162}}}

  - name: A Sword of Life Stealing feeds on a 20
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [scimitar], items: [sword-of-life-stealing]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: scimitar, target: b, dice: {d20: 20, d6: [1, 1]}, expect: {b: {hp: 180}, a: {temp_hp: 15}}}

  - name: A Sword of Sharpness tires on a 20
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [scimitar], items: [sword-of-sharpness]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: scimitar, target: b, dice: {d20: 20, d6: [1, 1]}, expect: {b: {hp: 181, exhaustion: 1}}}

  - name: A Sword of Wounding stops healing
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [scimitar], items: [sword-of-wounding]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: scimitar, target: b, dice: {d20: [10, 14], d6: 1x3}, expect: {b: {hp: 194, has: sword-of-wounding}}}

  - name: A Nine Lives Stealer slays the weak on a 20
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [nine-lives-stealer]}
      - [{id: b, creature: dummy, at: [2, 1], hp: 99}]
    script:
      - {do: attack, with: mace, target: b, dice: {d20: [20, 14], d6: [1, 1]}, expect: {b: {status: dead}, a: {limited: {nine-lives-stealer: {spent: 1}}}}}

  - name: A Mace of Disruption destroys weak Undead
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [mace-of-disruption]}
      - [{id: b, creature: dummy, at: [2, 1], type: undead, hp: 31}]
    script:
      - {do: attack, with: mace, target: b, dice: {d20: [10, 14], d6: 1x3}, expect: {b: {status: dead}}}

  - name: A Mace of Smiting is +3 against a Construct
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [mace-of-smiting]}
      - [{id: b, creature: dummy, at: [2, 1], type: construct, ac: 11}]
    script:
      - {do: attack, with: mace, target: b, dice: {d20: 2, d6: 1}, expect: {b: {hp: 193}}}

  - name: A Hammer of Thunderbolts stuns all around its target
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [warhammer], items: [hammer-of-thunderbolts]}
      - [{id: b, creature: dummy, at: [5, 1]}, {id: c, creature: dummy, at: [9, 1]}]
    script:
      - {do: attack, with: warhammer, target: b, dice: {d20: [10, 16, 16], d8: 1}, expect: {a: {lacks: stunned}, b: {has: stunned}, c: {has: stunned}}}

  - name: An Oathbow has Advantage on its sworn enemy, and other weapons do not
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [shortbow, javelin], items: [oathbow]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: shortbow, target: b, take: [oathbow], dice: {d20: [1, 10], d6: 1x4}, expect: {b: {hp: 193}}}
      - {do: attack, with: javelin, target: b, dice: {d20: [1, 1]}}

  - name: An Energy Bow needs no arrows
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [shortbow], items: [energy-bow], ammunition: 1}
      - [{id: b, creature: dummy, at: [5, 1], damage_immunities: piercing}]
    script:
      - {do: attack, with: shortbow, target: b, dice: {d20: 1}}
      - {do: attack, with: shortbow, target: b, dice: {d20: 10, d6: 1}, expect: {b: {hp: 195}}}

  - name: Magic ammunition is used up
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [shortbow], items: [ammunition +2]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: shortbow, target: b, dice: {d20: 2, d6: 1}, expect: {b: {hp: 194}, a: {limited: {ammunition-2: {spent: 1}}}}}

  - name: Ammunition of Slaying is for one type
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [shortbow], items: [ammunition-of-slaying]}
      - [{id: b, creature: dummy, at: [5, 1], type: dragon}]
    script:
      - {do: attack, with: shortbow, target: b, take: [ammunition-of-slaying], dice: {d20: [10, 16], d6: 1, d10: 2x6}, expect: {b: {hp: 184}}}

  - name: A Berserker Axe maddens one who is hurt
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [battleaxe], items: [berserker-axe]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: [19, 14]}, expect: {a: {max_hp: 44, has: berserker-axe}}}

  - name: Adamantine Armor turns a Critical Hit
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [adamantine-armor]}
      - [{id: b, creature: fighter, at: [2, 1]}]
    script:
      - {until: b}
      - {do: attack, with: sword, target: a, dice: {d20: 20, d8: 1}, expect: {a: {hp: 35}}}

  - name: Mithral Armor is quiet, and needs no Strength
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: {str: 8}, weapons: [mace], items: [mithral-armor]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: check, skill: stealth, dice: {d20: 1}, expect: {a: {speed: 30}}}

  - name: An Animated Shield frees a hand
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace, maul], items: [animated-shield]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: maul, target: b, refused: hands_full}
      - {do: use, with: animated-shield}
      - {do: attack, with: maul, target: b, dice: {d20: 1}, expect: {a: {ac: 19}}}

  - name: An Arrow-Catching Shield draws a shot at a neighbour
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [arrow-catching-shield]}
        - {id: c, creature: dummy, at: [1, 2]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {until: b}
      - {do: attack, with: sling, target: c, take: [catch-arrow], dice: {d20: 19}, expect: {a: {hp: 39}, c: {hp: 200}}}

  - name: A scroll has the DC of its level, and is gone once read
    sides:
      - - {id: a, class: wizard, level: 1, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [dagger], items: [scroll-of-burning-hands], precast: []}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: scroll-of-burning-hands, point: [2, 1], dice: {d20: 12, d6: 2x3}, until: a, expect: {b: {hp: 194}}}
      - {do: cast, with: scroll-of-burning-hands, point: [2, 1], refused: no_uses}

  - name: A scroll beyond its reader takes a check
    sides:
      - - {id: a, class: wizard, level: 1, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [dagger], items: [scroll of fireball, Spell Scroll (Fireball)], precast: []}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: scroll-of-fireball, point: [9, 1], dice: {d20: 12}, until: a, expect: {b: {hp: 200}}}
      - {do: cast, with: scroll-of-fireball, point: [9, 1], dice: {d20: [13, 14], d6: 1x8}, expect: {b: {hp: 192}}}

  - name: A Thief reads any scroll with an Arcana check
    sides:
      - - {id: a, class: rogue, level: 13, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [dagger], items: [scroll-of-fireball, scroll-of-fireball]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: scroll-of-fireball, point: [9, 1], dice: {d20: 12}, until: a, expect: {b: {hp: 200}}}
      - {do: cast, with: scroll-of-fireball, point: [9, 1], dice: {d20: [13, 14], d6: 1x8}, expect: {b: {hp: 192}}}

  - name: A Wand of Fear commands only to flee or grovel
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [mace], items: [wand-of-fear]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: command, option: halt, target: b, refused: requirement_unmet}
      - {do: cast, with: command, option: grovel, target: b, dice: {d20: 14}, until: b, expect: {b: {has: prone}}}

  - name: Bracers of Archery give proficiency with a longbow
    sides:
      - - {id: a, class: wizard, level: 1, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [longbow], items: [bracers-of-archery], precast: []}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: longbow, target: b, dice: {d20: 5, d8: 1}, expect: {b: {hp: 194}}}

  - name: Breaking a Staff of Power spends its charges on all around
    sides:
      - - {id: a, class: wizard, level: 1, species: dwarf, feats: [], masteries: [], at: [1, 1],
           abilities: *plain, weapons: [quarterstaff], items: [staff-of-power], precast: []}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: retributive-strike, dice: {d20: 16, d2: 1}, expect: {b: {hp: 120}, a: {status: fled}}}

  - name: A Cloak of the Bat turns its wearer into a bat, in the dark
    map: {light: dark}
    sides:
      - [{id: a, class: fighter, level: 5, species: dwarf, items: [cloak-of-the-bat], at: [1, 1]}]
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: bat-form, expect: {a: {size: tiny, temp_hp: 1}}}

  - name: A planted Rod of Alertness guards allies in its light
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, items: [rod-of-alertness], at: [1, 1]}
        - {id: c, creature: dummy, at: [5, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: protective-aura, expect: {b: {ac: 10}, c: {ac: 11}}}

  - name: A Wand of the War Mage ignores Half Cover
    sides:
      - - {id: a, class: wizard, level: 1, species: dwarf, abilities: {int: 10}, spells: [fire-bolt], precast: [],
           items: [wand-of-the-war-mage-1], at: [1, 1]}
        - {id: c, creature: dummy, at: [4, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: cast, with: fire-bolt, target: b, dice: {d20: 7, d10: 4}, expect: {b: {hp: 196}}}

  - name: Boots of Striding and Springing keep the Speed that heavy armor would take
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, abilities: {str: 8}, armor: plate-armor,
           items: [boots-of-striding-and-springing], at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {expect: {a: {speed: 30}}}

  - name: A Shield of the Cavalier bashes in place of one attack
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, abilities: *plain, feats: [], items: [shield-of-the-cavalier],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: forceful-bash, option: push, target: b, dice: {d20: 4, d6: [1, 1]},
         expect: {a: {ac: 21}, b: {hp: 193, at: [4, 1], has: prone}}}

  - name: A scroll whose casting is countered is not lost
    sides:
      - [{id: a, class: wizard, level: 5, species: dwarf, precast: [], items: [scroll-of-fireball], at: [1, 1]}]
      - [{id: b, creature: mage, at: [9, 1]}]
    script:
      - {do: cast, with: scroll-of-fireball, point: [9, 1], take: [counterspell], dice: {d20: 1},
         expect: {a: {limited: {scroll-of-fireball: {spent: 0}}}}}

  - name: Named armor works only as the armor that it is
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], abilities: {str: 16, dex: 10}, shield: false,
           armor: plate-armor, items: [dwarven-plate], at: [1, 1]}
        - {id: c, class: fighter, level: 5, species: dwarf, feats: [], abilities: {str: 16, dex: 10}, shield: false,
           armor: chain-mail, items: [dwarven-plate], at: [1, 2]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: dodge, expect: {a: {ac: 20}, c: {ac: 16}}}
