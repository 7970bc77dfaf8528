include: [../cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 100
    level: 17
    abilities: {int: 20}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 3, 3, 3, 3, 2, 2, 2, 2]
    spells: [animal-shapes, antimagic-field, antipathy-sympathy, befuddlement, dominate-monster, earthquake, glibness,
      holy-aura, incendiary-cloud, maze, mind-blank, power-word-stun, sunburst, tsunami, magic-missile]
sides:
  - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1], current_hp: 1}]
  - [{creature: dummy, at: [10, 0]}]
tests:
  - name: "Animal Shapes: a form each, and no more Temporary Hit Points for a later one"
    script:
      - {do: cast, with: animal-shapes, target: fighter, form: elephant, refused: bad_form}
      - {do: cast, with: animal-shapes, target: fighter, form: wolf, expect: {fighter: {creature: wolf, temp_hp: 11}}}
      - {do: use, with: shape-others, target: mage, form: cat, expect: {mage: {creature: cat}}}
      - {until: mage}
      - {do: cast, with: glibness, refused: unknown_action}
      - {do: use, with: change-animal-shapes, target: fighter, form: black-bear,
         expect: {fighter: {creature: black-bear, temp_hp: 11}}}
      - {until: fighter}
      - {do: use, with: leave-animal-shape, expect: {fighter: {creature: fighter, temp_hp: 0}}}

  - name: "Antimagic Field: no spell is cast in it or reaches into it"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [10, 0]}]
    script:
      - {do: cast, with: antimagic-field, until: foe}
      - {do: cast, with: power-word-stun, target: mage, expect: {mage: {lacks: stunned}}}
      - {until: mage}
      - {do: cast, with: magic-missile, target: foe, refused: cannot_act}

  - name: "Antipathy/Sympathy: antipathy drives a foe off"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: antipathy-sympathy, targets: [mage]}}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {begin: true, dice: {d20: 14}, expect: {dummy: {has: frightened}}}
      - {until: dummy, expect: {dummy: {movement: 0}}}
  - name: "Antipathy/Sympathy: sympathy draws a foe to the target, whose blow can free it"
    sides:
      - - {creature: mage, at: [0, 9], precast: {spell: antipathy-sympathy, option: sympathy, targets: [fighter]}}
        - {creature: fighter, at: [0, 0]}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {begin: true, dice: {d20: 14}, expect: {dummy: {has: charmed}}}
      - {until: dummy, expect: {dummy: {at: [1, 0], movement: 0}}}
      - {do: attack, with: club, target: fighter, refused: charmed}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [10, 15], d8: 1}, expect: {dummy: {lacks: charmed}}}
      - {until: mage, expect: {dummy: {lacks: charmed}}}

  - name: "Befuddlement: hurts, and bars spells"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [10, 0]}]
    script:
      - {do: cast, with: befuddlement, target: foe, dice: {d20: 9, d12: 2x10}, until: foe, expect: {foe: {hp: 80}}}
      - {do: cast, with: glibness, refused: cannot_act}

  - name: "Dominate Monster: the target is Charmed until damage frees it"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1]}]
      - [{creature: dummy, at: [10, 0]}, {creature: dummy, id: other, at: [20, 0]}]
    script:
      - {do: cast, with: dominate-monster, target: dummy, dice: {d20: [14, 14]}, until: fighter,
         expect: {dummy: {has: charmed, fights_for: side-1}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: [15, 15], d8: 1}, expect: {dummy: {lacks: charmed}}}
  - name: "Dominate Monster: the target strikes at its old friend, for the caster's Reaction"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: fighter, at: [11, 0]}, {creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: dominate-monster, target: dummy, dice: {d20: [14, 14]}, until: fighter}
      - {do: move, direction: e, take: club, dice: {d20: 15},
         expect: {fighter: {hp: 20}, mage: {paid: [action, reaction]}}}

  - name: "Earthquake: topples when cast and as the caster's turn ends, on difficult ground"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [25, 0], precast: holy-aura}]
    script:
      - {do: cast, with: earthquake, point: [25, 0], dice: {d20: [15, 1]}, expect: {foe: {lacks: prone}}}
      - {until: foe, dice: {d20: [14, 14]}, expect: {foe: {has: prone, concentrating: null}}}
      - {do: use, with: stand}
      - {do: move, direction: w, expect: {foe: {movement: 5}}}

  - name: "Glibness: a Charisma check rolls at least 15, and no other does"
    sides:
      - - creature: mage
          at: [0, 0]
          traits:
            - {id: fib, do: {check: deception, dc: 15, success: {temp_hp: 1}}}
            - {id: lift, do: {check: athletics, dc: 15, success: {temp_hp: 2}}}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: glibness}
      - {do: use, with: fib, dice: {d20: 2}}
      - {do: use, with: lift, dice: {d20: 2}, expect: {mage: {temp_hp: 1}}}

  - name: "Holy Aura: hinders attacks, helps saves, and blinds a Fiend that hits"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], type: fiend}]
    script:
      - {do: cast, with: holy-aura, until: dummy}
      - {do: attack, with: club, target: mage, dice: {d20: [12, 12, 14, 1, 10]},
         expect: {mage: {hp: 90, concentrating: holy-aura}, dummy: {has: blinded}}}
      - {until: dummy, expect: {dummy: {has: blinded}}}
      - {until: mage, expect: {dummy: {lacks: blinded}}}

  - name: "Incendiary Cloud: burns at first and at a turn's end, and drifts off"
    script:
      - {do: cast, with: incendiary-cloud, point: [13, 0], dice: {d20: 14, d8: 2x10}, expect: {dummy: {hp: 180}}}
      - {until: mage, dice: {d20: 15, d8: 2x10}, expect: {dummy: {hp: 170}}}
      - {until: mage, expect: {dummy: {hp: 170}}}

  - name: "Maze: the target is gone until it makes a DC 20 check"
    script:
      - {do: cast, with: maze, target: dummy, until: dummy}
      - {do: use, with: escape, dice: {d20: 19}, until: dummy, expect: {dummy: {has: maze}}}
      - {do: use, with: escape, dice: {d20: 20}, expect: {dummy: {lacks: maze}, mage: {concentrating: null}}}

  - name: "Mind Blank: no Psychic damage, and no charm"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [10, 0]}]
    script:
      - {do: cast, with: mind-blank, target: mage, until: foe}
      - {do: cast, with: befuddlement, target: mage, dice: {d20: 15, d12: 2x10}, until: foe, expect: {mage: {hp: 100}}}
      - {do: cast, with: dominate-monster, target: mage, dice: {d20: [1, 1]}, expect: {mage: {lacks: charmed}}}

  - name: "Power Word Stun: stuns at 150 Hit Points until a save"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], current_hp: 150}]
    script:
      - {do: cast, with: power-word-stun, target: dummy, until: mage, dice: {d20: 14}, expect: {dummy: {has: stunned}}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {lacks: stunned}}}
  - name: "Power Word Stun: only halts a stronger creature"
    script:
      - {do: cast, with: power-word-stun, target: dummy, expect: {dummy: {speed: 0, lacks: stunned}}}
      - {until: mage, expect: {dummy: {speed: 30}}}

  - name: "Sunburst: burns, and blinds until a save"
    script:
      - {do: cast, with: sunburst, point: [20, 0], dice: {d20: 14, d6: 2x12}, expect: {dummy: {hp: 176, has: blinded}}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {lacks: blinded}}}

  - name: "Tsunami: batters, carries along, and weakens"
    map: {size: [60, 10]}
    sides:
      - [{creature: mage, at: [0, 5], spells: {spell: tsunami, casting_time: 1 round}}]
      - [{creature: dummy, at: [10, 5]}]
    script:
      - {do: cast, with: tsunami, point: [5, 5], dice: {d20: 15, d10: 2x6}, expect: {dummy: {hp: 194}}}
      - {until: mage, dice: {d20: [15, 14], d10: 2x5}, expect: {dummy: {hp: 184, at: [20, 5]}}}
      - {until: dummy, dice: {d20: 15}}
      - {do: move, direction: w, expect: {dummy: {movement: 20}}}
      - {until: mage, dice: {d20: 14, d10: 2x4}, expect: {dummy: {hp: 176, at: [29, 5]}}}
      - {until: dummy, dice: {d20: 14}}
      - {do: move, direction: w, refused: no_movement}
  - name: "Tsunami: its crest sinks below a creature 275 feet up"
    map: {size: [60, 10]}
    sides:
      - [{creature: mage, at: [0, 5], precast: {spell: tsunami, point: [5, 5]}}]
      - [{creature: dummy, at: [20, 5, 55], speed: {walk: 30, fly: 30}},
         {creature: dummy, id: far, at: [40, 5, 55], speed: {walk: 30, fly: 30}}]
    script:
      - {begin: true, dice: {d20: 14, d10: 1x5}, expect: {dummy: {hp: 195}}}
      - {until: mage}
      - {until: mage, expect: {dummy: {hp: 195, at: [20, 5, 55]}, far: {hp: 200}}}
