include: [../cast.yaml]
tests:
  - name: An ankheg bites what it holds with Advantage, and sprays a line
    sides:
      - [{creature: ankheg, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d6: 1x3}, expect: {dummy: {hp: 194, has: grappled}}}
      - {until: it}
      - {do: attack, with: bite, target: dummy, dice: {d20: [1, 10], d6: 1x3}, expect: {dummy: {hp: 188}}}
      - {until: it}
      - {do: use, with: acid-spray, target: dummy, dice: {d20: 12, d6: 2x4}, expect: {dummy: {hp: 184}}}
  - name: A tunneler pays double in rock
    map: {rows: [".#...."]}
    sides:
      - [{creature: purple-worm, id: it, at: [0, 0, -1], size: medium}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: move, direction: e, expect: {it: {movement: 40}}}
  - name: A basilisk's gaze restrains and then petrifies
    sides:
      - [{creature: basilisk, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: use, with: petrifying-gaze, target: dummy, dice: {d20: 11}, expect: {dummy: {has: restrained}}}
      - {until: far, dice: {d20: 11}, expect: {dummy: {has: petrified, lacks: restrained}}}
  - name: A cockatrice's victim is freed by its second save
    sides:
      - [{creature: cockatrice, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: petrifying-bite, target: dummy, dice: {d20: [10, 10], d4: 1},
         expect: {dummy: {has: restrained}}}
      - {until: it, dice: {d20: 11}, expect: {dummy: {lacks: [restrained, petrified]}}}
  - name: A bulette lands on two, flattening one and shoving the other
    sides:
      - [{creature: bulette, id: it, at: [0, 2]}]
      - [{creature: dummy, at: [3, 2]}, {creature: dummy, id: quick, at: [4, 3]}]
    script:
      - {do: use, with: deadly-leap, point: [3, 2], dice: {d20: [14, 15], d12: 4x3},
         expect: {it: {at: [3, 2], movement: 35}, dummy: {hp: 188, has: prone}, quick: {hp: 194, at: [5, 4]}}}
  - name: A bulette must come down on a creature that is Large or smaller
    sides:
      - [{creature: bulette, id: it, at: [0, 2]}]
      - [{creature: dummy, at: [4, 2]}, {creature: dummy, id: big, size: huge, at: [0, 5]}]
    script:
      - {do: use, with: deadly-leap, point: [2, 2], refused: out_of_range}
      - {do: use, with: deadly-leap, point: [0, 5], refused: out_of_range}
      - {do: use, with: deadly-leap, point: [3, 2], dice: {d20: 14, d12: 1x3}, expect: {dummy: {hp: 197}}}
      - {until: it}
      - {do: use, with: deadly-leap, point: [3, 2], expect: {dummy: {hp: 197}}}
  - name: A werewolf that grows finds room
    sides:
      - [{creature: werewolf, id: it, at: [1, 1]}]
      - [{creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: shape-shift, option: hybrid, expect: {it: {size: large, at: [0, 0]}}}
  - name: A rust monster smells out armor within 30 feet
    map: {light: dark}
    sides:
      - [{creature: rust-monster, id: it, at: [0, 0], senses: {darkvision: 0}}]
      - [{creature: dummy, at: [7, 0], hidden: 30, armor: plate-armor},
         {creature: dummy, id: bare, at: [4, 1], hidden: 30}]
    script:
      - {expect: {dummy: {has: invisible}}}
      - {do: move, to: [1, 0], expect: {dummy: {lacks: invisible}, bare: {has: invisible}}}
  - name: A dead behir shields the one inside until that one's turn
    sides:
      - [{creature: behir, id: it, at: [0, 0], current_hp: 4}, {creature: dummy, id: far, at: [25, 25]}]
      - [{creature: fighter, at: [3, 1]}, {creature: dummy, at: [3, 0]}]
    order: [it, fighter, far, dummy]
    script:
      - {do: use, with: constrict, target: dummy, dice: {d20: 1, d8: 1x5}}
      - {do: use, with: swallow, target: dummy, dice: {d20: [17, 17]}}
      - {until: fighter}
      - {do: attack, with: sword, target: it, dice: {d20: 15, d8: 1}, expect: {dummy: {lacks: restrained}}}
      - {until: far}
      - {do: attack, with: sling, target: dummy, refused: total_cover}
      - {until: dummy, expect: {dummy: {has: prone, movement: 15}}}
      - {until: far}
      - {do: attack, with: sling, target: dummy, dice: {d20: [15, 15]}, expect: {dummy: {hp: 179}}}
  - name: A mimic's pseudopod is escaped with Disadvantage
    sides:
      - [{creature: mimic, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: pseudopod, target: dummy, dice: {d20: 10, d8: 1x2}}
      - {until: dummy}
      - {do: use, with: escape, dice: {d20: [20, 12]}, expect: {dummy: {has: grappled}}}
  - name: Ethereal Sight reaches 60 feet
    sides:
      - [{creature: phase-spider, id: it, at: [0, 0], senses: {darkvision: 0}}]
      - [{creature: phase-spider, id: near, at: [13, 0]}, {creature: phase-spider, id: far, at: [14, 3]},
         {creature: ghost, id: near-ghost, at: [13, 6]}, {creature: ghost, id: far-ghost, at: [14, 7]}]
    script:
      - {do: use, with: ethereal-jaunt}
      - view:
          near: {it: {seen: true}}
          far: {it: {seen: false}}
          near-ghost: {it: {seen: true}}
          far-ghost: {it: {seen: false}}
  - name: An ethereal ghost is in plain sight
    sides:
      - [{creature: ghost, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [20, 0]}]
    script:
      - {do: cast, with: etherealness, view: {dummy: {it: {seen: true}}}}
  - name: A chimera bites harder with Advantage, and may breathe in place of its claw
    sides:
      - [{creature: chimera, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: ram, target: dummy, dice: {d20: 10, d12: 1}, expect: {dummy: {hp: 195, has: prone}}}
      - {do: attack, with: bite, target: dummy, dice: {d20: [10, 10], d6: 1x4}, expect: {dummy: {hp: 187}}}
      - {do: use, with: fire-breath, target: dummy, dice: {d20: 14, d8: 1x7}, expect: {dummy: {hp: 180}}}
      - {do: attack, with: claw, target: dummy, refused: no_action}
  - name: A death dog poisons on a failed save
    sides:
      - [{creature: death-dog, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: [10, 12], d4: 1}, expect: {dummy: {lacks: poisoned}}}
      - {do: attack, with: bite, target: dummy, dice: {d20: [10, 11], d4: 1}, expect: {dummy: {has: poisoned}}}
  - name: A drider's spells share one recharge
    sides:
      - [{creature: drider, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: darkness, point: [9, 9], expect: {it: {paid: [bonus]}}}
      - {until: it, dice: {d6: 4}}
      - {do: cast, with: faerie-fire, point: [9, 0], refused: recharging}
  - name: An ettercap reels in its catch, whose web shrugs off a club and burns
    sides:
      - [{creature: ettercap, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [6, 0], multiattack: 2, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 9 bludgeoning}, {id: torch, attack: melee, to_hit: always, damage: 3 fire}]}]
    script:
      - {do: use, with: reel, target: dummy, refused: bad_target}
      - {do: use, with: web-strand, target: dummy, dice: {d20: 11}, expect: {dummy: {has: restrained}}}
      - {do: use, with: reel, target: dummy, expect: {dummy: {at: [1, 0]}}}
      - {until: dummy}
      - {do: attack, with: hit, target: ettercap-web-1, expect: {dummy: {has: restrained}}}
      - {do: attack, with: torch, target: ettercap-web-1, expect: {dummy: {lacks: restrained}}}
  - name: No web holds a web walker
    sides:
      - [{creature: ettercap, id: it, at: [0, 0]}]
      - [{creature: giant-spider, at: [3, 0]}]
    script:
      - {do: use, with: web-strand, target: giant-spider, dice: {d20: 1}, expect: {giant-spider: {lacks: restrained}}}
  - name: A harpy draws a listener to it, until it saves and is immune
    map: {size: [12, 1]}
    sides:
      - [{creature: harpy, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: luring-song, dice: {d20: 10}, expect: {dummy: {has: [charmed, incapacitated]}}}
      - {until: dummy, expect: {dummy: {at: [3, 0], movement: 0}}}
      - {until: it, dice: {d20: 11}, expect: {dummy: {lacks: charmed}}}
      - {do: use, with: luring-song, expect: {dummy: {lacks: charmed}}}
  - name: A merrow's harpoon drags its target in
    map: {size: [12, 2]}
    sides:
      - [{creature: merrow, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: attack, with: harpoon, target: dummy, dice: {d20: 10, d6: 1x2}, expect: {dummy: {hp: 194, at: [2, 0]}}}
  - name: A phase spider's bite leaves a character stable and paralyzed
    sides:
      - [{creature: phase-spider, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0], player: true, current_hp: 3}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d10: 1, d8: 1x2},
         expect: {dummy: {status: stable, has: [poisoned, paralyzed]}}}
  - name: A phase spider steps out of the world and back
    sides:
      - [{creature: phase-spider, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: ethereal-jaunt}
      - {until: dummy}
      - {do: attack, with: club, target: it, refused: total_cover}
      - {until: it}
      - {do: use, with: ethereal-jaunt}
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d10: 1, d8: 1x2}, expect: {dummy: {hp: 194}}}
  - name: A rust monster eats at armor, and at the one weapon that it picks
    sides:
      - [{creature: rust-monster, id: it, at: [0, 0]}]
      - [{creature: knight, at: [1, 0], armor: plate-armor}]
    script:
      - {do: use, with: antennae, target: knight, option: armor, dice: {d20: 1}, expect: {knight: {ac: 17}}}
      - {do: use, with: antennae, target: knight, option: greatsword, dice: {d20: 1}}
      - {until: knight}
      - {do: attack, with: greatsword, target: it, dice: {d20: 9}, expect: {it: {hp: 33}}}
      - {do: attack, with: greatsword, target: it, take: [reflexive-antennae, antennae], dice: {d20: [10, 1], d6: 1x2,
         d8: 1}, expect: {it: {hp: 27}, knight: {ac: 16}}}
  - name: A stirge rides along and drains until it is pulled off
    sides:
      - [{creature: stirge, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: proboscis, target: dummy, dice: {d20: 10, d6: 1}, expect: {dummy: {hp: 196}}}
      - {until: dummy}
      - {do: move, to: [4, 0], expect: {it: {at: [3, 0]}}}
      - {until: it, dice: {d4: [1, 2]}, expect: {dummy: {hp: 193}}}
      - {do: attack, with: proboscis, target: dummy, refused: requirement_unmet}
      - {until: dummy}
      - {do: use, with: escape}
      - {until: it, expect: {dummy: {hp: 193}, it: {lacks: proboscis}}}
  - name: A stirge lets go for 5 feet of movement
    sides:
      - [{creature: stirge, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: proboscis, target: dummy, dice: {d20: 10, d6: 1}}
      - {do: move, direction: s, refused: no_movement}
      - {do: use, with: detach, expect: {it: {movement: 35}}}
      - {until: it, expect: {dummy: {hp: 196}}}
  - name: A behir carries, shields and digests its one meal
    sides:
      - [{creature: behir, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0]}, {creature: fighter, at: [3, 1]}]
    script:
      - {do: use, with: constrict, target: dummy, dice: {d20: 1, d8: 1x5},
         expect: {dummy: {hp: 189, has: [grappled, restrained]}}}
      - {do: use, with: swallow, target: dummy, dice: {d20: [17, 17]},
         expect: {dummy: {has: [blinded, restrained], lacks: grappled}}}
      - {do: move, to: [0, 1], expect: {dummy: {at: [0, 1]}}}
      - {until: fighter}
      - {do: attack, with: bow, target: dummy, refused: total_cover}
      - {until: it, dice: {d6: 1x6}, expect: {dummy: {hp: 183}}}
      - {do: use, with: constrict, target: fighter, dice: {d20: 1, d8: 1x5}}
      - {do: use, with: swallow, target: fighter, refused: requirement_unmet}
  - name: A behir retches only at 30 damage from inside in one turn
    sides:
      - [{creature: behir, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 15 slashing}]}]
    script:
      - {do: use, with: constrict, target: dummy, dice: {d20: 1, d8: 1x5},
         expect: {dummy: {hp: 189, has: [grappled, restrained]}}}
      - {do: use, with: swallow, target: dummy, dice: {d20: [17, 17]},
         expect: {dummy: {has: [blinded, restrained], lacks: grappled}}}
      - {until: dummy}
      - {do: attack, with: hit, target: it}
      - {until: dummy, dice: {d6: 1x6}}
      - {do: attack, with: hit, target: it}
      - {do: attack, with: hit, target: it}
      - {until: it, dice: {d20: 9}, expect: {dummy: {has: prone, lacks: [blinded, restrained]}}}
  - name: One crawls Prone out of a dead behir
    sides:
      - [{creature: behir, id: it, at: [0, 0], current_hp: 10}, {creature: dummy, id: far, at: [25, 25]}]
      - [{creature: dummy, at: [3, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 15 slashing}]}]
    script:
      - {do: use, with: constrict, target: dummy, dice: {d20: 1, d8: 1x5},
         expect: {dummy: {hp: 189, has: [grappled, restrained]}}}
      - {do: use, with: swallow, target: dummy, dice: {d20: [17, 17]},
         expect: {dummy: {has: [blinded, restrained], lacks: grappled}}}
      - {until: dummy}
      - {do: attack, with: hit, target: it, expect: {dummy: {has: prone, lacks: restrained, movement: 15}}}
  - name: A purple worm swallows on a failed Strength save
    sides:
      - [{creature: purple-worm, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d8: 1x3}, expect: {dummy: {hp: 188}}}
      - {do: use, with: swallow, target: dummy, dice: {d20: 18}, expect: {dummy: {has: blinded}}}
      - {until: it, dice: {d6: 1x5}, expect: {dummy: {hp: 183}}}
  - name: One who is swallowed stays Blinded, and strikes at the gut with Disadvantage
    sides:
      - [{creature: purple-worm, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], actions: [{id: stab, attack: melee, to_hit: 0, damage: 5 piercing},
         {id: clear-eyes, cost: free, do: {remove: blinded}}]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d8: 1x3}}
      - {do: use, with: swallow, target: dummy, dice: {d20: 18}, until: dummy}
      - {do: use, with: clear-eyes, expect: {dummy: {has: blinded}}}
      - {do: attack, with: stab, target: it, dice: {d20: [19, 2]}, expect: {it: {hp: 247}}}
  - name: A remorhaz's heat scorches those beside it, and its gut those within
    sides:
      - [{creature: remorhaz, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0]}, {creature: fighter, at: [3, 1]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d10: 1x2, d6: 1x4}, expect: {dummy: {hp: 187}}}
      - {do: use, with: swallow, target: dummy, dice: {d20: 18}}
      - {until: it, dice: {d10: 1x3, d6: 1x6}, expect: {dummy: {hp: 181}, fighter: {hp: 27}}}
  - name: A hydra grows two heads for one lost, and heals
    sides:
      - [{creature: dummy, at: [3, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 13 slashing}]}]
      - [{creature: hydra, id: it, at: [0, 0]}]
    script:
      - {do: attack, with: hit, target: it}
      - {do: attack, with: hit, target: it}
      - {do: attack, with: hit, target: it}
      - {do: attack, with: hit, target: it, expect: {it: {hp: 132}}}
      - {until: it}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, refused: no_action}
      - {until: it, expect: {it: {hp: 152}}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, dice: {d20: 1}}
      - {do: attack, with: bite, target: dummy, refused: no_action}
  - name: Fire stops a hydra's heads from growing, and it dies with the last
    sides:
      - [{creature: dummy, at: [3, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 25 fire}]}]
      - [{creature: hydra, id: it, at: [0, 0]}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: attack, with: hit, target: it}
      - {until: dummy}
      - {do: attack, with: hit, target: it}
      - {until: dummy}
      - {do: attack, with: hit, target: it}
      - {until: dummy}
      - {do: attack, with: hit, target: it, expect: {it: {hp: 84}}}
      - {until: dummy}
      - {do: attack, with: hit, target: it, expect: {it: {status: dead}}}
  - name: A hydra takes more than one Opportunity Attack
    sides:
      - [{creature: dummy, at: [4, 0]}, {creature: fighter, at: [4, 1]}]
      - [{creature: hydra, id: it, at: [0, 0]}]
    script:
      - {do: move, to: [6, 0], take: bite, dice: {d20: 10, d10: 1}, expect: {dummy: {hp: 194}}}
      - {until: fighter}
      - {do: move, to: [6, 1], take: bite, dice: {d20: 10, d10: 1}, expect: {fighter: {hp: 24}}}
  - name: A kraken throws one creature at another
    sides:
      - [{creature: kraken, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}, {creature: fighter, at: [14, 0]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10, d6: 1x4},
         expect: {dummy: {hp: 186, has: [grappled, restrained]}}}
      - {do: use, with: fling, target: dummy, point: [14, 0], dice: {d20: [5, 5], d8: 1x4},
         expect: {dummy: {hp: 182, has: prone, lacks: grappled, at: [13, 0]}, fighter: {hp: 26, has: prone}}}
  - name: A Large creature that a kraken throws strikes all where it lands
    sides:
      - [{creature: kraken, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0], size: large}, {creature: fighter, at: [13, 1]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10, d6: 1x4}}
      - {do: use, with: fling, target: dummy, point: [12, 0], dice: {d20: [5, 5], d8: 2x4},
         expect: {dummy: {hp: 178}, fighter: {hp: 22}}}
  - name: A kraken's meal can see, and burns at the start of its own turn
    sides:
      - [{creature: kraken, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10, d6: 1x4},
         expect: {dummy: {hp: 186, has: [grappled, restrained]}}}
      - {do: use, with: swallow, target: dummy, dice: {d20: [5, 5], d8: 1x3},
         expect: {dummy: {hp: 173, has: restrained, lacks: [blinded, grappled]}}}
      - {until: dummy, dice: {d6: 1x7}, expect: {dummy: {hp: 166}}}
  - name: Two in a kraken do not trip over each other
    sides:
      - [{creature: kraken, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}, {creature: dummy, id: second, at: [4, 1]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10, d6: 1x4}}
      - {do: use, with: swallow, target: dummy, dice: {d20: [5, 5], d8: 1x3}}
      - {until: it, other_dice: true}
      - {do: attack, with: tentacle, target: second, dice: {d20: 10, d6: 1x4}}
      - {do: use, with: swallow, target: second, dice: {d20: [5, 5], d8: 1x3}}
      - {until: it, other_dice: true, expect: {dummy: {lacks: prone}, second: {lacks: prone}}}
  - name: A kraken's ink blinds and poisons under water
    map: {size: [30, 30], underwater: true}
    sides:
      - [{creature: dummy, at: [4, 0]}]
      - [{creature: kraken, id: it, at: [0, 0]}]
    script:
      - {until: it, take: toxic-ink, dice: {d20: 20}, expect: {dummy: {has: [blinded, poisoned]}}}
  - name: A roc flies off with its prey and drops it
    sides:
      - [{creature: roc, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: attack, with: talons, target: dummy, dice: {d20: 10, d6: 1x4}, expect: {dummy: {hp: 187, has: restrained}}}
      - {do: use, with: swoop, target: dummy, take: {do: move, to: [0, 0, 4]}, dice: {d6: 1x2},
         expect: {dummy: {hp: 185, has: prone, lacks: grappled}}}
  - name: A tarrasque's shell stops Magic Missile
    sides:
      - [{creature: dummy, at: [9, 0], spellcasting: {ability: int}, slots: [2], spells: [magic-missile]}]
      - [{creature: tarrasque, id: it, at: [0, 0]}]
    script:
      - {do: cast, with: magic-missile, target: it, dice: {d6: 5}, expect: {it: {hp: 697}, dummy: {hp: 200}}}
  - name: A tarrasque's shell turns a spell on its caster on a 6
    sides:
      - [{creature: dummy, at: [9, 0], spellcasting: {ability: int}, slots: [2], spells: [magic-missile, fire-bolt]}]
      - [{creature: tarrasque, id: it, at: [0, 0]}]
    script:
      - {do: cast, with: magic-missile, target: it, dice: {d6: 6, d4: 1x3}, expect: {it: {hp: 697}, dummy: {hp: 194}}}
      - {until: dummy}
      - {do: cast, with: fire-bolt, target: it, other_dice: true, dice: {d6: 6, d20: [15], d10: 4},
         expect: {dummy: {hp: 190}}}
  - name: A drider feels one who hides in its web
    map: {light: dark}
    sides:
      - [{creature: drider, id: it, at: [0, 0], senses: {darkvision: 0}}]
      - [{creature: dummy, at: [5, 0], hidden: 30}]
    script:
      - {do: cast, with: web, point: [4, 1], expect: {dummy: {has: invisible}}}
      - {do: move, to: [2, 0], expect: {dummy: {lacks: invisible}, it: {movement: 20}}}
  - name: A tarrasque's tread fells the small
    sides:
      - [{creature: dummy, at: [9, 0]}]
      - [{creature: tarrasque, id: it, at: [0, 0]}]
    script:
      - {until: it, take: world-shaking-movement, expect: {dummy: {has: prone}}}
  - name: A doppelganger has Advantage in the first round only, and can be Small
    sides:
      - [{creature: doppelganger, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: slam, target: dummy, dice: {d20: [1, 10], d6: 1x2}, expect: {dummy: {hp: 194}}}
      - {do: use, with: unsettling-visage, dice: {d20: 11}, expect: {dummy: {has: frightened}}}
      - {do: use, with: shape-shift, option: small-humanoid, expect: {it: {size: small}}}
      - {until: it, dice: {d20: 12, d6: 1}}
      - {do: attack, with: slam, target: dummy, dice: {d20: 1}, expect: {dummy: {lacks: frightened}}}
  - name: A fist sticks to a mimic that poses as an object
    sides:
      - [{creature: mimic, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: shape-shift, option: medium-object}
      - {until: dummy}
      - {do: attack, with: unarmed-strike, target: it, dice: {d20: 15}, expect: {dummy: {has: grappled}}}
      - {until: it}
      - {do: attack, with: bite, target: dummy, dice: {d20: [1, 10], d8: 1x3}, expect: {dummy: {hp: 194}}}
      - {until: dummy}
      - {do: use, with: escape, dice: {d20: [20, 12]}, expect: {dummy: {has: grappled}}}
  - name: A werewolf's shape sets its size, Speed and attacks
    sides:
      - [{creature: werewolf, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: bite, target: dummy, refused: requirement_unmet}
      - {do: use, with: shape-shift, option: wolf, expect: {it: {size: medium, speed: 40}}}
      - {do: attack, with: longbow, target: dummy, refused: requirement_unmet}
      - {until: it}
      - {do: use, with: shape-shift, option: hybrid, expect: {it: {size: large, speed: 30}}}
      - {do: attack, with: bite, target: dummy, dice: {d20: [10, 12], d8: 1x2}, expect: {dummy: {hp: 195}}}
      - {until: it}
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d8: 1x2}, expect: {dummy: {hp: 190}}}
      - {do: use, with: shape-shift, option: humanoid, expect: {it: {size: medium}}}
  - name: One cursed by a wererat turns when it drops
    sides:
      - [{creature: wererat, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], player: true, current_hp: 8}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: use, with: shape-shift, option: hybrid}
      - {do: attack, with: bite, target: dummy, dice: {d20: [10, 10], d4: 1x2}, expect: {dummy: {hp: 3}}}
      - {do: attack, with: scratch, target: dummy, dice: {d20: 10, d6: 1},
         expect: {dummy: {status: dead}, wererat-1: {hp: 10, max_hp: 60, side: side-1, at: [1, 0]}}}
  - name: A werebear climbs only as a bear
    map: {rows: ["#.....", "#....."]}
    sides:
      - [{creature: werebear, id: it, at: [1, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: move, direction: up, expect: {it: {movement: 20}}}
      - {do: move, direction: down}
      - {until: it}
      - {do: use, with: shape-shift, option: bear, expect: {it: {size: large, speed: 40}}}
      - {do: move, direction: up, expect: {it: {movement: 35}}}
  - name: A weretiger prowls only in a beastly shape
    sides:
      - [{creature: weretiger, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: prowl, refused: requirement_unmet}
      - {do: use, with: shape-shift, option: tiger}
      - {until: it}
      - {do: use, with: prowl, take: {do: move, to: [0, 8]}, not_offered: club, expect: {it: {at: [0, 8]}}}
