include: [../cast.yaml]
tests:
  - name: A Ghast's stench passes over one that has withstood it
    sides:
      - [{id: a, creature: ghast, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {until: b, dice: {d20: 10}}
      - {until: b, expect: {b: {lacks: poisoned}}}

  - name: A Ghoul's claw paralyzes all but elves
    sides:
      - [{id: a, creature: ghoul, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}, {id: c, creature: dummy, at: [0, 1], tags: [elf]}]
    script:
      - {do: attack, with: claw, target: b, dice: {d20: [10, 9], d4: 1}, expect: {b: {hp: 197, has: paralyzed}}}
      - {until: a, expect: {b: {lacks: paralyzed}}}
      - {do: attack, with: claw, target: c, dice: {d20: 10, d4: 1}, expect: {c: {hp: 197, lacks: paralyzed}}}

  - name: A Ghost's visage frightens the living
    sides:
      - [{id: a, creature: ghost, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [3, 0]}, {id: c, creature: zombie, at: [5, 0]}]
    script:
      - {do: use, with: horrific-visage, point: [5, 0], dice: {d20: 12, d6: 1x2},
         expect: {b: {hp: 195, has: frightened}, c: {hp: 15}}}

  - name: A Ghost walks a body about until it leaves
    sides:
      - [{id: a, creature: ghost, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: use, with: possession, target: b, dice: {d20: 12},
         expect: {b: {has: incapacitated, at: [1, 0]}, a: {at: [1, 0]}}}
      - {do: move, to: [3, 0], expect: {b: {at: [3, 0]}}}
      - {do: use, with: leave-body, expect: {b: {lacks: incapacitated}}}
      - {until: a, dice: {d6: 6}}
      - {do: use, with: possession, target: b, refused: bad_target}

  - name: A body has room for one Ghost
    sides:
      - [{id: a, creature: ghost, at: [0, 0]}, {id: second, creature: ghost, at: [2, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: use, with: possession, target: b, dice: {d20: 12}, until: second}
      - {do: use, with: possession, target: b, refused: bad_target}

  - name: A Ghost is driven out when the body drops
    sides:
      - [{id: a, creature: ghost, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], current_hp: 10, player: true}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: use, with: possession, target: b, dice: {d20: 12}}
      - {until: c}
      - {do: attack, with: sling, target: b, dice: {d20: 15},
         expect: {b: {hp: 0, lacks: possession}, a: {hp: 45, lacks: possession}}}

  - name: A Lich shields itself, and casts Fireball at level 5
    sides:
      - [{id: b, creature: fighter, at: [15, 0]}]
      - [{id: a, creature: lich, at: [0, 0]}]
    script:
      - {do: attack, with: bow, target: a, take: [shield], dice: {d20: 19}, expect: {a: {hp: 315, ac: 25}}}
      - {until: a}
      - {do: cast, with: fireball, point: [15, 0], dice: {d20: 19, d6: 1x10}, expect: {b: {hp: 20}}}

  - name: A Lich disrupts life once a round, and leaves harm where it stood
    sides:
      - [{id: b, creature: dummy, at: [1, 0]}, {id: c, creature: dummy, at: [20, 20]}]
      - [{id: a, creature: lich, at: [0, 0]}]
    script:
      - {until: c, take: [disrupt-life], dice: {d20: 19, d6: 1x9}, expect: {b: {hp: 191}}}
      - {until: a, not_offered: [disrupt-life], take: [{do: use, with: deathly-teleport, point: [9, 0]}],
         dice: {d10: 2x2}, expect: {b: {hp: 187}, a: {at: [9, 0]}}}
      - {do: attack, with: eldritch-burst, target: b, dice: {d20: 10, d12: 1x4}, expect: {b: {hp: 178}}}

  - name: A Minotaur Skeleton gores harder after a run
    sides:
      - [{id: a, creature: minotaur-skeleton, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [6, 0]}]
    script:
      - {do: move, to: [4, 0]}
      - {do: attack, with: gore, target: b, dice: {d20: 10, d6: 1x2, d8: 1x2}, expect: {b: {hp: 192, has: prone}}}

  - name: A Mummy's fist curses, and kills what it drops
    sides:
      - [{id: a, creature: mummy, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], current_hp: 10, player: true}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: attack, with: rotting-fist, target: b, dice: {d20: 10, d10: 1, d6: 1x3},
         expect: {b: {hp: 3, has: rotting-fist}}}
      - {do: attack, with: rotting-fist, target: b, dice: {d20: 10, d10: 1, d6: 1x3}, expect: {b: {status: dead}}}

  - name: A Mummy Lord whirls away from a blow and blinds
    sides:
      - [{id: b, creature: fighter, at: [1, 0]}, {id: c, creature: dummy, at: [9, 0]}]
      - [{id: a, creature: mummy-lord, at: [0, 0]}]
    script:
      - {do: attack, with: sword, target: a, take: [{do: use, with: whirlwind-of-sand, point: [8, 0]}],
         dice: {d20: 13}, expect: {a: {hp: 187, at: [8, 0]}, c: {has: blinded}}}
      - {until: c, take: [glare, {do: use, with: dreadful-glare, target: b}], dice: {d20: 16, d6: 1x6},
         expect: {b: {hp: 20, has: paralyzed}}}

  - name: A Shadow drains Strength until it kills
    sides:
      - [{id: a, creature: shadow, at: [0, 0]}]
      - [{id: b, creature: fighter, at: [1, 0], abilities: {str: 8}}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: attack, with: draining-swipe, target: b, dice: {d20: 15, d6: 1, d4: 4}, expect: {b: {hp: 27}}}
      - {until: a}
      - {do: attack, with: draining-swipe, target: b, dice: {d20: 15, d6: 1, d4: 3}, expect: {b: {hp: 24}}}
      - {until: a}
      - {do: attack, with: draining-swipe, target: b, dice: {d20: 15, d6: 1, d4: 1}, expect: {b: {status: dead}}}

  - name: A Shadow is weak in sunlight
    map: {light: sunlight}
    sides:
      - [{id: a, creature: shadow, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: hide, cost: bonus, refused: wrong_cost}
      - {do: attack, with: draining-swipe, target: b, dice: {d20: [15, 2]}, expect: {b: {hp: 200}}}

  - name: A Specter lowers the maximum, and is hurt inside a wall
    map: {rows: ["...", "#.."]}
    sides:
      - [{id: a, creature: specter, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: life-drain, target: b, dice: {d20: 10, d6: [3, 4]}, expect: {b: {hp: 193, max_hp: 193}}}
      - {do: move, to: [0, 1]}
      - {until: b, dice: {d10: 5}, expect: {a: {hp: 17}}}

  - name: A Bloodied swarm of claws deals half the dice
    sides:
      - - {id: a, creature: swarm-of-crawling-claws, at: [0, 0]}
        - {id: c, creature: swarm-of-crawling-claws, at: [0, 1], current_hp: 24}
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: swarm-of-grasping-hands, target: b, dice: {d20: 10, d8: 1x4},
         expect: {b: {hp: 194, has: prone}}}
      - {until: c}
      - {do: attack, with: swarm-of-grasping-hands, target: b, dice: {d20: [10, 10], d8: 1x2}, expect: {b: {hp: 190}}}

  - name: A Vampire's bite feeds it and does not break its charm
    sides:
      - [{id: a, creature: vampire, at: [0, 0], current_hp: 100}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: bite, target: b, refused: bad_target}
      - {do: cast, with: charm-person, target: b, dice: {d20: [16, 16]}, expect: {b: {has: charmed}}}
      - {do: use, with: bite, target: b, dice: {d20: 16, d4: 1, d8: 2x3},
         expect: {b: {hp: 189, max_hp: 194, has: charmed}, a: {hp: 106}}}
      - {do: attack, with: grave-strike, target: b, dice: {d20: 10, d8: 1, d6: 1x2},
         expect: {b: {hp: 182, has: grappled, lacks: charmed}}}

  - name: A Vampire cannot strike as a bat, or act as mist
    sides:
      - [{id: a, creature: vampire, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: shape-shift, option: bat, expect: {a: {size: tiny, speed: 5, movement: 30}}}
      - {do: attack, with: grave-strike, target: b, refused: requirement_unmet}
      - {until: a}
      - {do: use, with: shape-shift, option: mist, expect: {a: {size: medium, movement: 20}}}
      - {do: use, with: dodge, refused: cannot_act}
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {a: {hp: 190}}}
      - {until: a}
      - {do: use, with: shape-shift, option: true-form, expect: {a: {speed: 40}}}

  - name: A Vampire at 0 Hit Points gets away as mist
    sides:
      - [{id: b, creature: dummy, at: [1, 0]}]
      - [{id: a, creature: vampire, at: [0, 0], current_hp: 5}]
    script:
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {a: {status: fled}}}

  - name: Sunlight burns a Vampire and bars its escape
    map: {light: sunlight}
    sides:
      - [{id: b, creature: dummy, at: [1, 0]}]
      - [{id: a, creature: vampire, at: [0, 0], current_hp: 25}]
    script:
      - {until: a, expect: {a: {hp: 5}}}
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {a: {status: dead}}}

  - name: Water eats at a Vampire Spawn
    map: {rows: ["~.."]}
    sides:
      - [{id: a, creature: vampire-spawn, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {until: b, expect: {a: {hp: 70}}}

  - name: A helpless Vampire Spawn can be staked
    sides:
      - [{id: b, creature: goblin-minion, at: [1, 0]}]
      - [{id: a, creature: vampire-spawn, at: [0, 0], conditions: [incapacitated]}]
    script:
      - {do: attack, with: dagger, target: a, dice: {d20: 15, d4: 1}, expect: {a: {status: dead}}}

  - name: A Wight drains life in place of one attack
    sides:
      - [{id: a, creature: wight, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: life-drain, target: b, dice: {d20: 12, d8: 3}, expect: {b: {hp: 195, max_hp: 195}}}
      - {do: use, with: life-drain, target: b, refused: no_action}
      - {do: attack, with: necrotic-sword, target: b, dice: {d20: 10, d8: 1x2}, expect: {b: {hp: 191}}}

  - name: A wisp's light goes out while it is unseen
    map: {light: dark}
    sides:
      - [{id: a, creature: will-o-wisp, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: vanish, state: {zones: []}, expect: {a: {has: invisible}}}
      - {do: attack, with: shock, target: b, dice: {d20: [2, 10], d8: 1x2},
         expect: {b: {hp: 196}, a: {lacks: invisible}}}
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {a: {hp: 22}}}

  - name: A wisp feeds on the dying
    sides:
      - [{id: a, creature: will-o-wisp, at: [0, 0], current_hp: 5}]
      - [{id: b, creature: dummy, at: [1, 0], current_hp: 0, player: true}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: use, with: consume-life, target: b, dice: {d20: 9, d6: 2x3}, expect: {b: {status: dead}, a: {hp: 11}}}

  - name: A Wraith raises one Specter from a corpse
    sides:
      - [{id: a, creature: wraith, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], current_hp: 1}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: attack, with: life-drain, target: b, dice: {d20: 10, d8: 1x4}, expect: {b: {status: dead}}}
      - {until: a}
      - {do: use, with: create-specter, target: b, expect: {specter-1: {hp: 22, at: [1, 0], side: side-1}}}
      - {until: a}
      - {do: use, with: create-specter, target: b, refused: bad_target}

  - name: A Zombie may stay up at 1 Hit Point
    sides:
      - [{id: b, creature: dummy, at: [1, 0]}]
      - [{id: a, creature: zombie, at: [0, 0], current_hp: 5}]
    script:
      - {do: attack, with: club, target: a, dice: {d20: [10, 12]}, expect: {a: {hp: 1}}}
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: [10, 11]}, expect: {a: {status: dead}}}

  - name: A Ghost on the Ethereal Plane is out of reach
    sides:
      - [{id: a, creature: ghost, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: etherealness}
      - {until: b}
      - {do: attack, with: club, target: a, refused: total_cover}

  - name: A Lich casts Fear as a Legendary Action
    sides:
      - [{id: b, creature: dummy, at: [3, 0]}, {id: c, creature: dummy, at: [20, 20]}]
      - [{id: a, creature: lich, at: [0, 0]}]
    script:
      - {until: c, take: [{do: cast, with: fear, point: [3, 0]}], dice: {d20: 19}, expect: {b: {has: frightened}}}
