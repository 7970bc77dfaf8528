# Clauses that are easy to lose, in spells of any level.
include: [../cast.yaml]
creatures:
  - id: mage # DC 15, +4 modifier
    ac: 12
    hp: 100
    level: 17
    abilities: {int: 18}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
    spells: [dancing-lights, light, feather-fall, rope-trick, tiny-hut, resilient-sphere, mislead, forbiddance,
             reverse-gravity, hypnotic-pattern, fog-cloud, magic-weapon, nondetection, hunters-mark, gentle-repose,
             animate-dead, wish, greater-restoration, etherealness, cure-wounds, dispel-magic, magic-missile, fireball,
             darkness, daylight, incendiary-cloud, faithful-hound, storm-of-vengeance, wall-of-thorns, gate,
             {spell: private-sanctum, at_once: true}, {spell: geas, at_once: true}]
    actions:
      - {id: smite, range: 60, cost: free, do: {damage: 500 force}}
      - {id: toss, range: 60, cost: free, do: {rise: 100}}
      - {id: jinx, range: 60, cost: free, do: [{effect: old, tags: curse, condition: deafened},
                                               {effect: new, tags: curse, condition: poisoned}]}
map: {size: [40, 10]}
sides:
  - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [1, 0]}]
  - [{creature: dummy, at: [10, 0]}]
tests:
  - name: "Dancing Lights: each light moves to a point of its own"
    map: {size: [30, 10], light: dark}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, id: a, at: [8, 5]}, {creature: dummy, id: b, at: [16, 5]}]
    script:
      - {do: cast, with: dancing-lights, points: [[10, 0], [12, 0]], view: {mage: {a: {seen: false}}}}
      - {do: use, with: move-dancing-lights, points: [[10, 5], [14, 5]],
         view: {mage: {a: {seen: true}, b: {seen: true}}}}

  - name: "Light: can be left on the ground"
    map: {size: [30, 1], light: dark}
    sides:
      - [{creature: mage, at: [8, 0]}]
      - [{creature: dummy, at: [17, 0]}]
    script:
      - {do: cast, with: light, option: on-the-ground, point: [9, 0]}
      - {do: move, to: [2, 0], view: {mage: {dummy: {seen: true}}}}

  - name: "Feather Fall: a long fall takes 60 feet a round"
    map: {size: [10, 10]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [5, 0]}]
    script:
      - {do: use, with: toss, target: foe, take: feather-fall, expect: {foe: {at: [5, 0, 8]}}}
      - {until: foe, expect: {foe: {at: [5, 0, 8]}}}
      - {until: mage, expect: {foe: {at: [5, 0], hp: 100, lacks: prone}}}
      - {until: foe, expect: {foe: {lacks: feather-fall}}}

  - name: "Reverse Gravity: Feather Fall softens the ceiling"
    map: {size: [40, 10], ceiling: 35}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [20, 5]}]
    script:
      - {do: cast, with: reverse-gravity, point: [20, 5], take: feather-fall,
         expect: {foe: {at: [20, 5, 6], hp: 100}}}

  - name: "Rope Trick: those inside reach each other and see out"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [1, 0], current_hp: 1}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: rope-trick, point: [0, 1]}
      - {do: use, with: climb-rope, until: fighter}
      - {do: use, with: climb-rope, view: {mage: {dummy: {seen: true}}}, until: mage}
      - {do: cast, with: magic-missile, target: dummy, refused: total_cover}
      - {do: cast, with: cure-wounds, target: fighter, dice: {d8: [1, 1]}, expect: {fighter: {hp: 7}}}

  - name: "Rope Trick: has no room for a ninth"
    sides:
      - - {creature: mage, at: [1, 1]}
        - {creature: fighter, id: a, at: [0, 0]}
        - {creature: fighter, id: b, at: [1, 0]}
        - {creature: fighter, id: c, at: [2, 0]}
        - {creature: fighter, id: d, at: [0, 1]}
        - {creature: fighter, id: e, at: [2, 1]}
        - {creature: fighter, id: f, at: [0, 2]}
        - {creature: fighter, id: g, at: [1, 2]}
        - {creature: fighter, id: h, at: [2, 2]}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: rope-trick, point: [1, 1]}
      - {do: use, with: climb-rope, until: a}
      - {do: use, with: climb-rope, until: b}
      - {do: use, with: climb-rope, until: c}
      - {do: use, with: climb-rope, until: d}
      - {do: use, with: climb-rope, until: e}
      - {do: use, with: climb-rope, until: f}
      - {do: use, with: climb-rope, until: g}
      - {do: use, with: climb-rope, until: h}
      - {do: use, with: climb-rope, refused: unknown_action}

  - name: "Tiny Hut: its caster sets the light inside"
    sides:
      - [{creature: mage, at: [3, 3], precast: tiny-hut}, {creature: fighter, at: [5, 3]}]
      - [{creature: dummy, at: [20, 0]}]
    script:
      - {do: use, with: light-the-hut, option: dark}
      - {do: cast, with: magic-missile, target: fighter, refused: unseen, until: mage}
      - {do: use, with: light-the-hut, option: dim}
      - {do: cast, with: magic-missile, target: fighter, dice: {d4: 1x3}, expect: {fighter: {hp: 24}}}

  - name: "Resilient Sphere: another creature carries the globe off"
    sides:
      - [{creature: mage, at: [0, 5]}, {creature: fighter, at: [3, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: resilient-sphere, target: dummy, dice: {d20: 1}, until: fighter}
      - {do: use, with: pick-up-globe}
      - {do: move, to: [7, 0], expect: {dummy: {at: [6, 0]}}}

  - name: "Mislead: the double moves twice the caster's Speed, and is seen through"
    map: {rows: ["..#...........", "..............", ".............."]}
    sides:
      - [{creature: mage, at: [1, 0]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: cast, with: mislead, view: {mage: {dummy: {seen: false}}}, until: mage}
      - {do: use, with: move-double, point: [13, 2], expect: {illusory-double-1: {at: [13, 2]}},
         view: {mage: {dummy: {seen: true}}}}

  - name: "Forbiddance: cannot be entered by way of the Ethereal Plane"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: forbiddance, point: [0, 0]}}]
      - [{creature: mage, id: foe, at: [22, 0]}]
    script:
      - {until: foe}
      - {do: cast, with: etherealness}
      - {do: move, direction: w, refused: barred}

  - name: "Forbiddance: harms only the types that are named"
    sides:
      - [{creature: mage, at: [0, 0], spells: [{spell: forbiddance, at_once: true}]}]
      - [{creature: dummy, type: undead, at: [5, 0]}, {creature: dummy, id: imp, type: fiend, at: [6, 0]}]
    script:
      - {do: cast, with: forbiddance, point: [1, 0], types: [fiend], until: imp}
      - {until: mage, dice: {d10: 1x5}, expect: {dummy: {hp: 200}, imp: {hp: 195}}}

  - name: "Flame Blade: needs a free hand"
    sides:
      - - {id: a, class: druid, level: 3, species: dwarf, at: [0, 0], shield: true, weapons: [quarterstaff],
           spells: [flame-blade]}
        - {id: b, class: druid, level: 3, species: dwarf, at: [0, 1], shield: false, weapons: [quarterstaff],
           spells: [flame-blade]}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: flame-blade, refused: requirement_unmet}
      - {until: b}
      - {do: cast, with: flame-blade, expect: {b: {concentrating: flame-blade}}}

  - name: "Hypnotic Pattern: is not seen in fog"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: mage, id: other, at: [0, 1]}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: fog-cloud, point: [10, 0], until: other}
      - {do: cast, with: hypnotic-pattern, point: [10, 0], expect: {dummy: {lacks: charmed}}}

  - name: "Hypnotic Pattern: nor in the map's own"
    map: {size: [20, 1], regions: [{at: [10, 0], obscured: heavily}]}
    script:
      - {do: cast, with: hypnotic-pattern, point: [10, 0], expect: {dummy: {lacks: charmed}}}

  - name: "Magic Weapon: adds nothing to a weapon that is magic already"
    sides:
      - - {creature: mage, at: [0, 0]}
        - {id: a, class: fighter, level: 1, species: dwarf, at: [1, 0], feats: [], masteries: [], shield: true,
           abilities: {str: 16}, weapons: [longsword +1]}
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: magic-weapon, target: a, until: a}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 15, d8: 1}, expect: {dummy: {hp: 195}}}

  - name: "Nondetection: turns a Divination spell away"
    sides: &two_mages
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [4, 0]}]
    script:
      - {do: cast, with: nondetection, target: mage, until: foe}
      - {do: cast, with: hunters-mark, target: mage, expect: {mage: {lacks: hunters-mark}}}

  - name: "Geas: hurts once when it is broken"
    script:
      - {do: cast, with: geas, target: dummy, dice: {d20: 1}, until: dummy}
      - {do: attack, with: sling, target: fighter, dice: {d20: 2, d10: 2x5}, expect: {dummy: {hp: 190}}, until: dummy}
      - {do: attack, with: sling, target: fighter, dice: {d20: 2}, expect: {dummy: {hp: 190}}}

  - name: "Gentle Repose: keeps a body from being animated"
    script:
      - {do: use, with: smite, target: fighter}
      - {do: cast, with: gentle-repose, target: fighter, until: mage}
      - {do: cast, with: animate-dead, option: zombie, target: fighter, refused: bad_target}

  - name: "Wish: raises the dead at once, with a penalty of 4"
    script:
      - {do: use, with: smite, target: fighter}
      - {do: cast, with: wish, option: duplicate}
      - {do: cast, with: raise-dead, target: fighter, expect: {fighter: {hp: 1}}, until: fighter}
      - {do: attack, with: bow, target: dummy, dice: {d20: [8, 8]}, expect: {dummy: {hp: 200}}}

  - name: "Wish: duplicates Prayer of Healing"
    sides:
      - [{creature: mage, at: [0, 0], current_hp: 3}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: wish, option: duplicate}
      - {do: cast, with: prayer-of-healing, target: mage, dice: {d8: [2, 2]}, expect: {mage: {hp: 7}}}

  - name: "Greater Restoration: ends one curse"
    script:
      - {do: use, with: jinx, target: fighter}
      - {do: cast, with: greater-restoration, option: curse, target: fighter,
         expect: {fighter: {lacks: deafened, has: poisoned}}}

  - name: "Darkness: on an object it goes with the caster, and can be covered"
    script:
      - {do: cast, with: darkness, option: on-an-object, target: mage}
      - {do: move, to: [5, 0], view: {dummy: {mage: {seen: false}, fighter: {seen: false}}}}
      - {do: use, with: cover-darkness, view: {dummy: {mage: {seen: true}}}, until: mage}
      - {do: use, with: bare-darkness, view: {dummy: {mage: {seen: false}}}, expect: {mage: {concentrating: darkness}}}

  - name: "Daylight: on an object it goes with the caster"
    map: {size: [40, 1], light: dark}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [28, 0]}]
    script:
      - {do: cast, with: daylight, option: on-an-object, target: mage, view: {mage: {dummy: {seen: false}}}}
      - {do: move, to: [5, 0], view: {mage: {dummy: {seen: true}}}}

  - name: "Incendiary Cloud: can be steered, but only away from its caster"
    script:
      - {do: cast, with: incendiary-cloud, point: [25, 0]}
      - {until: mage, take: [{do: use, with: steer-cloud, point: [27, 2]}],
         state: {zones: [{id: incendiary-cloud, kind: zone, at: [27, 2], around: null}]}}
      - {until: mage, take: [{do: use, with: steer-cloud, point: [25, 2]}],
         state: {zones: [{id: incendiary-cloud, kind: zone, at: [29, 2], around: null}]}}

  - name: "Faithful Hound: bites the enemy that its caster picks"
    sides: &two_foes
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, id: a, at: [4, 0]}, {creature: dummy, id: b, at: [6, 0]}]
    script:
      - {do: cast, with: faithful-hound, point: [5, 0]}
      - {until: mage, take: [{do: use, with: hound-bites, target: b}], dice: {d20: 1, d8: 1x4},
         expect: {a: {hp: 200}, b: {hp: 196}}}
      - {do: use, with: hound-bites, target: a, refused: requirement_unmet}

  - name: "Storm of Vengeance: its caster aims the bolts"
    map: {size: [100, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, id: a, at: [90, 0]}, {creature: dummy, id: b, at: [92, 0]}]
    script:
      - {do: cast, with: storm-of-vengeance, point: [90, 0], dice: {d20: [20, 20]}}
      - {until: mage, dice: {d6: 1x4}}
      - {until: mage, take: [{do: use, with: aim-bolts, target: b}], dice: {d20: 1, d6: 1x10},
         expect: {a: {hp: 196}, b: {hp: 186}}}

  - name: "Wall of Thorns: cuts one who moves on inside it"
    script:
      - {do: cast, with: wall-of-thorns, point: [10, 0], dice: {d20: 1, d8: 1x7}, until: dummy}
      - {do: move, direction: s, dice: {d20: 1, d8: 1x7}, expect: {dummy: {hp: 186}}}

  - name: "Gate: can be 20 feet across"
    script:
      - {do: cast, with: gate, option: feet-20, point: [4, 2], until: fighter}
      - {do: move, direction: e, expect: {fighter: {status: fled}}}

  - name: "Private Sanctum: need not bar Divination"
    sides: *two_mages
    script:
      - {do: cast, with: private-sanctum, option: only-planar, point: [2, 0], until: foe}
      - {do: cast, with: hunters-mark, target: mage, expect: {mage: {has: hunters-mark}}}

  - name: An archmage's immunities go with its Mind Blank
    sides:
      - [{creature: mage, at: [0, 0], actions: {id: pang, range: 60, cost: free, do: {damage: 10 psychic}}}]
      - [{creature: archmage, at: [10, 0]}]
    script:
      - {do: use, with: pang, target: archmage, expect: {archmage: {hp: 170}}}
      - {do: cast, with: dispel-magic, slot: 8, target: archmage}
      - {do: use, with: pang, target: archmage, expect: {archmage: {hp: 160}}}

  - name: A shield guardian stores a spell, and casts it once with its caster's level and DC
    sides:
      - [{creature: mage, at: [0, 0], gains: guardian-amulet}, {creature: shield-guardian, id: it, at: [1, 0]}]
      - [{creature: dummy, at: [20, 0]}]
    script:
      - {do: cast, with: fireball, slot: 4, point: [20, 0], take: spell-storing, until: it,
         expect: {dummy: {hp: 200}, mage: {slots: [4, 4, 4, 3, 4, 4, 4, 4, 4]}}}
      - {do: cast, with: fireball, point: [20, 0], dice: {d20: 14, d6: 2x9}, expect: {dummy: {hp: 182}}, until: mage}
      - {do: cast, with: fireball, slot: 5, point: [20, 0], not_offered: spell-storing, dice: {d20: 14, d6: 1x10},
         until: it}
      - {do: cast, with: fireball, point: [20, 0], refused: unknown_action}

  - name: A ghost has the Speed and the Strength of the body, and leaves it where it stands
    sides:
      - [{id: it, creature: ghost, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], speed: 45, abilities: {str: 20}}, {creature: fighter, at: [10, 1]}]
    script:
      - {do: use, with: possession, target: dummy, dice: {d20: 1}, expect: {it: {speed: 45}},
         until: it, other_dice: true}
      - {do: move, to: [9, 0], expect: {dummy: {at: [9, 0]}}}
      # Its Shove has a DC of 8 + 5 + 2, where its own Strength would give 8.
      - {do: use, with: shove-prone, target: fighter, dice: {d20: 14}, expect: {fighter: {has: prone}}}
      - {do: use, with: leave-body, expect: {dummy: {at: [9, 0]}, it: {speed: 5, at: [8, 0]}}}

  - name: One lured by a harpy saves before it steps into a hazard
    map: {size: [12, 3], hazards: [{at: [6, 1], when: enters, do: {damage: 10 fire}}]}
    sides: &lured
      - [{creature: harpy, id: it, at: [0, 1]}]
      - [{creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: luring-song, dice: {d20: 1}}
      - {until: dummy, dice: {d20: 11}, expect: {dummy: {at: [7, 1], hp: 200, movement: 20, lacks: charmed}}}

  - name: If that save fails it walks straight in, and saves again for the damage
    map: {size: [12, 3], hazards: [{at: [6, 1], when: enters, do: {damage: 10 fire}}]}
    sides: *lured
    script:
      - {do: use, with: luring-song, dice: {d20: 1}}
      - {until: dummy, dice: {d20: [1, 1]}, expect: {dummy: {at: [3, 1], hp: 190}}}

  - name: A pit fiend may replace its second Fireball
    sides:
      - [{creature: pit-fiend, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [15, 0]}]
    script:
      - {do: use, with: hellfire-spellcasting, take: [fireball, hold-monster], dice: {d20: [1, 1], d6: 1x10},
         expect: {dummy: {hp: 190, has: paralyzed}}}
