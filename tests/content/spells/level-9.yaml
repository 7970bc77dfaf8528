include: [../cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 100
    level: 17
    abilities: {int: 20}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 3, 3, 3, 3, 2, 2, 2, 2]
    spells: [foresight, gate, imprisonment, mass-heal, meteor-swarm, power-word-heal, power-word-kill, prismatic-wall,
      shapechange, storm-of-vengeance, time-stop, true-polymorph, weird, wish, magic-missile, hold-person]
sides:
  - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1], current_hp: 1}]
  - [{creature: dummy, at: [10, 0]}]
tests:
  - name: "Foresight: Advantage on its rolls, and Disadvantage against it"
    sides:
      - [{creature: mage, at: [0, 9], precast: {spell: foresight, targets: [fighter]}}, {creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 10], d8: 1}, until: dummy, expect: {dummy: {hp: 196}}}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 2]}, expect: {fighter: {hp: 30}}}

  - name: "Gate: whoever steps in leaves the fight"
    script:
      - {do: cast, with: gate, point: [1, 3], until: fighter}
      - {do: move, direction: s, expect: {fighter: {status: fled}}}

  - name: "Imprisonment: chains hold the target"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: imprisonment, option: chaining, targets: [dummy]}}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {begin: true, dice: {d20: 14}, expect: {dummy: {has: restrained}}, state: {over: false}}
  - name: "Imprisonment: burial beats the target"
    sides:
      - [{creature: mage, at: [0, 0], precast: {spell: imprisonment, targets: [dummy]}}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {begin: true, dice: {d20: 14}, state: {winner: side-1}}

  - name: "Mass Heal: shares out 700 Hit Points and cures"
    sides:
      - - {creature: mage, at: [0, 0], current_hp: 1}
        - {creature: fighter, at: [0, 1], hp: 1000, current_hp: 1, conditions: [blinded, deafened, poisoned]}
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: mass-heal, targets: [mage, fighter],
         expect: {mage: {hp: 100}, fighter: {hp: 602, lacks: [blinded, deafened, poisoned]}}}

  - name: "Meteor Swarm: two spheres strike a creature once"
    script:
      - {do: cast, with: meteor-swarm, points: [[12, 0], [14, 0]], dice: {d20: 14, d6: 2x40},
         expect: {dummy: {hp: 120}}}

  - name: "Power Word Heal: heals fully, cures, and stands the target up"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1], current_hp: 1, conditions: [stunned, prone]}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: power-word-heal, target: fighter,
         expect: {fighter: {hp: 30, lacks: [stunned, prone], paid: [reaction]}}}

  - name: "Power Word Kill: hurts above 100 Hit Points, and kills at 100"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], current_hp: 112}]
    script:
      - {do: cast, with: power-word-kill, target: dummy, dice: {d12: 1x12}, until: mage, expect: {dummy: {hp: 100}}}
      - {do: cast, with: power-word-kill, target: dummy, expect: {dummy: {status: dead}}}

  - name: "Prismatic Wall: blinds a foe near it, and each layer strikes one that enters"
    script:
      - {do: cast, with: prismatic-wall, point: [11, 0], until: dummy, dice: {d20: 14}, expect: {dummy: {has: blinded}}}
      - {do: move, direction: e, dice: {d20: [14, 14, 15, 15, 15, 14, 15, 15], d6: 1x60},
         expect: {dummy: {hp: 158, has: restrained}}}
  - name: "Prismatic Wall: its glare reaches 20 feet, behind it and along it"
    sides:
      - [{creature: mage, at: [0, 10]}]
      - [{creature: dummy, at: [9, 18]}, {creature: dummy, id: far, at: [10, 10]}]
    script:
      - {do: cast, with: prismatic-wall, point: [5, 10], until: dummy, dice: {d20: 14}, expect: {dummy: {has: blinded}}}
      - {until: mage, expect: {far: {lacks: blinded}}}
  - name: "Prismatic Wall: a globe glares 20 feet too"
    sides:
      - [{creature: mage, at: [10, 10]}]
      - [{creature: dummy, at: [17, 10]}, {creature: dummy, id: far, at: [18, 10]}]
    script:
      - {do: cast, with: prismatic-wall, option: globe, point: [10, 10], until: dummy, dice: {d20: 14},
         expect: {dummy: {has: blinded}}}
      - {until: mage, expect: {far: {lacks: blinded}}}
  - name: "Prismatic Wall: spares an ally, and stops its arrows"
    script:
      - {do: cast, with: prismatic-wall, point: [2, 0], until: fighter}
      - {do: attack, with: bow, target: dummy, expect: {dummy: {hp: 200}}}
      - {do: move, to: [3, 1], expect: {fighter: {hp: 1, lacks: blinded}}}
  - name: "Prismatic Wall: fails if laid on a creature"
    script:
      - {do: cast, with: prismatic-wall, point: [10, 0], state: {zones: []}}

  - name: "Shapechange: keeps spells, and gives Temporary Hit Points only for the first form"
    script:
      - {do: cast, with: shapechange, form: zombie, refused: bad_form}
      - {do: cast, with: shapechange, form: wolf, until: mage, expect: {mage: {creature: wolf, temp_hp: 11}}}
      - {do: use, with: change-shape-again, form: black-bear, until: mage,
         expect: {mage: {creature: black-bear, temp_hp: 11}}}
      - {do: cast, with: magic-missile, target: dummy, other_dice: true}
      - {do: use, with: stop-concentrating, expect: {mage: {creature: mage, temp_hp: 0}}}
  - name: "Shapechange: its own proficiency adds to the form's Dexterity"
    sides:
      - [{creature: mage, at: [0, 0], saves: {dex: 6}}]
      - - creature: dummy
          at: [10, 0]
          actions: {id: zap, range: 60, do: {save: dex, dc: 18, fail: {condition: prone}}}
    script:
      - {do: cast, with: shapechange, form: wolf, until: dummy}
      - {do: use, with: zap, target: mage, dice: {d20: 10}, until: dummy, expect: {mage: {lacks: prone}}}
      - {do: use, with: zap, target: mage, dice: {d20: 9}, expect: {mage: {has: prone}}}

  - name: "Storm of Vengeance: thunder, acid, lightning, hail, then freezing rain"
    map: {size: [100, 5]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [30, 0]}]
    script:
      - {do: cast, with: storm-of-vengeance, point: [80, 0], dice: {d20: 14, d6: 1x2},
         expect: {dummy: {hp: 198, has: deafened}}}
      - {until: mage, dice: {d6: 1x4}, expect: {dummy: {hp: 194}}}
      - {until: mage, dice: {d20: 14, d6: 1x10}, expect: {dummy: {hp: 184}}}
      - {until: mage, dice: {d6: 1x2}, expect: {dummy: {hp: 182}}}
      - {until: mage, dice: {d6: 1}, expect: {dummy: {hp: 181}}}
      - {until: mage, dice: {d6: 1}, expect: {dummy: {hp: 180}}}
      - {until: dummy}
      - {do: attack, with: sling, target: mage, refused: cannot_act}
      - {do: move, direction: w, expect: {dummy: {movement: 20}}}

  - name: "Time Stop: gives 1d4 + 1 turns"
    script:
      - {do: cast, with: time-stop, dice: {d4: 1}}
      - {do: end_turn, state: {turn: mage}}
      - {do: end_turn, state: {turn: mage}}
      - {do: end_turn, state: {turn: fighter, zones: []}}
  - name: "Time Stop: ends when another creature is affected"
    script:
      - {do: cast, with: time-stop, dice: {d4: 4}, until: mage}
      - {do: cast, with: power-word-kill, target: dummy, dice: {d12: 1x12}}
      - {do: end_turn, state: {turn: fighter}}

  - name: "True Polymorph: the form outlasts its Temporary Hit Points, and brings its type"
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [1, 1]}]
      - [{creature: dummy, at: [1, 0], cr: 1}]
    script:
      - {do: cast, with: true-polymorph, target: dummy, form: ogre, refused: bad_form}
      - {do: cast, with: true-polymorph, target: dummy, form: wolf, dice: {d20: 14}, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 15, d8: 8},
         expect: {dummy: {creature: wolf, temp_hp: 0, hp: 200}}}
      - {until: mage}
      - {do: cast, with: hold-person, target: dummy, refused: bad_target}
  - name: "True Polymorph: a foe made an object is beaten"
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: true-polymorph, option: into-object, target: dummy, dice: {d20: 14}, state: {winner: side-1}}

  - name: "Weird: frightens, and hurts each turn until a save"
    script:
      - {do: cast, with: weird, point: [5, 0], dice: {d20: 14, d10: 2x10}, expect: {dummy: {hp: 180, has: frightened}}}
      - {until: mage, dice: {d20: 14, d10: 2x5}, expect: {dummy: {hp: 170}}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {hp: 170, lacks: frightened}}}

  - name: "Wish: duplicates one spell that the caster does not know"
    script:
      - {do: cast, with: wish}
      - {do: cast, with: finger-of-death, target: dummy, dice: {d20: 14, d8: 1x7}, expect: {dummy: {hp: 163}}}
      - {do: cast, with: maze, target: dummy, refused: no_uses}
  - name: "Wish: a slow spell takes effect at once"
    script:
      - {do: cast, with: wish}
      - {do: cast, with: regenerate, target: fighter, dice: {d8: 1x4}, expect: {fighter: {hp: 20}}}
  - name: "Wish: Instant Health, and then each spell costs Hit Points"
    script:
      - {do: cast, with: wish, option: instant-health, target: fighter, dice: {d100: 34}, until: mage,
         expect: {fighter: {hp: 30}, mage: {hp: 100}}}
      - {do: cast, with: magic-missile, slot: 2, target: dummy, dice: {d10: [3, 4]}, other_dice: true,
         expect: {mage: {hp: 93}}}
  - name: "Wish: grants Resistance, and the caster's Strength falls to 3"
    script:
      - {do: cast, with: wish, option: bludgeoning, target: mage, dice: {d100: 33}, until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 15}, until: mage, expect: {mage: {hp: 95}}}
      - {do: attack, with: unarmed-strike, target: fighter, dice: {d20: 12}, expect: {fighter: {hp: 1}}}
      - {until: mage}
      - {do: cast, with: wish, refused: requirement_unmet}
