include: [../../content/cast.yaml]
creatures:
  - id: hexer
    ac: 10
    hp: 200
    actions:
      - {id: club, attack: melee, to_hit: 0, damage: 1d6 bludgeoning}
      - {id: sling, attack: ranged, to_hit: 0, range: 100, damage: 1d6 bludgeoning}
      - {id: glare, range: 60, sight: true, do: {damage: 1 psychic}}
      - {id: tire, range: 60, do: {exhaust: 1}}
      - {id: sicken, range: 60, do: {save: con, dc: 10, fail: {condition: poisoned, repeat_save: turn_end}}}
    bonus_actions:
      - {id: zap, range: 60, do: {save: dex, dc: 10, damage: 4 lightning}}
tests:
  - name: Blinded
    sides: [[{creature: fighter, at: [0, 0], conditions: [blinded]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: [18, 4]}, until: dummy, expect: {dummy: {hp: 200}}}
      - {do: attack, with: club, target: fighter, dice: {d20: [2, 15]}, expect: {fighter: {hp: 20}}}
  - name: Charmed
    sides:
      - [{creature: hexer, at: [0, 0], conditions: [{condition: charmed, source: fighter}]}]
      - [{creature: fighter, at: [1, 0]}, {creature: dummy, at: [0, 1]}]
    script:
      - {do: attack, with: club, target: fighter, refused: charmed}
      - {do: use, with: zap, target: fighter, refused: charmed}
      - {do: use, with: grapple, target: fighter, refused: charmed}
      - {do: attack, with: club, target: dummy, dice: {d20: 10, d6: 3}, expect: {dummy: {hp: 197}}}
  - name: Deafened cannot find by ear
    map: {size: [6, 1], light: dark}
    sides: [[{creature: fighter, at: [0, 0], conditions: [deafened]}], [{creature: dummy, at: [3, 0], hidden: 15}]]
    script:
      - {do: use, with: search, dice: {d20: 20}, expect: {dummy: {hidden: true}}}
  - name: Exhaustion takes 2 and 5 feet a level, and the sixth kills
    sides: [[{creature: fighter, at: [0, 0], exhaustion: 4}], [{creature: hexer, at: [1, 0]}]]
    script:
      - {do: attack, with: sword, target: hexer, dice: {d20: 12}, expect: {hexer: {hp: 200}, fighter: {speed: 10}}}
      - {until: hexer}
      - {do: use, with: zap, target: fighter, dice: {d20: 17}, expect: {fighter: {hp: 26}}}
      - {do: use, with: tire, target: fighter, until: hexer, expect: {fighter: {speed: 5, exhaustion: 5}}}
      - {do: use, with: tire, target: fighter, expect: {fighter: {status: dead}}}
  - name: Frightened hinders only in sight of the source, and bars any approach
    map: {rows: ["......", ".#####", "......"]}
    sides:
      - [{creature: fighter, at: [0, 0], multiattack: 2, conditions: [{condition: frightened, source: hexer}]}]
      - [{creature: hexer, at: [5, 0]}, {creature: dummy, at: [5, 2]}]
    script:
      - {do: move, direction: e, refused: frightened}
      - {do: attack, with: bow, target: hexer, dice: {d20: [18, 4]}, expect: {hexer: {hp: 200}}}
      - {do: move, to: [0, 2]}
      - {do: attack, with: bow, target: dummy, dice: {d20: 5, d8: 1}, expect: {dummy: {hp: 196}}}
      - {do: move, direction: e, refused: frightened}
  - name: Incapacitated can move and do nothing else
    sides: [[{creature: hexer, at: [0, 0], conditions: [incapacitated]}], [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: use, with: dodge, refused: cannot_act}
      - {do: use, with: zap, target: dummy, refused: cannot_act}
      - {do: move, direction: e, expect: {hexer: {movement: 25}}}
  - name: Invisible
    sides: [[{creature: fighter, at: [0, 0], conditions: [invisible]}], [{creature: hexer, at: [1, 0]}]]
    script:
      - {do: attack, with: sword, target: hexer, dice: {d20: [1, 5], d8: 1}, until: hexer, expect: {hexer: {hp: 196}}}
      - {do: use, with: glare, target: fighter, refused: unseen}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 14]}, expect: {fighter: {hp: 30, has: invisible}}}
  - name: Paralyzed
    sides: [[{creature: hexer, at: [0, 0], multiattack: 2}], [{creature: dummy, at: [1, 0], conditions: [paralyzed]}]]
    script:
      - {do: use, with: zap, target: dummy, expect: {dummy: {hp: 196, speed: 0, has: incapacitated}}}
      - {do: attack, with: club, target: dummy, dice: {d20: [2, 10], d6: [1, 2]}, expect: {dummy: {hp: 193}}}
      - {do: move, to: [3, 0]}
      - {do: attack, with: sling, target: dummy, dice: {d20: [2, 10], d6: 1}, expect: {dummy: {hp: 192}}}
  - name: Petrified
    sides:
      - [{creature: hexer, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], conditions: [petrified]}, {creature: fighter, at: [9, 9]}]
    script:
      - {do: use, with: zap, target: dummy, expect: {dummy: {hp: 198, speed: 0, has: incapacitated}}}
      - {do: attack, with: club, target: dummy, dice: {d20: [2, 10], d6: 5}, until: hexer, expect: {dummy: {hp: 196}}}
      - {do: use, with: sicken, target: dummy, other_dice: true, dice: {d20: 1}, expect: {dummy: {lacks: poisoned}}}
  - name: Poisoned hinders attacks and checks, and not saves
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: fighter, at: [1, 0]}]]
    script:
      - {do: use, with: sicken, target: fighter, dice: {d20: 9}, until: fighter, expect: {fighter: {has: poisoned}}}
      - {do: attack, with: sword, target: hexer, dice: {d20: [18, 4]}, expect: {hexer: {hp: 200}}}
      - {do: use, with: check, skill: arcana, dice: {d20: [18, 4]}}
      - {do: end_turn, dice: {d20: 10}, expect: {fighter: {lacks: poisoned}}}
  - name: Prone
    sides: [[{creature: hexer, at: [0, 0], multiattack: 2}], [{creature: fighter, at: [2, 0], conditions: [prone]}]]
    script:
      - {do: attack, with: sling, target: fighter, dice: {d20: [19, 14]}, expect: {fighter: {hp: 30}}}
      - {do: move, direction: e}
      - {do: attack, with: club, target: fighter, dice: {d20: [2, 15], d6: 3}, until: fighter, expect: {fighter: {hp: 27}}}
      - {do: attack, with: sword, target: hexer, dice: {d20: [18, 4]}, expect: {hexer: {hp: 200}}}
      - {do: use, with: stand, expect: {fighter: {movement: 15, lacks: prone}}}
  - name: Restrained
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: fighter, at: [1, 0], conditions: [restrained]}]]
    script:
      - {do: use, with: zap, target: fighter, dice: {d20: [18, 9]}, expect: {fighter: {hp: 26, speed: 0}}}
      - {do: attack, with: club, target: fighter, dice: {d20: [2, 15], d6: 3}, until: fighter, expect: {fighter: {hp: 23}}}
      - {do: use, with: drop-prone, refused: requirement_unmet}
      - {do: attack, with: sword, target: hexer, dice: {d20: [18, 4]}, expect: {hexer: {hp: 200}}}
  - name: Stunned keeps its Speed, and takes no automatic Critical Hit
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: dummy, at: [1, 0], conditions: [stunned]}]]
    script:
      - {do: use, with: zap, target: dummy, expect: {dummy: {hp: 196, speed: 30, has: incapacitated}}}
      - {do: attack, with: club, target: dummy, dice: {d20: [2, 10], d6: 3}, expect: {dummy: {hp: 193}}}
  - name: Unconscious
    sides: [[{creature: hexer, at: [0, 0], multiattack: 2}], [{creature: dummy, at: [2, 0], conditions: [unconscious]}]]
    script:
      - {do: use, with: zap, target: dummy, expect: {dummy: {hp: 196, speed: 0, has: [incapacitated, prone]}}}
      - {do: attack, with: sling, target: dummy, dice: {d20: 10, d6: 1}, expect: {dummy: {hp: 195}}}
      - {do: move, direction: e}
      - {do: attack, with: club, target: dummy, dice: {d20: [2, 10], d6: [1, 2]}, expect: {dummy: {hp: 192}}}
  - name: Immunity keeps a condition off
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: dummy, at: [1, 0], condition_immunities: prone}]]
    script:
      - {do: use, with: shove-prone, target: dummy, dice: {d20: 1}, expect: {dummy: {lacks: prone}}}
  - name: A caster that is killed outright loses its Concentration, and makes no save
    sides:
      - [{creature: dummy, id: priest, at: [0, 0], hp: 1, slots: [1], spells: [bless], spellcasting: {dc: 10}},
         {creature: dummy, id: blessed, at: [1, 0]}]
      - [{creature: hexer, at: [5, 0]}]
    script:
      - {do: cast, with: bless, targets: [blessed], expect: {priest: {concentrating: bless}, blessed: {has: bless}}}
      - {until: hexer}
      - {do: use, with: glare, target: priest, expect: {priest: {status: dead}, blessed: {lacks: bless}}}
