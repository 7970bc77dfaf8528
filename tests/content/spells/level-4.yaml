include: [../cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 100
    abilities: {int: 16}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4]
    actions: {id: staff, attack: melee, to_hit: 0, damage: 1 bludgeoning}
    spells:
      [aura-of-life, banishment, black-tentacles, blight, charm-monster, compulsion, confusion,
       conjure-minor-elementals, conjure-woodland-beings, control-water, death-ward, dimension-door, dominate-beast,
       faithful-hound, fire-shield, freedom-of-movement, giant-insect, greater-invisibility, guardian-of-faith,
       ice-storm, phantasmal-killer, polymorph, private-sanctum, resilient-sphere, stoneskin, vitriolic-sphere,
       wall-of-fire, disintegrate, dispel-magic]
sides:
  - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
  - [{creature: dummy, at: [3, 2]}]
tests:
  - name: "Aura of Life: raises the fallen, and wards off Necrotic damage and draining"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3], player: true, current_hp: 0}]
      - [{creature: dummy, at: [3, 2], actions: {id: drain, range: 5, do: [{damage: 10 necrotic}, {lower_max_hp: 5}]}}]
    script:
      - {do: cast, with: aura-of-life, until: dummy, expect: {fighter: {hp: 1}}}
      - {do: use, with: drain, target: mage, dice: {d20: 10}, expect: {mage: {hp: 95, max_hp: 100}}}
  - name: "Banishment: after the full minute a Humanoid returns and a Fiend does not"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [3, 2]}, {creature: fighter, type: fiend, at: [3, 3]}]
    script:
      - {do: cast, with: banishment, slot: 5, targets: [dummy, fighter], dice: {d20: [14, 14]}, until: mage}
      - {do: attack, with: staff, target: dummy, refused: total_cover}
      - &round {until: mage, expect: {dummy: {has: incapacitated}}}
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - {until: mage, expect: {dummy: {lacks: incapacitated, at: [3, 2]}, fighter: {status: fled}}}
  - name: "Banishment: a readied attack finds no Fiend to strike when the minute is up"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
      - [{creature: dummy, type: fiend, at: [3, 3]}, {creature: dummy, id: other, at: [20, 20]}]
    script:
      - {do: cast, with: banishment, target: dummy, dice: {d20: 1}, until: mage}
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - {until: fighter}
      - {do: use, with: ready, then: sword, cue: in_range}
      - {until: mage, not_offered: sword, expect: {dummy: {status: fled, hp: 200}}}
  - name: "Black Tentacles: crush and hold until an Athletics check"
    sides: &far
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
      - [{creature: dummy, at: [10, 2]}]
    script:
      - {do: cast, with: black-tentacles, point: [10, 2], dice: {d20: 14, d6: 3x3}, until: dummy}
      - {expect: {dummy: {hp: 191, has: restrained}}}
      - {do: use, with: escape, dice: {d20: 15}}
      - {do: move, direction: w, expect: {dummy: {movement: 20}}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {hp: 191, lacks: restrained}}}
  - name: "Blight: half on a save, which a Plant does not get"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [3, 2]}, {creature: dummy, id: shrub, type: plant, at: [3, 3]}]
    script:
      - {do: cast, with: blight, target: dummy, dice: {d20: 15, d8: 3x8}, until: mage, expect: {dummy: {hp: 188}}}
      - {do: cast, with: blight, slot: 5, target: shrub, dice: {d8: 3x9}, expect: {shrub: {hp: 173}}}
  - name: "Charm Monster: a foe saves with Advantage, and an ally's blow ends it"
    script:
      - {do: cast, with: charm-monster, target: dummy, dice: {d20: [14, 3]}, until: dummy}
      - {do: attack, with: club, target: mage, refused: charmed, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 15, d8: 1}, expect: {dummy: {lacks: charmed}}}
  - name: "Compulsion: it marches where told, and saves only after that"
    script:
      - {do: cast, with: compulsion, dice: {d20: 14}, until: mage, expect: {dummy: {has: charmed, at: [3, 2]}}}
      - {do: use, with: compel, option: e, until: mage, dice: {d20: 14}, expect: {dummy: {at: [9, 2]}}}
      - {until: mage, expect: {dummy: {at: [9, 2]}}}
      - {do: use, with: compel, option: s, until: mage, dice: {d20: 15}}
      - {expect: {dummy: {at: [9, 8], lacks: charmed}, mage: {concentrating: null}}}
  - name: "Compulsion: the later save is against the Charmed condition too"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [3, 2], traits: {id: wary, modifiers: {advantage: save, if: {against: charmed}}}}]
    script:
      - {do: cast, with: compulsion, dice: {d20: [1, 1]}}
      - {do: use, with: compel, option: e, until: mage, dice: {d20: [1, 15]}, expect: {dummy: {lacks: charmed}}}
  - name: "Confusion: each row of the table, then the save"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [12, 2]}, {creature: fighter, at: [19, 2]}]
    script:
      - {do: cast, with: confusion, slot: 5, point: [10, 2], dice: {d20: 14}}
      - {until: dummy, dice: {d10: 1, d4: 2}, expect: {dummy: {at: [18, 2]}}}
      - {do: use, with: dash, refused: cannot_act}
      - {until: dummy, dice: {d20: 14, d10: 6}}
      - {do: move, direction: w, refused: no_movement}
      - {until: dummy, dice: {d20: [14, 19], d10: 8}, expect: {fighter: {hp: 20}}}
      - {until: dummy, dice: {d20: 14, d10: 9}}
      - {do: use, with: dash, until: mage, dice: {d20: 15}, expect: {dummy: {lacks: confusion}}}
  - name: "Conjure Minor Elementals: more damage of a type picked at the hit, and hard going for foes"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [3, 2], damage_immunities: acid}]
    script:
      - {do: cast, with: conjure-minor-elementals, slot: 5, until: dummy}
      - {do: move, direction: s, expect: {dummy: {movement: 20}}}
      - {until: mage}
      - do: attack
        with: staff
        target: dummy
        take: {do: use, with: elemental-spirits, option: cold}
        dice: {d20: 15, d8: 4x3}
        expect: {dummy: {hp: 187}}
  - name: "Conjure Woodland Beings: hurts foes nearby, and lends a quick Disengage"
    script:
      - {do: cast, with: conjure-woodland-beings, slot: 5}
      - {do: use, with: disengage, cost: bonus}
      - {until: mage, dice: {d20: 15, d8: 3x6}, expect: {dummy: {hp: 191}, fighter: {hp: 30}}}
  - name: "Control Water: the whirlpool pulls, batters and holds a swimmer"
    map: {rows: [".~~~~~~~~~~~~~~", ".~~~~~~~~~~~~~~"]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [11, 0]}]
    script:
      - {do: cast, with: control-water, point: [5, 0]}
      - {until: dummy, dice: {d20: 14, d8: 4x2}, expect: {dummy: {at: [9, 0], hp: 192}}}
      - {do: move, direction: e, refused: no_movement}
      - {do: use, with: escape, dice: {d20: 15}}
      - {do: move, direction: e, until: mage, expect: {dummy: {hp: 192}}}
  - name: "Death Ward: stops one fall to 0"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3], current_hp: 5}]
      - [{creature: dummy, at: [3, 2]}]
    script:
      - {do: cast, with: death-ward, target: fighter, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 1, lacks: death-ward}}}
  - name: "Death Ward: stops one death without damage"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
      - [{creature: dummy, at: [3, 2], actions: {id: doom, cost: free, range: 5, do: kill}}]
    script:
      - {do: cast, with: death-ward, target: fighter, until: dummy}
      - {do: use, with: doom, target: fighter, expect: {fighter: {hp: 30, lacks: death-ward}}}
      - {do: use, with: doom, target: fighter, expect: {fighter: {status: dead}}}
  - name: "Dimension Door: through a wall, with an ally"
    map: {rows: ["...#...", "...#..."]}
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: dimension-door, point: [6, 0], targets: [dummy], refused: bad_target}
      - {do: cast, with: dimension-door, point: [6, 0], targets: [fighter]}
      - {expect: {mage: {at: [6, 0]}, fighter: {at: [5, 0]}}}
  - name: "Dimension Door: a hidden creature at the far end hurts both, and they stay"
    map: {rows: ["...#...", "...#..."]}
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: fighter, at: [0, 1]}]
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {until: dummy}
      - {do: use, with: hide, dice: {d20: 20}, until: mage}
      - {do: cast, with: dimension-door, point: [6, 0], targets: [fighter], dice: {d6: 3x4}}
      - {expect: {mage: {at: [0, 0], hp: 88}, fighter: {at: [0, 1], hp: 18}, dummy: {hp: 200}}}
  - name: "Dominate Beast: it changes sides, reacts at the caster's cost, and saves when hurt"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, type: beast, at: [6, 2]}, {creature: fighter, at: [7, 2]}]
    script:
      - {do: cast, with: dominate-beast, target: fighter, refused: bad_target}
      - {do: cast, with: dominate-beast, target: dummy, dice: {d20: [14, 2]}, until: fighter}
      - {expect: {dummy: {fights_for: side-1}}}
      - {do: move, direction: e, take: club, dice: {d20: 19}, expect: {fighter: {hp: 20}}}
      - {expect: {mage: {paid: [action, reaction]}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: [15, 15], d8: 1}, expect: {dummy: {lacks: charmed}}}
  - name: "Faithful Hound: bites as the caster's turn starts, and can be moved"
    sides: *far
    script:
      - {do: cast, with: faithful-hound, point: [2, 3], refused: occupied}
      - {do: cast, with: faithful-hound, point: [8, 2], until: mage}
      - {do: use, with: move-hound, point: [9, 2]}
      - {until: mage, dice: {d20: 14, d8: 3x4}, expect: {dummy: {hp: 188}}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {hp: 188}}}
  - name: "Fire Shield: the warm one resists Cold and burns in melee only"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - - creature: dummy
          at: [3, 2]
          bonus_actions: {id: frost, attack: melee, to_hit: 0, damage: 10 cold}
    script:
      - {do: cast, with: fire-shield, option: warm, until: dummy}
      - {do: attack, with: frost, target: mage, dice: {d20: 15, d8: 4x2}, expect: {mage: {hp: 95}, dummy: {hp: 192}}}
      - {do: attack, with: sling, target: mage, dice: {d20: [15, 15]}, expect: {mage: {hp: 85}, dummy: {hp: 192}}}
  - name: "Freedom of Movement: slips a grapple for 5 feet, and tentacles neither hold nor slow"
    sides:
      - - {creature: mage, at: [9, 2]}
        - {creature: fighter, at: [10, 2], conditions: [{condition: grappled, source: dummy}]}
      - [{creature: dummy, at: [10, 1]}]
    script:
      - {do: cast, with: freedom-of-movement, target: fighter, until: fighter}
      - {do: use, with: slip-free, expect: {fighter: {lacks: grappled, movement: 25, speed: 30}}}
      - {until: mage}
      - {do: cast, with: black-tentacles, point: [12, 4], dice: {d20: 1, d6: 1x3}, until: fighter}
      - {do: move, direction: e, expect: {fighter: {lacks: restrained, movement: 25}}}
  - name: "Freedom of Movement: turning to stone is no restraint to slip"
    sides:
      - [{creature: mage, at: [0, 6]}, {creature: fighter, at: [1, 5]}]
      - [{creature: basilisk, at: [7, 2]}]
    script:
      - {do: cast, with: freedom-of-movement, target: fighter, until: basilisk}
      - {do: move, to: [4, 2]}
      - {do: use, with: petrifying-gaze, point: [1, 5], dice: {d20: 1x3}, until: fighter}
      - {do: use, with: slip-free, expect: {fighter: {has: restrained}}}
  - name: "Guardian of Faith: it moves nobody who stands elsewhere"
    sides:
      - - {creature: air-elemental, at: [14, 2]}
        - {creature: mage, at: [2, 2]}
      - [{creature: dummy, at: [17, 2]}]
    script:
      - {do: move, to: [16, 2], until: mage}
      - {do: cast, with: guardian-of-faith, point: [5, 6], expect: {dummy: {at: [17, 2]}}}
  - name: "Banishment: a death burst does not reach another plane"
    sides:
      - - {creature: mage, at: [2, 2]}
        - {creature: dummy, id: slayer, at: [2, 4], actions: [{id: slay, range: 60, do: kill}]}
      - [{creature: dummy, at: [7, 2]}, {creature: magmin, at: [8, 2]}, {creature: dummy, id: far, at: [18, 2]}]
    script:
      - {do: cast, with: banishment, target: dummy, dice: {d20: 1}, until: slayer}
      - {do: use, with: slay, target: magmin, expect: {dummy: {hp: 200}}}
  - name: "Giant Insect: a level 6 spider makes three attacks"
    sides: *far
    script:
      - {do: cast, with: giant-insect, option: spider, slot: 6, point: [7, 2], until: spider-insect-1}
      - {expect: {spider-insect-1: {ac: 17, hp: 50}}}
      - {do: attack, with: poison-jab, target: dummy, dice: {d20: 3, d6: 1, d4: 2}, expect: {dummy: {hp: 188}}}
      - {do: attack, with: web-bolt, target: dummy, dice: {d20: 3, d10: 1}, expect: {dummy: {hp: 178, speed: 0}}}
      - {do: attack, with: poison-jab, target: dummy, dice: {d20: 2}}
      - {do: attack, with: poison-jab, target: dummy, refused: no_action}
  - name: "Giant Insect: the centipede poisons at the caster's DC"
    sides: *far
    script:
      - {do: cast, with: giant-insect, option: centipede, point: [7, 2], until: centipede-insect-1}
      - {do: use, with: venomous-spew, target: dummy, dice: {d20: 14}, expect: {dummy: {has: poisoned}}}
  - name: "Greater Invisibility: an attack does not end it"
    script:
      - {do: cast, with: greater-invisibility, target: fighter, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [2, 15], d8: 1}, expect: {fighter: {has: invisible}}}
  - name: "Guardian of Faith: fills its space, and leaves after 60 damage"
    sides: *far
    script:
      - {do: cast, with: guardian-of-faith, point: [3, 4], refused: occupied}
      - {do: cast, with: guardian-of-faith, point: [8, 2]}
      - {until: dummy, dice: {d20: 15}, expect: {dummy: {hp: 190}}}
      - {do: move, direction: w}
      - {do: move, direction: w, refused: barred}
      - {until: dummy, dice: {d20: 14}}
      - {until: dummy, dice: {d20: 14}}
      - {until: dummy, dice: {d20: 14}, expect: {dummy: {hp: 130}}, state: {zones: []}}
  - name: "Ice Storm: two kinds of damage, and hail until the caster's next turn ends"
    sides: *far
    script:
      - {do: cast, with: ice-storm, slot: 5, point: [10, 2], dice: {d20: 14, d10: 5x3, d6: 2x4}, until: dummy}
      - {do: move, direction: w, expect: {dummy: {hp: 177, movement: 20}}}
      - {until: dummy, state: {zones: []}}
  - name: "Ice Storm: Ice Walk spares the extra movement, and the hail cannot be dispelled"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [10, 2], traits: ice-walk}, {creature: mage, id: rival, at: [10, 3]}]
    script:
      - {do: cast, with: ice-storm, point: [10, 2], dice: {d20: [15, 15], d10: 5x2, d6: 2x4}, until: dummy}
      - {do: move, direction: w, expect: {dummy: {hp: 191, movement: 25}}}
      - {until: rival}
      - {do: cast, with: dispel-magic, slot: 4, point: [10, 2]}
      - {do: move, direction: e, expect: {rival: {movement: 20}}}
  - name: "Phantasmal Killer: hurts each turn until a save"
    script:
      - {do: cast, with: phantasmal-killer, slot: 5, target: dummy, dice: {d20: 14, d10: 2x5}, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 2]}, expect: {fighter: {hp: 30}}}
      - {until: dummy, dice: {d20: 14, d10: 2x5}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {hp: 180, lacks: phantasmal-killer}}}
  - name: "Polymorph: a Beast until its Temporary Hit Points are gone"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3], level: 1}]
      - [{creature: dummy, at: [3, 2]}]
    script:
      - {do: cast, with: polymorph, target: fighter, form: mammoth, refused: bad_form}
      - {do: cast, with: polymorph, target: fighter, form: wolf, until: dummy, expect: {fighter: {temp_hp: 11, ac: 12}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 21, ac: 15}}}
  - name: "Polymorph: unspent Temporary Hit Points go with the spell"
    script:
      - {do: cast, with: polymorph, target: dummy, form: cat, dice: {d20: 14}, expect: {dummy: {temp_hp: 2}}}
      - {do: use, with: stop-concentrating, expect: {dummy: {temp_hp: 0, hp: 200}}}
  - name: "Private Sanctum: no sight or teleporting across its edge"
    sides:
      - [{creature: mage, at: [2, 2], precast: [{spell: private-sanctum, point: [2, 2]}]}]
      - [{creature: dummy, at: [12, 2]}]
    script:
      - {do: cast, with: dimension-door, point: [14, 2], refused: barred, view: {mage: {dummy: {seen: false}}}}
  - name: "Private Sanctum: no one is banished from it"
    sides:
      - [{creature: mage, at: [2, 2], precast: [{spell: private-sanctum, point: [2, 2]}]}]
      - [{creature: dummy, at: [3, 2]}]
    script:
      - {do: cast, with: banishment, target: dummy, dice: {d20: 1}, expect: {dummy: {lacks: incapacitated}}}
  - name: "Resilient Sphere: nothing in or out, and it rolls at half Speed"
    script:
      - {do: cast, with: resilient-sphere, target: dummy, dice: {d20: 14}, until: fighter}
      - {do: attack, with: sword, target: dummy, refused: total_cover, until: dummy}
      - {do: attack, with: club, target: mage, refused: total_cover}
      - {do: move, direction: e, refused: no_movement}
      - {do: use, with: roll-sphere, take: {do: move, to: [6, 2]}, until: fighter, expect: {dummy: {at: [6, 2]}}}
      - {do: attack, with: bow, target: dummy, refused: total_cover}
  - name: "Resilient Sphere: Disintegrate frees the one inside, unhurt"
    script:
      - {do: cast, with: resilient-sphere, target: dummy, dice: {d20: 14}, until: mage}
      - {do: cast, with: disintegrate, option: force, point: [3, 2]}
      - {expect: {dummy: {hp: 200, lacks: resilient-sphere}}, state: {zones: []}}
  - name: "Stoneskin: halves a club"
    script:
      - {do: cast, with: stoneskin, target: fighter, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 25}}}
  - name: "Vitriolic Sphere: the second burn comes only after a failed save"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, count: 2, at: [[10, 2], [12, 2]]}]
    script:
      - {do: cast, with: vitriolic-sphere, slot: 5, point: [11, 2], dice: {d20: [14, 15], d4: 2x12}}
      - {until: mage, dice: {d4: 2x5}, expect: {dummy-1: {hp: 166}, dummy-2: {hp: 188}}}
  - name: "Wall of Fire: burns as it rises, on entry, and on one side"
    sides: *far
    script:
      - {do: cast, with: wall-of-fire, slot: 5, point: [10, 2], dice: {d20: 15, d8: 2x6}, until: dummy}
      - {do: move, to: [12, 2], view: {mage: {dummy: {seen: false}}}}
      - {until: dummy, dice: {d8: 2x6}, expect: {dummy: {hp: 182}}}
      - {do: move, to: [9, 2], dice: {d8: 2x6}, until: mage, expect: {dummy: {hp: 170}}}
  - name: "Wall of Fire: a ring can burn outward only"
    sides:
      - [{creature: mage, at: [6, 6]}]
      - [{creature: dummy, count: 3, at: [[7, 6], [10, 6], [11, 6]]}]
    script:
      - {do: cast, with: wall-of-fire, option: ring-outward, point: [6, 6], until: mage, dice: {d8: 2x5}}
      - {expect: {dummy-1: {hp: 200}, dummy-2: {hp: 190}, dummy-3: {hp: 200}}}
