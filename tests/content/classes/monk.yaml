include: [../cast.yaml]
creatures:
  - {id: m1, class: monk, level: 1, feats: [], weapons: [spear, dagger, shortbow],
           abilities: &scores {str: 10, dex: 16, con: 10, int: 10, wis: 14, cha: 10}}
  - {id: m2, class: monk, level: 2, feats: [], abilities: *scores}
  - {id: m3, class: monk, level: 3, feats: [], abilities: *scores}
  - {id: m5, class: monk, level: 5, feats: [], abilities: *scores, weapons: [spear, shortbow]}
  - {id: m6, class: monk, level: 6, feats: [], abilities: *scores}
  - {id: m11, class: monk, level: 11, feats: [], abilities: *scores}
  - {id: m15, class: monk, level: 15, feats: [], abilities: *scores}
  - {id: m18, class: monk, level: 18, feats: [], abilities: *scores}
  - {id: armored, class: monk, level: 2, feats: [], abilities: *scores, armor: leather-armor}
  - {id: m20, class: monk, level: 20, feats: []}
  - id: imp
    ac: 10
    hp: 200
    actions:
      - {id: ember, attack: melee, to_hit: 20, damage: 20 fire}
      - {id: blast, range: 60, do: {save: dex, dc: 15, damage: 20 fire, half: true}}
      - {id: jolt, range: 60, do: {save: int, dc: 15, damage: 20 force}}
      - {id: hoist, range: 60, do: {rise: 30}}
tests:
  - name: Martial Arts uses Dexterity and its die, and adds a strike as a Bonus Action
    sides: [[{creature: m1, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: dagger, target: dummy, dice: {d20: 5, d6: 6}, expect: {dummy: {hp: 191}, a: {ac: 15, hp: 8}}}
      - {do: attack, with: unarmed-strike, cost: bonus, target: dummy, dice: {d20: 5, d6: 4},
         expect: {dummy: {hp: 184}}}
      - {do: attack, with: unarmed-strike, cost: bonus, target: dummy, refused: no_bonus_action}
  - name: A bow in hand takes away the bonus strike, the die and Dexterity
    sides: [[{creature: m2, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: shortbow, target: dummy, dice: {d20: [1, 1]}, expect: {a: {holding: [shortbow]}}}
      - {do: attack, with: unarmed-strike, cost: bonus, target: dummy, refused: wrong_cost}
      - {do: use, with: flurry-of-blows}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 15}, expect: {dummy: {hp: 199}}}
      - {do: use, with: shove-prone, target: dummy, dice: {d20: 12}, expect: {dummy: {lacks: prone}}}
  - name: A Monk stows its bow to strike, or to use a Monk weapon
    sides: [[{creature: m1, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - &shoot {do: attack, with: shortbow, target: dummy, dice: {d20: [1, 1]}, until: a}
      - {do: attack, with: unarmed-strike, cost: bonus, target: dummy, dice: {d20: 5, d6: 4},
         expect: {dummy: {hp: 193}, a: {holding: []}}}
      - *shoot
      - {do: attack, with: dagger, target: dummy, dice: {d20: 5, d6: 6},
         expect: {dummy: {hp: 184}, a: {holding: [dagger]}}}
  - name: Dexterity sets the DC of a Grapple and a Shove
    sides: [[{creature: m1, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 12}, expect: {dummy: {has: grappled}}}
      - {do: use, with: shove-prone, cost: bonus, target: dummy, dice: {d20: 12}, expect: {dummy: {has: prone}}}
  - name: Armor takes away Martial Arts, the AC and the Speed
    sides: [[{creature: armored, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: unarmed-strike, cost: bonus, target: dummy, refused: wrong_cost,
         expect: {a: {ac: 14, speed: 30}}}
  - name: Flurry of Blows is two strikes for a Focus Point, and leaves the action
    sides: [[{creature: m2, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: flurry-of-blows, expect: {a: {speed: 40, limited: {focus: {spent: 1}}}}}
      - &punch {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d6: 1}}
      - *punch
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d6: 1}, expect: {dummy: {hp: 188}}}
      - {do: attack, with: unarmed-strike, target: dummy, refused: no_action}
  - name: Patient Defense disengages for nothing, and dodges too for a point
    sides: [[{creature: m2, id: a, at: [1, 0]}], [{creature: dummy, at: [2, 0]}]]
    script:
      - {do: use, with: disengage, cost: bonus, until: a, expect: {a: {limited: {focus: null}}}}
      - {do: use, with: patient-defense, expect: {a: {temp_hp: 0, limited: {focus: {spent: 1}}}}}
      - {do: move, to: [0, 0], not_offered: club, until: dummy}
      - {do: attack, with: sling, target: a, dice: {d20: [19, 2]}, expect: {a: {hp: 13}}}
  - name: Step of the Wind dashes for nothing, and for a point disengages too
    sides: [[{creature: m2, id: a, at: [1, 0]}], [{creature: dummy, at: [0, 0]}]]
    script:
      - {do: use, with: dash, cost: bonus, expect: {a: {movement: 80}}}
      - {until: a}
      - {do: use, with: jump, point: [3, 0], refused: too_far}
      - {do: use, with: step-of-the-wind, expect: {a: {movement: 80, limited: {focus: {spent: 1}}}}}
      - {do: move, to: [3, 0], not_offered: club}
  - name: Uncanny Metabolism restores Focus and heals when Initiative is rolled
    initiative: individual
    sides: [[{creature: m5, id: a, at: [0, 0], current_hp: 5, spent: {focus: 4}}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {begin: true, take: uncanny-metabolism, dice: {d20: [15, 2], d8: 3},
         expect: {a: {hp: 13, limited: {uncanny-metabolism: {spent: 1}, focus: {spent: 0}}}}}
  - name: A Short Rest restores Focus
    sides: [[{creature: m2, id: a, at: [0, 0], spent: {focus: 2}, rest: short}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: flurry-of-blows, expect: {a: {limited: {focus: {spent: 1}}}}}
  - name: Deflect Attacks cuts the damage, and only a blow cut to nothing can be sent on
    sides: [[{creature: dummy, at: [1, 0]}], [{creature: m3, id: a, at: [0, 0]}]]
    script:
      - {do: attack, with: club, target: a, take: deflect-attacks, not_offered: redirect-attack,
         dice: {d20: 16, d10: 3}, expect: {a: {hp: 17}}}
      - {until: dummy}
      - {do: attack, with: club, target: a, take: [deflect-attacks, redirect-attack],
         dice: {d20: [16, 11], d10: 4, d6: [2, 3]}, expect: {a: {hp: 17, limited: {focus: {spent: 1}}},
         dummy: {hp: 192}}}
  - name: A missile is sent on up to 60 feet, with its damage type
    sides:
      - [{creature: dummy, at: [15, 0]}, {creature: skeleton, at: [12, 0]}]
      - [{creature: m3, id: a, at: [0, 0]}]
    script:
      - {do: attack, with: sling, target: a, dice: {d20: [19, 2], d10: 4, d6: [1, 1]},
         take: [deflect-attacks, {do: use, with: redirect-attack, option: ranged, target: skeleton}],
         expect: {a: {hp: 18}, skeleton: {hp: 3}}}
  - name: Fire is deflected only from level 13
    sides: [[{creature: imp, at: [1, 0]}], [{creature: m11, id: a, at: [0, 0]}, {creature: m15, id: b, at: [2, 0]}]]
    script:
      - {do: attack, with: ember, target: a, not_offered: deflect-attacks, dice: {d20: 10}, expect: {a: {hp: 38}}}
      - {until: imp}
      - {do: attack, with: ember, target: b, take: deflect-attacks, dice: {d20: 10, d10: 1}, expect: {b: {hp: 77}}}
  - name: Slow Fall takes five times the level off a fall
    sides: [[{creature: imp, at: [3, 0]}], [{creature: m5, id: a, at: [0, 0]}]]
    script:
      - {do: use, with: hoist, target: a, take: slow-fall, dice: {d6: 6x3}, expect: {a: {hp: 28, lacks: prone}}}
  - name: Stunning Strike stuns until the Monk's next turn, once a turn
    sides: [[{creature: m5, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: spear, target: dummy, take: stunning-strike, dice: {d20: [10, 12], d8: 1},
         expect: {dummy: {has: stunned}, a: {limited: {focus: {spent: 1}}}}}
      - {do: attack, with: spear, target: dummy, not_offered: stunning-strike, dice: {d20: [10, 1], d8: 1}}
      - {until: dummy, expect: {dummy: {has: stunned}}}
      - {until: a, expect: {dummy: {lacks: stunned}}}
  - name: A save against Stunning Strike halves Speed and opens one attack
    sides: [[{creature: m5, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: unarmed-strike, target: dummy, take: stunning-strike, dice: {d20: [10, 13], d8: 1},
         expect: {dummy: {lacks: stunned, speed: 15}}}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: [1, 1]}}
      - {do: attack, with: unarmed-strike, cost: bonus, target: dummy, dice: {d20: 1}}
  - name: A bow does not stun
    sides: [[{creature: m5, id: a, at: [0, 0]}], [{creature: dummy, at: [4, 0]}]]
    script:
      - {do: attack, with: shortbow, target: dummy, not_offered: stunning-strike, dice: {d20: 10, d6: 1},
         expect: {dummy: {hp: 196}}}
  - name: Empowered Strikes deal Force, or Bludgeoning at will
    sides:
      - [{creature: m6, id: a, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], resistances: [bludgeoning]}]
    script:
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d8: 5}, expect: {dummy: {hp: 192}}}
      - {do: use, with: plain-strike}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d8: 5}, expect: {dummy: {hp: 188}}}
  - name: Evasion halves a failure and voids a success
    sides: [[{creature: imp, at: [3, 0]}], [{creature: m11, id: a, at: [0, 0]}]]
    script:
      - {do: use, with: blast, target: a, dice: {d20: 7}, until: imp, expect: {a: {hp: 48}}}
      - {do: use, with: blast, target: a, dice: {d20: 8}, expect: {a: {hp: 48}}}
  - name: Acrobatic Movement runs over water and up walls at full Speed
    map: {rows: [".~~.#", ".....", "....."]}
    sides: [[{creature: m11, id: a, at: [0, 0]}], [{creature: dummy, at: [0, 2]}]]
    script:
      - {do: move, direction: e}
      - {do: move, direction: e}
      - {do: move, direction: e, expect: {a: {movement: 35}}}
      - {do: move, direction: up, expect: {a: {movement: 30}}}
  - name: Heightened Focus gives three strikes, Temporary Hit Points and a passenger
    sides: [[{creature: m11, id: a, at: [1, 0]}, {creature: fighter, at: [1, 1]}], [{creature: dummy, at: [0, 0]}]]
    script:
      - {do: use, with: flurry-of-blows}
      - &jab {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d10: 1}}
      - *jab
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d10: 1},
         expect: {a: {paid: [bonus]}, dummy: {hp: 188}}}
      - {until: a}
      - {do: use, with: patient-defense, dice: {d10: [3, 4]}, until: a, expect: {a: {temp_hp: 7}}}
      - {do: use, with: step-of-the-wind, option: carry, target: fighter, expect: {a: {movement: 100}}}
      - {do: move, to: [12, 0], not_offered: club, expect: {fighter: {at: [12, 0]}}}
      - {until: fighter, expect: {fighter: {lacks: step-of-the-wind}}}
  - name: Self-Restoration ends one condition a turn
    sides: [[{creature: m11, id: a, at: [0, 0], conditions: [poisoned, frightened]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: end_turn, take: [{do: use, with: self-restoration, option: poisoned}],
         expect: {a: {has: frightened, lacks: poisoned}}}
  - name: Disciplined Survivor adds proficiency to every save and buys a reroll
    sides: [[{creature: imp, at: [3, 0]}], [{creature: m15, id: a, at: [0, 0]}]]
    script:
      - {do: use, with: jolt, target: a, take: disciplined-survivor, dice: {d20: [9, 10]},
         expect: {a: {hp: 78, limited: {focus: {spent: 1}}}}}
  - name: Perfect Focus tops up to 4
    initiative: individual
    sides:
      - [{creature: m15, id: a, at: [0, 0], spent: {focus: 14}}]
      - [{creature: m15, id: b, at: [1, 0], spent: {focus: 5}}]
    script:
      - {begin: true, dice: {d20: [15, 2]},
         expect: {a: {limited: {focus: {spent: 11}}}, b: {limited: {focus: {spent: 5}}}}}
  - name: Superior Defense resists all but Force
    sides: [[{creature: imp, at: [1, 0]}], [{creature: m18, id: a, at: [0, 0]}]]
    script:
      - {do: end_turn, take: superior-defense, expect: {a: {speed: 60, limited: {focus: {spent: 3}}}}}
      - {until: imp}
      - {do: attack, with: ember, target: a, dice: {d20: 10}, until: imp, expect: {a: {hp: 83}}}
      - {do: use, with: jolt, target: a, dice: {d20: 2}, expect: {a: {hp: 63}}}
  - name: Open Hand Technique topples and pushes, on a flurry's hits alone
    sides: [[{creature: m3, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d6: 1}, not_offered: open-hand-technique}
      - {do: use, with: flurry-of-blows}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: [10, 11], d6: 1}, take: open-hand-technique,
         expect: {dummy: {has: prone}}}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: [10, 10, 11], d6: 1},
         take: [{do: use, with: open-hand-technique, option: push}], expect: {dummy: {at: [4, 0]}}}
  - name: An addled foe makes no Opportunity Attack
    sides: [[{creature: m3, id: a, at: [1, 0]}], [{creature: dummy, at: [0, 0]}]]
    script:
      - {do: use, with: flurry-of-blows}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 10, d6: 1},
         take: [{do: use, with: open-hand-technique, option: addle}]}
      - {do: move, to: [3, 0], not_offered: club}
  - name: Wholeness of Body heals a die and Wisdom, as often as Wisdom
    sides: [[{creature: m6, id: a, at: [0, 0], current_hp: 5}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: wholeness-of-body, dice: {d8: 4}, until: a, expect: {a: {hp: 11}}}
      - {do: use, with: wholeness-of-body, dice: {d8: 4}, until: a}
      - {do: use, with: wholeness-of-body, refused: no_uses}
  - name: Fleet Step follows another Bonus Action at once, but not itself
    sides: [[{creature: m11, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: flurry-of-blows}
      - *jab
      - *jab
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: [10, 1], d10: 1}, take: stunning-strike}
      - {do: use, with: step-of-the-wind, expect: {a: {movement: 100, paid: [bonus], limited: {focus: {spent: 3}}}}}
      - {do: use, with: step-of-the-wind, refused: no_bonus_action}
      - {until: a}
      - {do: use, with: step-of-the-wind}
      - {do: use, with: step-of-the-wind, refused: no_bonus_action}
      - {until: a}
      - {do: use, with: disengage, cost: bonus}
      - {do: move, to: [0, 1]}
      - {do: use, with: step-of-the-wind, refused: no_bonus_action}
  - name: Quivering Palm is set with a hit and ended in place of an attack
    sides: [[{creature: m18, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: end-vibrations, refused: requirement_unmet}
      - {do: attack, with: unarmed-strike, target: dummy, take: quivering-palm, dice: {d20: 10, d12: 7},
         expect: {a: {limited: {focus: {spent: 4}}}}}
      - {do: use, with: end-vibrations, dice: {d20: 15, d12: 6x10}, expect: {dummy: {hp: 130, lacks: quivering-palm}}}
  - name: Step of the Wind doubles a jump
    sides: [[{creature: m2, id: a, at: [0, 0]}], [{creature: dummy, at: [9, 9]}]]
    script:
      - {do: use, with: jump, point: [2, 0], refused: too_far}
      - {do: use, with: step-of-the-wind}
      - {do: use, with: jump, point: [2, 0], expect: {a: {at: [2, 0]}}}
