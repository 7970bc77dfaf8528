include: [../cast.yaml]
tests:
  - name: A rug smothers, and passes on half of each blow
    sides:
      - [{id: a, creature: animated-rug-of-smothering, at: [0, 0]}, {id: d, creature: dummy, at: [20, 20]}]
      - - {id: b, creature: dummy, at: [2, 0]}
        - {id: c, creature: dummy, at: [0, 2], actions: [{id: axe, range: 5, do: {damage: 29 slashing}}]}
    script:
      - {do: attack, with: smother, target: b, option: wrap, dice: {d20: 10},
         expect: {b: {hp: 200, has: [grappled, blinded, restrained]}}}
      - {until: c, dice: {d6: 1x2}, expect: {b: {hp: 195, exhaustion: 1}}}
      - {do: use, with: axe, target: a, expect: {a: {hp: 13}, b: {hp: 181}}}
      - {until: a}
      - {do: attack, with: smother, target: c, refused: requirement_unmet}
      - {until: c, dice: {d6: 1x2}}
      - {do: use, with: axe, target: a, expect: {a: {status: dead}, b: {hp: 162, exhaustion: 0, lacks: grappled}}}

  - name: A rug can deal damage instead
    sides:
      - [{id: a, creature: animated-rug-of-smothering, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: smother, target: b, dice: {d20: 10, d6: 1x2}, expect: {b: {hp: 195, lacks: grappled}}}

  - name: A hastened Clay Golem slams three times
    sides:
      - [{id: a, creature: clay-golem, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: slam, target: b, dice: {d20: 10, d10: 1, d12: 4}, expect: {b: {hp: 190, max_hp: 196}}}
      - {do: attack, with: slam, target: b, dice: {d20: 1}}
      - {do: attack, with: slam, target: b, refused: no_action}
      - {do: use, with: hasten, expect: {a: {movement: 60}}}
      - {do: attack, with: slam, target: b, dice: {d20: 1}}
      - {do: attack, with: slam, target: b, refused: no_action}

  - name: Acid mends a Clay Golem, and Polymorph cannot change it
    sides:
      - - {id: b, creature: dummy, at: [5, 0], slots: [0, 0, 0, 1], spells: [polymorph], actions: [{id: splash,
           range: 60, do: {damage: 9 acid}}]}
      - [{id: a, creature: clay-golem, at: [0, 0], current_hp: 100}]
    script:
      - {do: use, with: splash, target: a, expect: {a: {hp: 109}}}
      - {until: b}
      - {do: cast, with: polymorph, target: a, dice: {d20: [1, 1]}, expect: {a: {temp_hp: 0}}}

  - name: A berserk Flesh Golem turns on the nearest, until its creator calms it
    sides:
      - [{id: b, creature: dummy, at: [20, 0]}]
      - - {id: a, creature: flesh-golem, at: [0, 0], current_hp: 60}
        - {id: c, creature: dummy, at: [2, 0], gains: [calm-golem]}
    script:
      - {until: a, dice: {d6: 6, d20: [10, 10], d8: 1x6}, expect: {c: {hp: 186}, a: {movement: 0}}}
      - {until: c}
      - {do: use, with: calm-golem, target: a, dice: {d20: 15}}
      - {until: a, dice: {d6: 5}, expect: {c: {hp: 186}}}

  - name: Fire unsettles a Flesh Golem
    sides:
      - [{id: b, creature: dummy, at: [1, 0], actions: [{id: torch, range: 5, do: {damage: 1 fire}}]}]
      - [{id: a, creature: flesh-golem, at: [0, 0]}]
    script:
      - {do: use, with: torch, target: a}
      - {until: a}
      - {do: attack, with: slam, target: b, dice: {d20: [15, 2]}, expect: {b: {hp: 200}}}

  - name: A Gorgon's breath petrifies on the second failure
    sides:
      - [{id: a, creature: gorgon, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [3, 0]}, {id: c, creature: dummy, at: [20, 20]}]
    script:
      - {do: use, with: petrifying-breath, point: [3, 0], dice: {d20: 14}, expect: {b: {has: restrained}}}
      - {until: c, dice: {d20: 14}, expect: {b: {has: petrified, lacks: restrained}}}

  - name: A Gorgon tramples only the Prone
    sides:
      - [{id: a, creature: gorgon, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [6, 0]}]
    script:
      - {do: move, to: [4, 0]}
      - {do: use, with: trample, target: b, refused: bad_target}
      - {do: attack, with: gore, target: b, dice: {d20: 10, d12: 1x2}, expect: {b: {hp: 193, has: prone}}}
      - {do: use, with: trample, target: b, dice: {d20: 15, d10: 1x2}, expect: {b: {hp: 186}}}

  - name: A Homunculus's venom brings sleep on a bad failure
    sides:
      - [{id: a, creature: homunculus, at: [0, 0]}, {id: c, creature: dummy, at: [2, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: bite, target: b, dice: {d20: [10, 7]}, expect: {b: {hp: 199, has: [poisoned, unconscious]}}}
      - {until: c}
      - {do: attack, with: club, target: b, dice: {d20: [10, 10]}, expect: {b: {has: poisoned, lacks: unconscious}}}

  - name: A Shield Guardian takes half for the wearer, and turns blows aside
    sides:
      - [{id: b, creature: fighter, at: [3, 0]}]
      - [{id: a, creature: shield-guardian, at: [0, 0]}, {id: c, creature: dummy, at: [2, 0], gains: [guardian-amulet]}]
    script:
      - {do: attack, with: sword, target: c, dice: {d20: 9, d8: 4}, expect: {c: {hp: 197}, a: {hp: 138}}}
      - {until: b, expect: {a: {hp: 142}}}
      - {do: attack, with: sword, target: c, take: [protection], dice: {d20: 9}, expect: {c: {hp: 197, ac: 15}}}
      - {until: a, expect: {c: {ac: 10}}}

  - name: A Stone Golem slows as a Bonus Action
    sides:
      - [{id: a, creature: stone-golem, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: slow, point: [9, 0], dice: {d20: 16}, expect: {b: {speed: 15, ac: 8}, a: {paid: [bonus]}}}

  - name: A Shield Guardian takes half of what the wearer's Resistance leaves
    sides:
      - [{id: b, creature: fighter, at: [5, 0]}]
      - - {id: a, creature: shield-guardian, at: [0, 0]}
        - {id: c, creature: dummy, at: [4, 0], resistances: slashing, gains: [guardian-amulet]}
    script:
      - {do: attack, with: sword, target: c, dice: {d20: 9, d8: 8}, expect: {c: {hp: 198}, a: {hp: 139}}}
