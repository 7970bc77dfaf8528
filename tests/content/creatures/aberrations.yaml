include: [../cast.yaml]
tests:
  - name: An aboleth's thrall changes sides within 60 feet, and saves when hurt
    sides:
      - [{creature: aboleth, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: use, with: dominate-mind, target: dummy, dice: {d20: 15},
         expect: {dummy: {has: charmed, fights_for: side-1}}}
      - {until: dummy}
      - {do: use, with: dash}
      - {do: move, to: [14, 0], expect: {dummy: {has: charmed, fights_for: null}}}
      - {do: move, to: [13, 0], expect: {dummy: {fights_for: side-1}}}
      - {until: far}
      - {do: attack, with: sling, target: dummy, dice: {d20: [15, 16]},
         expect: {dummy: {lacks: charmed, fights_for: null}}}
  - name: An aboleth feeds on the mind of one that it holds
    sides:
      - [{creature: aboleth, id: it, at: [0, 0], current_hp: 100}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10, d6: 1x2}, expect: {dummy: {hp: 193, has: grappled}}}
      - {until: dummy}
      - {until: it, take: [psychic-drain], dice: {d20: 15, d6: 2x3, d10: 4},
         expect: {dummy: {hp: 187}, it: {hp: 104}}}
  - name: An aboleth's mucus curses those beside it under water
    map: {size: [30, 30], underwater: true}
    sides:
      - [{creature: aboleth, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {until: dummy, dice: {d20: 13}, expect: {dummy: {has: mucus-cloud}}}
  - name: A chuul paralyzes only what it holds
    sides:
      - [{creature: chuul, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: paralyzing-tentacles, target: dummy, refused: bad_target}
      - {do: attack, with: pincer, target: dummy, dice: {d20: 10, d10: 1}}
      - {do: use, with: paralyzing-tentacles, target: dummy, dice: {d20: 12},
         expect: {dummy: {has: [poisoned, paralyzed]}}}
      - {until: it, dice: {d20: 13}, expect: {dummy: {lacks: paralyzed}}}
  - name: A cloaker blinds one creature and shares its wounds with it
    sides:
      - [{creature: cloaker, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}, {creature: fighter, at: [2, 1], multiattack: 4, actions: [{id: hit,
         attack: melee, to_hit: always, damage: 11 slashing}]}]
    script:
      - {do: attack, with: attach, target: dummy, dice: {d20: [10, 10], d6: 1x3},
         expect: {dummy: {hp: 194, has: blinded}}}
      - {until: it}
      - {do: attack, with: attach, target: fighter, refused: bad_target}
      - {until: fighter}
      - {do: attack, with: hit, target: it, expect: {it: {hp: 86}, dummy: {hp: 189}}}
      - {until: fighter}
      - {do: use, with: free, target: dummy, dice: {d20: 14}, expect: {dummy: {lacks: blinded}}}
      - {until: fighter}
      - {do: attack, with: hit, target: it, expect: {it: {hp: 75}, dummy: {hp: 189}}}
  - name: One who withstands a cloaker's moan is proof against it
    sides:
      - [{creature: cloaker, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}, {creature: fighter, at: [2, 1]}]
    script:
      - {do: use, with: moan, dice: {d20: [13, 12]}, expect: {fighter: {has: frightened}}}
      - {until: it}
      - {do: use, with: moan, dice: {d20: 12}, expect: {dummy: {lacks: frightened}}}
  - name: Bright Light ends a cloaker's images
    sides:
      - [{creature: cloaker, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: cast, with: mirror-image, expect: {it: {has: mirror-image, paid: [bonus]}}}
      - {until: it, expect: {it: {lacks: mirror-image}}}
      - {do: cast, with: mirror-image, refused: no_uses}
  - name: A darkmantle clings, then smothers, until it is torn off
    sides:
      - [{creature: darkmantle, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}, {creature: fighter, at: [0, 1]}]
    script:
      - {do: attack, with: crush, target: dummy, dice: {d20: 10, d6: 1},
         expect: {it: {speed: 0}, dummy: {lacks: blinded}}}
      - {until: it}
      - {do: attack, with: crush, target: fighter, refused: bad_target}
      - {do: attack, with: crush, target: dummy, dice: {d20: [1, 10], d6: 1}, expect: {dummy: {hp: 192, has: blinded}}}
      - {until: dummy}
      - {until: dummy, expect: {dummy: {exhaustion: 1}}}
      - {do: use, with: escape, dice: {d20: 15}, expect: {dummy: {lacks: blinded, exhaustion: 0}, it: {speed: 10}}}
  - name: A darkmantle that clings is not carried into a wall
    map: {rows: ["..#", "...", "..."]}
    sides:
      - [{creature: darkmantle, id: it, at: [1, 0]}]
      - [{creature: dummy, at: [0, 1]}]
    script:
      - {do: attack, with: crush, target: dummy, dice: {d20: 10, d6: 1}}
      - {until: dummy}
      - {do: move, to: [1, 1], expect: {it: {at: [1, 0]}}}
  - name: A darkmantle sees in its own darkness
    sides:
      - [{creature: darkmantle, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: darkness-aura}
      - {until: it}
      - {do: attack, with: crush, target: dummy, dice: {d20: [1, 10], d6: 1}, expect: {dummy: {hp: 196}}}
  - name: Gibbering makes a listener idle, wander or lash out
    sides:
      - [{creature: gibbering-mouther, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {until: dummy, dice: {d20: 9, d8: 4}, expect: {dummy: {movement: 0}}}
      - {do: attack, with: club, target: it, refused: no_action}
      - {until: dummy, dice: {d20: [9, 10], d8: 7}, expect: {it: {hp: 42}}}
      - {until: dummy, dice: {d20: 9, d8: 5, d4: 2}, expect: {dummy: {at: [6, 0], movement: 0}}}
  - name: The ground by a mouther does not slow a flier
    sides:
      - [{creature: dummy, at: [0, 0, 1], speed: {fly: 30}}]
      - [{creature: gibbering-mouther, id: it, at: [5, 1]}]
    script:
      - {do: move, to: [6, 0, 1], expect: {dummy: {movement: 0}}}
  - name: A mouther absorbs one that its bite drops
    sides:
      - [{creature: gibbering-mouther, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], player: true, current_hp: 2}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: attack, with: bite, target: dummy, dice: {d20: 10, d6: 1x2}, expect: {dummy: {status: dead}}}
  - name: An otyugh slams and stuns those it holds
    sides:
      - [{creature: otyugh, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10, d8: 1x2}}
      - {until: it}
      - {do: use, with: tentacle-slam, dice: {d20: 13, d8: 1x3}, expect: {dummy: {hp: 189, has: stunned}}}
      - {until: it, expect: {dummy: {lacks: stunned}}}
  - name: A roper reels in its catch, who cuts the tentacle
    map: {size: [12, 2]}
    sides:
      - [{creature: roper, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 10 slashing}]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10}, expect: {dummy: {has: [grappled, poisoned]}}}
      - {do: use, with: reel, expect: {dummy: {at: [4, 0]}}}
      - {until: dummy}
      - {do: attack, with: hit, target: roper-tentacle-1, expect: {dummy: {lacks: [grappled, poisoned]}, it: {hp: 93}}}
  - name: A roper's tentacle can still be cut once its poison is cured
    map: {size: [12, 2]}
    sides:
      - [{creature: roper, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [10, 0], actions: [{id: hit, attack: melee, to_hit: always, damage: 10 slashing},
         {id: purge, cost: free, do: {remove: poisoned}}]}]
    script:
      - {do: attack, with: tentacle, target: dummy, dice: {d20: 10}, until: dummy}
      - {do: use, with: purge, expect: {dummy: {has: grappled, lacks: poisoned}, roper-tentacle-1: {status: up}}}
      - {do: attack, with: hit, target: roper-tentacle-1, expect: {dummy: {lacks: grappled}}}
  - name: A mouther is not slowed by its own ground
    sides:
      - [{creature: gibbering-mouther, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [20, 0]}]
    script:
      - {do: move, to: [2, 0], expect: {it: {movement: 10}}}
