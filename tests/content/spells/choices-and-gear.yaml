# What a caster chooses for each creature, and what spells do to gear and to bodies.
include: [../cast.yaml]
creatures:
  - id: mage # DC 15
    ac: 12
    hp: 100
    level: 17
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
    spells: [mass-heal, calm-emotions, antipathy-sympathy, finger-of-death, revivify, magic-weapon, meld-into-stone,
             disintegrate]
tests:
  - name: "Mass Heal: goes in the order named"
    sides:
      - - {creature: mage, at: [0, 0], current_hp: 1}
        - {creature: fighter, at: [0, 1], hp: 691, current_hp: 1}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: mass-heal, targets: [fighter, mage], expect: {fighter: {hp: 691}, mage: {hp: 11}}}

  - name: "Preserve Life: with no one named, the worst hurt comes first"
    sides:
      - - {id: a, class: cleric, level: 3, at: [0, 0]}
        - {creature: fighter, id: b, at: [0, 1], current_hp: 10}
        - {creature: fighter, id: c, at: [0, 2], current_hp: 1}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: use, with: preserve-life, expect: {b: {hp: 11}, c: {hp: 15}}}

  - name: "Calm Emotions: one foe is steadied and another stilled"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, id: a, at: [9, 5], conditions: [frightened]}, {creature: dummy, id: b, at: [9, 6]}]
    script:
      - {do: cast, with: calm-emotions, point: [9, 5], dice: {d20: [1, 1]}, expect: {a: {has: frightened}}}
      - {do: use, with: calm-otherwise, target: a, expect: {a: {lacks: frightened}}, until: a}
      - {do: attack, with: sling, target: mage, dice: {d20: 2}, until: b}
      - {do: attack, with: sling, target: mage, refused: cannot_act}
      - {until: mage}
      - {do: use, with: stop-concentrating, expect: {a: {has: frightened}}}

  - name: "Antipathy/Sympathy: works on the type named, on whichever side"
    sides:
      - - {creature: mage, at: [0, 0], precast: {spell: antipathy-sympathy, targets: [mage], types: undead}}
        - {creature: fighter, type: undead, at: [0, 5]}
      - [{creature: dummy, id: dead, type: undead, at: [10, 0]}, {creature: dummy, at: [10, 5]}]
    script:
      - {begin: true, dice: {d20: [1, 1]},
         expect: {fighter: {has: frightened}, dead: {has: frightened}, dummy: {lacks: frightened}}}

  - name: "Finger of Death: one that is revived in time does not rise"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: priest, at: [6, 0]}, {creature: fighter, at: [5, 0]}]
    script:
      - {do: cast, with: finger-of-death, target: fighter, dice: {d20: 14, d8: 1x7}, until: priest}
      - {do: cast, with: revivify, target: fighter, until: mage, expect: {fighter: {hp: 1}}}
      - {until: priest, expect: {fighter: {hp: 1}}}

  - name: "Magic Weapon: the target's other weapons stay nonmagical"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [1, 0]}]
      - - creature: dummy
          at: [2, 0]
          traits: {name: Hide, modifiers: {immunity: [slashing, piercing], if: nonmagical}}
    script:
      - {do: cast, with: magic-weapon, target: fighter, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 10, d8: 1}, until: fighter, expect: {dummy: {hp: 195}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: [10, 10], d8: 1}, until: fighter, expect: {dummy: {hp: 195}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 10, d8: 1}, expect: {dummy: {hp: 190}}}

  - name: "Shapechange: armor, a Shield and magic items fit the new form"
    sides:
      - - {id: a, class: druid, level: 17, at: [0, 0], spells: [shapechange], precast: [], weapons: [sickle],
           armor: studded-leather-armor, shield: true, items: [ring-of-protection, wand-of-magic-missiles]}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: shapechange, form: wolf, until: a, expect: {a: {creature: wolf, ac: 17}}}
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3}, until: a,
         expect: {a: {limited: {wand-of-magic-missiles: {spent: 1}}}}}
      - {do: use, with: change-shape-again, form: commoner, until: a, expect: {a: {ac: 15}}}
      - {do: attack, with: sickle, target: dummy, dice: {d20: 15, d4: 1}, expect: {dummy: {hp: 193}}}

  - name: "Meld into Stone: a wall that is disintegrated deals 50"
    map: {rows: ["..#...", "..#...", "......"]}
    sides:
      - [{creature: mage, at: [1, 0]}]
      - [{creature: mage, id: foe, at: [5, 0]}]
    script:
      - {do: cast, with: meld-into-stone, until: foe}
      - {do: cast, with: disintegrate, option: wall, point: [2, 0], expect: {mage: {hp: 50, has: prone}}}
