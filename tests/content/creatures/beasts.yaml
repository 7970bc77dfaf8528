include: [../cast.yaml]
tests:
  - name: A boar's charge gores deeper and fells, and it rages when Bloodied
    sides:
      - [{creature: boar, id: it, at: [0, 0], current_hp: 6}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: move, to: [4, 0]}
      - {do: attack, with: gore, target: dummy, dice: {d20: [1, 10], d6: 2x2}, expect: {dummy: {hp: 195, has: prone}}}
  - name: A charging allosaurus follows its claws with a bite
    sides:
      - [{creature: allosaurus, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [8, 0]}]
    script:
      - {do: move, to: [6, 0]}
      - {do: attack, with: claws, target: dummy, take: bite, dice: {d20: [10, 10, 10], d8: 1, d10: 1x2},
         expect: {dummy: {hp: 189, has: prone}}}
  - name: A blood hawk tears harder at the Bloodied
    sides:
      - [{creature: blood-hawk, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 101}]
    script:
      - {do: attack, with: beak, target: dummy, dice: {d20: 10, d4: 1}, expect: {dummy: {hp: 98}}}
      - {until: it}
      - {do: attack, with: beak, target: dummy, dice: {d20: 10, d8: 8}, expect: {dummy: {hp: 88}}}
  - name: An elephant tramples only the Prone
    sides:
      - [{creature: elephant, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0], conditions: prone}, {creature: fighter, at: [3, 1]}]
    script:
      - {do: use, with: trample, target: fighter, refused: bad_target}
      - {do: use, with: trample, target: dummy, dice: {d20: 16, d10: 1x2}, expect: {dummy: {hp: 196}}}
  - name: A giant crocodile's tail cannot hit what its jaws hold
    sides:
      - [{creature: giant-crocodile, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d10: 1x3}, expect: {dummy: {has: restrained}}}
      - {do: attack, with: tail, target: dummy, refused: bad_target}
  - name: A constrictor squeezes on a failed save
    sides:
      - [{creature: constrictor-snake, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: constrict, target: dummy, dice: {d20: 11, d4: 1x3}, expect: {dummy: {hp: 197, has: grappled}}}
  - name: Wolves have Advantage together
    sides:
      - [{creature: wolf, id: it, at: [0, 0]}, {creature: wolf, at: [2, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: [1, 10], d6: 1}, expect: {dummy: {hp: 197, has: prone}}}
  - name: A lion may roar in place of one attack
    sides:
      - [{creature: lion, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: roar, target: dummy, dice: {d20: 10}, expect: {dummy: {has: frightened}}}
      - {do: attack, with: rend, target: dummy, dice: {d20: 10, d8: 1}}
      - {until: it, expect: {dummy: {lacks: frightened}}}
  - name: A lion needs a run for its long leap
    sides:
      - [{creature: lion, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [20, 0]}]
    script:
      - {do: use, with: jump, point: [2, 0], refused: too_far}
      - {do: move, to: [2, 0]}
      - {do: use, with: jump, point: [7, 0], expect: {it: {at: [7, 0]}}}
  - name: A frog leaps from a standstill
    sides:
      - [{creature: giant-frog, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [20, 0]}]
    script:
      - {do: use, with: jump, point: [4, 0], expect: {it: {at: [4, 0]}}}
  - name: A giant ape leaps, and fells with a boulder
    sides:
      - [{creature: giant-ape, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [15, 0]}]
    script:
      - {do: use, with: leap, point: [6, 0], expect: {it: {at: [6, 0], movement: 30}}}
      - {do: use, with: boulder-toss, point: [15, 0], dice: {d20: 16, d6: 1x7}, expect: {dummy: {hp: 193, has: prone}}}
  - name: A deer leaves without provoking
    sides:
      - [{creature: deer, id: it, at: [1, 0]}]
      - [{creature: dummy, at: [0, 0]}]
    script:
      - {do: move, to: [5, 0], not_offered: club, expect: {it: {at: [5, 0]}}}
  - name: A Bloodied swarm bites for less, and shares a space
    sides:
      - [{creature: swarm-of-rats, id: it, at: [0, 0], current_hp: 7}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: move, to: [1, 0]}
      - {do: attack, with: bites, target: dummy, dice: {d20: 10, d4: 3}, expect: {dummy: {hp: 197}}}
  - name: Ravens deafen and distract one among them
    sides:
      - [{creature: swarm-of-ravens, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: cacophony, target: dummy, refused: out_of_range}
      - {do: move, to: [1, 0]}
      - {do: use, with: cacophony, target: dummy, dice: {d20: 9}, expect: {dummy: {has: deafened}}}
      - {until: dummy}
      - {do: attack, with: club, target: it, dice: {d20: [19, 2]}, expect: {it: {hp: 11}}}
  - name: A piranha has Advantage on the wounded, and never drowns
    map: {size: [30, 30], underwater: true}
    sides:
      - [{creature: piranha, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 199}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: [1, 10]}, expect: {dummy: {hp: 198}}}
      - {until: it}
      - {until: it}
      - {until: it}
      - {until: it}
      - {until: it}
      - {until: it}
      - {until: it, expect: {it: {exhaustion: 0}}}
  - name: A piranha on land runs out of breath
    sides:
      - [{creature: piranha, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {until: it}
      - {until: it}
      - {until: it}
      - {until: it}
      - {until: it, expect: {it: {exhaustion: 0}}}
      - {until: it, expect: {it: {exhaustion: 1}}}
  - name: A hurt giant octopus hides its whole space in ink
    map: {size: [30, 30], underwater: true}
    sides:
      - [{creature: dummy, at: [4, 2], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 1 slashing}]}]
      - [{creature: giant-octopus, id: it, at: [2, 2]}]
    script:
      - {do: attack, with: hit, target: it, take: ink-cloud}
      - {view: {dummy: {it: {seen: false}}}}
  - name: A seahorse darts off safely
    map: {size: [30, 30], underwater: true}
    sides:
      - [{creature: seahorse, id: it, at: [1, 0]}]
      - [{creature: dummy, at: [0, 0]}]
    script:
      - {do: use, with: bubble-dash, take: {do: move, to: [5, 0]}, not_offered: club, expect: {it: {at: [5, 0]}}}
  - name: A giant hyena rampages only after hurting one already Bloodied
    sides:
      - [{creature: giant-hyena, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0], current_hp: 101}]
    script:
      - {do: attack, with: bite, target: dummy, not_offered: rampage, dice: {d20: 10, d6: 1x2}}
      - {until: it}
      - {do: attack, with: bite, target: dummy, take: [rampage, bite], dice: {d20: [10, 10], d6: 1x4},
         expect: {dummy: {hp: 86}}}
  - name: A giant spider's web holds until it is cut
    sides:
      - [{creature: giant-spider, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [9, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 5 bludgeoning}]}]
    script:
      - {do: use, with: web, target: dummy, dice: {d20: 12}, expect: {dummy: {has: restrained}}}
      - {until: dummy}
      - {do: use, with: escape, refused: nothing_to_escape}
      - {do: attack, with: hit, target: giant-spider-web-1, expect: {dummy: {lacks: restrained}}}
  - name: A giant frog spits out its meal at the end of its next turn
    sides:
      - [{creature: giant-frog, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], size: small}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d6: 1}}
      - {until: it}
      - {do: use, with: swallow, target: dummy, expect: {dummy: {has: [blinded, restrained]}}}
      - {until: it, expect: {dummy: {hp: 197}}}
      - {do: attack, with: bite, target: dummy, refused: requirement_unmet}
      - {until: dummy, dice: {d4: 1x2}, expect: {dummy: {hp: 195, has: prone, lacks: blinded}}}
  - name: A giant toad digests at the end of each of its turns
    sides:
      - [{creature: giant-toad, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d6: 1, d4: 1x2}}
      - {until: it}
      - {do: use, with: swallow, target: dummy, expect: {dummy: {has: [blinded, restrained], lacks: grappled}}}
      - {until: dummy, dice: {d6: 2x3}, expect: {dummy: {hp: 189}}}
  - name: A fire beetle lights the dark around it
    map: {light: dark}
    sides:
      - [{creature: dummy, at: [8, 0]}]
      - [{creature: giant-fire-beetle, id: it, at: [0, 0]}]
    script:
      - {do: attack, with: sling, target: it, dice: {d20: [1, 13]}, expect: {it: {status: dead}}}
  - name: A swarm of insects climbs at full speed, unless it is one that flies
    map: {rows: ["#.....", "#.....", "#....."]}
    sides:
      - [{creature: swarm-of-insects, id: it, at: [1, 0]},
         {creature: swarm-of-insects, id: flier, at: [1, 2], speed: {fly: 20}}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: move, direction: up, expect: {it: {movement: 15}}}
      - {until: flier}
      - {do: move, to: [4, 2, 2], expect: {flier: {at: [4, 2, 2]}}}
