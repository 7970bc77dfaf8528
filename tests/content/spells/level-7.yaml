include: [../cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 100
    level: 17
    abilities: {int: 20}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 3, 3, 3, 3, 2, 2, 2, 2]
    spells: [arcane-sword, conjure-celestial, delayed-blast-fireball, divine-word, etherealness, finger-of-death,
      fire-storm, forcecage, mirage-arcane, plane-shift, prismatic-spray, regenerate, reverse-gravity, sequester,
      simulacrum, symbol, teleport, hold-person]
sides:
  - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1], current_hp: 1}]
  - [{creature: dummy, at: [10, 0]}]
tests:
  - name: "Arcane Sword: strikes at once, and on later turns for a Bonus Action"
    script:
      - {do: cast, with: arcane-sword, target: dummy, dice: {d20: 3, d12: 2x4}, expect: {dummy: {hp: 187}}}
      - {do: use, with: arcane-sword-strike, target: dummy, refused: requirement_unmet}
      - {until: mage}
      - {do: use, with: arcane-sword-strike, point: [16, 0], refused: out_of_range}
      - {do: use, with: arcane-sword-strike, target: dummy, dice: {d20: 3, d12: 1x4}, expect: {dummy: {hp: 178}}}
  - name: "Arcane Sword: a later strike needs no sight of the creature"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], conditions: invisible}]
    script:
      - {do: cast, with: arcane-sword, point: [6, 0], until: mage}
      - {do: use, with: arcane-sword-strike, point: [9, 0], target: dummy, dice: {d20: [3, 20], d12: 1x4},
         expect: {dummy: {hp: 191}}}

  - name: "Conjure Celestial: heals an ally once a turn, and sears the foe that it moves onto"
    script:
      - {do: cast, with: conjure-celestial, slot: 8, point: [0, 3], dice: {d12: 1x5}, expect: {fighter: {hp: 11}}}
      - {do: use, with: move-celestial, point: [5, 3], refused: requirement_unmet}
      - {until: dummy, dice: {d12: 2x5}, expect: {fighter: {hp: 26}}}
      - {do: move, to: [6, 3]}
      - {until: mage}
      - {do: move, direction: e}
      - {do: use, with: move-celestial, point: [6, 3], dice: {d20: 15, d12: 2x7}, expect: {dummy: {hp: 193}}}

  - name: "Delayed Blast Fireball: grows each turn and bursts when the spell ends"
    script:
      - {do: cast, with: delayed-blast-fireball, slot: 8, point: [12, 0], until: mage}
      - {until: mage, expect: {dummy: {hp: 200}}}
      - {do: use, with: stop-concentrating, dice: {d20: 14, d6: 2x15}, expect: {dummy: {hp: 170}}}
  - name: "Delayed Blast Fireball: a clumsy touch sets it off"
    script:
      - {do: cast, with: delayed-blast-fireball, point: [11, 0], until: dummy}
      - {do: use, with: throw-bead, point: [18, 0], dice: {d20: [14, 15], d6: 2x13}, expect: {dummy: {hp: 187}}}
  - name: "Delayed Blast Fireball: thrown at a creature, it bursts there"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [18, 0]}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: delayed-blast-fireball, point: [11, 0], until: dummy}
      - {do: use, with: throw-bead, point: [18, 0], dice: {d20: [15, 1], d6: 1x13},
         expect: {dummy: {hp: 200}, fighter: {hp: 17}}}

  - name: "Divine Word: goes by Hit Points, and sends a Fiend home"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - - {creature: dummy, id: a, at: [1, 0], current_hp: 20}
        - {creature: dummy, id: b, at: [2, 0], current_hp: 30}
        - {creature: dummy, id: c, at: [3, 0], current_hp: 40}
        - {creature: dummy, id: d, at: [4, 0], current_hp: 50}
        - {creature: dummy, id: e, at: [5, 0], current_hp: 51}
        - {creature: dummy, id: f, at: [6, 0], type: fiend}
    script:
      - do: cast
        with: divine-word
        dice: {d20: 14x6}
        expect:
          a: {status: dead}
          b: {has: [blinded, deafened, stunned]}
          c: {has: [blinded, deafened], lacks: stunned}
          d: {has: deafened, lacks: blinded}
          e: {lacks: deafened}
          f: {status: fled}

  - name: "Etherealness: the caster is out of reach until it ends the spell"
    script:
      - {do: cast, with: etherealness, until: dummy}
      - {do: attack, with: sling, target: mage, refused: total_cover}
      - {until: mage}
      - {do: use, with: end-etherealness, until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 15}, expect: {mage: {hp: 90}}}
  - name: "Etherealness: walls do not stop the caster"
    map: {rows: [".#..."]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: etherealness}
      - {do: move, to: [2, 0], expect: {mage: {movement: 20}}}
  - name: "Etherealness: rising costs double"
    script:
      - {do: cast, with: etherealness}
      - {do: move, to: [0, 0, 2], expect: {mage: {movement: 10}}}
  - name: "Etherealness: returning inside a wall costs 2 Hit Points for each foot to open ground"
    map: {rows: [".###.."]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: etherealness}
      - {do: move, to: [2, 0]}
      - {do: use, with: end-etherealness, expect: {mage: {hp: 80}}}
  - name: "Etherealness: a higher slot takes allies"
    script:
      - {do: cast, with: etherealness, option: group, targets: [mage, fighter], until: dummy}
      - {do: attack, with: sling, target: fighter, refused: total_cover, expect: {mage: {has: etherealness}}}

  - name: "Finger of Death: half on a save"
    script:
      - {do: cast, with: finger-of-death, target: dummy, dice: {d20: 15, d8: 2x7}, expect: {dummy: {hp: 178}}}
  - name: "Finger of Death: a slain Humanoid rises on the caster's next turn"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: fighter, at: [5, 0]}, {creature: dummy, at: [6, 0]}]
    script:
      - {do: cast, with: finger-of-death, target: fighter, dice: {d20: 14, d8: 1x7}, until: dummy}
      - {until: mage, expect: {zombie-1: {side: side-1, at: [5, 0], lacks: incapacitated}}}

  - name: "Fire Storm: its cubes must touch, and burn each creature once"
    script:
      - {do: cast, with: fire-storm, points: [[10, 1], [14, 1]], refused: out_of_range}
      - {do: cast, with: fire-storm, points: [[12, 1], [10, 1], [11, 1]], dice: {d20: 14, d10: 3x7},
         expect: {dummy: {hp: 179}}}

  - name: "Forcecage: a cage keeps a creature in, and lets its missiles out"
    script:
      - {do: cast, with: forcecage, point: [10, 2], until: dummy}
      - {do: move, to: [7, 0], refused: no_path}
      - {do: attack, with: sling, target: mage, dice: {d20: [15, 15]}, expect: {mage: {hp: 90}}}
  - name: "Forcecage: a box stops missiles, and teleporting out takes a save"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], bonus_actions: {id: blink, target: point, range: 30, do: teleport}}]
    script:
      - {do: cast, with: forcecage, option: box, point: [10, 1], until: dummy}
      - {do: attack, with: sling, target: mage, refused: total_cover}
      - {do: use, with: blink, point: [6, 0], dice: {d20: 14}, expect: {dummy: {at: [10, 0]}}}
  - name: "Forcecage: leaving the plane takes one save, and the Ethereal is no way out"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - - {creature: mage, id: foe, at: [10, 0]}
        - {creature: dummy, at: [10, 1]}
        - {creature: fighter, at: [9, 1]}
    script:
      - {do: cast, with: forcecage, point: [10, 2], until: foe}
      - {do: cast, with: plane-shift, targets: [dummy, fighter], dice: {d20: 14}, until: foe,
         expect: {foe: {status: up}, dummy: {status: up}}}
      - {do: cast, with: etherealness}
      - {do: move, to: [7, 0], refused: no_path}
      - {do: use, with: end-etherealness, until: foe}
      - {do: cast, with: plane-shift, slot: 8, target: foe, dice: {d20: 15}, expect: {foe: {status: fled}}}
  - name: "Forcecage: a creature that is partly inside is pushed out"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 5], size: large}]
    script:
      - {do: cast, with: forcecage, option: box, point: [10, 6], expect: {dummy: {at: [11, 4]}}}

  - name: "Mirage Arcane: clear ground turns difficult"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: mirage-arcane, option: rough, point: [5, 5]}}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {until: dummy}
      - {do: move, direction: w, expect: {dummy: {movement: 20}}}
  - name: "Mirage Arcane: difficult ground turns clear"
    map: {rows: [".:.."]}
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: mirage-arcane, option: smooth, point: [1, 0]}}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: move, direction: e, expect: {mage: {movement: 25}}}

  - name: "Plane Shift: the caster and an ally leave the fight"
    script:
      - {do: cast, with: plane-shift, target: fighter, expect: {mage: {status: fled}, fighter: {status: fled}}}

  - name: "Prismatic Spray: the red ray is fire"
    sides: &sprayed
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], resistances: fire}, {creature: fighter, at: [0, 20]}]
    script:
      - {do: cast, with: prismatic-spray, point: [10, 0], dice: {d8: 1, d20: 14, d6: 2x12}, expect: {dummy: {hp: 188}}}
  - name: "Prismatic Spray: one save halves both of two rays"
    sides: *sprayed
    script:
      - {do: cast, with: prismatic-spray, point: [10, 0], dice: {d8: 8, d20: 15, d7: [2, 3], d6: 2x24},
         expect: {dummy: {hp: 176}}}
  - name: "Prismatic Spray: indigo petrifies on the third failure"
    sides: *sprayed
    script:
      - {do: cast, with: prismatic-spray, point: [10, 0], dice: {d8: 8, d20: 14, d7: [6, 5], d6: 2x12},
         expect: {dummy: {hp: 176, has: restrained}}}
      - {until: mage, dice: {d20: 14}}
      - {until: mage, dice: {d20: 15}}
      - {until: mage, dice: {d20: 14}, expect: {dummy: {lacks: petrified}}}
      - {until: mage, dice: {d20: 14}, expect: {dummy: {has: petrified}}}
  - name: "Prismatic Spray: violet blinds, then sends to another plane"
    sides: *sprayed
    script:
      - {do: cast, with: prismatic-spray, point: [10, 0], dice: {d8: 7, d20: 14}, expect: {dummy: {has: blinded}}}
      - {until: mage, dice: {d20: 14}, expect: {dummy: {status: fled}}}

  - name: "Regenerate: heals at once, and 1 each turn"
    sides:
      - - {creature: mage, at: [0, 0], precast: {spell: regenerate, targets: [fighter]}}
        - {creature: fighter, at: [0, 1], current_hp: 1}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {begin: true, dice: {d8: 1x4}, expect: {fighter: {hp: 20}}}
      - {until: fighter, expect: {fighter: {hp: 21}}}

  - name: "Reverse Gravity: lifts a creature 100 feet, and drops it at the end"
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: dummy, at: [15, 5]}]
    script:
      - {do: cast, with: reverse-gravity, point: [15, 5], until: mage, expect: {dummy: {at: [15, 5, 20]}}}
      - {do: use, with: stop-concentrating, dice: {d6: 2x10}, expect: {dummy: {hp: 180, has: prone}}}
  - name: "Reverse Gravity: a ceiling is struck as the floor would be"
    map: {size: [30, 20], ceiling: 40}
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: dummy, at: [15, 5]}]
    script:
      - {do: cast, with: reverse-gravity, point: [15, 5], dice: {d6: 2x3},
         expect: {dummy: {at: [15, 5, 7], hp: 194, has: prone}}}
  - name: "Reverse Gravity: it takes whoever walks in"
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: dummy, at: [4, 5]}]
    script:
      - {do: cast, with: reverse-gravity, point: [15, 5], until: dummy}
      - {do: move, direction: e, expect: {dummy: {at: [5, 5, 20]}}}
  - name: "Reverse Gravity: it catches whoever falls in from above"
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: dummy, at: [15, 5, 26], speed: {walk: 30, fly: 30}}]
    script:
      - {do: cast, with: reverse-gravity, point: [15, 5], until: dummy}
      - {do: use, with: drop-prone, expect: {dummy: {at: [15, 5, 20], hp: 200}}}

  - name: "Sequester: an ally sleeps unseen until it is hurt"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1]}]
      - [{creature: dummy, at: [10, 1]}]
    script:
      - {do: cast, with: sequester, target: fighter, until: dummy, expect: {fighter: {has: [invisible, unconscious]}}}
      - {do: attack, with: sling, target: fighter, dice: {d20: 18},
         expect: {fighter: {hp: 20, lacks: [invisible, unconscious]}}}

  - name: "Simulacrum: a Construct with half the Hit Points"
    sides:
      - - {creature: mage, at: [0, 0], precast: {spell: simulacrum, targets: [fighter]}}
        - {creature: fighter, at: [0, 1]}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {expect: {copy-1: {creature: fighter, side: side-1, max_hp: 15}}}
      - {do: cast, with: hold-person, target: copy-1, refused: bad_target}

  - name: "Symbol: Death strikes when stepped on, and again on later turns"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: symbol, option: death, point: [1, 0]}}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {until: dummy}
      - {do: move, direction: w, dice: {d20: [15, 14], d10: 2x10}, expect: {mage: {hp: 90}, dummy: {hp: 180}}}
      - {until: mage}
      - {until: dummy, dice: {d20: 14, d10: 1x10}, expect: {mage: {hp: 80}}}
  - name: "Symbol: Fear drives a creature from the glyph"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: symbol, option: fear, point: [1, 0]}}]
      - [{creature: dummy, at: [2, 0]}]
    map: {size: [30, 1]}
    script:
      - {until: dummy}
      - {do: move, direction: w, dice: {d20: [15, 14]}, expect: {dummy: {has: frightened}}}
      - {until: dummy, dice: {d20: 15}, expect: {dummy: {at: [7, 0]}}}

  - name: "Teleport: a mishap hurts the travellers, who then arrive"
    sides: &travellers
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1]}, {creature: fighter, id: left, at: [1, 1]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: teleport, point: [20, 20], targets: [fighter], dice: {d100: [5, 25], d10: 2x3},
         expect: {mage: {hp: 94, at: [20, 20]}, fighter: {hp: 24, at: [19, 19]}, left: {hp: 30}, dummy: {hp: 200}}}
  - name: "Teleport: each mishap hurts, and the passengers go astray too"
    sides: *travellers
    script:
      - {do: cast, with: teleport, point: [20, 20], targets: [fighter], dice: {d100: [1, 1, 1, 6], d10: 1x9},
         expect: {mage: {hp: 91, status: fled}, fighter: {hp: 21, status: fled}, left: {status: up}}}
  - name: "Teleport: off target is out of the fight"
    sides: *travellers
    script:
      - {do: cast, with: teleport, point: [20, 20], dice: {d100: 24},
         expect: {mage: {status: fled}, fighter: {status: up}, dummy: {status: up}}}
  - name: "Teleport: to a far circle"
    script:
      - {do: cast, with: teleport, option: away, target: fighter,
         expect: {mage: {status: fled}, fighter: {status: fled}}}
