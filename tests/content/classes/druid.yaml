include: [../cast.yaml]
creatures:
  - {id: d2, class: druid, level: 2, feats: [],
     abilities: &scores {str: 10, dex: 10, con: 10, int: 10, wis: 16, cha: 10}}
  - {id: d3, class: druid, level: 3, feats: [], abilities: *scores}
  - {id: d5, class: druid, level: 5, feats: [], abilities: *scores}
  - {id: d6, class: druid, level: 6, feats: [], abilities: *scores}
  - {id: d8, class: druid, level: 8, feats: [], abilities: *scores}
  - {id: d15, class: druid, level: 15, feats: [], abilities: *scores}
  - {id: d18, class: druid, level: 18, feats: [], abilities: *scores, spells: [starry-wisp, revivify]}
  - {id: d20, class: druid, level: 20, feats: [], abilities: *scores}
  - {id: mauler, class: druid, level: 7, feats: [], abilities: *scores, choices: {elemental-fury: primal-strike}}
  - {id: polar, class: druid, level: 10, feats: [], abilities: *scores, choices: {land: polar}}
  - {id: warden, class: druid, level: 1, feats: [], abilities: {str: 16}, armor: scale-mail, weapons: [longsword],
     choices: {primal-order: warden}}
  - id: hag
    ac: 10
    hp: 200
    actions:
      - {id: scorch, range: 100, do: {damage: 10 fire}}
      - {id: chill, range: 100, do: {damage: 10 cold}}
      - {id: sicken, range: 100, do: {condition: poisoned}}
      - {id: daze, range: 100, do: {save: wis, dc: 15, fail: {condition: stunned, rounds: 1}}}
tests:
  - name: A Warden wields Martial weapons, and casts in Medium armor
    sides: [[{creature: warden, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 5, d8: 1}, expect: {dummy: {hp: 196}}}
      - {do: cast, with: healing-word, target: a, other_dice: true, expect: {a: {slots: [1]}}}
  - name: A Magician adds Wisdom to Arcana
    sides: [[{creature: d2, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: study, skill: arcana, dc: 15, dice: {d20: 10}, not_offered: heroic-inspiration}
  - name: Wild Shape gives the form's attacks and Temporary Hit Points, until it is left
    sides: [[{creature: d2, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: wild-shape, form: black-bear, refused: bad_form}
      - {do: use, with: wild-shape, form: owl, refused: bad_form}
      - {do: use, with: wild-shape, form: wolf, expect: {a: {hp: 13, temp_hp: 2, ac: 12}}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 6, d6: 4}, until: a, expect: {dummy: {hp: 194}}}
      - {do: use, with: leave-wild-shape, expect: {a: {ac: 13}}}
      - {do: cast, with: starry-wisp, target: dummy, other_dice: true}
  - name: A form keeps the Druid's mind and saves, and ends if it is Incapacitated
    sides: [[{creature: d2, id: a, at: [0, 0]}], [{creature: hag, at: [5, 0]}]]
    script:
      - {do: use, with: wild-shape, form: wolf, until: hag}
      - {do: use, with: daze, target: a, dice: {d20: 10}, until: hag, expect: {a: {has: wild-shape}}}
      - {do: use, with: daze, target: a, dice: {d20: 9}, expect: {a: {lacks: wild-shape}}}
  - name: Shifting keeps Concentration, and can go from form to form
    sides: [[{creature: d8, id: a, at: [0, 0]}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: cast, with: guidance, target: a, skill: arcana}
      - {do: use, with: wild-shape, form: giant-eagle, refused: bad_form}
      - {do: use, with: wild-shape, form: owl, until: a, expect: {a: {concentrating: guidance}}}
      - {do: use, with: wild-shape, form: brown-bear, expect: {a: {ac: 11, limited: {wild-shape: {spent: 2}}}}}
  - name: A form lasts an hour for every two levels
    sides: [[{creature: d5, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0], hp: 1}]]
    script:
      - {do: use, with: wild-shape, form: wolf}
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d6: 4}}
      - {do: use, actor: a, with: short-rest, expect: {a: {has: wild-shape, limited: {wild-shape: {spent: 0}}}}}
      - {do: use, actor: a, with: short-rest, expect: {a: {lacks: wild-shape}}}
  - name: Wild Companion takes an action and a use of Wild Shape, or a slot
    sides: [[{creature: d2, id: a, at: [0, 0]}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: cast, with: find-familiar, form: owl, point: [1, 1], other_dice: true, until: a,
         expect: {a: {slots: [3], limited: {wild-shape: {spent: 1}}}}}
  - name: Wild Resurgence trades uses for slots, and slots for uses
    sides: [[{creature: d5, id: a, at: [0, 0], spent: {wild-shape: 1}}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: use, with: wild-resurgence, refused: requirement_unmet}
      - {do: use, with: wild-resurgence-slot, expect: {a: {slots: [5, 3, 2]}}}
      - {do: use, with: wild-resurgence, option: slot-2, expect: {a: {slots: [5, 2, 2], limited: {wild-shape: {spent: 1}}}}}
      - {do: use, with: wild-resurgence-slot, refused: no_uses}
  - name: Potent Spellcasting adds Wisdom, and at level 15, 300 feet
    map: {size: [80, 5]}
    sides:
      - [{creature: d8, id: a, at: [0, 0]}, {creature: d15, id: b, at: [0, 1]}]
      - [{creature: dummy, at: [5, 0]}, {creature: hag, at: [70, 0]}]
    script:
      - {do: cast, with: starry-wisp, target: hag, refused: out_of_range}
      - {do: cast, with: starry-wisp, target: dummy, dice: {d20: 15, d8: 5x2}, until: b, expect: {dummy: {hp: 187}}}
      - {do: cast, with: starry-wisp, target: hag, dice: {d20: 15, d8: 5x3}, expect: {hag: {hp: 182}}}
  - name: Primal Strike adds to a Beast's attack
    sides: [[{creature: mauler, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: wild-shape, form: wolf}
      - {do: attack, with: bite, target: dummy, take: primal-strike, dice: {d20: 6, d6: 4, d8: 5},
         expect: {dummy: {hp: 189}}}
  - name: Beast Spells casts in a form, but not with a costly component
    sides: [[{creature: d18, id: a, precast: [], at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: use, with: wild-shape, form: wolf}
      - {do: cast, with: revivify, target: a, refused: cannot_act}
      - {do: cast, with: starry-wisp, target: dummy, dice: {d20: 2, d8: 5x4}, expect: {dummy: {hp: 177}}}
  - name: An Archdruid regains a use at Initiative, and makes a slot of it
    initiative: individual
    sides: [[{creature: d20, id: a, precast: [], at: [0, 0], spent: {wild-shape: 4}}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {begin: true, dice: {d20: [20, 1]}, expect: {a: {limited: {wild-shape: {spent: 3}}}}}
      - {do: use, with: nature-magician, expect: {a: {slots: [4, 4, 3, 3, 3, 2, 2, 1, 1]}}}
  - name: Land's Aid harms foes, and heals one creature in the area
    sides:
      - - {creature: d3, id: a, at: [0, 0], current_hp: 1}
        - {creature: fighter, at: [6, 1], current_hp: 1}
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: lands-aid, point: [6, 0], take: [{do: use, with: lands-aid-healing, target: fighter}],
         dice: {d20: 12, d6: [4, 4, 5, 5]}, expect: {dummy: {hp: 192}, fighter: {hp: 11}}}
  - name: Natural Recovery casts one Circle spell with no slot
    sides: [[{creature: d6, id: a, at: [0, 0]}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: cast, with: fireball, point: [9, 0], dice: {d20: 1, d6: 4x8}, until: a, expect: {a: {slots: [4, 3, 3]}}}
      - {do: cast, with: fireball, point: [9, 0], dice: {d20: 1, d6: 4x8},
         expect: {a: {slots: [4, 3, 2]}, dummy: {hp: 136}}}
  - name: Natural Recovery restores slots in a Short Rest
    sides: [[{creature: d6, id: a, at: [0, 0], current_slots: [0, 0, 0], rest: short}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {expect: {a: {slots: [0, 0, 1]}}}
  - name: Nature's Ward follows the land
    sides: [[{creature: hag, at: [5, 0]}], [{creature: polar, id: a, at: [0, 0]}]]
    script:
      - {do: use, with: chill, target: a, until: hag, expect: {a: {hp: 48}}}
      - {do: use, with: scorch, target: a, until: hag, expect: {a: {hp: 38}}}
      - {do: use, with: sicken, target: a, expect: {a: {lacks: poisoned}}}
  - name: Nature's Sanctuary gives Half Cover and the Resistance, and moves
    sides:
      - [{creature: d15, id: a, at: [0, 0]}, {creature: fighter, at: [5, 5]}]
      - [{creature: dummy, at: [6, 5]}, {creature: hag, at: [9, 0]}]
    script:
      - {do: use, with: natures-sanctuary, point: [5, 5], until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 16}, until: hag, expect: {fighter: {hp: 30}}}
      - {do: use, with: scorch, target: fighter, until: a, expect: {fighter: {hp: 25}}}
      - {do: use, with: move-sanctuary, point: [1, 1], until: hag}
      - {do: use, with: scorch, target: fighter, expect: {fighter: {hp: 15}}}
  - name: Land's Aid harms those whom the druid names
    sides:
      - - {creature: d3, id: a, at: [0, 0]}
        - {creature: fighter, at: [6, 1]}
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: lands-aid, point: [6, 0], targets: [fighter], dice: {d20: 1, d6: [4, 4]},
         expect: {dummy: {hp: 200}, fighter: {hp: 22}}}
  - name: A Wild Companion is Fey
    sides: [[{creature: d3, id: a, at: [0, 0]}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: cast, with: find-familiar, option: fiend, point: [1, 0], refused: requirement_unmet}
