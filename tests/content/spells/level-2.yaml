include: [../cast.yaml]
creatures:
  - id: caster
    ac: 10
    hp: 100
    abilities: {int: 16}
    spellcasting: {ability: int, dc: 13, to_hit: 5}
    slots: [4, 4, 4, 4, 4, 4]
    spells: [acid-arrow, aid, alter-self, barkskin, blindness-deafness, blur, calm-emotions, continual-flame, darkness,
             darkvision, dragons-breath, enhance-ability, enlarge-reduce, find-steed, flame-blade, flaming-sphere,
             gust-of-wind, heat-metal, hold-person]
sides:
  - [{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6]}]
  - [{creature: dummy, at: [6, 5]}]
tests:
  - name: "Acid Arrow: a hit burns again once, and both parts grow with the slot"
    sides: &apart [[{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6]}], [{creature: dummy, at: [9, 5]}]]
    script:
      - {do: cast, with: acid-arrow, slot: 3, target: dummy, dice: {d20: 5, d4: 2x5}, expect: {dummy: {hp: 190}}}
      - {until: dummy}
      - {until: caster, dice: {d4: 3x3}, expect: {dummy: {hp: 181}}}
      - {do: end_turn, until: caster, expect: {dummy: {hp: 181}}}
  - name: "Acid Arrow: a miss deals half and nothing later"
    sides: *apart
    script:
      - {do: cast, with: acid-arrow, target: dummy, dice: {d20: 4, d4: [2, 2, 2, 3]}}
      - {do: end_turn, until: caster, expect: {dummy: {hp: 196}}}
  - name: "Aid: raises Hit Points and their maximum by 5 a level"
    script:
      - {do: cast, with: aid, slot: 3, targets: [caster, fighter],
         expect: {caster: {hp: 110, max_hp: 110}, fighter: {hp: 40, max_hp: 40}}}
  - name: "Alter Self: claws use the casting ability, until gills replace them"
    script:
      - {do: cast, with: alter-self, option: slashing}
      - {do: end_turn, until: caster}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 5, d6: 4}, expect: {dummy: {hp: 193}}}
      - {do: end_turn, until: caster}
      - {do: use, with: alter-again, option: aquatic}
      - {do: end_turn, until: caster}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 8}, expect: {dummy: {hp: 192}}}
  - name: "Alter Self: gills bring a Swim Speed"
    map: {size: [12, 12], underwater: true}
    sides: *apart
    script:
      - {do: cast, with: alter-self, option: aquatic}
      - {do: move, to: [5, 1], expect: {caster: {movement: 10}}}
  - name: "Barkskin: AC is at least 17"
    script:
      - {do: cast, with: barkskin, target: dummy, refused: bad_target}
      - {do: cast, with: barkskin, target: fighter, expect: {fighter: {ac: 17}}}
  - name: "Blindness/Deafness: blinds until a later save"
    script:
      - {do: cast, with: blindness-deafness, target: dummy, dice: {d20: 12}, expect: {dummy: {has: blinded}}}
      - {do: end_turn, until: caster, dice: {d20: 13}, expect: {dummy: {lacks: blinded}}}
      - {do: cast, with: blindness-deafness, option: deafened, slot: 3, targets: [fighter, dummy], dice: {d20: [1, 1]},
         expect: {dummy: {has: deafened}, fighter: {has: deafened}}}
  - name: "Blur: hinders an attacker without Blindsight"
    sides:
      - [{creature: caster, at: [5, 5]}]
      - [{creature: dummy, at: [6, 5]}, {creature: dummy, id: bat, senses: {blindsight: 10}, at: [4, 5]}]
    script:
      - {do: cast, with: blur, until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: [18, 2]}, until: bat}
      - {do: attack, with: club, target: caster, dice: {d20: 2}, expect: {caster: {hp: 100}}}
  - name: "Calm Emotions: suppresses an ally's fear, and stills a foe until it sees a friend hurt"
    sides:
      - [{creature: caster, at: [0, 0]}, {creature: fighter, at: [8, 5], conditions: [frightened]}]
      - [{creature: dummy, at: [9, 5]}, {creature: dummy, id: beast, type: beast, at: [8, 6]}]
    script:
      - {do: cast, with: calm-emotions, point: [9, 5], dice: {d20: 12}, expect: {fighter: {lacks: frightened}}}
      - {until: dummy}
      - {do: attack, with: club, target: fighter, refused: cannot_act}
      - {until: fighter}
      - {do: attack, with: sword, target: beast, dice: {d20: 10, d8: 1}, expect: {dummy: {lacks: calm-emotions}}}
      - {until: caster}
      - {do: use, with: stop-concentrating, expect: {fighter: {has: frightened}}}
  - name: "Continual Flame: lights 40 feet"
    map: &night {size: [20, 20], light: dark}
    sides: &near_and_far
      - [{creature: caster, at: [0, 0]}]
      - [{creature: dummy, at: [8, 0]}, {creature: dummy, id: far, at: [0, 9]}]
    script:
      - {do: cast, with: continual-flame, target: caster, view: {caster: {dummy: {seen: true}, far: {seen: false}}}}
  - name: "Darkness: defeats Darkvision"
    sides: [[{creature: caster, at: [0, 5], senses: {darkvision: 120}}], [{creature: dummy, at: [9, 5]}]]
    script:
      - {do: cast, with: darkness, point: [9, 5], view: {caster: {dummy: {seen: false}}}}
  - name: "Darkness: dispels a level 2 light, there at first or made later"
    sides: [[{creature: caster, at: [0, 5]}], [{creature: caster, id: foe, at: [9, 5], precast: [flame-blade]}]]
    script:
      - {do: cast, with: darkness, point: [9, 5], until: foe, expect: {foe: {concentrating: null}}}
      - {do: cast, with: flame-blade, until: caster, expect: {foe: {concentrating: null}}}
  - name: "Darkness: leaves a light that is no spell"
    map: {size: [20, 20], light: dark, lights: [{at: [9, 5], bright: 20}]}
    sides: *apart
    script:
      - {do: cast, with: darkness, point: [9, 5]}
      - {do: use, with: stop-concentrating, view: {caster: {dummy: {seen: true}}}}
  - name: "Darkvision: sees 150 feet in the dark"
    map: {size: [40, 40], light: dark}
    sides:
      - [{creature: caster, at: [0, 0]}]
      - [{creature: dummy, at: [30, 0]}, {creature: dummy, id: far, at: [0, 31]}]
    script:
      - {do: cast, with: darkvision, target: caster, view: {caster: {dummy: {seen: true}, far: {seen: false}}}}
  - name: "Dragon's Breath: the target exhales at the caster's DC and slot"
    sides:
      - [{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6]}]
      - [{creature: dummy, at: [7, 6], vulnerabilities: [cold]}]
    script:
      - {do: cast, with: dragons-breath, option: cold, slot: 3, target: fighter, until: fighter}
      - {do: use, with: exhale, point: [8, 6], dice: {d20: 12, d6: 3x4}, expect: {dummy: {hp: 176}}}
  - name: "Enhance Ability: each target has Advantage with its own ability"
    script:
      - {do: cast, with: enhance-ability, option: str, slot: 3, targets: [caster, fighter]}
      - {do: use, with: enhance-otherwise, option: dex, target: fighter}
      - {do: use, with: check, skill: athletics, dice: {d20: [3, 4]}, until: fighter}
      - {do: use, with: check, skill: athletics, dice: {d20: 3}}
      - {do: use, with: check, skill: stealth, dice: {d20: [3, 4]}, expect: {fighter: {has: enhance-ability}}}
  - name: "Enlarge/Reduce: an enlarged ally is Large, stronger and hits harder"
    script:
      - {do: cast, with: enlarge-reduce, option: enlarge, target: fighter, until: fighter,
         expect: {fighter: {size: large}}}
      - {do: use, with: check, skill: athletics, dice: {d20: [3, 4]}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 10, d8: 4, d4: 2}, expect: {dummy: {hp: 191}}}
  - name: "Enlarge/Reduce: a reduced foe deals less, but at least 1"
    script:
      - {do: cast, with: enlarge-reduce, option: reduce, target: dummy, dice: {d20: 12}, until: dummy,
         expect: {dummy: {size: small}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 15, d4: 3}, expect: {fighter: {hp: 23}}}
      - {do: end_turn, until: dummy}
      - {do: attack, with: unarmed-strike, target: fighter, dice: {d20: 15, d4: 3}, expect: {fighter: {hp: 22}}}
  - name: "Find Steed: its numbers follow the slot, and a second replaces it"
    script:
      - {do: cast, with: find-steed, slot: 4, point: [7, 5], until: celestial-steed-1,
         expect: {celestial-steed-1: {hp: 45, ac: 14}}}
      - {do: attack, with: otherworldly-slam, target: dummy, dice: {d20: 5, d8: 3}, expect: {dummy: {hp: 193}}}
      - {do: use, with: healing-touch, target: dummy, dice: {d8: [1, 1]}, expect: {dummy: {hp: 199}}}
      - {do: move, direction: up, until: caster, expect: {celestial-steed-1: {at: [7, 5, 1]}}}
      - {do: cast, with: find-steed, option: fey, point: [2, 2], until: fey-steed-1,
         expect: {fey-steed-1: {hp: 25, ac: 12}, celestial-steed-1: {status: fled}}}
      - {do: use, with: fey-step, point: [14, 2], expect: {fey-steed-1: {at: [14, 2]}}}
  - name: "Find Steed: a fiend's glare lasts through its master's next turn"
    script:
      - {do: cast, with: find-steed, option: fiend, point: [7, 5], until: fiend-steed-1}
      - {do: use, with: fell-glare, target: dummy, dice: {d20: 12}, until: caster, expect: {dummy: {has: frightened}}}
      - {do: end_turn, expect: {dummy: {lacks: frightened}}}
  - name: "Find Steed: it shares a spell's healing within 5 feet"
    sides:
      - - {creature: caster, at: [5, 5], current_hp: 50, spells: [find-steed, cure-wounds]}
      - [{creature: dummy, at: [8, 5]}]
    script:
      - {do: cast, with: find-steed, point: [6, 5], until: dummy}
      - {do: attack, with: club, target: celestial-steed-1, dice: {d20: 15}, until: caster}
      - {do: cast, with: cure-wounds, target: caster, dice: {d8: [1, 2]}, until: caster,
         expect: {caster: {hp: 56}, celestial-steed-1: {hp: 21}}}
      - {do: move, to: [4, 5]}
      - {do: cast, with: cure-wounds, target: caster, dice: {d8: [1, 2]}, expect: {celestial-steed-1: {hp: 21}}}
  - name: "Find Steed: its rider stays on through a Fey Step, and it fights alone under a stunned one"
    sides:
      - [{creature: caster, at: [5, 5]}]
      - [{creature: dummy, at: [16, 5], actions: {name: Daze, range: 60, do: {condition: stunned}}}]
    script:
      - {do: cast, with: find-steed, option: fey, point: [6, 5]}
      - {do: use, with: mount, target: fey-steed-1}
      - {actor: fey-steed-1, do: use, with: fey-step, point: [14, 5],
         expect: {fey-steed-1: {at: [14, 5]}, caster: {mount: fey-steed-1}}}
      - {until: dummy}
      - {do: use, with: daze, target: caster, until: fey-steed-1}
      - {do: attack, with: otherworldly-slam, target: dummy, dice: {d20: 5, d8: 3}, expect: {dummy: {hp: 195}}}
  - name: "Flame Blade: strikes for 3d6 and the modifier, and sheds light"
    map: *night
    script:
      - {do: cast, with: flame-blade, slot: 3}
      - {do: use, with: flame-blade-strike, target: dummy, dice: {d20: 5, d6: 2x4}, expect: {dummy: {hp: 189}}}
  - name: "Flaming Sphere: burns whom it rams, and who ends a turn beside it"
    sides: *apart
    script:
      - {do: cast, with: flaming-sphere, slot: 3, point: [13, 5]}
      - {do: use, with: ram-sphere, target: dummy, dice: {d20: 12, d6: 4x3}, until: dummy, expect: {dummy: {hp: 188}}}
      - {until: caster, dice: {d20: 13, d6: 4x3}, expect: {dummy: {hp: 182}}}
      - {do: use, with: roll-sphere, point: [17, 5], refused: out_of_range}
      - {do: use, with: roll-sphere, point: [11, 5], until: caster, expect: {dummy: {hp: 182}}}
  - name: "Flaming Sphere: needs a free space, and its Bright Light of 20 feet goes with it"
    map: *night
    sides:
      - [{creature: caster, at: [0, 5], senses: {darkvision: 60}}]
      - - creature: dummy
          at: [9, 5]
          traits: {name: Basking, modifiers: {ac: 1, if: {self: {in_light: bright}}}}
    script:
      - {do: cast, with: flaming-sphere, point: [9, 5], refused: occupied}
      - {do: cast, with: flaming-sphere, point: [5, 5], expect: {dummy: {ac: 11}}}
      - {do: use, with: roll-sphere, point: [4, 5], expect: {dummy: {ac: 10}}}
  - name: "Gust of Wind: pushes, slows an approach, and turns on a later turn"
    sides: [[{creature: caster, at: [5, 5]}], [{creature: dummy, at: [7, 5]}]]
    script:
      - {do: cast, with: gust-of-wind, point: [15, 5], dice: {d20: 12}, expect: {dummy: {at: [10, 5]}}}
      - {do: use, with: turn-gust, point: [5, 15], refused: requirement_unmet}
      - {until: dummy}
      - {do: move, direction: w, expect: {dummy: {movement: 20}}}
      - {until: caster, dice: {d20: 12}, expect: {dummy: {at: [12, 5]}}}
      - {do: use, with: turn-gust, point: [5, 15], until: caster, expect: {dummy: {at: [12, 5]}}}
  - name: "Gust of Wind: puts out a torch, and a lantern half the time"
    map: *night
    sides: [[{creature: caster, at: [5, 5]}], [{creature: dummy, at: [7, 5], gains: [torch, lantern]}]]
    script:
      - {do: cast, with: gust-of-wind, point: [15, 5], dice: {d20: 13, d2: 2}, view: {caster: {dummy: {seen: false}}}}
  - name: "Gust of Wind: blows a gas away"
    sides:
      - [{creature: caster, at: [5, 5]}]
      - [{creature: caster, id: foe, at: [25, 25], spells: [cloudkill], precast: [{spell: cloudkill, point: [15, 5]}]}]
    script:
      - {expect: {foe: {concentrating: cloudkill}}}
      - {do: cast, with: gust-of-wind, point: [15, 5], expect: {foe: {concentrating: null}}}
  - name: "Heat Metal: armor burns, hinders, and burns again on a later turn"
    sides: [[{creature: caster, at: [5, 5]}], [{creature: dummy, at: [6, 5], armor: chain-mail}]]
    script:
      - {do: cast, with: heat-metal, slot: 3, target: dummy, dice: {d8: 4x3}, expect: {dummy: {hp: 188}}}
      - {do: use, with: reheat-metal, target: dummy, refused: requirement_unmet}
      - {until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: [18, 2]}, until: caster}
      - {do: use, with: reheat-metal, target: dummy, dice: {d8: 2x3}, expect: {dummy: {hp: 182}}}
  - name: "Heat Metal: a weapon is dropped on a failed save"
    sides: [[{creature: caster, at: [5, 5]}], [{creature: dummy, at: [6, 5], weapons: [longsword]}]]
    script:
      - {do: cast, with: heat-metal, option: armor, target: dummy, refused: bad_target}
      - {do: cast, with: heat-metal, option: weapon, target: dummy, dice: {d8: 4x2, d20: 12},
         expect: {dummy: {hp: 192, dropped: [{weapon: longsword, at: [6, 5], taken_by: null}]}}}
  - name: "Hold Person: paralyzes a Humanoid until it saves"
    sides:
      - [{creature: caster, at: [5, 5]}]
      - [{creature: dummy, at: [6, 5]}, {creature: dummy, id: beast, type: beast, at: [8, 6]}]
    script:
      - {do: cast, with: hold-person, target: beast, refused: bad_target}
      - {do: cast, with: hold-person, target: dummy, dice: {d20: 12}, expect: {dummy: {has: paralyzed}}}
      - {do: end_turn, until: caster, dice: {d20: 13}, expect: {dummy: {lacks: paralyzed}}}
