include: [../cast.yaml]
creatures:
  - id: mage # DC 15, +7 to hit, +4 modifier
    ac: 12
    hp: 100
    level: 11
    abilities: {int: 18}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [0, 0, 0, 0, 1, 3, 3, 1]
    spells: [blade-barrier, chain-lightning, circle-of-death, conjure-fey, contingency, create-undead, disintegrate,
             eyebite, flesh-to-stone, forbiddance, freezing-sphere, globe-of-invulnerability, guards-and-wards, harm,
             heal, heroes-feast, irresistible-dance, magic-jar, mass-suggestion, sunbeam, true-seeing, wall-of-ice,
             wall-of-thorns, wind-walk, word-of-recall, wall-of-force, cone-of-cold, resilient-sphere]
    actions:
      - {id: prick, range: 60, cost: free, do: {damage: 1 piercing}}
      - {id: smite, range: 60, cost: free, do: {damage: 500 force}}
      - {id: blink, target: point, range: 200, do: teleport}
sides:
  - [{creature: mage, at: [5, 10]}]
  - [{creature: dummy, at: [10, 10]}]
tests:
  - name: "Blade Barrier: cuts once a turn, slows, and gives Three-Quarters Cover"
    script:
      - {do: cast, with: blade-barrier, point: [9, 10], until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 16}, expect: {mage: {hp: 100}}}
      - {do: move, direction: w, dice: {d20: 14, d10: 3x6}, expect: {dummy: {hp: 182, movement: 20}}}
      - {until: dummy}
      - {until: mage, dice: {d20: 15, d10: 3x6}, expect: {dummy: {hp: 173}}}

  - name: "Chain Lightning: leaps to those within 30 feet of the first"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, count: 3, at: [[10, 10], [10, 16], [10, 17]]}]
    script:
      - {do: cast, with: chain-lightning, targets: [dummy-1, dummy-3], refused: out_of_range}
      - do: cast
        with: chain-lightning
        targets: [dummy-1, dummy-2]
        dice: {d20: [14, 15], d8: 3x10}
        expect: {dummy-1: {hp: 170}, dummy-2: {hp: 185}}

  - name: "Chain Lightning: only the first need be seen"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [10, 10]}, {creature: dummy, id: unseen, conditions: [invisible], at: [10, 12]}]
    script:
      - {do: cast, with: chain-lightning, targets: [unseen, dummy], refused: unseen}
      - {do: cast, with: chain-lightning, targets: [dummy, unseen], dice: {d20: [1, 1], d8: 3x10},
         expect: {unseen: {hp: 170}}}

  - name: "Circle of Death: two more dice for a higher slot"
    script:
      - do: cast
        with: circle-of-death
        slot: 7
        point: [20, 10]
        dice: {d20: 14, d8: 3x10}
        expect: {dummy: {hp: 170}, mage: {hp: 100}}

  - name: "Conjure Fey: its hit frightens, and it strikes again on later turns"
    script:
      - {do: cast, with: conjure-fey, target: dummy, dice: {d20: 3, d12: 2x3}}
      - {expect: {dummy: {hp: 190, has: frightened}}}
      - {do: use, with: fey-spirit-strike, target: dummy, refused: requirement_unmet}
      - {until: mage, expect: {dummy: {lacks: frightened}}}
      - {do: use, with: fey-spirit-strike, target: dummy, dice: {d20: 3, d12: 2x3}, expect: {dummy: {hp: 180}}}
  - name: "Conjure Fey: the spirit is a source of the fear too"
    script:
      - {do: cast, with: conjure-fey, target: dummy, point: [11, 10], dice: {d20: 3, d12: 2x3}, until: dummy}
      - {do: move, direction: n}
      - {do: move, direction: n}
      - {do: move, direction: s, refused: frightened}
      - {until: mage, expect: {dummy: {lacks: frightened}}}
      - {do: use, with: fey-spirit-strike, target: dummy, point: [11, 8], dice: {d20: 2}}
      - {expect: {fey-spirit-1: {at: [11, 8]}, dummy: {lacks: frightened}}}

  - name: "Contingency: the stored spell takes effect when the caster is Bloodied"
    sides:
      - [{creature: mage, current_hp: 65, at: [5, 10], precast: [contingency]}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 12}, not_offered: contingent-spell, until: dummy}
      - do: attack
        with: sling
        target: mage
        dice: {d20: 12}
        take: [contingent-spell, greater-invisibility]
        expect: {mage: {has: invisible, lacks: contingency}}
  - name: "Contingency: it can store another spell"
    sides:
      - [{creature: mage, current_hp: 55, at: [5, 10], precast: [{spell: contingency, option: stoneskin}]}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 12}, take: [contingent-spell, stoneskin]}
      - {expect: {mage: {has: stoneskin}}}

  - name: "Create Undead: three Ghouls, or with a level 8 slot two Wights"
    sides:
      - - creature: mage
          at: [5, 10]
          precast: [{spell: create-undead, point: [5, 12]}, {spell: create-undead, point: [5, 8], option: wight}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - expect:
          ghoul-3: {side: side-1}
          ghoul-4: null
          wight-2: {side: side-1}
          wight-3: null
          mage: {slots: [0, 0, 0, 0, 1, 2, 3, 0]}

  - name: "Disintegrate: nothing on a success, and death outright at 0 Hit Points"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, player: true, current_hp: 100, at: [10, 10]}, {creature: fighter, at: [20, 20]}]
    script:
      - {do: cast, with: disintegrate, target: dummy, dice: {d20: 15}, until: mage, expect: {dummy: {hp: 100}}}
      - {do: cast, with: disintegrate, slot: 7, target: dummy, dice: {d20: 14, d6: 2x13}, expect: {dummy: {hp: 34}}}
      - {until: mage}
      - {do: cast, with: disintegrate, target: dummy, dice: {d20: 14, d6: 1x10}, expect: {dummy: {status: dead}}}
  - name: "Disintegrate: destroys an object with no roll"
    script:
      - {do: cast, with: wall-of-ice, point: [8, 10], until: mage}
      - {do: cast, with: disintegrate, target: ice-section-6, expect: {ice-section-6: {status: dead}}}
  - name: "Disintegrate: destroys a Wall of Force"
    script:
      - {do: cast, with: wall-of-force, point: [8, 10], until: mage}
      - {do: cast, with: disintegrate, option: force, point: [8, 10], state: {zones: []}}
  - name: "Disintegrate: destroys a Resilient Sphere"
    script:
      - {do: cast, with: resilient-sphere, slot: 5, target: dummy, dice: {d20: 1}, until: mage}
      - {do: cast, with: disintegrate, option: force, point: [10, 10], expect: {dummy: {lacks: resilient-sphere}}}

  - name: "Eyebite: puts one to sleep until hurt, and cannot try again on one who saved"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [10, 10]}, {creature: fighter, at: [10, 12]}]
    script:
      - {do: cast, with: eyebite, target: fighter, dice: {d20: 15}, until: mage}
      - {do: use, with: eyebite-gaze, target: fighter, refused: bad_target}
      - {do: use, with: eyebite-gaze, option: asleep, target: dummy, dice: {d20: 14}}
      - {expect: {dummy: {has: unconscious}}}
      - {do: use, with: prick, target: dummy, until: mage, expect: {dummy: {lacks: unconscious}}}
      - {do: use, with: eyebite-gaze, option: sickened, target: dummy, dice: {d20: 14}}
      - {expect: {dummy: {has: poisoned}}}
  - name: "Eyebite: a panicked creature Dashes away"
    map: {size: [30, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [2, 0]}]]
    script:
      - {do: cast, with: eyebite, option: panicked, target: dummy, dice: {d20: 14}}
      - {until: dummy, expect: {dummy: {at: [14, 0], has: frightened}}}

  - name: "Flesh to Stone: three more failures petrify, for good once the minute is up"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [10, 10]}, {creature: fighter, at: [20, 20]}]
    script:
      - {do: cast, with: flesh-to-stone, target: dummy, dice: {d20: 14}, expect: {dummy: {has: restrained}}}
      - {until: mage, dice: {d20: 14}}
      - {until: mage, dice: {d20: 15}}
      - {until: mage, dice: {d20: 14}, expect: {dummy: {lacks: petrified}}}
      - {until: mage, dice: {d20: 14}, expect: {dummy: {has: petrified}, mage: {concentrating: flesh-to-stone}}}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage, expect: {dummy: {has: petrified}, mage: {concentrating: null}}}
  - name: "Flesh to Stone: a Construct saves, and is only stopped for a round"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, type: construct, at: [10, 10]}]]
    script:
      - {do: cast, with: flesh-to-stone, target: dummy, expect: {dummy: {speed: 0, lacks: restrained}}}
      - {until: mage, expect: {dummy: {speed: 30}}}

  - name: "Forbiddance: burns a Fiend as it enters and as its turn ends, and bars teleporting in"
    map: {size: [40, 20]}
    sides:
      - [{creature: mage, at: [5, 10], precast: [{spell: forbiddance, point: [5, 10]}]}]
      - [{creature: mage, id: devil, type: fiend, at: [27, 10]}]
    script:
      - {until: devil}
      - {do: use, with: blink, point: [10, 10], refused: barred}
      - {do: move, direction: w, dice: {d10: 2x5}, expect: {devil: {hp: 90}}}
      - {until: mage, dice: {d10: 2x5}, expect: {devil: {hp: 80}}}
  - name: "Forbiddance: a teleport can leave it, but cannot end inside"
    map: {size: [40, 20]}
    sides:
      - [{creature: mage, at: [5, 10], precast: [{spell: forbiddance, point: [5, 10]}]}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {do: use, with: blink, point: [5, 15], refused: barred}
      - {do: use, with: blink, point: [35, 15], expect: {mage: {at: [35, 15]}}}

  - name: "Freezing Sphere: traps a swimmer in the ice"
    map: {rows: ["..............~~~", "..............~~~"]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [15, 0]}]]
    script:
      - do: cast
        with: freezing-sphere
        slot: 7
        point: [15, 1]
        dice: {d20: 14, d6: 2x11}
        expect: {dummy: {hp: 178, has: restrained}}
      - {until: dummy}
      - {do: use, with: escape, dice: {d20: 15}, expect: {dummy: {lacks: restrained}}}
  - name: "Freezing Sphere: an ally can throw the globe later"
    sides:
      - [{creature: mage, at: [0, 10]}, {creature: fighter, at: [1, 10]}]
      - [{creature: dummy, at: [20, 10]}]
    script:
      - {do: cast, with: freezing-sphere, option: hold, target: fighter, until: fighter}
      - {do: move, to: [7, 10]}
      - do: use
        with: throw-frigid-globe
        point: [15, 10]
        dice: {d20: [15, 14], d6: 2x10}
        expect: {dummy: {hp: 180}, fighter: {hp: 20, lacks: freezing-sphere}}

  - name: "Globe of Invulnerability: stops a level 5 spell but not a level 6 one"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: mage, id: foe, at: [10, 10]}]]
    script:
      - {do: cast, with: globe-of-invulnerability, until: foe}
      - {do: cast, with: cone-of-cold, point: [5, 10], until: foe, expect: {mage: {hp: 100}}}
      - {do: cast, with: harm, target: mage, dice: {d20: [15, 15], d6: 1x14}, expect: {mage: {hp: 93}}}

  - name: "Guards and Wards: fog hides the ward, and the stench takes only a foe's action"
    sides:
      - [{creature: mage, at: [9, 10], precast: [{spell: guards-and-wards, point: [9, 10]}]}]
      - [{creature: dummy, at: [11, 10]}]
    script:
      - {until: dummy, dice: {d20: 14}, view: {dummy: {mage: {seen: false}}}}
      - {do: use, with: dodge, refused: cannot_act}

  - name: "Harm: a failure also lowers the maximum, though not below 1"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, hp: 60, temp_hp: 14, player: true, at: [10, 10]}]]
    script:
      - {do: cast, with: harm, target: dummy, dice: {d20: 15, d6: 2x14}, expect: {dummy: {hp: 60, max_hp: 60}}}
      - {until: mage}
      - {do: cast, with: harm, target: dummy, dice: {d20: 14, d6: 2x14}, expect: {dummy: {hp: 32, max_hp: 32}}}
      - {until: mage}
      - {do: cast, with: harm, target: dummy, dice: {d20: 14, d6: 3x14}, expect: {dummy: {status: dying, max_hp: 1}}}

  - name: "Heal: 70 Hit Points, 10 more for a higher slot, and cures"
    sides:
      - [{creature: mage, current_hp: 1, conditions: [deafened, poisoned], at: [5, 10]}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {do: cast, with: heal, slot: 7, target: mage, expect: {mage: {hp: 81, lacks: [deafened, poisoned]}}}

  - name: "Heroes' Feast: more Hit Points, and no fear"
    sides:
      - - {creature: mage, at: [5, 10], precast: [{spell: heroes-feast, targets: [mage, fighter]}]}
        - {creature: fighter, conditions: frightened, at: [5, 12]}
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {begin: true, dice: {d10: [3, 4]}, expect: {mage: {hp: 107}, fighter: {max_hp: 37, lacks: frightened}}}

  - name: "Irresistible Dance: roots and hinders until an action shakes it off"
    script:
      - {do: cast, with: irresistible-dance, target: dummy, dice: {d20: 14}, until: dummy}
      - {do: move, direction: e, refused: no_movement}
      - {do: use, with: collect-itself, dice: {d20: 14}, until: mage, expect: {dummy: {has: charmed}}}
      - {do: move, to: [9, 10]}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: [1, 19]}, until: dummy}
      - {do: use, with: collect-itself, dice: {d20: 15}, expect: {dummy: {hp: 199, lacks: charmed}}}
  - name: "Irresistible Dance: a success still costs one turn's movement"
    script:
      - {do: cast, with: irresistible-dance, target: dummy, dice: {d20: 15}, until: dummy}
      - {do: move, direction: e, refused: no_movement}
      - {until: dummy}
      - {do: move, direction: e, expect: {dummy: {at: [11, 10]}}}

  - name: "Magic Jar: takes over a Humanoid, and the caster may die with it"
    sides:
      - [{creature: mage, at: [5, 10], precast: [magic-jar]}, {creature: mage, id: friend, at: [5, 12]}]
      - [{creature: dummy, at: [10, 10]}, {creature: fighter, at: [20, 20]}]
    script:
      - {do: move, direction: e, refused: no_movement}
      - {do: use, with: possess-from-jar, target: dummy, dice: {d20: 14}, expect: {dummy: {fights_for: side-1}}}
      - {until: friend}
      - {do: use, with: smite, target: dummy, dice: {d20: 14}, expect: {mage: {status: dead}}}

  - name: "Mass Suggestion: those who fail stop fighting, until the caster's side hurts them"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [7, 10]}, {creature: fighter, at: [10, 12]}]
    script:
      - {do: cast, with: mass-suggestion, targets: [dummy, fighter], dice: {d20: [14, 15]}, until: dummy}
      - {do: attack, with: sling, target: mage, refused: cannot_act}
      - {until: mage, expect: {dummy: {has: charmed}, fighter: {lacks: charmed}}}
      - {do: use, with: prick, target: dummy, expect: {dummy: {lacks: charmed}}}

  - name: "Sunbeam: blinds, lights the dark, and shines again"
    map: {light: dark}
    script:
      - do: cast
        with: sunbeam
        point: [10, 10]
        dice: {d20: 14, d8: 2x6}
        expect: {dummy: {hp: 188, has: blinded}}
        view: {mage: {dummy: {seen: true}}}
      - {until: mage, expect: {dummy: {lacks: blinded}}}
      - {do: use, with: sunbeam-ray, point: [10, 10], dice: {d20: 15, d8: 2x6}, expect: {dummy: {hp: 182}}}
  - name: "Sunbeam: its Dim Light is sunlight too"
    map: {light: dark}
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, gains: sunlight-sensitivity, at: [15, 10]}]]
    script:
      - {do: cast, with: sunbeam, point: [5, 15], until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: [19, 2]}, expect: {mage: {hp: 100}}}

  - name: "True Seeing: shows the Invisible"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, conditions: invisible, at: [10, 10]}]]
    script:
      - {view: {mage: {dummy: {seen: false}}}}
      - {do: cast, with: true-seeing, target: mage, view: {mage: {dummy: {seen: true}}}}

  - name: "Wall of Ice: hurts and shifts one in its way"
    script:
      - {do: cast, with: wall-of-ice, slot: 7, point: [10, 10], dice: {d20: 14, d6: 2x12}, expect: {dummy: {hp: 176}}}
  - name: "Wall of Ice: a dome shuts in, unhurt, one who is wholly inside"
    script:
      - {do: cast, with: wall-of-ice, option: dome, point: [11, 10], until: dummy, expect: {dummy: {hp: 200}}}
      - {do: move, direction: w}
      - {do: move, direction: w, refused: barred}
      - {expect: {ice-section-8: {hp: 30}}}
  - name: "Wall of Ice: a broken section leaves air that chills once a turn"
    map: {size: [30, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], actions: {id: torch, attack: melee, to_hit: 0, damage: 15 fire}}]
    script:
      - {do: cast, with: wall-of-ice, slot: 7, point: [9, 0], until: dummy, expect: {ice-section-1: {hp: 30, ac: 12}}}
      - {do: move, direction: w, refused: barred}
      - {do: attack, with: torch, target: ice-section-1, dice: {d20: 12}}
      - {do: move, direction: w, dice: {d20: 14, d6: 2x6}, expect: {dummy: {hp: 188}}}
      - {do: move, direction: w}
      - {do: move, direction: e, expect: {dummy: {hp: 188}}}

  - name: "Wall of Thorns: pierces as it grows, slashes those in it, and costs 4 feet a foot"
    script:
      - {do: cast, with: wall-of-thorns, slot: 7, point: [10, 10], dice: {d20: 14, d8: 2x8}, expect: {dummy: {hp: 184}}}
      - {until: dummy}
      - {do: move, direction: n, dice: {d20: 15, d8: 2x8}, expect: {dummy: {movement: 10, hp: 176}}}
      - {until: mage, expect: {dummy: {hp: 176}}}
      - {until: mage, dice: {d20: 15, d8: 2x8}, expect: {dummy: {hp: 168}}}

  - name: "Wind Walk: a cloud flies 300 feet, resists blows, and can only Dash or start to revert"
    sides:
      - [{creature: mage, at: [5, 10], precast: [{spell: wind-walk, targets: [mage]}]}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {do: use, with: dodge, refused: cannot_act}
      - {do: use, with: cloud-action, option: dash, expect: {mage: {movement: 600}}}
      - {until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 12}, until: mage, expect: {mage: {hp: 95}}}
      - {do: use, with: cloud-action, option: revert, expect: {mage: {has: stunned}}}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage, expect: {mage: {has: stunned}}}
      - {until: mage, expect: {mage: {lacks: stunned, movement: 30}}}

  - name: "Word of Recall: takes the caster and those beside it out of the fight"
    sides:
      - [{creature: mage, at: [5, 10]}, {creature: fighter, count: 2, at: [[5, 11], [5, 13]]}]
      - [{creature: dummy, at: [6, 10]}]
    script:
      - {do: cast, with: word-of-recall, targets: [fighter-2], refused: bad_target}
      - do: cast
        with: word-of-recall
        targets: [fighter-1]
        expect: {mage: {status: fled}, fighter-1: {status: fled}, fighter-2: {status: up}, dummy: {status: up}}
