include: [../cast.yaml]
creatures:
  # Spell attacks at +5, and DC 13.
  - {id: caster, ac: 10, hp: 30, level: 1, abilities: {int: 16}, spellcasting: {ability: int}, slots: [4, 3, 2]}
tests:
  - name: "Animal Friendship: a Beast is Charmed until the caster's side harms it"
    sides:
      - [{creature: caster, at: [0, 0], spells: [animal-friendship]}, {creature: fighter, at: [2, 0]}]
      - [{creature: dummy, id: beast, at: [3, 0], type: beast}, {creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: animal-friendship, target: dummy, refused: bad_target}
      - {do: cast, with: animal-friendship, target: beast, dice: {d20: 12}, expect: {beast: {has: charmed}}}
      - {until: dummy}
      - {do: attack, with: club, target: beast, dice: {d20: 15}, expect: {beast: {has: charmed}}}
      - {until: fighter}
      - {do: attack, with: sword, target: beast, dice: {d20: 15, d8: 1}, expect: {beast: {lacks: charmed}}}
  - name: "Animal Friendship: harm to one Beast frees them all"
    sides:
      - [{creature: caster, at: [0, 0], spells: [animal-friendship], slots: [0, 1]}, {creature: fighter, at: [2, 0]}]
      - [{creature: dummy, id: beast, at: [3, 0], type: beast}, {creature: dummy, id: other, at: [4, 0], type: beast}]
    script:
      - {do: cast, with: animal-friendship, slot: 2, targets: [beast, other], dice: {d20: [2, 2]},
         expect: {other: {has: charmed}}}
      - {until: fighter}
      - {do: attack, with: sword, target: beast, dice: {d20: 15, d8: 1}, expect: {other: {lacks: charmed}}}

  - name: "Bane: a d4 off the attacks of those who fail"
    sides:
      - [{creature: caster, at: [0, 0], spells: [bane]}]
      - [{creature: dummy, id: a, at: [1, 0]}, {creature: dummy, id: b, at: [1, 1]}]
    script:
      - {do: cast, with: bane, targets: [a, b], dice: {d20: [12, 13]}, expect: {a: {has: bane}, b: {lacks: bane}}}
      - {until: a}
      - {do: attack, with: club, target: caster, dice: {d20: 12, d4: 3}, expect: {caster: {hp: 30}}}

  - name: "Bless: a d4 on attacks and saves"
    sides:
      - [{creature: caster, at: [0, 0], spells: [bless]}, {creature: fighter, at: [1, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: bless, targets: [caster, fighter]}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 2, d4: 3, d8: 1}, expect: {dummy: {hp: 196}}}
      - {until: dummy}
      - {do: use, with: shove-prone, target: fighter, dice: {d20: 8, d4: 2}, expect: {fighter: {lacks: prone}}}

  - name: "Burning Hands: a cone, upcast, with half on a save"
    sides:
      - [{creature: caster, at: [0, 1], spells: [burning-hands]}]
      - - {creature: dummy, id: a, at: [1, 1]}
        - {creature: dummy, id: b, at: [2, 2]}
        - {creature: dummy, id: c, at: [4, 1]}
    script:
      - {do: cast, with: burning-hands, point: [3, 1], slot: 2, dice: {d20: [1, 19], d6: 3x4},
         expect: {a: {hp: 188}, b: {hp: 194}, c: {hp: 200}}}

  - name: "Charm Person: a foe saves with Advantage, and damage frees it"
    sides:
      - [{creature: caster, at: [0, 0], spells: [charm-person]}, {creature: fighter, at: [2, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: charm-person, target: dummy, dice: {d20: [3, 12]}, expect: {dummy: {has: charmed}}}
      - {until: dummy}
      - {do: attack, with: club, target: caster, refused: charmed}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 15, d8: 1}, expect: {dummy: {lacks: charmed}}}

  - name: "Chromatic Orb: it leaps on a pair, and stops without one"
    sides:
      - [{creature: caster, at: [0, 0], spells: [chromatic-orb]}]
      - - {creature: dummy, id: a, at: [5, 0], resistances: acid}
        - {creature: dummy, id: b, at: [5, 3]}
        - {creature: dummy, id: c, at: [5, 6]}
    script:
      - {do: cast, with: chromatic-orb, targets: [a, b, c], refused: too_many_targets}
      - {do: cast, with: chromatic-orb, targets: [a, b, c], slot: 2, option: acid,
         dice: {d20: [9, 9], d8: [2, 3, 5, 2, 1, 2, 3, 4]},
         expect: {a: {hp: 194}, b: {hp: 190}, c: {hp: 200}}}

  - name: "Color Spray: Blinded until the caster's next turn ends"
    sides:
      - [{creature: caster, at: [0, 1], spells: [color-spray]}]
      - [{creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: color-spray, point: [3, 1], dice: {d20: 12}}
      - {do: end_turn, until: caster, expect: {dummy: {has: blinded}}}
      - {until: dummy, expect: {dummy: {lacks: blinded}}}

  - name: "Command: Grovel costs two targets their turns, and leaves them Prone"
    sides:
      - [{creature: caster, at: [0, 0], spells: [command]}]
      - [{creature: dummy, id: a, at: [1, 0]}, {creature: dummy, id: b, at: [1, 1]}]
    script:
      - {do: cast, with: command, targets: [a, b], slot: 2, option: grovel, dice: {d20: [12, 12]},
         expect: {a: {lacks: prone}}}
      - {until: a, expect: {a: {has: prone}}}
      - {do: use, with: stand, refused: cannot_act}
      - {do: attack, with: club, target: caster, refused: cannot_act}
      - {until: caster, expect: {b: {has: prone, lacks: command}}}

  - name: "Command: Halt lasts one turn"
    sides:
      - [{creature: caster, at: [0, 0], spells: [command]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: command, target: dummy, option: halt, dice: {d20: 12}}
      - {until: dummy}
      - {do: attack, with: club, target: caster, refused: cannot_act}
      - {do: move, direction: s, refused: no_movement}
      - {until: caster}
      - {until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 15}, expect: {caster: {hp: 20}}}

  - name: "Command: Flee is a Dash away"
    map: {size: [30, 1]}
    sides:
      - [{creature: caster, at: [0, 0], spells: [command]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: command, target: dummy, option: flee, dice: {d20: 12}}
      - {until: dummy, expect: {dummy: {at: [14, 0]}}}

  - name: "Command: Approach ends the turn beside the caster"
    map: {size: [30, 1]}
    sides:
      - [{creature: caster, at: [0, 0], spells: [command]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: command, target: dummy, option: approach, dice: {d20: 12}}
      - {until: dummy, expect: {dummy: {at: [1, 0]}}}
      - {do: attack, with: club, target: caster, refused: cannot_act}

  - name: "Command: Drop leaves no weapon for an Opportunity Attack"
    sides:
      - [{creature: caster, at: [0, 0], spells: [command]}]
      - [{creature: dummy, at: [1, 0], weapons: [longsword]}]
    script:
      - {do: cast, with: command, target: dummy, option: drop, dice: {d20: 12}}
      - {do: end_turn, until: caster}
      - {do: move, to: [0, 4], not_offered: longsword}

  - name: "Cure Wounds: two more dice for each slot level"
    sides:
      - [{creature: caster, at: [0, 0], spells: [cure-wounds]}, {creature: dummy, id: ally, at: [1, 0], current_hp: 1}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: cure-wounds, target: ally, slot: 2, dice: {d8: 5x4}, expect: {ally: {hp: 24}}}

  - name: "Dissonant Whispers: a Prone flier crawls by its walking Speed"
    map: {size: [30, 1]}
    sides:
      - [{creature: caster, at: [0, 0], spells: [dissonant-whispers]}]
      - [{creature: dummy, speed: {walk: 40, fly: 80}, conditions: [prone], at: [2, 0]}]
    script:
      - {do: cast, with: dissonant-whispers, target: dummy, dice: {d20: 1, d6: 3x3}, expect: {dummy: {at: [6, 0]}}}
  - name: "Dissonant Whispers: the target runs by its Reaction"
    map: {size: [30, 1]}
    sides:
      - [{creature: caster, at: [0, 0], spells: [dissonant-whispers]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: dissonant-whispers, target: dummy, dice: {d20: 12, d6: 3x3},
         expect: {dummy: {hp: 191, at: [8, 0], paid: [reaction]}}}
      - {do: end_turn, until: caster}
      - {do: cast, with: dissonant-whispers, target: dummy, slot: 2, dice: {d20: 13, d6: 3x4},
         expect: {dummy: {hp: 185, at: [8, 0]}}}

  - name: "Divine Favor: a d4 with a weapon, and none unarmed"
    sides:
      - [{creature: caster, at: [0, 0], spells: [divine-favor], weapons: [mace], multiattack: 2}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: divine-favor}
      - {do: attack, with: mace, target: dummy, dice: {d20: 15, d6: 3, d4: 2}, expect: {dummy: {hp: 195}}}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 15}, expect: {dummy: {hp: 194}}}

  - name: "Divine Smite: a third die against Undead, all doubled by a Critical Hit"
    sides:
      - [{creature: caster, at: [0, 0], spells: [divine-smite], weapons: [mace]}]
      - [{creature: dummy, at: [1, 0], type: undead}]
    script:
      - {do: attack, with: mace, target: dummy, take: divine-smite, dice: {d20: 20, d6: [1, 1], d8: 2x6},
         expect: {dummy: {hp: 186}}}

  - name: "Divine Smite: a thrown Javelin carries it, and a Dart does not"
    sides:
      - [{creature: caster, at: [0, 0], spells: [divine-smite], weapons: [javelin, dart], multiattack: 2}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: attack, with: dart, target: dummy, not_offered: divine-smite, dice: {d20: 15, d4: 1}}
      - {do: attack, with: javelin, target: dummy, take: divine-smite, dice: {d20: 15, d6: 1, d8: [2, 2]},
         expect: {dummy: {hp: 194}}}

  - name: "Divine Smite: not on another creature's turn"
    sides:
      - [{creature: dummy, at: [1, 0]}]
      - [{creature: caster, at: [0, 0], spells: [divine-smite], weapons: [mace]}]
    script:
      - {do: move, to: [3, 0], take: mace, not_offered: divine-smite, dice: {d20: 15, d6: 3},
         expect: {dummy: {hp: 197}}}

  - name: "Ensnaring Strike: a Large target has Advantage, and the vines hurt until it breaks out"
    sides:
      - [{creature: caster, at: [0, 0], spells: [ensnaring-strike], weapons: [mace]}]
      - [{creature: dummy, at: [1, 0], size: large}]
    script:
      - {do: attack, with: mace, target: dummy, take: ensnaring-strike, dice: {d20: [15, 3, 12], d6: 1},
         expect: {dummy: {hp: 199, has: restrained}}}
      - {until: dummy, dice: {d6: 4}, expect: {dummy: {hp: 195}}}
      - {do: use, with: escape, dice: {d20: 13}, expect: {dummy: {lacks: restrained}, caster: {concentrating: null}}}

  - name: "Entangle: it holds all but the caster, on Difficult Terrain"
    sides:
      - [{creature: caster, at: [2, 2], spells: [entangle]}]
      - [{creature: dummy, at: [4, 3]}]
    script:
      - {do: cast, with: entangle, point: [4, 4], dice: {d20: 12},
         expect: {dummy: {has: restrained}, caster: {lacks: restrained}}}
      - {until: dummy}
      - {do: use, with: escape, dice: {d20: 13}}
      - {do: move, direction: s, expect: {dummy: {lacks: restrained, movement: 20}}}

  - name: "Expeditious Retreat: a Dash now, and by a Bonus Action later"
    sides:
      - [{creature: caster, at: [0, 0], spells: [expeditious-retreat]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: expeditious-retreat, expect: {caster: {movement: 60}}}
      - {do: end_turn, until: caster}
      - {do: use, with: dash, cost: bonus, expect: {caster: {movement: 60, paid: [bonus]}}}

  - name: "Faerie Fire: an Invisible creature in the dark is shown, and attacked with Advantage"
    map: {light: dark}
    sides:
      - [{creature: caster, at: [0, 0], spells: [faerie-fire]}, {creature: fighter, at: [5, 4]}]
      - [{creature: dummy, at: [6, 4], conditions: [invisible]}]
    script:
      - {do: cast, with: faerie-fire, point: [8, 4], dice: {d20: 12}, view: {caster: {dummy: {seen: true}}}}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 10], d8: 1}, expect: {dummy: {hp: 196}}}

  - name: "False Life: five more for each slot level"
    sides:
      - [{creature: caster, at: [0, 0], spells: [false-life]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: false-life, slot: 3, dice: {d4: [1, 2]}, expect: {caster: {temp_hp: 17}}}

  - name: "Feather Fall: a falling ally lands unhurt"
    sides:
      - [{creature: fighter, at: [2, 0, 6], speed: {fly: 30}}, {creature: caster, at: [0, 0], spells: [feather-fall]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: drop-prone, take: feather-fall,
         expect: {fighter: {hp: 30, at: [2, 0]}, caster: {slots: [3, 3, 2]}}}

  - name: "Feather Fall: a Blinded caster catches its own fall"
    sides:
      - [{creature: caster, at: [0, 0, 6], speed: {fly: 30}, spells: [feather-fall], conditions: [blinded]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: drop-prone, take: feather-fall, expect: {caster: {hp: 30, at: [0, 0], slots: [3, 3, 2]}}}

  - name: "Find Familiar: it is no Beast"
    sides:
      - - {creature: caster, at: [0, 0], spells: [find-familiar, animal-friendship],
           precast: [{spell: find-familiar, form: cat}]}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: animal-friendship, target: summon-1, refused: bad_target}

  - name: "Find Familiar: it cannot attack, and can be put away and called back"
    order: [caster, dummy]
    sides:
      - - {creature: caster, at: [0, 0], spells: [find-familiar],
           precast: [{spell: find-familiar, form: cat, point: [1, 0]}]}
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {until: summon-1}
      - {do: attack, with: scratch, target: dummy, refused: cannot_act}
      - {until: caster}
      - {do: use, with: dismiss-familiar}
      - {until: dummy}
      - {do: attack, with: club, target: summon-1, refused: total_cover}
      - {until: caster}
      - {do: use, with: recall-familiar, point: [0, 6], expect: {summon-1: {at: [0, 6]}}}

  - name: "Fog Cloud: 20 feet more for each slot level, until Concentration ends"
    sides:
      - [{creature: caster, at: [0, 0], spells: [fog-cloud]}]
      - [{creature: dummy, id: a, at: [14, 0]}, {creature: dummy, id: b, at: [0, 5]}]
    script:
      - {do: cast, with: fog-cloud, point: [20, 0], slot: 2, view: {caster: {a: {seen: false}, b: {seen: true}}}}
      - {do: use, with: stop-concentrating, view: {caster: {a: {seen: true}}}}

  - name: "Goodberry: a Hit Point for a Bonus Action, to the caster or an ally who is handed one"
    sides:
      - - {creature: caster, at: [0, 0], spells: [goodberry], current_hp: 5}
        - {creature: fighter, at: [1, 0], current_hp: 5}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: goodberry}
      - {do: use, with: eat-goodberry, expect: {caster: {hp: 6}}}
      - {do: use, with: pass-goodberry, target: fighter}
      - {until: fighter}
      - {do: use, with: eat-passed-goodberry, expect: {fighter: {hp: 6}}}
      - {do: end_turn, until: fighter}
      - {do: use, with: eat-passed-goodberry, refused: requirement_unmet}

  - name: "Grease: a save as it appears, on entering, and on ending a turn there"
    sides:
      - [{creature: caster, at: [0, 0], spells: [grease]}]
      - [{creature: dummy, id: a, at: [5, 5]}, {creature: dummy, id: b, at: [3, 4]}]
    script:
      - {do: cast, with: grease, point: [5, 5], dice: {d20: 13}, expect: {a: {lacks: prone}}}
      - {until: b, dice: {d20: 12}, expect: {a: {has: prone}}}
      - {do: move, direction: e, dice: {d20: 12}, expect: {b: {has: prone, movement: 20}}}

  - name: "Guiding Bolt: Advantage on one attack, as late as the caster's next turn"
    sides:
      - [{creature: caster, at: [0, 0], spells: [guiding-bolt], weapons: [shortbow], multiattack: 2}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: guiding-bolt, target: dummy, slot: 2, dice: {d20: 5, d6: 2x5}, expect: {dummy: {hp: 190}}}
      - {do: end_turn, until: caster}
      - {do: attack, with: shortbow, target: dummy, dice: {d20: [1, 2]}, expect: {dummy: {lacks: guiding-bolt}}}

  - name: "Healing Word: a Bonus Action at 60 feet"
    sides:
      - - {creature: caster, at: [0, 0], spells: [healing-word]}
        - {creature: fighter, at: [12, 0], player: true, current_hp: 0}
      - [{creature: dummy, at: [5, 5]}]
    script:
      - {do: cast, with: healing-word, target: fighter, dice: {d4: [1, 2]}, expect: {fighter: {hp: 6, status: up}}}
      - {do: use, with: dodge}

  - name: "Hellish Rebuke: it answers damage from within 60 feet only"
    sides:
      - [{creature: dummy, id: far, at: [13, 0]}, {creature: dummy, id: near, at: [12, 2]}]
      - [{creature: caster, at: [0, 0], spells: [hellish-rebuke]}]
    script:
      - {do: attack, with: sling, target: caster, not_offered: hellish-rebuke, dice: {d20: 15}}
      - {until: near}
      - {do: attack, with: sling, target: caster, take: hellish-rebuke, dice: {d20: [15, 13], d10: [5, 6]},
         expect: {near: {hp: 195}}}

  - name: "Hellish Rebuke: not for damage that comes with paralysis, but for damage that comes with a fall"
    sides:
      - - id: lich
          creature: dummy
          at: [1, 0]
          actions:
            - {id: touch, cost: free, attack: melee, to_hit: 9, damage: 1 cold, on_hit: {condition: paralyzed}}
            - {id: roar, cost: free, range: 30, do: {save: wis, dc: 30, damage: 1 psychic, fail: {condition: stunned}}}
            - {id: trip, cost: free, attack: melee, to_hit: 9, damage: 1 cold, on_hit: {condition: prone}}
      - [{creature: caster, id: a, at: [0, 0], spells: [hellish-rebuke]},
         {creature: caster, id: b, at: [0, 1], spells: [hellish-rebuke]},
         {creature: caster, id: c, at: [1, 1], spells: [hellish-rebuke]}]
    script:
      - {do: attack, with: touch, target: a, not_offered: hellish-rebuke, dice: {d20: 15}, expect: {a: {hp: 29}}}
      - {do: use, with: roar, target: b, not_offered: hellish-rebuke, dice: {d20: 1}, expect: {b: {hp: 29}}}
      - {do: attack, with: trip, target: c, take: hellish-rebuke, dice: {d20: [15, 1], d10: [5, 6]},
         expect: {lich: {hp: 189}, c: {has: prone}}}

  - name: "Heroism: fear lifts, and each turn starts with Temporary Hit Points"
    sides:
      - [{creature: caster, at: [0, 0], spells: [heroism]}, {creature: fighter, at: [1, 0], conditions: [frightened]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: heroism, target: fighter, expect: {fighter: {temp_hp: 0, lacks: frightened}}}
      - {until: fighter, expect: {fighter: {temp_hp: 3}}}

  - name: "Hex: a d6 on the caster's hits, and Disadvantage on checks of one ability"
    sides:
      - [{creature: caster, at: [0, 0], spells: [hex], weapons: [mace]}, {creature: fighter, at: [2, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: hex, target: dummy, option: dex}
      - {do: attack, with: mace, target: dummy, dice: {d20: 15, d6: [1, 4]}, expect: {dummy: {hp: 195}}}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 15, d8: 1}, expect: {dummy: {hp: 191}}}
      - {until: dummy}
      - {do: use, with: check, skill: stealth, dice: {d20: [5, 6]}}
      - {do: use, with: check, skill: athletics, dice: {d20: 5}}

  - name: "Hex: it moves on a turn after its victim drops"
    sides:
      - [{creature: caster, at: [0, 0], spells: [hex], weapons: [mace]}]
      - [{creature: dummy, id: a, at: [1, 0], hp: 2}, {creature: dummy, id: b, at: [1, 1]}]
    script:
      - {do: cast, with: hex, target: a}
      - {do: end_turn, until: caster}
      - {do: use, with: move-hex, target: b, refused: requirement_unmet}
      - {do: attack, with: mace, target: a, dice: {d20: 15, d6: [1, 1]}, expect: {a: {status: dead}}}
      - {do: use, with: move-hex, target: b, refused: requirement_unmet}
      - {do: end_turn, until: caster}
      - {do: use, with: move-hex, target: b}
      - {do: attack, with: mace, target: b, dice: {d20: 15, d6: [1, 4]}, expect: {b: {hp: 195}}}
      - {do: end_turn, until: caster}
      - {do: use, with: move-hex, target: b, refused: requirement_unmet}

  - name: "Hideous Laughter: it cannot rise, and damage gives a save with Advantage"
    sides:
      - [{creature: caster, at: [0, 0], spells: [hideous-laughter]}, {creature: fighter, at: [2, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: hideous-laughter, target: dummy, dice: {d20: 12},
         expect: {dummy: {has: [prone, incapacitated]}}}
      - {until: dummy}
      - {do: use, with: stand, refused: cannot_act}
      - {until: fighter, dice: {d20: 12}}
      - {do: attack, with: sword, target: dummy, dice: {d20: [15, 15, 2, 13], d8: 1},
         expect: {dummy: {has: prone, lacks: incapacitated}}}

  - name: "Hunter's Mark: a d6 on hits, and it moves as soon as the quarry drops"
    sides:
      - [{creature: caster, at: [0, 0], spells: [hunters-mark], weapons: [mace], multiattack: 2}]
      - [{creature: dummy, id: a, at: [1, 0], hp: 2}, {creature: dummy, id: b, at: [1, 1]}]
    script:
      - {do: cast, with: hunters-mark, target: a}
      - {do: attack, with: mace, target: b, dice: {d20: 15, d6: 1}, expect: {b: {hp: 199}}}
      - {do: end_turn, until: caster}
      - {do: attack, with: mace, target: a, dice: {d20: 15, d6: [1, 1]}, expect: {a: {status: dead}}}
      - {do: use, with: move-hunters-mark, target: b}
      - {do: attack, with: mace, target: b, dice: {d20: 15, d6: [1, 4]}, expect: {b: {hp: 194}}}

  - name: "Hunter's Mark: Advantage to search for a hidden quarry"
    sides:
      - [{creature: caster, at: [0, 0], spells: [hunters-mark]}]
      - - {creature: dummy, at: [9, 0],
           traits: [{name: Fade, triggers: {when: turn_start, do: {condition: invisible}}}]}
    script:
      - {do: cast, with: hunters-mark, target: dummy}
      - {until: dummy}
      - {do: use, with: hide, dice: {d20: 16}}
      - {until: caster}
      - {do: use, with: search, dice: {d20: [2, 17]}, expect: {dummy: {hidden: false}}}
