include: [../cast.yaml]
map: {size: [40, 40]}
tests:
  - name: A couatl's Bite poisons through its next turn, and it constricts
    sides:
      - [{creature: couatl, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 3, d12: 1}, expect: {dummy: {hp: 194, has: poisoned}}}
      - {until: it}
      - {do: use, with: constrict, target: dummy, dice: {d20: 14, d6: 1},
         expect: {dummy: {hp: 188, has: [poisoned, grappled, restrained]}}}
      - {until: dummy, expect: {dummy: {lacks: poisoned}}}

  - name: A couatl's Divine Aid is a Bonus Action, twice a day, that cannot be countered
    sides:
      - [{creature: couatl, id: it, at: [0, 5]}]
      - [{creature: mage, at: [5, 5]}]
    script:
      - {do: cast, with: bless, target: it, not_offered: [counterspell], expect: {it: {has: bless, paid: [bonus]}}}
      - {until: it}
      - {do: cast, with: bless, target: it}
      - {until: it}
      - {do: cast, with: bless, target: it, refused: no_uses}

  - name: As a beast, a deva keeps its Hit Points and loses Divine Aid
    sides:
      - [{creature: deva, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [5, 5]}]
    script:
      - {do: cast, with: shapechange, form: wolf, expect: {it: {ac: 12, hp: 229, temp_hp: 0, concentrating: null}}}
      - {do: cast, with: cure-wounds, target: it, refused: requirement_unmet}

  - name: A slain angel leaves no body to revive
    sides:
      - [{creature: dummy, at: [1, 5]}, {creature: fighter, at: [30, 30]}]
      - - {creature: deva, id: it, at: [0, 5], current_hp: 5}
        - {creature: priest, at: [0, 6], spells: [{spell: revivify, uses: 1}]}
    script:
      - {do: attack, with: club, target: it, dice: {d20: 19}, expect: {it: {status: dead}}}
      - {until: priest}
      - {do: cast, with: revivify, target: it, refused: bad_target}

  - name: A giant elk's run adds damage and topples
    sides:
      - [{creature: giant-elk, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [8, 6]}]
    script:
      - {do: move, direction: e}
      - {do: move, direction: e}
      - {do: move, direction: e}
      - {do: move, direction: e}
      - {do: attack, with: ram, target: dummy, dice: {d20: 4, d6: 1x2, d4: 1x4}, expect: {dummy: {hp: 190, has: prone}}}

  - name: A guardian naga spits twice, blinding only on a failure
    sides:
      - [{creature: guardian-naga, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [8, 5]}]
    script:
      - {do: use, with: poisonous-spittle, target: dummy, dice: {d20: 16, d8: 2x7},
         expect: {dummy: {hp: 193, lacks: blinded}}}
      - {do: use, with: poisonous-spittle, target: dummy, dice: {d20: 15, d8: 2x7},
         expect: {dummy: {hp: 179, has: blinded}}}

  - name: Holy Burst comes twice and spares allies
    sides:
      - [{creature: planetar, id: it, at: [0, 5]}, {creature: fighter, at: [9, 5]}]
      - [{creature: dummy, at: [8, 5]}]
    script:
      - {do: use, with: holy-burst, point: [8, 5], dice: {d20: 19, d6: 1x7},
         expect: {dummy: {hp: 193}, fighter: {hp: 30}}}
      - {do: use, with: holy-burst, point: [8, 5], dice: {d20: 19, d6: 1x7},
         expect: {dummy: {hp: 186}, fighter: {hp: 30}}}
      - {do: attack, with: radiant-sword, target: dummy, refused: no_action}

  - name: Slaying Bow wounds above 100 Hit Points and kills at 100
    sides:
      - [{creature: solar, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [8, 5], current_hp: 118}, {creature: fighter, at: [30, 30]}]
    script:
      - {do: use, with: slaying-bow, target: dummy, dice: {d20: 20, d8: 1x12}, expect: {dummy: {hp: 100}}}
      - {do: use, with: slaying-bow, target: dummy, refused: no_action}
      - {until: it}
      - {do: use, with: slaying-bow, target: dummy, dice: {d20: 20}, expect: {dummy: {status: dead}}}

  - name: A solar burns those around where it lands, and blinds with a look
    sides:
      - [{creature: dummy, at: [12, 5]}, {creature: fighter, at: [30, 30]}]
      - [{creature: solar, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: radiant-teleport, point: [9, 5]}], dice: {d20: 20, d10: 3x2},
         expect: {dummy: {hp: 194}, it: {at: [9, 5]}}}
      - {do: end_turn, take: [{do: use, with: blinding-gaze, target: dummy}], dice: {d20: 20},
         expect: {dummy: {has: blinded}}}

  - name: Arcane Prowl claws with or without a teleport
    sides:
      - [{creature: dummy, at: [8, 5]}, {creature: fighter, at: [30, 30]}]
      - [{creature: sphinx-of-lore, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: arcane-prowl, point: [6, 5]}, claw], dice: {d20: 2, d6: 1x3},
         expect: {dummy: {hp: 193}, it: {at: [6, 5]}}}
      - {do: end_turn, take: [{do: use, with: arcane-prowl, option: stay}, claw], dice: {d20: 2, d6: 1x3},
         expect: {dummy: {hp: 186}, it: {at: [6, 5]}}}

  - name: A sphinx of lore ages a foe, and its roar incapacitates
    sides:
      - [{creature: dummy, at: [8, 5]}]
      - [{creature: sphinx-of-lore, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: weight-of-years, target: dummy}], dice: {d20: 15},
         expect: {dummy: {exhaustion: 1}}}
      - {do: use, with: mind-rending-roar, dice: {d20: 17, d6: 1x10}, expect: {dummy: {hp: 190, has: incapacitated}}}

  - name: The three Roars frighten, paralyze and then topple
    sides:
      - [{creature: sphinx-of-valor, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [8, 5]}]
    script:
      - {do: use, with: roar, dice: {d20: 19}, expect: {dummy: {has: frightened}}}
      - {until: it}
      - {do: use, with: roar, dice: {d20: 19}, expect: {dummy: {has: paralyzed}}}
      - {until: it, dice: {d20: 20}}
      - {do: use, with: roar, dice: {d20: 19, d10: 1x8}, expect: {dummy: {hp: 192, has: prone, lacks: paralyzed}}}
      - {until: it}
      - {do: use, with: roar, refused: no_uses}

  - name: Burst of Ingenuity saves an ally and then the sphinx, and is spent
    sides:
      - [{creature: pirate, at: [3, 5]}]
      - [{creature: sphinx-of-wonder, id: it, at: [0, 5]}, {creature: dummy, at: [1, 5]}]
    script:
      - {do: use, with: enthralling-panache, target: dummy, take: [burst-of-ingenuity], dice: {d20: 10},
         expect: {dummy: {lacks: charmed}}}
      - {until: pirate}
      - {do: use, with: enthralling-panache, target: it, take: [burst-of-ingenuity], dice: {d20: 9},
         expect: {it: {lacks: charmed}}}
      - {until: pirate}
      - {do: use, with: enthralling-panache, target: dummy, not_offered: [burst-of-ingenuity], dice: {d20: 11},
         expect: {dummy: {has: charmed}}}

  - name: Burst of Ingenuity serves a check, but no attack and no one past 30 feet
    sides:
      - - {creature: dummy, at: [6, 5]}
        - {creature: fighter, at: [7, 6]}
        - {creature: sphinx-of-wonder, id: it, at: [0, 5]}
      - [{creature: guard, at: [7, 5]}]
    script:
      - {do: attack, with: club, target: guard, not_offered: [burst-of-ingenuity], dice: {d20: 15}}
      - {do: use, with: check, skill: arcana, dc: 10, take: [burst-of-ingenuity], dice: {d20: 8},
         expect: {it: {paid: [reaction]}}}
      - {until: dummy}
      - {until: fighter}
      - {do: use, with: check, skill: arcana, dc: 10, not_offered: [burst-of-ingenuity], dice: {d20: 8}}

  - name: A unicorn heals only others
    sides:
      - [{creature: unicorn, id: it, at: [0, 5], current_hp: 50}, {creature: dummy, at: [2, 5], current_hp: 100}]
      - [{creature: fighter, at: [30, 30]}]
    script:
      - {do: cast, with: cure-wounds, target: it, refused: bad_target}
      - {do: cast, with: cure-wounds, target: dummy, dice: {d8: 1x2}, expect: {dummy: {hp: 105}, it: {paid: [bonus]}}}

  - name: A unicorn shields itself, and charges without provoking
    sides:
      - [{creature: dummy, at: [2, 5]}, {creature: fighter, at: [0, 12]}]
      - [{creature: unicorn, id: it, at: [0, 5]}]
    script:
      - {do: end_turn, take: [{do: use, with: shimmering-shield, target: it}], dice: {d6: 2x3},
         expect: {it: {temp_hp: 6, ac: 14}}}
      - {do: end_turn, take: [charging-horn, {do: move, to: [0, 10]}, radiant-horn], not_offered: [club],
         dice: {d20: 8, d10: 1},
         expect: {fighter: {hp: 25}}}
      - {until: dummy, expect: {it: {ac: 12}}}

  - name: A couatl keeps its Constitution proficiency as a wolf
    sides:
      - [{creature: couatl, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [3, 5], actions: [{id: bane, range: 60, do: {save: con, dc: 13, damage: 1 force}}]}]
    script:
      - {do: cast, with: shapechange, form: wolf}
      - {until: dummy}
      - {do: use, with: bane, target: it, dice: {d20: 10}, expect: {it: {hp: 60}}}
      - {until: dummy}
      - {do: use, with: bane, target: it, dice: {d20: 9}, expect: {it: {hp: 59}}}
