include: [../cast.yaml]
map: {size: [40, 40]}
tests:
  - name: A breath deals half on a save, and comes back on a 5
    sides:
      - [{creature: red-dragon-wyrmling, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}, {creature: fighter, at: [2, 5]}]
    script:
      - {do: use, with: fire-breath, point: [3, 5], dice: {d20: [12, 13], d6: 3x7},
         expect: {dummy: {hp: 179}, fighter: {hp: 20}}}
      - {until: it, dice: {d6: 4}}
      - {do: use, with: fire-breath, point: [3, 5], refused: recharging}
      - {until: it, dice: {d6: 5}}
      - {do: use, with: fire-breath, point: [3, 5], dice: {d20: [1, 1], d6: 1x7}, expect: {dummy: {hp: 172}}}

  - name: A red dragon trades one Rend, and only one, for Scorching Ray
    sides:
      - [{creature: adult-red-dragon, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [4, 5]}]
    script:
      - {do: attack, with: rend, target: dummy, dice: {d20: 2, d10: 1, d4: 1x2}, expect: {dummy: {hp: 189}}}
      - {do: cast, with: fireball, point: [20, 5], refused: no_action}
      - {do: cast, with: scorching-ray, target: dummy, dice: {d20: 2x3, d6: 1x6}, expect: {dummy: {hp: 183}}}
      - {do: cast, with: scorching-ray, target: dummy, refused: no_action}
      - {do: attack, with: rend, target: dummy, dice: {d20: 1}}
      - {do: attack, with: rend, target: dummy, refused: no_action}

  - name: An ancient red dragon has one level 6 Fireball a day
    sides:
      - [{creature: ancient-red-dragon, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [20, 5], saves: {dex: 3}}]
    script:
      - {do: cast, with: fireball, point: [20, 5], dice: {d20: 19, d6: 2x11}, expect: {dummy: {hp: 178}}}
      - {until: it}
      - {do: cast, with: fireball, point: [20, 5], refused: no_uses}

  - name: Fiery Rays comes once a round, and leaves the spell free for the dragon's turn
    sides:
      - [{creature: dummy, at: [8, 5]}, {creature: fighter, at: [30, 30]}]
      - [{creature: adult-red-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: cast, with: scorching-ray, target: dummy}], dice: {d20: 2x3, d6: 1x6},
         expect: {dummy: {hp: 194}}}
      - {do: end_turn, not_offered: [scorching-ray]}
      - {do: cast, with: scorching-ray, target: dummy, dice: {d20: 2x3, d6: 1x6}, expect: {dummy: {hp: 188}}}

  - name: A white dragon casts Fear only as a Legendary Action
    sides:
      - [{creature: dummy, at: [5, 5]}]
      - [{creature: adult-white-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: cast, with: fear, point: [5, 5]}], dice: {d20: 13},
         expect: {dummy: {has: frightened}}}
      - {do: cast, with: fear, point: [5, 5], refused: not_now}

  - name: Cloaked Flight turns the dragon Invisible and flies it 40 feet
    sides:
      - [{creature: dummy, at: [20, 5]}]
      - [{creature: adult-blue-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [cloaked-flight, invisibility, {do: move, to: [8, 5, 1]}],
         expect: {it: {has: invisible, at: [8, 5, 1]}}}

  - name: Pounce moves 20 feet and Rends
    sides:
      - [{creature: dummy, at: [8, 5]}]
      - [{creature: adult-white-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [pounce, {do: move, to: [4, 5]}, rend], dice: {d20: 2, d6: 1x2, d8: 1},
         expect: {dummy: {hp: 191}, it: {at: [4, 5]}}}

  - name: An adult dragon has 3 Legendary Resistances in the open
    sides:
      - [{creature: dummy, at: [20, 5], spells: [{spell: fireball, uses: 9, dc: 30}]}]
      - [{creature: adult-black-dragon, id: it, at: [0, 5]}]
    script:
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], not_offered: [legendary-resistance], dice: {d20: 1, d6: 1x8},
         expect: {it: {hp: 175}}}

  - name: An adult dragon has 4 Legendary Resistances in its lair
    sides:
      - [{creature: dummy, at: [20, 5], spells: [{spell: fireball, uses: 9, dc: 30}]}]
      - [{creature: adult-black-dragon, id: it, at: [0, 5], in_lair: true}]
    script:
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], take: [legendary-resistance], dice: {d20: 1, d6: 1x8}, until: dummy}
      - {do: cast, with: fireball, point: [1, 6], not_offered: [legendary-resistance], dice: {d20: 1, d6: 1x8},
         expect: {it: {hp: 171}}}

  - name: A dragon has 3 Legendary Actions in the open
    sides:
      - - {creature: dummy, at: [4, 5], id: dummy}
        - {creature: fighter, count: 4, at: [[30, 1], [30, 2], [30, 3], [30, 4]]}
      - [{creature: adult-blue-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, not_offered: [tail-swipe]}

  - name: A dragon has 4 Legendary Actions in its lair
    sides:
      - - {creature: dummy, at: [4, 5], id: dummy}
        - {creature: fighter, count: 4, at: [[30, 1], [30, 2], [30, 3], [30, 4]]}
      - [{creature: adult-blue-dragon, id: it, at: [0, 5], in_lair: true}]
    script:
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, take: [tail-swipe, rend], dice: {d20: 1}}
      - {do: end_turn, not_offered: [tail-swipe]}

  - name: Cloud of Insects spoils Concentration
    sides:
      - [{creature: dummy, at: [4, 5], spells: [{spell: bless, at_will: true}]}]
      - [{creature: adult-black-dragon, id: it, at: [0, 5]}]
    script:
      - {do: cast, with: bless, target: dummy}
      - {do: end_turn, take: [{do: use, with: cloud-of-insects, target: dummy}],
         dice: {d20: [15, 15], d4: 1x2, d10: 1x4},
         expect: {dummy: {hp: 196, concentrating: bless}}}
      - {do: attack, with: rend, target: dummy, dice: {d20: [2, 15, 2], d6: 1x2, d8: 1, d4: 1},
         expect: {dummy: {concentrating: null}}}

  - name: Noxious Miasma lowers AC through the victim's next turn
    sides:
      - [{creature: dummy, at: [12, 5]}]
      - [{creature: adult-green-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: noxious-miasma, point: [12, 5]}], dice: {d20: 16, d6: 1x2},
         expect: {dummy: {hp: 198, ac: 8}}}
      - {until: it, do: end_turn, expect: {dummy: {ac: 10}}}

  - name: Freezing Burst stops its victim
    sides:
      - [{creature: dummy, at: [15, 5]}]
      - [{creature: adult-white-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: freezing-burst, point: [15, 5]}], dice: {d20: 13, d6: 1x2},
         expect: {dummy: {hp: 198, speed: 0}}}

  - name: Scorching Sands halves Speed
    sides:
      - [{creature: dummy, at: [15, 5]}]
      - [{creature: adult-brass-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: scorching-sands, target: dummy}], dice: {d20: 15, d8: 1x6},
         expect: {dummy: {hp: 194, speed: 15}}}

  - name: Thunderclap deafens
    sides:
      - [{creature: dummy, at: [15, 5]}]
      - [{creature: adult-bronze-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: thunderclap, point: [15, 5]}], dice: {d20: 16, d6: 1x3},
         expect: {dummy: {hp: 197, has: deafened}}}

  - name: Giggling Magic takes a d6 off attacks
    sides:
      - [{creature: dummy, at: [15, 5]}]
      - [{creature: adult-copper-dragon, id: it, at: [0, 5]}, {creature: fighter, at: [16, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: giggling-magic, target: dummy}], dice: {d20: 16, d6: 1x7},
         expect: {dummy: {hp: 193}}}
      - {until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 17, d6: 3}, expect: {fighter: {hp: 30}}}

  - name: Cold Gale pushes 30 feet
    sides:
      - [{creature: dummy, at: [4, 6]}]
      - [{creature: adult-silver-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: cold-gale, point: [10, 6]}], dice: {d20: 18, d6: 1x4},
         expect: {dummy: {hp: 196, at: [10, 6]}}}

  - name: Banish holds a creature away until the dragon's turn, and the dragon places it
    sides:
      - [{creature: dummy, at: [8, 5]}, {creature: fighter, at: [30, 30]}]
      - [{creature: adult-gold-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: banish, target: dummy}], dice: {d20: 20, d6: 2x3},
         expect: {dummy: {hp: 194, has: incapacitated}}}
      - {do: end_turn, take: [{do: use, with: place-banished, point: [3, 5]}],
         expect: {dummy: {at: [3, 5], lacks: [incapacitated, banish]}}}
      - {do: attack, with: rend, target: dummy, dice: {d20: 2, d8: 1x3}, expect: {dummy: {hp: 183}}}

  - name: A banished creature is out of reach, and returns where it was if not placed
    sides:
      - [{creature: dummy, at: [8, 5]}]
      - [{creature: fighter, at: [30, 30]}, {creature: ancient-gold-dragon, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: banish, target: dummy}], dice: {d20: 20, d6: 1x7}}
      - {do: attack, with: bow, target: dummy, refused: total_cover}
      - {until: it, expect: {dummy: {hp: 193, at: [8, 5], lacks: incapacitated}}}

  - name: Sleep Breath replaces two of a young dragon's attacks, and a second failure brings sleep
    sides:
      - [{creature: young-brass-dragon, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [2, 5]}]
    script:
      - {do: use, with: sleep-breath, point: [5, 5], dice: {d20: 13},
         expect: {dummy: {has: incapacitated, lacks: unconscious}}}
      - {do: attack, with: rend, target: dummy, dice: {d20: 1}}
      - {do: attack, with: rend, target: dummy, refused: no_action}
      - {until: it, dice: {d20: 13}, expect: {dummy: {has: unconscious}}}
      - {do: attack, with: rend, target: dummy, dice: {d20: 5x2, d10: 1x4},
         expect: {dummy: {hp: 192, lacks: unconscious}}}

  - name: Paralyzing Breath takes two failures, and a later success ends it
    sides:
      - [{creature: silver-dragon-wyrmling, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [2, 5]}]
    script:
      - {do: use, with: paralyzing-breath, point: [2, 5], dice: {d20: 12},
         expect: {dummy: {has: incapacitated, lacks: paralyzed}}}
      - {until: it, dice: {d20: 12}, expect: {dummy: {has: paralyzed}}}
      - {until: it, dice: {d20: 13}, expect: {dummy: {lacks: incapacitated}}}

  - name: Repulsion Breath pushes and topples
    sides:
      - [{creature: bronze-dragon-wyrmling, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [2, 5]}]
    script:
      - {do: use, with: repulsion-breath, point: [2, 5], dice: {d20: 11}, expect: {dummy: {at: [8, 5], has: prone}}}

  - name: Slowing Breath halves Speed, and bars Reactions and a Bonus Action after an action
    sides:
      - [{creature: copper-dragon-wyrmling, id: it, at: [0, 5]}]
      - [{creature: spy, at: [1, 5]}]
    script:
      - {do: use, with: slowing-breath, point: [2, 5], dice: {d20: 10}, expect: {spy: {speed: 15}}}
      - {do: move, to: [0, 9], not_offered: [shortsword]}
      - {until: spy}
      - {do: use, with: dodge}
      - {do: use, with: dash, cost: bonus, refused: cannot_act}
      - {until: it, expect: {spy: {speed: 30}}}

  - name: Weakening Breath hinders Strength and damage, and does not take twice
    sides:
      - [{creature: gold-dragon-wyrmling, id: it, at: [0, 5]}]
      - [{creature: berserker, at: [1, 5]}]
    script:
      - {do: use, with: weakening-breath, point: [2, 5], dice: {d20: 9}}
      - {until: berserker}
      - {do: attack, with: greataxe, target: it, dice: {d20: [20, 12], d12: 6, d4: 4}, expect: {it: {hp: 55}}}
      - {until: it, dice: {d20: [20, 9]}}
      - {do: use, with: weakening-breath, point: [2, 5]}
      - {until: it, dice: {d20: [10, 10]}, expect: {berserker: {lacks: weakening-breath}}}

  - name: Weakening Breath leaves a Dexterity attack straight
    sides:
      - [{creature: gold-dragon-wyrmling, id: it, at: [0, 5]}]
      - [{creature: scout, at: [1, 5]}]
    script:
      - {do: use, with: weakening-breath, point: [2, 5], dice: {d20: 9}}
      - {until: scout}
      - {do: attack, with: shortsword, target: it, dice: {d20: 13, d6: 6, d4: 1}, expect: {it: {hp: 53}}}

  - name: A metallic dragon changes shape with no Concentration or Temporary Hit Points
    sides:
      - [{creature: adult-gold-dragon, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [8, 5]}]
    script:
      - {do: cast, with: shapechange, form: troll, refused: bad_form}
      - {do: cast, with: shapechange, form: wolf,
         expect: {it: {ac: 12, size: medium, hp: 243, temp_hp: 0, concentrating: null}}}
      - {until: it}
      - {do: cast, with: shapechange, form: knight, expect: {it: {ac: 18}}}
      - {do: use, with: dismiss-shapechange, expect: {it: {ac: 19, size: huge}}}

  - name: Water does not cool a dragon turtle's Bite, and its Tail topples
    map: {underwater: true}
    sides:
      - [{creature: dragon-turtle, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [4, 5]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 2, d10: 1x3, d6: 6x2}, expect: {dummy: {hp: 178}}}
      - {do: attack, with: tail, target: dummy, dice: {d20: 2, d10: 1x2}, expect: {dummy: {hp: 169, has: prone}}}
      - {do: attack, with: tail, target: dummy, refused: no_action}

  - name: A half-dragon is of Fire by default
    sides:
      - [{creature: half-dragon, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [2, 5], damage_immunities: fire, spells: [{spell: fireball, uses: 9, dc: 30}]}]
    script:
      - {do: attack, with: claw, target: dummy, dice: {d20: 3, d4: 1, d6: 6x2}, expect: {dummy: {hp: 195}}}
      - {until: dummy}
      - {do: cast, with: fireball, point: [1, 4], dice: {d20: [1, 1], d6: 1x8}, expect: {it: {hp: 101}}}

  - name: A half-dragon of Cold claws and breathes Cold, and does not resist Fire
    sides:
      - [{creature: half-dragon, id: it, at: [0, 5], gains: cold-origin}]
      - [{creature: dummy, at: [6, 5], resistances: cold, spells: [{spell: fireball, uses: 9, dc: 30}]}]
    script:
      - {do: use, with: leap, point: [5, 5], expect: {it: {at: [5, 5], movement: 30}}}
      - {do: attack, with: claw, option: fire, target: dummy, refused: requirement_unmet}
      - {do: attack, with: claw, target: dummy, dice: {d20: 3, d4: 1, d6: 6x2}, expect: {dummy: {hp: 189}}}
      - {until: dummy}
      - {do: cast, with: fireball, point: [2, 5], dice: {d20: 1, d6: 1x8}, expect: {it: {hp: 97}}}
      - {until: it}
      - {do: use, with: dragons-breath, point: [6, 5], dice: {d20: 13, d6: 1x8}, expect: {dummy: {hp: 185}}}

  - name: Sunlight hinders a kobold
    map: {light: sunlight}
    sides:
      - [{creature: kobold-warrior, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: attack, with: dagger, target: dummy, dice: {d20: [20, 5]}, expect: {dummy: {hp: 200}}}

  - name: A pseudodragon's Sting failed by 5 brings sleep until the victim is hurt
    sides:
      - [{creature: pseudodragon, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: use, with: sting, target: dummy, dice: {d20: 8, d4: 1x2},
         expect: {dummy: {hp: 198, has: poisoned, lacks: unconscious}}}
      - {until: it}
      - {do: use, with: sting, target: dummy, dice: {d20: 7, d4: 1x2}, expect: {dummy: {has: unconscious}}}
      - {until: it}
      - {do: attack, with: bite, target: dummy, dice: {d20: 9x2, d4: 1x2},
         expect: {dummy: {has: poisoned, lacks: unconscious}}}

  - name: A wyvern's Sting poisons until its next turn
    sides:
      - [{creature: wyvern, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [3, 5]}]
    script:
      - {do: attack, with: sting, target: dummy, dice: {d20: 3, d6: 1x9}, expect: {dummy: {hp: 187, has: poisoned}}}
      - {until: it, expect: {dummy: {lacks: poisoned}}}

  - name: Sleet slows a red dragon, but not a white one
    sides:
      - [{creature: dummy, at: [20, 5], spells: [{spell: sleet-storm, uses: 1, dc: 1}]}]
      - [{creature: white-dragon-wyrmling, id: it, at: [5, 5]}, {creature: red-dragon-wyrmling, id: red, at: [5, 6]}]
    script:
      - {do: cast, with: sleet-storm, point: [5, 5]}
      - {until: it, dice: {d20: 10}}
      - {do: move, to: [6, 5], expect: {it: {at: [6, 5], movement: 55}}}
      - {until: red, dice: {d20: 10}}
      - {do: move, to: [6, 6], expect: {red: {at: [6, 6], movement: 50}}}
