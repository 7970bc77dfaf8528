include: [../cast.yaml]
creatures:
  - id: caster
    ac: 10
    hp: 100
    abilities: {int: 16}
    spellcasting: {ability: int, dc: 13, to_hit: 5}
    slots: [4, 4, 4, 4, 4, 4]
    actions: {id: staff, attack: melee, to_hit: 5, damage: 5 bludgeoning}
    spells: [invisibility, lesser-restoration, levitate, magic-weapon, mind-spike, mirror-image, misty-step, moonbeam,
             pass-without-trace, phantasmal-force, protection-from-poison, ray-of-enfeeblement, rope-trick,
             scorching-ray, see-invisibility, shatter, shining-smite, silence, spider-climb, spike-growth,
             spiritual-weapon, suggestion, warding-bond, web, polymorph]
sides:
  - [{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6]}]
  - [{creature: dummy, at: [6, 5]}]
tests:
  - name: "Invisibility: ends on an attack roll or a spell"
    script:
      - {do: cast, with: invisibility, slot: 3, targets: [caster, fighter], until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 2]}, until: caster,
         expect: {fighter: {lacks: invisible}, caster: {has: invisible}}}
      - {do: cast, with: see-invisibility, expect: {caster: {lacks: invisible}}}
  - name: "Lesser Restoration: ends one condition"
    sides:
      - [{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6], conditions: [blinded, poisoned]}]
      - [{creature: dummy, at: [6, 5]}]
    script:
      - {do: cast, with: lesser-restoration, option: poisoned, target: fighter,
         expect: {fighter: {has: blinded, lacks: poisoned}}}
  - name: "Levitate: strands a foe aloft, lifts it within range, and lets it down unhurt"
    script:
      - {do: cast, with: levitate, target: dummy, dice: {d20: 12}, until: dummy, expect: {dummy: {at: [6, 5, 4]}}}
      - {do: move, direction: e, refused: no_movement}
      - {until: caster}
      - {do: use, with: lift, option: up-15, target: dummy, until: caster, expect: {dummy: {at: [6, 5, 7]}}}
      - {do: use, with: lift, option: up-20, target: dummy, until: caster}
      - {do: use, with: lift, option: up-20, target: dummy, expect: {dummy: {at: [6, 5, 12]}}}
      - {do: use, with: stop-concentrating, expect: {dummy: {at: [6, 5], hp: 200, lacks: prone}}}
  - name: "Levitate: the caster changes its own height without an action"
    script:
      - {do: cast, with: levitate, option: up-10, target: caster}
      - {do: use, with: float, option: up-5, expect: {caster: {at: [5, 5, 3]}}}
      - {do: use, with: float, option: up-5, refused: recharging}
  - name: "Levitate: the target climbs along a ceiling"
    map: {size: [12, 12], ceiling: 15}
    script:
      - {do: cast, with: levitate, target: caster, expect: {caster: {at: [5, 5, 2]}}}
      - {do: move, direction: w, expect: {caster: {at: [4, 5, 2], movement: 20}}}
  - name: "Magic Weapon: adds 2 from a level 3 slot, to one weapon"
    script:
      - {do: cast, with: magic-weapon, slot: 3, target: fighter, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 3, d8: 4}, until: fighter, expect: {dummy: {hp: 191}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: [4, 4]}, until: fighter, expect: {dummy: {hp: 191}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 3, d8: 4}, until: caster, expect: {dummy: {hp: 182}}}
      - {do: cast, with: magic-weapon, target: caster, expect: {fighter: {lacks: magic-weapon}}}
  - name: "Mind Spike: hurts, and Invisibility no longer helps against the caster"
    sides: &rivals [[{creature: caster, at: [5, 5]}], [{creature: caster, id: foe, at: [9, 5]}]]
    script:
      - {do: cast, with: mind-spike, slot: 3, target: foe, dice: {d20: 12, d8: 3x4}, until: foe,
         expect: {foe: {hp: 88}}}
      - {do: cast, with: invisibility, target: foe, view: {caster: {foe: {seen: true}}}}
  - name: "Mirror Image: a die for each duplicate, until all three are gone"
    script:
      - {do: cast, with: mirror-image, until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 15, d6: [2, 2, 2]}, until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 15, d6: [1, 3, 1]}, until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 15, d6: [6, 6]}, until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 15, d6: 3},
         expect: {caster: {hp: 90, lacks: mirror-image}}}
  - name: "Mirror Image: Blindsight ignores it"
    sides: [[{creature: caster, at: [5, 5]}], [{creature: dummy, at: [6, 5], senses: {blindsight: 10}}]]
    script:
      - {do: cast, with: mirror-image, until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 15}, expect: {caster: {hp: 90}}}
  - name: "Mirror Image: a hit on a duplicate is no miss"
    sides: [[{creature: caster, at: [5, 5]}], [{creature: caster, id: foe, at: [9, 5], spells: [acid-arrow]}]]
    script:
      - {do: cast, with: mirror-image, until: foe}
      - {do: cast, with: acid-arrow, target: caster, dice: {d20: 15, d6: 3x3}, expect: {caster: {hp: 100}}}
  - name: "Misty Step: goes 30 feet and provokes nothing"
    script:
      - {do: cast, with: misty-step, point: [12, 5], refused: out_of_range}
      - {do: cast, with: misty-step, point: [11, 5], expect: {caster: {at: [11, 5], movement: 30}}}
  - name: "Moonbeam: burns as it appears, at a turn's end and when moved onto a creature"
    map: &night {size: [20, 20], light: dark}
    sides: &apart [[{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6]}], [{creature: dummy, at: [9, 5]}]]
    script:
      - {do: cast, with: moonbeam, slot: 3, point: [9, 5], dice: {d20: 12, d10: 4x3}, until: dummy,
         expect: {dummy: {hp: 188}}, view: {caster: {dummy: {seen: true}}}}
      - {until: caster, dice: {d20: 13, d10: 4x3}, expect: {dummy: {hp: 182}}}
      - {do: use, with: move-moonbeam, point: [11, 5], until: caster, view: {caster: {dummy: {seen: false}}}}
      - {do: use, with: move-moonbeam, point: [9, 5], dice: {d20: 12, d10: 1x3}, expect: {dummy: {hp: 179}}}
  - name: "Moonbeam: a failed save undoes a shape-shift"
    sides:
      - [{creature: caster, at: [0, 5]}]
      - [{creature: caster, id: foe, at: [14, 5], precast: [{spell: polymorph, targets: [dummy], form: wolf}]},
         {creature: dummy, cr: 1, at: [9, 5]}]
    script:
      - {expect: {dummy: {has: polymorph}}}
      - {do: cast, with: moonbeam, point: [9, 5], dice: {d20: 1, d10: [1, 1]}, expect: {dummy: {lacks: polymorph}}}
  - name: "Moonbeam: a reverted creature cannot shift until it leaves the beam"
    sides: [[{creature: imp, at: [9, 5]}], [{creature: caster, at: [0, 5]}]]
    script:
      - {do: use, with: shape-shift, option: raven, until: caster}
      - {do: cast, with: moonbeam, point: [9, 5], dice: {d20: [1, 1], d10: [1, 1]}, until: imp,
         expect: {imp: {lacks: shape-shift}}}
      - {do: use, with: shape-shift, option: raven, refused: requirement_unmet}
      - {do: move, direction: e}
      - {do: use, with: shape-shift, option: raven, expect: {imp: {has: shape-shift}}}
  - name: "Pass without Trace: adds 10 to an ally's Stealth"
    map: *night
    sides: *apart
    script:
      - {do: cast, with: pass-without-trace, until: fighter}
      - {do: use, with: hide, dice: {d20: 5}, expect: {fighter: {hidden: true}}}
  - name: "Phantasmal Force: hurts on each of the caster's turns until it is seen through"
    script:
      - {do: cast, with: phantasmal-force, target: dummy, dice: {d20: 12}}
      - {until: dummy, dice: {d8: [3, 4]}, expect: {dummy: {hp: 193}}}
      - {do: use, with: escape, dice: {d20: 12, d8: [1, 1]}, until: dummy, expect: {dummy: {hp: 191}}}
      - {do: use, with: escape, dice: {d20: 13}, expect: {dummy: {lacks: phantasmal-force}}}
  - name: "Protection from Poison: cures, halves Poison damage and helps the save"
    sides:
      - [{creature: caster, at: [5, 5], conditions: [poisoned]}]
      - - creature: dummy
          at: [6, 5]
          actions: {id: spit, range: 5, do: {save: con, dc: 15, damage: 10 poison, fail: {condition: poisoned}}}
    script:
      - {do: cast, with: protection-from-poison, target: caster, until: dummy, expect: {caster: {lacks: poisoned}}}
      - {do: use, with: spit, target: caster, dice: {d20: [2, 3]}, expect: {caster: {hp: 95}}}
  - name: "Ray of Enfeeblement: a failure weakens Strength and damage until a later save"
    script:
      - {do: cast, with: ray-of-enfeeblement, target: dummy, dice: {d20: 12}, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: [15, 16], d8: 6}, expect: {fighter: {hp: 26}}}
      - {until: caster, dice: {d20: 13}, expect: {dummy: {lacks: ray-of-enfeeblement}}}
  - name: "Ray of Enfeeblement: a success hinders one attack"
    script:
      - {do: cast, with: ray-of-enfeeblement, target: dummy, dice: {d20: 13}, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: [15, 16]},
         expect: {fighter: {hp: 20}, dummy: {lacks: ray-of-enfeeblement}}}
  - name: "Rope Trick: a climber is out of reach until it comes down"
    sides: *apart
    script:
      - {do: cast, with: rope-trick, point: [4, 6], until: fighter}
      - {do: use, with: climb-rope}
      - {do: use, with: climb-down, refused: requirement_unmet}
      - {until: dummy}
      - {do: attack, with: sling, target: fighter, refused: total_cover}
      - {until: fighter}
      - {do: use, with: climb-down, until: dummy}
      - {do: attack, with: sling, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 20}}}
  - name: "Scorching Ray: a roll for each ray, and one more ray a level"
    sides: *apart
    script:
      - {do: cast, with: scorching-ray, slot: 3, target: dummy, dice: {d20: [5, 4, 5, 5], d6: 3x6},
         expect: {dummy: {hp: 182}}}
  - name: "See Invisibility: shows an Invisible foe"
    sides: [[{creature: caster, at: [5, 5]}], [{creature: dummy, at: [6, 5], conditions: [invisible]}]]
    script:
      - {view: {caster: {dummy: {seen: false}}}}
      - {do: cast, with: see-invisibility, view: {caster: {dummy: {seen: true}}}}
  - name: "Shatter: a Construct saves with Disadvantage"
    sides:
      - [{creature: caster, at: [0, 5]}]
      - [{creature: dummy, at: [9, 5]}, {creature: dummy, id: statue, type: construct, at: [9, 6]}]
    script:
      - {do: cast, with: shatter, slot: 3, point: [9, 6], dice: {d20: [13, 13, 12], d8: 4x4},
         expect: {dummy: {hp: 192}, statue: {hp: 184}}}
  - name: "Shining Smite: adds Radiant damage, and later attacks have Advantage"
    script:
      - {do: attack, with: staff, target: dummy, take: [{do: cast, with: shining-smite, slot: 3}],
         dice: {d20: 10, d6: 2x3}, until: fighter, expect: {dummy: {hp: 189}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 10], d8: 1}, expect: {dummy: {hp: 185}}}
  - name: "Shining Smite: a thrown Javelin carries it"
    sides: [[{creature: caster, at: [5, 5], weapons: [javelin]}], [{creature: dummy, at: [9, 5]}]]
    script:
      - {do: attack, with: javelin, target: dummy, take: shining-smite, dice: {d20: 15, d6: 2x3},
         expect: {dummy: {hp: 194}}}
  - name: "Silence: deafens, bars Verbal spells and stops Thunder damage"
    sides: *rivals
    script:
      - {do: cast, with: silence, point: [12, 5], until: foe, expect: {foe: {has: deafened}}}
      - {do: cast, with: misty-step, point: [9, 9], refused: silenced}
      - {until: caster}
      - {do: cast, with: shatter, point: [10, 5], dice: {d20: 1, d8: 4x3}, expect: {foe: {hp: 100}}}
  - name: "Spider Climb: climbs at full speed and crosses a ceiling"
    map: {ceiling: 15, rows: ["#.......", "#......."]}
    sides: [[{creature: caster, at: [1, 0]}], [{creature: dummy, at: [7, 1]}]]
    script:
      - {do: cast, with: spider-climb, target: caster}
      - {do: move, direction: up}
      - {do: move, direction: up}
      - {do: move, direction: e, expect: {caster: {at: [2, 0, 2], movement: 15}}}
  - name: "Spike Growth: each square costs double and deals 2d4"
    sides: *apart
    script:
      - {do: cast, with: spike-growth, point: [14, 5], until: dummy}
      - {do: move, direction: e, dice: {d4: [1, 2]}}
      - {do: move, direction: e, dice: {d4: [3, 4]}, expect: {dummy: {hp: 190, movement: 10}}}
  - name: "Spike Growth: it is a trap that outlasts its first victim"
    sides: [[{creature: caster, at: [5, 5], precast: [{spell: spike-growth, point: [14, 5]}]}],
            [{creature: dummy, at: [9, 5]}]]
    script:
      - {until: dummy, state: {zones: [{id: spike-growth, kind: trap, at: [14, 5], around: null}]}}
      - {do: move, direction: e, dice: {d4: [1, 2]}}
      - {do: move, direction: e, dice: {d4: [1, 2]}, expect: {dummy: {hp: 194}}}
  - name: "Spiritual Weapon: strikes at once, and again on a later turn"
    sides: *apart
    script:
      - {do: cast, with: spiritual-weapon, slot: 3, target: dummy, dice: {d20: 5, d8: [4, 4]}, until: caster,
         expect: {dummy: {hp: 189}}}
      - {do: use, with: spiritual-weapon-strike, target: dummy, dice: {d20: 5, d8: [1, 1]}, expect: {dummy: {hp: 184}}}
  - name: "Suggestion: the target walks off until the caster's side hurts it"
    sides:
      - [{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6]}]
      - [{creature: dummy, at: [9, 5]}, {creature: dummy, id: other, at: [0, 20]}]
    script:
      - {do: cast, with: suggestion, target: dummy, dice: {d20: 12}, until: dummy,
         expect: {dummy: {has: charmed, movement: 0}}}
      - {do: attack, with: sling, target: fighter, refused: cannot_act}
      - {until: fighter}
      - {do: attack, with: bow, target: dummy, dice: {d20: 15, d8: 1}, expect: {dummy: {lacks: charmed}}}
  - name: "Warding Bond: guards the ally, shares its damage and breaks beyond 60 feet"
    sides: *apart
    script:
      - {do: cast, with: warding-bond, target: fighter, until: dummy, expect: {fighter: {ac: 16}}}
      - {do: attack, with: sling, target: fighter, dice: {d20: 19}, until: fighter,
         expect: {fighter: {hp: 25}, caster: {hp: 95}}}
      - {do: use, with: dash}
      - {do: move, to: [5, 17], expect: {fighter: {ac: 16}}}
      - {do: move, to: [5, 18], expect: {fighter: {ac: 15}}}
  - name: "Warding Bond: a casting on its caster ends it"
    sides:
      - [{creature: caster, at: [5, 5]}, {creature: caster, id: friend, at: [5, 6]}]
      - [{creature: dummy, at: [9, 5]}]
    script:
      - {do: cast, with: warding-bond, target: friend, until: friend}
      - {do: cast, with: warding-bond, target: caster, expect: {caster: {ac: 11}, friend: {ac: 10}}}
  - name: "Warding Bond: a killing blow is shared"
    sides: [[{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6], current_hp: 2}],
            [{creature: dummy, at: [9, 5]}]]
    script:
      - {do: cast, with: warding-bond, target: fighter, until: dummy}
      - {do: attack, with: sling, target: fighter, dice: {d20: 19}, expect: {fighter: {status: dead}, caster: {hp: 95}}}
  - name: "Warding Bond: each blow is shared once as a character drops and dies"
    sides: [[{creature: caster, at: [5, 5]}, {creature: fighter, at: [5, 6], current_hp: 2, player: true}],
            [{creature: dummy, at: [6, 6], multiattack: 3}]]
    script:
      - {do: cast, with: warding-bond, target: fighter, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, expect: {caster: {hp: 95}}}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 19]}, expect: {caster: {hp: 90}}}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 19]},
         expect: {fighter: {status: dead}, caster: {hp: 85}}}
  - name: "Web: holds a creature that starts its turn there until it breaks free"
    sides: *apart
    script:
      - {do: cast, with: web, point: [10, 5], expect: {dummy: {lacks: restrained}}}
      - {until: dummy, dice: {d20: 12}, expect: {dummy: {has: restrained}}}
      - {do: use, with: escape, dice: {d20: 13}, expect: {dummy: {lacks: restrained}}}
      - {do: move, direction: e, expect: {dummy: {movement: 20}}}
  - name: "Web: fire burns the one it holds, and frees it a round later"
    sides: *apart
    script:
      - {do: cast, with: web, point: [10, 5], until: caster, dice: {d20: 12}}
      - {do: cast, with: scorching-ray, target: dummy, dice: {d20: [10, 10, 1, 1, 1, 1], d6: [1, 1]}}
      - {until: dummy, dice: {d4: [2, 3]}, expect: {dummy: {hp: 193, has: restrained}}}
      - {until: caster, expect: {dummy: {lacks: restrained}}}
      - {until: dummy}
      - {do: move, direction: e, dice: {d20: 13}, expect: {dummy: {hp: 193, movement: 20}}}
      - {do: move, direction: w, expect: {dummy: {movement: 15}}}
  - name: "Web: an area of fire sets the empty squares burning, and clears them in a round"
    sides:
      - [{creature: caster, at: [5, 5], spells: [web, burning-hands]}]
      - [{creature: dummy, at: [5, 6]}]
    script:
      - {do: cast, with: web, point: [8, 5], until: caster}
      - {do: cast, with: burning-hands, point: [8, 5], until: dummy}
      - {do: move, direction: ne, expect: {dummy: {movement: 20}}}
      - {until: dummy, expect: {dummy: {hp: 200}}}
      - {do: move, direction: e, expect: {dummy: {movement: 25}}}
  - name: "Web: one who is shoved into the flames burns as its turn starts"
    sides:
      - [{creature: caster, at: [5, 5], spells: [web, burning-hands]}, {creature: fighter, at: [4, 7]}]
      - [{creature: dummy, at: [5, 6]}]
    script:
      - {do: cast, with: web, point: [8, 5], until: caster}
      - {do: cast, with: burning-hands, point: [8, 5], until: fighter}
      - {do: use, with: shove-away, target: dummy, dice: {d20: 1}}
      - {until: dummy, dice: {d4: [2, 3]}, expect: {dummy: {hp: 195, at: [6, 5]}}}
