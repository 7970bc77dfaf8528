# Items that take a hand, that are cursed, or that copy a spell.
include: [../cast.yaml]
creatures:
  - id: priest
    ac: 12
    hp: 100
    level: 9
    spellcasting: {ability: wis, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4]
    spells: [remove-curse, haste, enlarge-reduce, revivify, counterspell]
    actions:
      - {id: scald, cost: free, range: 30, do: {damage: 10 fire}}
      - {id: thump, cost: free, range: 30, do: {damage: 10 bludgeoning}}
      - {id: smite, cost: free, range: 30, do: {damage: 500 force}}
      - {id: lull, cost: free, range: 30, do: {condition: unconscious}}
tests:
  - name: A wand takes a hand, which a sword must make room for
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], weapons: [longsword], shield: true, at: [1, 1],
           abilities: &plain {str: 16, dex: 10, con: 10, int: 16, wis: 16, cha: 16}, items: [wand-of-magic-missiles]}
      - [{creature: dummy, at: [5, 1]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3},
         expect: {dummy: {hp: 194}, a: {paid: [action, interaction, magic]}}}
  - name: With no hand to be had, a wand cannot be used
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], weapons: [longsword], shield: true, at: [1, 1],
           abilities: *plain, items: [wand-of-magic-missiles]}
      - [{creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}, until: a}
      - {do: cast, with: magic-missile, target: dummy, refused: hands_full}
  - name: A Staff of Fire wards only one who can hold it
    sides:
      - [{creature: priest, at: [3, 1]}]
      - - {id: a, class: wizard, level: 5, species: dwarf, feats: [], precast: [], spells: [], hp: 50, at: [1, 1],
           abilities: *plain, items: [staff-of-fire]}
    script:
      - {do: use, with: scald, target: a, expect: {a: {hp: 45}}}
      - {do: use, with: lull, target: a}
      - {do: use, with: scald, target: a, expect: {a: {hp: 35}}}
  - name: A Robe of the Archmagi does not raise a wand's own DC
    sides:
      - - {id: a, class: wizard, level: 5, species: dwarf, feats: [], precast: [], spells: [], at: [1, 1],
           abilities: *plain, items: [robe-of-the-archmagi, wand-of-fireballs]}
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: fireball, point: [9, 1], dice: {d20: 15, d6: 1x8}, expect: {dummy: {hp: 196}}}

  - name: Remove Curse frees the wearer of Armor of Vulnerability
    sides:
      - - {creature: priest, at: [2, 1]}
        - {id: a, class: fighter, level: 5, species: dwarf, feats: [], hp: 50, at: [1, 1], abilities: *plain,
           items: [armor-of-vulnerability]}
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: thump, target: a, expect: {a: {hp: 30}}}
      - {do: cast, with: remove-curse, target: a}
      - {do: use, with: thump, target: a, expect: {a: {hp: 20}}}
  - name: And the wielder of a Berserker Axe
    sides:
      - - {creature: priest, at: [2, 1]}
        - {id: a, class: fighter, level: 5, species: dwarf, feats: [], hp: 50, at: [1, 1], abilities: *plain,
           items: [berserker-axe]}
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: thump, target: a, dice: {d20: 20}}
      - {do: cast, with: remove-curse, target: a}
      - {do: use, with: thump, target: a, expect: {a: {hp: 30}}}
  - name: A Shield of Missile Attraction draws and blunts a giant's bow
    sides:
      - [{creature: frost-giant, at: [9, 1]}]
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], hp: 50, at: [1, 1], abilities: *plain,
           shield: true, items: [shield-of-missile-attraction]}
        - {creature: dummy, at: [1, 3]}
    script:
      - {do: attack, with: great-bow, target: dummy, dice: {d20: 19, d10: 1x2, d6: 1x2},
         expect: {a: {hp: 45}, dummy: {hp: 200}}}

  - name: A Potion of Speed and Haste do not add up
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [archery], armor: none, shield: false, at: [1, 1],
           abilities: *plain, items: [potion-of-speed, potion-of-growth]}
        - {creature: priest, at: [4, 1]}
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: potion-of-speed, target: a, expect: {a: {ac: 12}}, until: priest}
      - {do: cast, with: haste, target: a, expect: {a: {ac: 12}}}
  - name: The potion outlasts a Haste under which it was drunk
    sides:
      - - {creature: priest, at: [4, 1]}
        - {id: a, class: fighter, level: 5, species: dwarf, feats: [archery], armor: none, shield: false, at: [1, 1],
           abilities: *plain, items: [potion-of-speed]}
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: haste, target: a, until: a}
      - {do: use, with: potion-of-speed, target: a, expect: {a: {ac: 12}}, until: priest}
      - {do: use, with: stop-concentrating, expect: {a: {ac: 12}}}
  - name: A Potion of Growth and Enlarge do not add up
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], at: [1, 1], abilities: *plain,
           items: [potion-of-growth]}
        - {creature: priest, at: [5, 1]}
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: potion-of-growth, target: a, expect: {a: {size: large}}, until: priest}
      - {do: cast, with: enlarge-reduce, option: enlarge, target: a, expect: {a: {size: large}}}

  - name: Subtle Spell leaves a Material component that has a price, so the spell can be countered
    sides: &subtle
      - - {id: a, class: sorcerer, level: 5, species: dwarf, feats: [], precast: [], at: [1, 1], abilities: *plain,
           spells: [chromatic-orb, fireball], choices: {metamagic: [subtle-spell, quickened-spell]}}
      - [{creature: priest, at: [9, 1]}]
    script:
      - {do: use, with: subtle-spell}
      - {do: cast, with: chromatic-orb, target: priest, take: [counterspell], dice: {d20: 1}, expect: {priest: {hp: 100}}}
  - name: But not one that has none
    sides: *subtle
    script:
      - {do: use, with: subtle-spell}
      - {do: cast, with: fireball, point: [9, 1], not_offered: [counterspell], dice: {d20: 1, d6: 1x8},
         expect: {priest: {hp: 92}}}
  - name: Disciple of Life adds to Conjure Celestial only as it appears
    sides:
      - - {id: a, class: cleric, level: 13, species: dwarf, feats: [], precast: [], at: [1, 1], abilities: *plain,
           spells: [conjure-celestial]}
        - {id: b, creature: dummy, current_hp: 10, at: [9, 1]}
      - [{creature: dummy, at: [9, 9]}]
    script:
      - {do: cast, with: conjure-celestial, point: [9, 1], dice: {d12: 1x4}, expect: {b: {hp: 26}}, until: b}
      - {until: dummy, dice: {d12: 1x4}, expect: {b: {hp: 33}}}
