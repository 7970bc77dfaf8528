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
  - name: The four Potions of Healing heal, and are used up
    sides:
      - - {id: hero, class: fighter, level: 9, at: [0, 0],
           abilities: &plain {str: 16, dex: 14, con: 14, int: 12, wis: 10, cha: 10}, feats: [], armor: chain-mail,
           masteries: [], items: [potion-of-healing, potion-of-healing-greater, potion-of-healing-superior,
           potion-of-healing-supreme], current_hp: 1}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: potion-of-healing, target: hero, dice: {d4: 1x2}, expect: {hero: {hp: 5}}}
      - {until: hero}
      - {do: use, with: potion-of-healing, target: hero, refused: no_uses}
      - {do: use, with: potion-of-healing-greater, target: hero, dice: {d4: 1x4}, expect: {hero: {hp: 13}}}
      - {until: hero}
      - {do: use, with: potion-of-healing-superior, target: hero, dice: {d4: 1x8}, expect: {hero: {hp: 29}}}
      - {until: hero}
      - {do: use, with: potion-of-healing-supreme, target: hero, dice: {d4: 1x10}, expect: {hero: {hp: 59}}}
  - name: A Potion of Giant Strength sets the score, and a weaker one does nothing
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [potion-of-giant-strength-fire, potion-of-giant-strength-hill]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: potion-of-giant-strength-fire, target: hero}
      - {until: hero}
      - {do: use, with: potion-of-giant-strength-hill, target: hero}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 2, d8: 1}, expect: {dummy: {hp: 192}}}
  - name: A Potion of Speed hastes
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [potion-of-speed]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: potion-of-speed, target: hero, expect: {hero: {ac: 20, speed: 60}}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 10, d8: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 10, d8: 1}, expect: {dummy: {hp: 192}}}
  - name: A Potion of Heroism blesses
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [potion-of-heroism]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: potion-of-heroism, target: hero, expect: {hero: {temp_hp: 10}}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 3, d4: 2, d8: 1}, expect: {dummy: {hp: 196}}}
  - name: A Potion of Resistance has the type chosen
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [potion-of-resistance], choices: {potion-of-resistance: cold}}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: potion-of-resistance, target: hero, until: hexer}
      - {do: use, with: frost, target: hero, expect: {hero: {hp: 5}}}
  - name: A cloak, a ring and a stone add to AC and saves
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [ring-of-protection, cloak-of-protection, ioun-stone-protection]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: flame, target: hero, dice: {d20: 11}, expect: {hero: {ac: 21, hp: 12}}}
  - name: A belt sets Strength, an amulet Constitution
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [belt-of-giant-strength-storm, amulet-of-health]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 2, d8: 1},
         expect: {dummy: {hp: 190}, hero: {max_hp: 14}}}
  - name: Bracers of Defense need bare arms
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], masteries: [],
           items: [bracers-of-defense], armor: none, shield: false}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {hero: {ac: 14}}}
  - name: Bracers of Archery add to damage
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [bracers-of-archery], weapons: [longbow]}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: 1}, expect: {dummy: {hp: 195}}}
  - name: Boots of Speed run by the round
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [boots-of-speed]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: boots-of-speed, expect: {hero: {speed: 60}}}
      - {until: hero}
      - {do: use, with: click-heels, expect: {hero: {speed: 30, limited: {boots-of-speed: {spent: 2}}}}}
  - name: A Cloak of Displacement fails after damage, until the next turn
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [cloak-of-displacement]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: club, target: hero, dice: {d20: [19, 19]}, expect: {hero: {has: cloak-of-displacement}}}
      - {until: dummy, expect: {hero: {lacks: cloak-of-displacement}}}
      - {do: attack, with: club, target: hero, dice: {d20: [19, 2]}, expect: {hero: {hp: 2}}}
  - name: A Brooch of Shielding stops Magic Missile
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [brooch-of-shielding]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: cast, with: magic-missile, target: hero, other_dice: true, expect: {hero: {hp: 12}}}
  - name: A Ring of Warmth takes off only cold
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [ring-of-warmth]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: frost, target: hero, dice: {d8: [4, 4]}, expect: {hero: {hp: 7}}}
  - name: A Ring of Evasion passes a Dexterity save
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [ring-of-evasion]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: flame, target: hero, take: [ring-of-evasion], dice: {d20: 1}, expect: {hero: {hp: 12}}}
  - name: A Ring of Free Action wards off paralysis
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [ring-of-free-action]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: hold, target: hero, expect: {hero: {lacks: paralyzed}}}
  - name: A Ring of the Ram spends charges for damage and distance
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [ring-of-the-ram]}
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: use, with: spectral-ram, option: two, target: dummy, dice: {d20: 3, d10: 2x4},
         expect: {dummy: {hp: 192, at: [5, 0]}}}
      - {until: hero}
      - {do: use, with: spectral-ram, option: two, target: dummy, refused: no_uses}
  - name: An Ioun Stone absorbs a spell by its level
    order: [hexer, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [ioun-stone-absorption]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: cast, with: magic-missile, target: hero, take: [ioun-stone-absorption],
         expect: {hero: {hp: 12, limited: {ioun-stone-absorption: {spent: 1}}}}}
  - name: A Periapt of Wound Closure passes a death save of 1
    order: [hexer, hero, fighter]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [periapt-of-wound-closure]}
        - {creature: fighter, at: [0, 1]}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: use, with: crush, target: hero, until: hero, dice: {d20: 1}, expect: {hero: {successes: 1, failures: 0}}}
  - name: A Circlet of Blasting has its own attack bonus
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [circlet-of-blasting]}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: scorching-ray, target: dummy, dice: {d20: [5, 4, 4], d6: [1, 2]}, expect: {dummy: {hp: 197}}}
  - name: A wand has its own DC, and a charge for each level
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [wand-of-fireballs], override: true}
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: fireball, slot: 5, point: [9, 0], dice: {d20: 14, d6: 1x10},
         expect: {dummy: {hp: 190}, hero: {limited: {wand-of-fireballs: {spent: 3}}}}}
      - {until: hero}
      - {do: cast, with: fireball, point: [9, 0], dice: {d20: 15, d6: 1x8},
         expect: {dummy: {hp: 186}, hero: {limited: {wand-of-fireballs: {spent: 4}}}}}
  - name: An empty wand casts nothing
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [wand-of-web], override: true, spent: {wand-of-web: 7}}
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: web, point: [9, 0], refused: no_uses}
  - name: A Long Rest brings back 1d6+1 charges
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [wand-of-web], override: true, spent: {wand-of-web: 7}}
      - [{creature: rat, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: rat, dice: {d20: 10, d8: 8}}
      - {do: use, actor: hero, with: long-rest, dice: {d6: 2}, expect: {hero: {limited: {wand-of-web: {spent: 4}}}}}
  - name: A Wand of Paralysis paralyzes
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [wand-of-paralysis], override: true}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: wand-of-paralysis, target: dummy, dice: {d20: 14}, expect: {dummy: {has: paralyzed}}}
  - name: A Staff of Fire can crumble with its last charge, and its Resistance with it
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [staff-of-fire], override: true, spent: {staff-of-fire: 9}}
      - [{creature: hexer, at: [1, 0]}]
    script:
      - {do: cast, with: burning-hands, target: hexer, dice: {d20: [1, 1], d6: 1x3}, expect: {hexer: {hp: 197}}}
      - {until: hexer}
      - {do: use, with: flame, target: hero, dice: {d20: 1}, expect: {hero: {hp: 2}}}
  - name: A Staff of Striking is +3, and adds a die for each charge
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [staff-of-striking], weapons: [quarterstaff]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: quarterstaff, target: dummy, take: [{do: use, with: charged-blow, option: two}],
         dice: {d20: 2, d6: [1, 2, 2]}, expect: {dummy: {hp: 189}}}
  - name: An Elemental Gem calls an elemental, which can be dismissed
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [elemental-gem-emerald]}
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: elemental-gem-emerald, expect: {water-elemental-1: {status: up}}}
      - {do: use, with: dismiss-elemental, expect: {hero: {paid: [action, bonus]}}}
  - name: An Arrow-Catching Shield is worth 2 more against missiles
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [arrow-catching-shield]}
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: attack, with: sling, target: hero, dice: {d20: 19}, expect: {hero: {hp: 12}}}
  - name: Armor of Invulnerability halves blows, then stops them
    order: [dummy, hero]
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: plate-armor,
           shield: false, masteries: [], items: [armor-of-invulnerability]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: club, target: hero, dice: {d20: 19}, until: hero, expect: {hero: {hp: 7}}}
      - {do: use, with: metal-shell, until: dummy}
      - {do: attack, with: club, target: hero, dice: {d20: 19}, expect: {hero: {hp: 7}}}
  - name: A Weapon of Warning gives Advantage on Initiative
    initiative: individual
    sides:
      - - {id: hero, class: fighter, level: 1, at: [0, 0], abilities: *plain, feats: [], armor: chain-mail,
           masteries: [], items: [weapon-of-warning]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {begin: true, dice: {d20: [3, 10, 1]}, expect: {hero: {initiative: 12}}}
