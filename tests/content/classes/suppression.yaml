# What stops in antimagic, with a suppressed condition, or in another form; and what stays.
include: [../cast.yaml]
tests:
  - name: Antimagic takes what items give, and it comes back outside
    sides:
      - - &warder {id: w, creature: fighter, spellcasting: {ability: int, dc: 15}, slots: [1, 1, 1, 1, 1, 1, 1, 1], spells: [antimagic-field, aid], at: [0, 0]}
        - {id: a, class: fighter, level: 2, species: orc, feats: [], abilities: {con: 10}, armor: splint-armor +2,
           shield: false, items: [amulet-of-health, cloak-of-protection, potion-of-healing], at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {expect: {a: {ac: 20, max_hp: 24}}}
      - {do: cast, with: antimagic-field, until: a, expect: {a: {ac: 17, max_hp: 16, hp: 16}}}
      - {do: use, with: potion-of-healing, target: a, refused: cannot_act}
      - {do: move, to: [5, 5], expect: {a: {ac: 20, max_hp: 24, hp: 16}}}

  - name: A magic bow does nothing more to a creature in antimagic, and a ring does not resist there
    sides:
      - - *warder
        - {id: c, class: fighter, level: 5, species: orc, hp: 50, items: [ring-of-resistance], at: [1, 0]}
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], abilities: {dex: 14},
           weapons: [longbow +3], items: [vicious-weapon], at: [9, 0],
           gains: [{name: Spark, kind: bonus_action, range: 60, do: {damage: 10 fire}}]}
    script:
      - {do: cast, with: antimagic-field, until: a}
      - {do: use, with: spark, target: c, expect: {c: {hp: 40}}}
      - {do: attack, with: longbow, target: c, dice: {d20: 18, d8: 1}, expect: {c: {hp: 37}}}

  - name: A potion's effect is suppressed
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, items: [potion-of-invisibility], at: [1, 1]}
        - *warder
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: potion-of-invisibility, target: a, until: w, expect: {a: {has: invisible}}}
      - {do: cast, with: antimagic-field, expect: {a: {lacks: invisible}}}
      - {do: use, with: stop-concentrating, expect: {a: {has: invisible}}}

  - name: Aid's maximum goes and comes back
    sides: [[*warder], [{id: b, creature: dummy, at: [9, 1]}]]
    script:
      - {do: cast, with: aid, target: w, until: w, expect: {w: {max_hp: 35, hp: 35}}}
      - {do: cast, with: antimagic-field, expect: {w: {max_hp: 30, hp: 30}}}
      - {do: use, with: stop-concentrating, expect: {w: {max_hp: 35, hp: 30}}}

  - name: One whose fear is calmed does not run, until the calm ends
    sides:
      - [{id: w, creature: fighter, spellcasting: {ability: int, dc: 15}, slots: [0, 1, 1], spells: [fear], at: [0, 5]}]
      - - {id: p, creature: fighter, spellcasting: {ability: int, dc: 15}, slots: [0, 1, 1], spells: [calm-emotions], at: [0, 14]}
        - {id: b, creature: dummy, at: [6, 5]}
    script:
      - {do: cast, with: fear, point: [6, 5], dice: {d20: 1}, until: p, expect: {b: {has: frightened}}}
      - {do: cast, with: calm-emotions, point: [7, 7], until: b, expect: {b: {lacks: frightened, at: [6, 5]}}}
      - {until: p}
      - {do: use, with: stop-concentrating, expect: {b: {has: frightened}}}

  - name: Wild Shape keeps what other classes give, though its armor hid it, and loses what items give
    sides:
      - - {id: a, class: {druid: 2, barbarian: 5}, species: dwarf, feats: [], abilities: {str: 13, wis: 13},
           armor: leather-armor, items: [ring-of-protection], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: wild-shape, form: wolf, expect: {a: {ac: 13, speed: 50}}}
      - {do: attack, with: bite, target: b, dice: {d20: 1}}
      - {do: attack, with: bite, target: b, dice: {d20: 1}}
      - {do: attack, with: bite, target: b, refused: no_action}

  - name: Polymorph takes back its own Temporary Hit Points, and no others
    sides:
      - [{id: w, creature: fighter, spellcasting: {ability: int, dc: 15}, slots: [0, 0, 0, 2], spells: [polymorph], at: [0, 0]}]
      - [{id: b, creature: dummy, level: 5, temp_hp: 6, at: [3, 1]}]
    script:
      - {do: cast, with: polymorph, target: b, form: frog, dice: {d20: 1}}
      - {do: use, with: stop-concentrating, until: w, expect: {b: {temp_hp: 6}}}
      - {do: cast, with: polymorph, target: b, form: wolf, dice: {d20: 1}, expect: {b: {temp_hp: 11}}}
      - {do: use, with: stop-concentrating, expect: {b: {temp_hp: 0}}}

  - name: Magical Darkness does not extend into antimagic
    sides:
      - [*warder]
      - [{id: b, creature: dummy, spellcasting: {ability: int}, slots: [0, 1], spells: [darkness], at: [4, 0]}]
    script:
      - {do: cast, with: antimagic-field, until: b}
      - {do: cast, with: darkness, point: [3, 0]}
      - {do: move, to: [1, 0], until: w}
      - {do: attack, with: sword, target: b, dice: {d20: [10, 20], d8: 1}, expect: {b: {hp: 196}}}

  - name: Magical Difficult Terrain does not slow the one who carries the field
    sides:
      - [*warder]
      - [{id: b, creature: dummy, spellcasting: {ability: int}, slots: [0, 1], spells: [spike-growth], at: [15, 0]}]
    script:
      - {do: cast, with: antimagic-field, until: b}
      - {do: cast, with: spike-growth, point: [7, 0], until: w}
      - {do: move, to: [6, 0], expect: {w: {at: [6, 0], hp: 30}}}

  - name: Antimagic opens a gap in a Wall of Force, for its carrier's allies too
    sides:
      - - *warder
        - {id: c, creature: dummy, at: [1, 5]}
      - [{id: b, creature: dummy, spellcasting: {ability: int}, slots: [0, 0, 0, 0, 1], spells: [wall-of-force], at: [9, 5]}]
    script:
      - {do: cast, with: antimagic-field, until: b}
      - {do: cast, with: wall-of-force, point: [4, 5], until: c}
      - {do: move, to: [6, 3], refused: no_path}
      - {until: w}
      - {do: move, to: [3, 3], until: c}
      - {do: move, to: [6, 3], expect: {c: {at: [6, 3]}}}
