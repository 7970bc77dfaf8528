include: [../cast.yaml]
creatures:
  # Spell attacks at +5, and DC 13.
  - {id: caster, ac: 10, hp: 30, level: 1, abilities: {int: 16}, spellcasting: {ability: int}, slots: [4, 3, 2]}
tests:
  - name: "Acid Splash: a failed save takes it all, and a success nothing"
    sides:
      - [{creature: caster, at: [0, 0], spells: [acid-splash], level: 5}]
      - - {creature: dummy, id: a, at: [5, 5]}
        - {creature: dummy, id: b, at: [4, 5]}
        - {creature: dummy, id: c, at: [7, 5]}
    script:
      - {do: cast, with: acid-splash, point: [5, 5], dice: {d20: [13, 14], d6: [3, 4]},
         expect: {a: {hp: 193}, b: {hp: 200}, c: {hp: 200}}}

  - name: "Chill Touch: no healing until the caster's next turn ends"
    sides:
      - [{creature: caster, at: [0, 0], spells: [chill-touch]}]
      - [{creature: caster, id: foe, at: [1, 0], spells: [cure-wounds]}]
    script:
      - {do: cast, with: chill-touch, target: foe, dice: {d20: 5, d10: 9}, expect: {foe: {hp: 21}}}
      - {until: foe}
      - {do: cast, with: cure-wounds, target: foe, other_dice: true, expect: {foe: {hp: 21}}}
      - {until: caster, expect: {foe: {has: chill-touch}}}
      - {until: foe, expect: {foe: {lacks: chill-touch}}}

  - name: "Dancing Lights: it lights 10 feet around, moves, and goes out beyond 120 feet"
    map: {size: [40, 10], light: dark}
    sides:
      - [{creature: caster, at: [2, 0], spells: [dancing-lights]}]
      - [{creature: dummy, at: [10, 0]}]
    script:
      - {do: cast, with: dancing-lights, point: [9, 0], view: {caster: {dummy: {seen: true}}}}
      - {do: use, with: move-dancing-lights, point: [22, 0], refused: out_of_range}
      - {do: use, with: move-dancing-lights, point: [21, 0], view: {caster: {dummy: {seen: false}}}}
      - {until: dummy}
      - {until: caster}
      - {do: use, with: move-dancing-lights, point: [26, 0], expect: {caster: {concentrating: dancing-lights}}}
      - {do: move, to: [1, 0], state: {zones: []}}

  - name: "Dancing Lights: separate lights, 20 feet apart at most"
    map: {size: [30, 20], light: dark}
    sides:
      - [{creature: caster, at: [0, 0], spells: [dancing-lights]}]
      - [{creature: dummy, id: a, at: [8, 0]}, {creature: dummy, id: b, at: [16, 1]}]
    script:
      - {do: cast, with: dancing-lights, points: [[10, 0], [15, 0]], refused: out_of_range}
      - {do: cast, with: dancing-lights, points: [[10, 0], [14, 0]],
         view: {caster: {a: {seen: true}, b: {seen: true}}}}

  - name: "Eldritch Blast: two beams at level 5, each with its own roll"
    sides:
      - [{creature: caster, at: [0, 0], spells: [eldritch-blast], level: 5}]
      - [{creature: dummy, id: a, at: [5, 0]}, {creature: dummy, id: b, at: [5, 2]}]
    script:
      - {do: cast, with: eldritch-blast, targets: [a, b, a], refused: too_many_targets}
      - {do: cast, with: eldritch-blast, targets: [a, b], dice: {d20: [4, 3], d10: 7},
         expect: {a: {hp: 193}, b: {hp: 200}}}

  - name: "Fire Bolt: three dice at level 11"
    sides:
      - [{creature: caster, at: [0, 0], spells: [fire-bolt], level: 11}]
      - [{creature: dummy, at: [24, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 3, d10: [1, 2, 3]}, expect: {dummy: {hp: 194}}}

  - name: "Guidance: a d4 on each check of the one skill"
    sides:
      - [{creature: caster, at: [0, 0], spells: [guidance]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: guidance, target: caster, skill: athletics}
      - {do: use, with: check, skill: athletics, dice: {d20: 5, d4: 2}}
      - {do: use, with: check, skill: stealth, dice: {d20: 5}}
      - {do: use, with: check, skill: athletics, dice: {d20: 5, d4: 2}, expect: {caster: {concentrating: guidance}}}

  - name: "Light: it shows a creature at 40 feet and not at 45"
    map: {light: dark}
    sides:
      - [{creature: caster, at: [0, 0], spells: [light]}]
      - [{creature: dummy, id: a, at: [8, 0]}, {creature: dummy, id: b, at: [9, 1]}]
    script:
      - {do: cast, with: light, view: {caster: {a: {seen: true}, b: {seen: false}}}}

  - name: "Poison Spray: a d12 within 30 feet"
    sides:
      - [{creature: caster, at: [0, 0], spells: [poison-spray]}]
      - [{creature: dummy, id: a, at: [6, 0]}, {creature: dummy, id: b, at: [7, 1]}]
    script:
      - {do: cast, with: poison-spray, target: b, refused: out_of_range}
      - {do: cast, with: poison-spray, target: a, dice: {d20: 5, d12: 11}, expect: {a: {hp: 189}}}

  - name: "Produce Flame: it gives light, and is hurled turn after turn"
    map: {light: dark}
    sides:
      - [{creature: caster, at: [0, 0], spells: [produce-flame], level: 5}]
      - [{creature: dummy, at: [8, 0]}]
    script:
      - {do: cast, with: produce-flame, view: {caster: {dummy: {seen: true}}}}
      - {do: use, with: hurl-produced-flame, target: dummy, dice: {d20: 4, d8: [2, 3]}, expect: {dummy: {hp: 195}}}
      - {until: dummy}
      - {until: caster}
      - {do: use, with: hurl-produced-flame, target: dummy, dice: {d20: 4, d8: [2, 3]}, expect: {dummy: {hp: 190}}}

  - name: "Ray of Frost: slowed until the caster's next turn"
    sides:
      - [{creature: caster, at: [0, 0], spells: [ray-of-frost]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: ray-of-frost, target: dummy, dice: {d20: 5, d8: 6}, expect: {dummy: {hp: 194, speed: 20}}}
      - {until: caster, do: end_turn, expect: {dummy: {speed: 30}}}

  - name: "Resistance: a d4 off the chosen type, once a turn"
    sides:
      - [{creature: caster, at: [0, 0], spells: [resistance]}, {creature: dummy, id: ally, at: [1, 0]}]
      - [{creature: dummy, at: [2, 0], multiattack: 2}, {creature: fighter, at: [2, 1]}]
    script:
      - {do: cast, with: resistance, target: ally, option: bludgeoning}
      - {until: dummy}
      - {do: attack, with: club, target: ally, dice: {d20: 15, d4: 3}, expect: {ally: {hp: 193}}}
      - {do: attack, with: club, target: ally, dice: {d20: 15}, expect: {ally: {hp: 183}}}
      - {until: fighter}
      - {do: attack, with: sword, target: ally, dice: {d20: 15, d8: 1}, expect: {ally: {hp: 179}}}
      - {until: dummy}
      - {do: attack, with: club, target: ally, dice: {d20: 15, d4: 1}, expect: {ally: {hp: 170}}}

  - name: "Sacred Flame: cover does not help the save"
    map: {rows: ["...o."]}
    sides:
      - [{creature: caster, at: [0, 0], spells: [sacred-flame]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: sacred-flame, target: dummy, dice: {d20: 12, d8: 5}, expect: {dummy: {hp: 195}}}

  - name: "Shillelagh: the casting ability, a bigger die, and either damage type"
    sides:
      - [{creature: caster, at: [0, 0], spells: [shillelagh], level: 5, weapons: [club], multiattack: 2}]
      - [{creature: dummy, at: [1, 0], resistances: bludgeoning}]
    script:
      - {do: cast, with: shillelagh}
      - {do: attack, with: club, target: dummy, dice: {d20: 4, d10: 9}, expect: {dummy: {hp: 188}}}
      - {do: use, with: shillelagh-plain-blow}
      - {do: attack, with: club, target: dummy, dice: {d20: 4, d10: 9},
         expect: {dummy: {hp: 182}, caster: {has: shillelagh}}}

  - name: "Shillelagh: it needs the right weapon"
    sides:
      - [{creature: caster, at: [0, 0], spells: [shillelagh], weapons: [longsword]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: shillelagh, refused: requirement_unmet}

  - name: "Shocking Grasp: the target makes no Opportunity Attack"
    sides:
      - [{creature: caster, at: [0, 0], spells: [shocking-grasp]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: shocking-grasp, target: dummy, dice: {d20: 5, d8: 4},
         expect: {dummy: {hp: 196, has: shocking-grasp}}}
      - {do: move, to: [0, 4], not_offered: club}
      - {until: dummy, expect: {dummy: {lacks: shocking-grasp}}}

  - name: "Sorcerous Burst: eights add dice, up to the casting modifier"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sorcerous-burst]}]
      - [{creature: dummy, at: [5, 0], resistances: cold}]
    script:
      - {do: cast, with: sorcerous-burst, target: dummy, option: cold, dice: {d20: 5, d8: 8x4},
         expect: {dummy: {hp: 184}}}

  - name: "Spare the Dying: 15 feet at first"
    sides:
      - - {creature: caster, at: [0, 0], spells: [spare-the-dying]}
        - {creature: fighter, at: [4, 0], player: true, current_hp: 0}
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: spare-the-dying, target: fighter, refused: bad_target}
      - {do: move, to: [1, 0]}
      - {do: cast, with: spare-the-dying, target: fighter, expect: {fighter: {status: stable}}}

  - name: "Spare the Dying: 60 feet at level 11"
    sides:
      - - {creature: caster, at: [0, 0], spells: [spare-the-dying], level: 11}
        - {creature: fighter, at: [13, 0], player: true, current_hp: 0}
      - [{creature: dummy, at: [9, 5]}]
    script:
      - {do: cast, with: spare-the-dying, target: fighter, refused: bad_target}
      - {do: move, to: [1, 0]}
      - {do: cast, with: spare-the-dying, target: fighter, expect: {fighter: {status: stable}}}

  - name: "Starry Wisp: an Invisible target glows in the dark until the caster's next turn ends"
    map: {light: dark}
    sides:
      - [{creature: caster, at: [0, 0], spells: [starry-wisp]}]
      - [{creature: dummy, at: [5, 0], conditions: [invisible]}]
    script:
      - {do: cast, with: starry-wisp, target: dummy, dice: {d20: 5, d8: 4}, expect: {dummy: {hp: 196}}}
      - {do: end_turn, until: caster, view: {caster: {dummy: {seen: true}}}}
      - {until: dummy, view: {caster: {dummy: {seen: false}}}}

  - name: "True Strike: one weapon attack by the casting ability, as Radiant damage"
    sides:
      - [{creature: caster, at: [0, 0], spells: [true-strike], level: 5, weapons: [mace]}]
      - [{creature: dummy, at: [1, 0], resistances: bludgeoning}]
    script:
      - {do: cast, with: true-strike, take: mace, dice: {d20: 4, d6: [5, 2]},
         expect: {dummy: {hp: 190}, caster: {lacks: true-strike}}}

  - name: "True Strike: the weapon's own type, and no extra die before level 5"
    sides:
      - [{creature: caster, at: [0, 0], spells: [true-strike], weapons: [mace]}]
      - [{creature: dummy, at: [1, 0], resistances: bludgeoning}]
    script:
      - {do: cast, with: true-strike, option: normal, take: mace, dice: {d20: 5, d6: 5}, expect: {dummy: {hp: 196}}}

  - name: "Vicious Mockery: Disadvantage on the next attack only"
    sides:
      - [{creature: caster, at: [0, 0], spells: [vicious-mockery]}]
      - [{creature: dummy, at: [1, 0], multiattack: 2}]
    script:
      - {do: cast, with: vicious-mockery, target: dummy, dice: {d20: 12, d6: 4}, expect: {dummy: {hp: 196}}}
      - {until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: [15, 2]}, expect: {caster: {hp: 30}}}
      - {do: attack, with: club, target: caster, dice: {d20: 15}, expect: {caster: {hp: 20}}}
