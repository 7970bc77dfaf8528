include: [../cast.yaml]
creatures:
  - {id: p1, class: paladin, level: 1, feats: [], masteries: [], spells: [], armor: chain-mail,
              abilities: &scores {str: 16, dex: 10, con: 10, int: 10, wis: 10, cha: 14}}
  - {id: p3, class: paladin, level: 3, feats: [], masteries: [], spells: [], armor: chain-mail, abilities: *scores}
  - {id: p7, class: paladin, level: 7, feats: [], masteries: [], spells: [], armor: chain-mail, abilities: *scores}
  - {id: p11, class: paladin, level: 11, feats: [], masteries: [], spells: [], armor: chain-mail, abilities: *scores}
  - {id: p15, class: paladin, level: 15, feats: [], masteries: [], spells: [], armor: chain-mail, abilities: *scores}
  - {id: p20, class: paladin, level: 20, feats: [], masteries: [], spells: [], armor: chain-mail, abilities: *scores}
  - {id: radiant, class: paladin, level: 7, feats: [], masteries: [], spells: [], armor: chain-mail,
     abilities: {str: 16, dex: 10, con: 10, int: 10, wis: 10, cha: 18}}
  - {id: blessed, class: paladin, level: 2, feats: [], choices: {paladin-style: blessed-warrior},
     abilities: {cha: 14}}
  - id: imp
    type: fiend
    ac: 10
    hp: 200
    actions:
      - {id: blast, range: 100, do: {save: dex, dc: 15, damage: 10 fire}}
      - {id: scare, range: 100, do: {condition: [frightened, charmed]}}
      - {id: daze, range: 100, do: {condition: stunned, until: source_turn_start}}
    bonus_actions:
      - {id: gloat, do: {temp_hp: 1}}
tests:
  - name: Lay On Hands draws on a pool of five a level
    sides:
      - [{creature: p3, id: a, at: [0, 0], current_hp: 1}, {creature: fighter, at: [0, 1], current_hp: 26}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: lay-on-hands, target: fighter,
         expect: {fighter: {hp: 30}, a: {paid: [bonus], limited: {lay-on-hands: {spent: 4}}}}}
      - {until: a}
      - {do: use, with: lay-on-hands, option: one, target: a, until: a, expect: {a: {hp: 2}}}
      - {do: use, with: lay-on-hands, target: a, until: a, expect: {a: {hp: 12}}}
      - {do: use, with: lay-on-hands, target: a, refused: no_uses}
  - name: Five points of the pool cure poison and heal nothing
    sides:
      - [{creature: p3, id: a, at: [0, 0], current_hp: 1, conditions: poisoned},
         {creature: fighter, at: [0, 1], current_hp: 1, conditions: poisoned}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: lay-on-hands, option: cure, target: a, until: a, expect: {a: {hp: 1, lacks: poisoned}}}
      - {do: use, with: lay-on-hands, option: cure-and-heal, target: fighter,
         expect: {fighter: {hp: 6, lacks: poisoned}}}
  - name: Blessed Warrior casts Cleric cantrips with Charisma
    sides: [[{creature: blessed, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: cast, with: sacred-flame, target: dummy, dice: {d20: 11, d8: 5}, expect: {dummy: {hp: 195}}}
  - name: The first Divine Smite takes no slot
    sides: [[{creature: p3, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: dummy, take: divine-smite, dice: {d20: 10, d8: [1, 2, 3]}}
      - {until: a, expect: {dummy: {hp: 191}, a: {slots: [3]}}}
      - {do: attack, with: longsword, target: dummy, take: divine-smite, dice: {d20: 10, d8: [1, 2, 3]},
         expect: {dummy: {hp: 182}, a: {slots: [2]}}}
  - name: Divine Sense finds a hidden Fiend within 60 feet
    map: {light: dark}
    sides:
      - [{creature: imp, at: [12, 0]}, {creature: dummy, at: [5, 5]}]
      - [{creature: p3, id: a, at: [0, 0]}]
    script:
      - {do: use, with: hide, dice: {d20: 20}, until: dummy}
      - {do: use, with: hide, dice: {d20: 20}, until: a}
      - {do: attack, with: javelin, target: imp, refused: target_hidden}
      - {do: use, with: divine-sense, expect: {a: {limited: {paladin-channel-divinity: {spent: 1}}}}}
      - {do: attack, with: javelin, target: dummy, refused: target_hidden}
      - {do: attack, with: javelin, target: imp, other_dice: true, expect: {a: {has: divine-sense}}}
  - name: A Short Rest restores one Channel Divinity
    sides:
      - [{creature: p11, id: a, at: [0, 0], spent: {paladin-channel-divinity: 3}, rest: short}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: divine-sense}
      - {do: use, with: abjure-foes, targets: [dummy], refused: no_uses}
  - name: The first Find Steed takes no slot
    sides: [[{creature: p7, id: a, at: [0, 0]}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: cast, with: find-steed, point: [2, 2], expect: {a: {slots: [4, 3], has: [],
         limited: {find-steed: {spent: 1}}}}}
  - name: Aura of Protection covers the Paladin and allies within 10 feet, while it can act
    sides:
      - [{creature: imp, at: [9, 0]}]
      - [{creature: p7, id: a, at: [0, 0]}, {creature: fighter, at: [2, 0]}, {creature: dummy, at: [3, 0]}]
    script:
      - {do: use, with: blast, target: a, dice: {d20: 13}, until: imp, expect: {a: {hp: 46}}}
      - {do: use, with: blast, target: fighter, dice: {d20: 13}, until: imp, expect: {fighter: {hp: 30}}}
      - {do: use, with: blast, target: dummy, dice: {d20: 14}, until: imp, expect: {dummy: {hp: 190}}}
  - name: An Incapacitated Paladin has no aura
    sides:
      - [{creature: imp, at: [9, 0]}]
      - [{creature: p7, id: a, at: [0, 0], conditions: stunned}, {creature: fighter, at: [2, 0]}]
    script:
      - {do: use, with: blast, target: fighter, dice: {d20: 14}, expect: {fighter: {hp: 20}}}
  - name: Of two auras only the better counts
    sides:
      - [{creature: imp, at: [9, 0]}]
      - [{creature: p7, at: [0, 0]}, {creature: radiant, at: [0, 1]}, {creature: fighter, at: [2, 0]}]
    script:
      - {do: use, with: blast, target: fighter, dice: {d20: 11}, until: imp, expect: {fighter: {hp: 30}}}
      - {do: use, with: blast, target: fighter, dice: {d20: 10}, expect: {fighter: {hp: 20}}}
  - name: Abjure Foes frightens as many as Charisma, who do one thing a turn until hurt
    sides:
      - [{creature: p11, id: a, at: [0, 0]}]
      - [{creature: imp, at: [1, 0]}, {creature: dummy, at: [12, 0]}]
    script:
      - {do: use, with: abjure-foes, targets: [imp, dummy], dice: {d20: [13, 14]}, until: imp,
         expect: {imp: {has: frightened}, dummy: {lacks: frightened}}}
      - {do: use, with: gloat}
      - {do: use, with: dodge, refused: cannot_act}
      - {do: move, to: [2, 0], refused: no_movement}
      - {until: a}
      - {do: attack, with: longsword, target: imp, dice: {d20: 10, d8: [1, 1]}, expect: {imp: {lacks: frightened}}}
  - name: The auras of Courage and Devotion lift fear and charm only while an ally is inside
    sides:
      - [{creature: imp, at: [9, 0]}]
      - [{creature: fighter, at: [3, 0]}, {creature: p11, id: a, at: [0, 0]}]
    script:
      - {do: use, with: scare, target: a, until: imp, expect: {a: {lacks: [frightened, charmed]}}}
      - {do: use, with: scare, target: fighter, until: fighter, expect: {fighter: {has: [frightened, charmed]}}}
      - {do: move, to: [2, 0], until: a, expect: {fighter: {lacks: [frightened, charmed]}}}
      - {do: move, to: [0, 4], expect: {fighter: {has: [frightened, charmed]}}}
  - name: Radiant Strikes add a die to each of two attacks
    sides: [[{creature: p11, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 10, d8: [1, 5]}, expect: {dummy: {hp: 191}}}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d8: 5}, expect: {dummy: {hp: 182}}}
  - name: Restoring Touch costs five for each condition
    sides:
      - [{creature: p15, id: a, at: [0, 0], conditions: deafened},
         {creature: fighter, at: [0, 1], current_hp: 28, conditions: [blinded, paralyzed]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: lay-on-hands, target: fighter, take: [restoring-touch, restoring-touch], until: a,
         expect: {fighter: {hp: 30, lacks: [blinded, paralyzed]},
         a: {has: deafened, limited: {lay-on-hands: {spent: 12}}}}}
      - {do: use, with: lay-on-hands, option: zero, target: a, take: restoring-touch,
         expect: {a: {lacks: deafened, limited: {lay-on-hands: {spent: 17}}}}}
  - name: At level 18 the auras reach 30 feet
    sides: [[{creature: imp, at: [19, 0]}], [{creature: p20, at: [0, 0]}, {creature: fighter, at: [6, 0]}]]
    script:
      - {do: use, with: blast, target: fighter, dice: {d20: 13}, until: imp, expect: {fighter: {hp: 30}}}
      - {do: use, with: blast, target: fighter, dice: {d20: 12}, until: imp, expect: {fighter: {hp: 20}}}
      - {do: use, with: scare, target: fighter, expect: {fighter: {lacks: [frightened, charmed]}}}
  - name: Sacred Weapon adds Charisma to one weapon's attacks, and can make its damage Radiant
    sides: [[{creature: p7, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0], resistances: [slashing]}]]
    script:
      - {do: attack, with: longsword, target: dummy, take: sacred-weapon, dice: {d20: 2, d8: 5},
         expect: {dummy: {hp: 192}, a: {limited: {paladin-channel-divinity: {spent: 1}}}}}
      - {do: use, with: sacred-weapon-plain-blow}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 2, d8: 5}, until: a, expect: {dummy: {hp: 188}}}
      - {do: attack, with: javelin, target: dummy, dice: {d20: 3}, expect: {dummy: {hp: 188}}}
      - {do: use, with: end-sacred-weapon, expect: {a: {lacks: sacred-weapon}}}
  - name: Sacred Weapon can be called ahead of the attack, and lights the dark
    map: {light: dark}
    sides: [[{creature: p3, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0], senses: {darkvision: 60}}]]
    script:
      - {do: use, with: sacred-weapon}
      - {do: attack, with: longsword, target: dummy, not_offered: sacred-weapon, dice: {d20: 3, d8: 5}, until: a,
         expect: {dummy: {hp: 192}}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 3, d8: 5}, expect: {dummy: {hp: 184}}}
  - name: Sacred Weapon used again moves to another weapon
    sides: [[{creature: p3, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: dummy, take: sacred-weapon, dice: {d20: 3, d8: 5}, until: a}
      - {do: use, with: sacred-weapon, expect: {a: {limited: {paladin-channel-divinity: {spent: 2}}}}}
      - {do: attack, with: javelin, target: dummy, dice: {d20: 3, d6: 5}, until: a, expect: {dummy: {hp: 184}}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 3}, expect: {dummy: {hp: 184}}}
  - name: The oath's spells are always prepared
    sides: [[{creature: p3, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: cast, with: shield-of-faith, target: a, expect: {a: {ac: 20}}}
  - name: Smite of Protection gives Half Cover in the aura until the next turn
    sides:
      - [{creature: p15, id: a, at: [0, 0]}, {creature: fighter, at: [1, 1]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, take: divine-smite, dice: {d20: 10, d8: 1x4}, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 16}, until: dummy, expect: {fighter: {hp: 30}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 16}, expect: {fighter: {hp: 20}}}
  - name: Holy Nimbus burns foes, wards against Fiends, and comes back for a level 5 slot
    sides: [[{creature: p20, id: a, at: [0, 0]}], [{creature: imp, at: [6, 0]}]]
    script:
      - {do: use, with: holy-nimbus, until: imp, expect: {imp: {hp: 192}}}
      - {do: use, with: blast, target: a, dice: {d20: [2, 13]}, until: a, expect: {a: {hp: 124}}}
      - {do: use, with: holy-nimbus, refused: no_uses}
      - {do: use, with: restore-holy-nimbus, expect: {a: {slots: [4, 3, 3, 3, 1]}}}
      - {do: use, with: holy-nimbus, until: imp, expect: {imp: {hp: 184}}}
      - {do: use, with: daze, target: a, until: imp}
      - {until: imp, expect: {imp: {hp: 168}}}
  - name: The Half Cover of Smite of Protection does not add to a creature's
    sides:
      - [{creature: p15, id: a, at: [1, 0]}, {creature: fighter, at: [0, 0]}]
      - [{creature: imp, at: [1, 1]}, {creature: dummy, at: [5, 0]}]
    script:
      - {do: attack, with: longsword, target: imp, take: divine-smite, other_dice: true, dice: {d20: 10}, until: dummy}
      - {do: attack, with: sling, target: fighter, dice: {d20: 17}, expect: {fighter: {hp: 20}}}

  - name: Aura of Devotion reaches a friend who has been turned against the paladin
    sides:
      - [{id: a, creature: aboleth, at: [0, 0]}]
      - [{id: p, creature: p7, at: [9, 0]}, {id: b, creature: dummy, at: [4, 0]}]
    script:
      - {do: use, with: dominate-mind, target: b, dice: {d20: 1}, expect: {b: {has: charmed}}, until: p}
      - {do: move, to: [6, 0], expect: {b: {lacks: charmed, fights_for: null}}}
