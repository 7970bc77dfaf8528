# What a character's hands hold, and where its weapons are.
include: [../cast.yaml]
tests:
  - name: A grapple puts the sword away, and it comes back only after letting go
    sides:
      - - {id: a, class: fighter, level: 11, species: dwarf, feats: [], masteries: [], shield: true, weapons: [longsword],
           abilities: &plain {str: 16, dex: 14, con: 10, int: 10, wis: 10, cha: 10}, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: grapple, target: b, dice: {d20: 1}, expect: {a: {holding: []}, b: {has: grappled}}}
      - {do: attack, with: longsword, target: b, refused: hands_full}
      - {do: use, with: release, target: b}
      - {do: attack, with: longsword, target: b, dice: {d20: 1}, expect: {a: {holding: [longsword]}}}

  - name: A Versatile weapon has its smaller die while the other hand grapples
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, abilities: *plain, feats: [], masteries: [], shield: false,
           weapons: [longsword], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: grapple, target: b, dice: {d20: 1}}
      - {do: attack, with: longsword, target: b, dice: {d20: 10, d8: 8}, expect: {b: {hp: 189}}}

  - name: Two hands hold two creatures, and no third
    sides:
      - - {id: a, class: fighter, level: 11, species: dwarf, abilities: *plain, feats: [], shield: false, weapons: [],
           at: [1, 1]}
      - - {id: b, creature: dummy, at: [2, 1]}
        - {id: c, creature: dummy, at: [0, 1]}
        - {id: d, creature: dummy, at: [1, 2]}
    script:
      - {do: use, with: grapple, target: b, dice: {d20: 1}}
      - {do: use, with: grapple, target: c, dice: {d20: 1}, expect: {b: {has: grappled}, c: {has: grappled}}}
      - {do: use, with: grapple, target: d, refused: hands_full}

  - name: A sling takes a free hand to load after its first shot
    sides:
      - - {id: a, class: fighter, level: 5, species: dwarf, feats: [], masteries: [], shield: true, weapons: [sling],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: sling, target: b, dice: {d20: 1}}
      - {do: attack, with: sling, target: b, refused: hands_full}

  - name: Ammunition runs out
    sides:
      - - {id: a, class: fighter, level: 11, species: dwarf, feats: [], masteries: [], weapons: [longbow], ammunition: 2,
           abilities: *plain, at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: longbow, target: b, dice: {d20: 1}}
      - {do: attack, with: longbow, target: b, dice: {d20: 1}, expect: {a: {limited: {longbow: {spent: 2}}}}}
      - {do: attack, with: longbow, target: b, refused: no_uses}

  - name: Thrown weapons run out, lie by their target, and are picked up by an attack
    sides:
      - - {id: a, class: fighter, level: 11, species: dwarf, feats: [], masteries: [], weapons: [javelin x2], at: [1, 1]}
      - [{id: b, creature: dummy, at: [5, 1]}]
    script:
      - {do: attack, with: javelin, target: b, dice: {d20: 1}}
      - {do: attack, with: javelin, target: b, dice: {d20: 1},
         expect: {a: {holding: [], dropped: [&javelin {weapon: javelin, at: [5, 1], taken_by: null}, *javelin]}}}
      - {do: attack, with: javelin, target: b, refused: not_in_hand}
      - {do: move, to: [4, 1]}
      - {do: attack, with: javelin, target: b, dice: {d20: 1},
         expect: {a: {holding: [javelin], dropped: [*javelin]}}}

  - name: Drawing and stowing take the free interaction, and then the action
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, feats: [], weapons: [shortsword, dagger, longbow], at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: use, with: draw, then: longbow, refused: hands_full}
      - {do: use, with: stow, then: longbow, refused: not_in_hand}
      - {do: use, with: stow, then: shortsword, expect: {a: {holding: [dagger], paid: [interaction]}}}
      - {do: use, with: draw, then: longbow, expect: {a: {holding: [dagger, longbow], paid: [action, interaction]}}}
      - {do: use, with: drop, refused: no_action}

  - name: An attack that drew nothing lets it put a weapon away afterwards, once
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, feats: [], masteries: [], weapons: [shortsword, dagger],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: shortsword, target: b, dice: {d20: 1}}
      - {do: use, with: stow, expect: {a: {holding: [shortsword], paid: [action]}}}
      - {do: use, with: stow, expect: {a: {holding: [], paid: [action, interaction]}}}

  - name: A foe who picks up a weapon keeps it from its owner
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, feats: [], masteries: [], weapons: [mace], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: drop, until: b}
      - {do: use, with: pick-up, until: a, expect: {a: {dropped: [{weapon: mace, at: [1, 1], taken_by: b}]}}}
      - {do: use, with: pick-up, refused: not_in_hand}
      - {do: attack, with: mace, target: b, refused: not_in_hand}

  - name: One who falls Unconscious drops both weapons
    sides:
      - [{id: b, creature: dummy, at: [2, 1]}]
      - - {id: a, class: fighter, level: 1, species: dwarf, weapons: [shortsword, dagger, mace], current_hp: 5, at: [1, 1]}
        - {id: c, creature: dummy, at: [9, 9]}
    script:
      - {do: attack, with: club, target: a, dice: {d20: 19},
         expect: {a: {holding: [], dropped: [{weapon: shortsword, at: [1, 1], taken_by: null},
                                             {weapon: dagger, at: [1, 1], taken_by: null}]}}}

  - name: A stat block loses the weapon that is taken from it, and no other
    sides:
      - [{id: w, creature: fighter, spellcasting: {ability: int, dc: 15}, slots: [0, 0, 0, 0, 1], spells: [telekinesis], at: [5, 1]}]
      - [{id: b, creature: dummy, weapons: [longsword, mace], at: [6, 1]}]
    script:
      - {do: cast, with: telekinesis, option: weapon, target: b, point: [3, 1], dice: {d20: 1}, until: b,
         expect: {b: {dropped: [{weapon: longsword, at: [3, 1], taken_by: null}]}}}
      - {do: attack, with: longsword, target: w, refused: not_in_hand}
      - {do: move, to: [4, 1]}
      - {do: attack, with: longsword, target: w, dice: {d20: 1}, expect: {b: {dropped: []}}}

  - name: A spell with gestures stows a weapon, or is refused
    sides:
      - - {id: a, class: ranger, level: 2, species: dwarf, weapons: [shortsword, scimitar], spells: [cure-wounds],
           at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: cure-wounds, target: a, dice: {d8: [1, 1]}, expect: {a: {holding: [shortsword]}}, until: a}
      - {do: use, with: draw, then: scimitar}
      - {do: cast, with: cure-wounds, target: a, refused: hands_full}

  - name: A Shield serves as a focus
    sides:
      - - {id: a, class: cleric, level: 1, species: dwarf, shield: true, weapons: [mace], spells: [cure-wounds], at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}]
    script:
      - {do: cast, with: cure-wounds, target: a, dice: {d8: [1, 1]}, expect: {a: {holding: [mace]}}}

  - name: Shillelagh gives Topple its DC, and ends when the staff is let go
    sides:
      - - {id: a, class: {druid: 1, fighter: 1}, species: dwarf, abilities: {str: 8, dex: 13, wis: 16}, feats: [],
           weapons: [quarterstaff], masteries: [quarterstaff], spells: [shillelagh], precast: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: shillelagh}
      - {do: attack, with: quarterstaff, target: b, take: [topple], dice: {d20: [5, 12], d8: 1},
         expect: {b: {hp: 196, has: prone}}}
      - {do: use, with: drop, expect: {a: {lacks: shillelagh}}}

  - name: True Strike is one attack with a weapon that it is proficient with, by its casting ability
    sides:
      - - {id: a, class: wizard, level: 1, species: dwarf, abilities: {str: 18, int: 12}, feats: [],
           weapons: [mace, longsword], spells: [true-strike], precast: [], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: cast, with: true-strike, take: [mace], not_offered: [longsword, unarmed-strike, grapple, shove-prone],
         dice: {d20: 7, d6: 2}, expect: {b: {hp: 197}}}

  - name: Horde Breaker's second shot takes a second arrow
    sides:
      - - {id: a, class: ranger, level: 3, species: dwarf, feats: [], masteries: [], weapons: [longbow], ammunition: 2,
           choices: {hunters-prey: horde-breaker}, at: [1, 1]}
      - [{id: b, creature: dummy, at: [9, 1]}, {id: c, creature: dummy, at: [9, 2]}]
    script:
      - {do: attack, with: longbow, target: b, take: [horde-breaker], dice: {d20: [1, 1]}, until: a}
      - {do: attack, with: longbow, target: b, refused: no_uses}

  - name: A torch is lit for a Bonus Action, burns for 1, and goes out when it is put away
    sides:
      - - {id: a, class: monk, level: 5, species: dwarf, abilities: *plain, feats: [], weapons: [club], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: torch, target: b, dice: {d20: 4}, expect: {b: {hp: 199}, a: {has: torch}}}
      - {do: attack, with: unarmed-strike, target: b, cost: bonus, refused: no_bonus_action}
      - {do: attack, with: torch, target: b, dice: {d20: 20}, expect: {b: {hp: 198}}}
      - {do: use, with: stow, then: torch, expect: {a: {lacks: torch}}}

  - name: A torch cannot be lit once the Bonus Action is spent
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: second-wind, dice: {d10: 5}}
      - {do: attack, with: torch, target: b, refused: requirement_unmet}

  - name: A stat block with a lit torch attacks with it
    sides: [[{creature: guard, gains: torch, at: [1, 1]}], [{id: b, creature: dummy, at: [2, 1]}]]
    script:
      - {do: attack, with: torch-strike, target: b, dice: {d20: 7}, expect: {b: {hp: 199}}}

  - name: A Blowgun adds no modifier to its fixed damage
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, abilities: *plain, feats: [], weapons: [blowgun], at: [1, 1]}
      - [{id: b, creature: dummy, at: [4, 1]}]
    script:
      - {do: attack, with: blowgun, target: b, dice: {d20: 15}, expect: {b: {hp: 199}}}
