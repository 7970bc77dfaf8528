include: [../cast.yaml]
creatures:
  - {id: tree, object: true, tags: tree, ac: 15, hp: 50}
  - id: mage # DC 15, +7 to hit, +4 modifier
    ac: 12
    hp: 100
    level: 9
    abilities: {int: 18}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [0, 0, 0, 0, 3, 3]
    spells: [animate-objects, antilife-shell, arcane-hand, cloudkill, cone-of-cold, conjure-elemental, contagion,
             dispel-evil-and-good, dominate-person, flame-strike, greater-restoration, hallow, hold-monster,
             insect-plague, mass-cure-wounds, mislead, modify-memory, summon-dragon, telekinesis, tree-stride,
             wall-of-force, wall-of-stone]
    actions:
      - {id: drain, range: 60, do: [{lower_max_hp: 10}, {effect: jinx, tags: curse, modifiers: {ac: -1}}]}
      - {id: purge, range: 60, cost: free, do: {remove: poisoned}}
      - {id: smite, range: 60, cost: free, do: {damage: 179 force}}
      - {id: prick, range: 60, cost: free, do: {damage: 1 piercing}}
sides:
  - [{creature: mage, at: [5, 10]}]
  - [{creature: dummy, at: [10, 10]}]
tests:
  - name: "Animate Objects: as many as the modifier, and their Slam grows with the slot"
    script:
      - do: cast
        with: animate-objects
        slot: 6
        point: [9, 10]
        expect: {animated-object-4: {hp: 10, ac: 15}, animated-object-5: null}
      - {until: animated-object-1}
      - {do: attack, with: slam, target: dummy, dice: {d20: 3, d4: [2, 3]}, expect: {dummy: {hp: 192}}}
  - name: "Animate Objects: a Huge one counts as three"
    script:
      - do: cast
        with: animate-objects
        option: huge
        point: [7, 10]
        expect: {huge-animated-object-1: {hp: 40}, huge-animated-object-2: null, animated-object-1: {hp: 10}}
      - {until: huge-animated-object-1}
      - {do: attack, with: slam, target: dummy, dice: {d20: 3, d12: [2, 3]}, expect: {dummy: {hp: 188}}}

  - name: "Antilife Shell: keeps the living out, and ends when it is pushed onto one"
    script:
      - {do: cast, with: antilife-shell, until: dummy}
      - {do: move, to: [8, 10]}
      - {do: move, direction: w, refused: barred}
      - {do: attack, with: sling, target: mage, dice: {d20: 2}, until: mage}
      - {do: move, direction: e, expect: {mage: {lacks: antilife-shell}}}
  - name: "Antilife Shell: lets Undead in"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, type: undead, at: [10, 10]}]]
    script:
      - {do: cast, with: antilife-shell, until: dummy}
      - {do: move, to: [6, 10], expect: {mage: {concentrating: antilife-shell}}}
  - name: "Antilife Shell: ends when the caster leaves behind one who was inside"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, at: [7, 10]}]]
    script:
      - {do: cast, with: antilife-shell, expect: {mage: {concentrating: antilife-shell}}}
      - {do: move, direction: w, expect: {mage: {concentrating: null}}}

  - name: "Arcane Hand: strikes, then grasps and crushes on later turns"
    script:
      - do: cast
        with: arcane-hand
        slot: 6
        target: dummy
        dice: {d20: 3, d8: 2x7}
        expect: {dummy: {hp: 186}, hand-of-force-1: {hp: 100, ac: 20}}
      - {do: use, with: move-hand, target: dummy, refused: requirement_unmet}
      - {until: mage}
      - {do: use, with: move-hand, option: grasp, target: dummy, dice: {d20: 14}, expect: {dummy: {has: grappled}}}
      - {do: move, direction: w, until: mage, expect: {dummy: {at: [10, 10], has: grappled}}}
      - {do: use, with: crush-with-hand, target: dummy, dice: {d6: 1x6}, expect: {dummy: {hp: 176}}}
      - {until: dummy}
      - {do: use, with: escape, dice: {d20: 15}, expect: {dummy: {lacks: grappled}}}
  - name: "Arcane Hand: pushes 5 feet and 5 more for each point of the modifier, and follows"
    script:
      - {do: cast, with: arcane-hand, option: push, target: dummy, dice: {d20: 14}, expect: {dummy: {at: [15, 10]}}}
      - {until: mage}
      - {do: use, with: move-hand, option: grasp, target: dummy, dice: {d20: 14}, until: mage}
      - {do: use, with: crush-with-hand, target: dummy, dice: {d6: 1x4}, expect: {dummy: {hp: 192}}}
  - name: "Arcane Hand: stops beside a pushed creature that is stopped short"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, at: [10, 10]}, {creature: fighter, at: [13, 10]}]]
    script:
      - {do: cast, with: arcane-hand, option: push, target: dummy, point: [9, 10], dice: {d20: 14}}
      - {expect: {dummy: {at: [12, 10]}, hand-of-force-1: {at: [10, 10]}}}
  - name: "Arcane Hand: covers no one but the caster"
    sides: [[{creature: mage, at: [5, 5]}, {creature: fighter, at: [5, 10]}], [{creature: dummy, at: [11, 10]}]]
    script:
      - {do: cast, with: arcane-hand, option: interpose, point: [8, 10], until: dummy}
      - {do: attack, with: sling, target: fighter, dice: {d20: 15}, expect: {fighter: {hp: 20}}}
  - name: "Arcane Hand: gives Half Cover, and the spell ends with the hand"
    sides: [[{creature: mage, hp: 10, at: [5, 10]}], [{creature: dummy, at: [10, 10]}]]
    script:
      - {do: cast, with: arcane-hand, option: interpose, point: [8, 10], until: dummy}
      - {do: attack, with: sling, target: mage, dice: {d20: 13}, expect: {mage: {hp: 10}}}
      - {until: dummy}
      - {do: attack, with: club, target: hand-of-force-1, dice: {d20: 20}, state: {zones: []}}

  - name: "Cloudkill: poisons as it appears and as a turn ends, hides those in it, and drifts away"
    script:
      - {do: cast, with: cloudkill, slot: 6, point: [12, 10], dice: {d20: 14, d8: 2x6}, expect: {dummy: {hp: 188}}}
      - {until: dummy, view: {mage: {dummy: {seen: false}}}}
      - until: mage
        dice: {d20: 15, d8: 2x6}
        expect: {dummy: {hp: 182}}
        state: {zones: [{id: cloudkill, kind: zone, at: [14, 10], around: null}]}

  - name: "Cone of Cold: 8d8, and a die more for a higher slot"
    script:
      - {do: cast, with: cone-of-cold, point: [10, 10], dice: {d20: 14, d8: 3x8}, expect: {dummy: {hp: 176}}}
      - {until: mage}
      - {do: cast, with: cone-of-cold, slot: 6, point: [10, 10], dice: {d20: 15, d8: 3x9}, expect: {dummy: {hp: 163}}}

  - name: "Conjure Elemental: seizes one creature beside it, and hurts it until it breaks free"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [10, 10]}, {creature: fighter, at: [10, 11]}]
    script:
      - {do: cast, with: conjure-elemental, option: fire, point: [12, 11]}
      - {until: dummy, dice: {d20: 14, d8: 2x8}, expect: {dummy: {hp: 184, has: restrained}}}
      - {until: mage, expect: {fighter: {hp: 30}}}
      - {until: dummy, dice: {d20: [14, 20], d8: 2x4}, expect: {dummy: {hp: 176}}}
      - {until: mage}
      - {until: dummy, dice: {d20: [15, 15]}, expect: {dummy: {hp: 176, lacks: restrained}}}
      - {do: move, direction: e, dice: {d20: 15}, expect: {dummy: {hp: 176}}}

  - name: "Contagion: weakens the chosen save, resists a cure, and stays after three failures"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, at: [6, 10]}]]
    script:
      - {do: cast, with: contagion, option: con, target: dummy, dice: {d20: 14, d8: 2x11}, expect: {dummy: {hp: 178}}}
      - {until: mage, dice: {d20: [20, 1]}}
      - {until: mage, dice: {d20: [20, 1]}}
      - {until: mage, dice: {d20: [20, 1]}}
      - {until: mage}
      - {do: use, with: purge, target: dummy, dice: {d20: [20, 14]}, expect: {dummy: {has: poisoned}}}
      - {do: use, with: purge, target: dummy, dice: {d20: [20, 15]}, expect: {dummy: {lacks: poisoned}}}

  - name: "Dispel Evil and Good: hinders a Fiend's attacks, and ends on dismissing it"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, type: fiend, at: [6, 10]}, {creature: fighter, at: [20, 20]}]
    script:
      - {do: cast, with: dispel-evil-and-good, until: dummy}
      - {do: attack, with: club, target: mage, dice: {d20: [19, 2]}, until: mage, expect: {mage: {hp: 100}}}
      - do: use
        with: dismissal
        target: dummy
        dice: {d20: 14}
        expect: {dummy: {status: fled}, mage: {lacks: dispel-evil-and-good}}
  - name: "Dispel Evil and Good: lifts a Fiend's charm"
    sides:
      - - {creature: mage, at: [5, 10]}
        - {creature: fighter, at: [5, 11], conditions: {condition: charmed, source: dummy}}
      - [{creature: dummy, type: fiend, at: [10, 10]}]
    script:
      - {do: cast, with: dispel-evil-and-good, until: mage}
      - {do: use, with: break-enchantment, target: fighter, expect: {fighter: {lacks: charmed}}}

  - name: "Dominate Person: turns a foe, whose Reaction costs the caster's, until damage frees it"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: fighter, at: [11, 10]}, {creature: dummy, at: [10, 10]}]
    script:
      - do: cast
        with: dominate-person
        target: dummy
        dice: {d20: [3, 14]}
        expect: {dummy: {has: charmed, fights_for: side-1}}
      - {until: fighter}
      - do: move
        direction: e
        take: club
        dice: {d20: 15}
        expect: {fighter: {hp: 20}, mage: {paid: [action, reaction]}}
      - {until: mage}
      - {do: use, with: prick, target: dummy, dice: {d20: 15}, expect: {dummy: {lacks: charmed, fights_for: null}}}

  - name: "Flame Strike: both kinds of damage grow with the slot"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, damage_immunities: fire, at: [10, 10]}]]
    script:
      - {do: cast, with: flame-strike, slot: 6, point: [10, 10], dice: {d20: 14, d6: 3x12}, expect: {dummy: {hp: 182}}}

  - name: "Greater Restoration: lifts one thing at a time"
    sides:
      - [{creature: mage, at: [5, 10]}, {creature: fighter, at: [5, 11], exhaustion: 2, conditions: petrified}]
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {do: use, with: drain, target: fighter, until: mage, expect: {fighter: {max_hp: 20, ac: 14}}}
      - {do: cast, with: greater-restoration, target: fighter, expect: {fighter: {lacks: petrified, exhaustion: 2}}}
      - {until: mage}
      - {do: cast, with: greater-restoration, target: fighter, option: curse, expect: {fighter: {ac: 15}}}
      - {until: mage}
      - {do: cast, with: greater-restoration, target: fighter, option: exhaustion, expect: {fighter: {exhaustion: 1}}}
      - {until: mage}
      - {do: cast, with: greater-restoration, target: fighter, slot: 6, expect: {fighter: {exhaustion: 0}}}
      - {until: mage}
      - {do: cast, with: greater-restoration, target: fighter, slot: 6, expect: {fighter: {max_hp: 30}}}

  - name: "Hallow: keeps a Fiend out, and gives the chosen Resistance"
    sides:
      - [{creature: mage, at: [5, 10], precast: [{spell: hallow, point: [5, 10], option: bludgeoning-resistance}]}]
      - [{creature: dummy, type: fiend, at: [17, 10]}]
    script:
      - {until: dummy}
      - {do: move, direction: w, refused: barred}
      - {do: attack, with: sling, target: mage, dice: {d20: 12}, expect: {mage: {hp: 95}}}
  - name: "Hallow: a Fiend's charm is gone inside and back outside, and another's stays"
    sides:
      - - {creature: fighter, at: [16, 10], conditions: {condition: charmed, source: dummy}}
        - creature: mage
          at: [5, 10]
          conditions: {condition: charmed, source: fighter}
          precast: [{spell: hallow, point: [5, 10]}]
      - [{creature: dummy, type: fiend, at: [25, 10]}]
    script:
      - {expect: {fighter: {lacks: charmed}, mage: {has: charmed}}}
      - {do: move, direction: e, expect: {fighter: {has: charmed}}}
      - {do: move, direction: w, expect: {fighter: {lacks: charmed}}}

  - name: "Hold Monster: paralyzes one more for a higher slot, until each saves"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, type: giant, at: [10, 10]}, {creature: fighter, at: [10, 12]}]
    script:
      - {do: cast, with: hold-monster, targets: [dummy, fighter], refused: too_many_targets}
      - {do: cast, with: hold-monster, slot: 6, targets: [dummy, fighter], dice: {d20: [14, 14]}}
      - {until: mage, dice: {d20: [14, 15]}, expect: {dummy: {has: paralyzed}, fighter: {lacks: paralyzed}}}

  - name: "Insect Plague: bites as it appears and as a turn ends, and slows"
    script:
      - {do: cast, with: insect-plague, point: [12, 10], dice: {d20: 14, d10: 3x4}, expect: {dummy: {hp: 188}}}
      - {until: dummy}
      - {do: move, direction: e, expect: {dummy: {movement: 20}}}
      - {until: mage, dice: {d20: 15, d10: 3x4}, expect: {dummy: {hp: 182}}}

  - name: "Mass Cure Wounds: heals allies and not foes"
    sides:
      - [{creature: mage, current_hp: 50, at: [5, 10]}, {creature: fighter, current_hp: 1, at: [5, 11]}]
      - [{creature: dummy, current_hp: 50, at: [6, 10]}]
    script:
      - do: cast
        with: mass-cure-wounds
        slot: 6
        point: [5, 10]
        dice: {d8: 2x6}
        expect: {mage: {hp: 66}, fighter: {hp: 17}, dummy: {hp: 50}}

  - name: "Mislead: Invisible until it deals damage, while the spell goes on"
    script:
      - {do: cast, with: mislead, expect: {mage: {has: invisible}}}
      - {do: use, with: prick, target: dummy, expect: {mage: {lacks: invisible, concentrating: mislead}}}

  - name: "Modify Memory: a foe saves with Advantage, and is Incapacitated until hurt"
    script:
      - {do: cast, with: modify-memory, target: dummy, dice: {d20: [2, 14]}, expect: {dummy: {has: incapacitated}}}
      - {do: use, with: prick, target: dummy, expect: {dummy: {lacks: [charmed, incapacitated]}}}

  - name: "Summon Dragon: its numbers follow the slot, and it rends and breathes in one action"
    script:
      - do: cast
        with: summon-dragon
        slot: 6
        option: cold
        point: [8, 10]
        expect: {draconic-spirit-1: {hp: 60, ac: 20}, mage: {has: summon-dragon}}
      - {until: draconic-spirit-1}
      - {do: attack, with: rend, target: dummy, dice: {d20: 3, d6: 1}, expect: {dummy: {hp: 189}}}
      - {do: attack, with: rend, target: dummy, dice: {d20: 2}}
      - {do: attack, with: rend, target: dummy, dice: {d20: 2}}
      - {do: attack, with: rend, target: dummy, refused: no_action}
      - {do: use, with: breath-weapon, option: fire, point: [10, 10], refused: requirement_unmet}
      - {do: use, with: breath-weapon, point: [10, 10], dice: {d20: 14, d6: [3, 4]}, expect: {dummy: {hp: 182}}}
  - name: "Summon Dragon: the shared Resistance can differ from the breath"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [10, 10], actions: {id: spit, range: 60, do: {damage: [8 acid, 2 cold]}}}]
    script:
      - {do: cast, with: summon-dragon, option: cold, point: [5, 14]}
      - {do: use, with: pick-shared-resistance, option: acid, until: dummy}
      - {do: use, with: spit, target: mage, dice: {d20: 20}, expect: {mage: {hp: 94}}}

  - name: "Telekinesis: moves a creature no farther than 60 feet from the caster"
    sides: [[{creature: mage, at: [5, 10]}], [{creature: dummy, at: [15, 10]}]]
    script:
      - {do: cast, with: telekinesis, target: dummy, point: [18, 10], refused: out_of_range}
      - {do: cast, with: telekinesis, target: dummy, point: [17, 10], dice: {d20: 14}, expect: {dummy: {at: [17, 10]}}}
  - name: "Telekinesis: holds a creature aloft, and drops it when the next try fails"
    script:
      - do: cast
        with: telekinesis
        target: dummy
        point: [10, 10, 6]
        dice: {d20: 14}
        expect: {dummy: {at: [10, 10, 6], has: restrained}}
      - {until: mage}
      - {do: use, with: exert-telekinesis, target: dummy, dice: {d20: 15}, expect: {dummy: {at: [10, 10, 6]}}}
      - {until: dummy, dice: {d6: 2x3}, expect: {dummy: {hp: 194, has: prone, lacks: restrained}}}
  - name: "Telekinesis: turning to another creature lets the first go"
    sides:
      - [{creature: mage, at: [5, 10]}]
      - [{creature: dummy, at: [10, 10]}, {creature: fighter, at: [10, 12]}]
    script:
      - {do: cast, with: telekinesis, target: dummy, dice: {d20: 14}, until: mage}
      - do: use
        with: exert-telekinesis
        target: fighter
        dice: {d20: 14}
        expect: {dummy: {lacks: restrained}, fighter: {has: restrained}}

  - name: "Tree Stride: from tree to tree of its own size, once a turn, for 10 feet"
    sides:
      - - {creature: mage, at: [5, 10]}
        - {creature: tree, count: 2, at: [[7, 10], [25, 20]]}
        - {creature: tree, id: sapling, size: small, at: [20, 5]}
      - [{creature: dummy, at: [10, 10]}]
    script:
      - {do: cast, with: tree-stride}
      - {do: use, with: step-through-trees, point: [26, 20], refused: requirement_unmet}
      - {do: move, direction: e}
      - {do: use, with: step-through-trees, point: [27, 20], refused: out_of_range}
      - {do: use, with: step-through-trees, point: [21, 5], refused: out_of_range}
      - {do: use, with: step-through-trees, point: [26, 20], expect: {mage: {at: [26, 20], movement: 15}}}
      - {do: use, with: step-through-trees, point: [6, 10], refused: recharging}
      - {until: mage}
      - {do: use, with: step-through-trees, point: [6, 10], expect: {mage: {at: [6, 10], movement: 20}}}
      - {until: mage}
      - {do: move, direction: w}
      - {do: use, with: step-through-trees, point: [26, 20], refused: requirement_unmet}

  - name: "Wall of Force: stops steps and missiles but not sight"
    script:
      - {do: cast, with: wall-of-force, point: [9, 10], until: dummy, view: {dummy: {mage: {seen: true}}}}
      - {do: move, direction: w, refused: barred}
      - {do: attack, with: sling, target: mage, refused: total_cover}
  - name: "Wall of Force: a dome shuts a creature in"
    script:
      - {do: cast, with: wall-of-force, option: dome, point: [10, 10], until: dummy}
      - {do: move, direction: e}
      - {do: move, direction: e, refused: barred}
      - {do: attack, with: sling, target: mage, refused: total_cover}

  - name: "Wall of Stone: blocks the way and the view"
    script:
      - {do: cast, with: wall-of-stone, point: [9, 10], until: dummy, view: {dummy: {mage: {seen: false}}}}
      - {do: move, direction: w, refused: barred}
  - name: "Wall of Stone: a panel has 180 Hit Points, and leaves a gap"
    map: {size: [30, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [10, 0]}]]
    script:
      - {do: cast, with: wall-of-stone, point: [9, 0], expect: {stone-panel-1: {hp: 180, ac: 15}}}
      - {do: use, with: smite, target: stone-panel-1, until: dummy}
      - {do: move, direction: w, refused: barred}
      - {until: mage}
      - {do: use, with: prick, target: stone-panel-1, until: dummy}
      - {do: move, to: [8, 0], expect: {dummy: {at: [8, 0]}}}
  - name: "Wall of Stone: a panel fails every save, and has no mind to be charmed"
    map: {size: [30, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: mage, id: second, at: [1, 0], spells: [shatter, hypnotic-pattern]}]
      - [{creature: dummy, at: [25, 0]}]
    script:
      - {do: cast, with: wall-of-stone, point: [12, 0], until: second}
      - {do: cast, with: shatter, slot: 5, point: [11, 0], dice: {d8: [2, 2, 2, 2, 2, 2]},
         expect: {stone-panel-1: {hp: 168}}}
      - {until: mage}
      - {until: second}
      - {do: cast, with: hypnotic-pattern, slot: 5, point: [10, 0], expect: {stone-panel-1: {conditions: []}}}
  - name: "Wall of Stone: healing does not mend a panel"
    map: {size: [30, 1]}
    sides:
      - - {creature: mage, at: [0, 0]}
        - {creature: dummy, id: second, at: [1, 0], actions: [{id: chip, range: 60, cost: free, do: {damage: 9 force}},
           {id: balm, range: 60, do: {heal: 5}}]}
      - [{creature: dummy, at: [25, 0]}]
    script:
      - {do: cast, with: wall-of-stone, point: [9, 0], until: second}
      - {do: use, with: chip, target: stone-panel-1}
      - {do: use, with: balm, target: stone-panel-1, expect: {stone-panel-1: {hp: 171}}}
  - name: "Wall of Stone: it needs the ground, and an area for creatures leaves it whole"
    map: {size: [30, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: mage, id: second, at: [1, 0]}]
      - [{creature: dummy, at: [25, 0]}]
    script:
      - {do: cast, with: wall-of-stone, point: [12, 0, 2], refused: bad_target}
      - {do: cast, with: wall-of-stone, point: [12, 0], until: second}
      - {do: cast, with: insect-plague, point: [11, 0], expect: {stone-panel-1: {hp: 180}}}
      - {until: mage}
      - {until: second}
      - {do: cast, with: flame-strike, point: [11, 0], expect: {stone-panel-1: {hp: 180}}}
  - name: "Wall of Stone: no area starts within it, to burn those on its far side"
    map: {size: [30, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: mage, id: second, at: [1, 0]}]
      - [{creature: dummy, at: [13, 0]}]
    script:
      - {do: cast, with: wall-of-stone, point: [12, 0], until: second}
      - {do: cast, with: flame-strike, point: [12, 0], refused: total_cover}
      - {do: cast, with: flame-strike, point: [11, 0], expect: {dummy: {hp: 200}}}
  - name: "Wall of Stone: ten thin panels have 90 Hit Points each"
    script:
      - {do: cast, with: wall-of-stone, option: thin-wall, point: [9, 10]}
      - {expect: {thin-stone-panel-10: {hp: 90}, thin-stone-panel-11: null}}
  - name: "Wall of Stone: one who saves runs out before the ring closes, and one who fails is shut in"
    map: {size: [30, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [10, 0]}, {creature: fighter, at: [8, 0]}]]
    script:
      - {do: cast, with: wall-of-stone, option: ring, point: [10, 0], dice: {d20: [15, 14]}}
      - {expect: {dummy: {at: [13, 0], paid: [reaction]}}}
      - {until: fighter}
      - {do: move, direction: w, refused: barred}
