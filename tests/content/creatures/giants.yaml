include: [../cast.yaml]
map: {size: [40, 40]}
creatures:
  - id: hewer
    ac: 10
    hp: 200
    multiattack: 2
    actions:
      - {id: axe, attack: melee, to_hit: 5, damage: 8 slashing}
      - {id: torch, attack: melee, to_hit: 5, damage: 20 fire}
tests:
  - name: A cloud giant incapacitates, and casts Fog Cloud for its second attack
    sides:
      - [{creature: cloud-giant, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [10, 5]}]
    script:
      - {do: attack, with: thundercloud, target: dummy, dice: {d20: 2, d6: 1x3},
         expect: {dummy: {hp: 189, has: incapacitated}}}
      - {do: cast, with: fog-cloud, point: [20, 20], expect: {it: {concentrating: fog-cloud}}}
      - {do: attack, with: thundercloud, target: dummy, refused: no_action}
      - {do: cast, with: misty-step, point: [0, 11], expect: {it: {at: [0, 11]}}}

  - name: An ettin's Morningstar hinders one attack, and its Battleaxe topples
    sides:
      - [{creature: ettin, id: it, at: [0, 5]}]
      - [{creature: hewer, at: [2, 5]}]
    script:
      - {do: attack, with: morningstar, target: hewer, dice: {d20: 3, d8: 1x2}}
      - {until: hewer}
      - {do: attack, with: axe, target: it, dice: {d20: [15, 1]}, expect: {it: {hp: 85}}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}, expect: {it: {hp: 77}}}
      - {until: it}
      - {do: attack, with: battleaxe, target: hewer, dice: {d20: 3, d8: 1x2}, expect: {hewer: {hp: 186, has: prone}}}

  - name: A thrown hammer pushes 15 feet and hinders an attack
    sides:
      - [{creature: fire-giant, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [6, 6]}]
    script:
      - {do: attack, with: hammer-throw, target: dummy, dice: {d20: 2, d10: 1x3, d8: 1},
         expect: {dummy: {hp: 189, at: [9, 6]}}}
      - {until: dummy}
      - {do: attack, with: sling, target: it, dice: {d20: [20, 1]}, expect: {it: {hp: 162}}}

  - name: A frost giant cries war and slows with its bow
    sides:
      - [{creature: frost-giant, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [10, 5]}]
    script:
      - {do: use, with: war-cry, target: it, dice: {d10: 1x2}, expect: {it: {temp_hp: 7}}}
      - {do: attack, with: great-bow, target: dummy, dice: {d20: [1, 2], d10: 1x2, d6: 1x2},
         expect: {dummy: {hp: 190, speed: 20}}}

  - name: A hill giant's trash poisons through the victim's turn
    sides:
      - [{creature: hill-giant, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [10, 5]}]
    script:
      - {do: attack, with: trash-lob, target: dummy, dice: {d20: 2, d10: 1x2},
         expect: {dummy: {hp: 193, has: poisoned}}}
      - {until: it, expect: {dummy: {lacks: poisoned}}}

  - name: A stone giant turns a stopped missile on any creature it sees
    sides:
      - [{creature: dummy, at: [20, 5]}, {creature: fighter, at: [8, 5]}]
      - [{creature: stone-giant, id: it, at: [0, 5]}]
    script:
      - {do: attack, with: sling, target: it, take: [deflect-missile, {do: use, with: redirect-force, target: fighter}],
         dice: {d20: [19, 16], d10: [4, 1]},
         expect: {it: {hp: 126}, fighter: {hp: 23}}}
      - {until: fighter}
      - {do: attack, with: bow, target: it, not_offered: [redirect-force], dice: {d20: 2}}

  - name: A missile that gets through is not turned
    sides:
      - [{creature: dummy, at: [8, 5]}]
      - [{creature: stone-giant, id: it, at: [0, 5]}]
    script:
      - {do: attack, with: sling, target: it, take: [deflect-missile], not_offered: [redirect-force],
         dice: {d20: 19, d10: 3},
         expect: {it: {hp: 125}}}

  - name: A storm giant blinds and deafens, and calls down a storm
    sides:
      - [{creature: storm-giant, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [15, 5]}]
    script:
      - {do: attack, with: thunderbolt, target: dummy, dice: {d20: 2, d12: 1x2},
         expect: {dummy: {hp: 189, has: [blinded, deafened]}}}
      - {until: it}
      - {do: use, with: lightning-storm, point: [15, 5], dice: {d20: 17, d10: 1x10},
         expect: {dummy: {hp: 179, lacks: blinded}}}

  - name: A lone troll rises from 0 unless it is burned
    sides:
      - [{creature: hewer, at: [2, 5]}]
      - [{creature: troll, id: it, at: [0, 5], current_hp: 5}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}, expect: {it: {hp: 0, has: unconscious}}}
      - {until: hewer, expect: {it: {hp: 15, lacks: unconscious}}}
      - {do: attack, with: torch, target: it, dice: {d20: 15x2}, expect: {it: {hp: 0, status: up}}}
      - {do: end_turn, expect: {it: {status: dead}}}

  - name: Fire on a fallen troll kills it
    sides:
      - [{creature: hewer, at: [2, 5]}]
      - [{creature: troll, id: it, at: [0, 5], current_hp: 5}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: torch, target: it, dice: {d20: 15x2}}
      - {do: end_turn, expect: {it: {status: dead}}}

  - name: Fire stops one turn of Regeneration
    sides:
      - [{creature: hewer, at: [2, 5]}]
      - [{creature: troll, id: it, at: [0, 5]}]
    script:
      - {do: attack, with: torch, target: it, dice: {d20: 15}}
      - {until: it, expect: {it: {hp: 74}}}
      - {until: it, expect: {it: {hp: 89}}}

  - name: Slashes that add up in a turn sever a limb, which grows back with healing
    sides:
      - [{creature: hewer, at: [2, 5]}, {creature: fighter, at: [30, 30]}]
      - [{creature: troll, id: it, at: [0, 5], current_hp: 40}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {hp: 24, exhaustion: 1}, troll-limb-1: {hp: 14}}}
      - {until: it, expect: {it: {hp: 39, exhaustion: 0}}}
      - {do: end_turn, state: {turn: troll-limb-1}}

  - name: Slashes of different turns sever nothing
    sides:
      - [{creature: hewer, at: [2, 5]}, {creature: hewer, id: second, at: [2, 6]}]
      - [{creature: troll, id: it, at: [0, 5], current_hp: 40}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {until: second}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {limited: {loathsome-limbs: null}}}}

  - name: A troll that is not Bloodied keeps its limbs
    sides:
      - [{creature: hewer, at: [2, 5]}, {creature: fighter, at: [30, 30]}]
      - [{creature: troll, id: it, at: [0, 5]}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {hp: 78, exhaustion: 0}}}

  - name: Each missing limb is a level of Exhaustion, up to four limbs
    sides:
      - [{creature: hewer, count: 5, at: [[2, 4], [2, 5], [2, 6], [2, 7], [1, 7]]}, {creature: fighter, at: [30, 30]}]
      - [{creature: troll, id: it, at: [0, 5], hp: 200, current_hp: 100}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {exhaustion: 1}}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {exhaustion: 2}}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {exhaustion: 3}}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {exhaustion: 4}}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: attack, with: axe, target: it, dice: {d20: 15}}
      - {do: end_turn, expect: {it: {exhaustion: 4}}}
      - {until: it, expect: {it: {exhaustion: 0}}}

  - name: A troll charges 15 feet at a foe
    sides:
      - [{creature: troll, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [10, 5]}]
    script:
      - {do: use, with: charge, take: [{do: move, to: [3, 5]}], expect: {it: {at: [3, 5], movement: 30}}}

  - name: A limb regains 5 from 0
    sides:
      - [{creature: hewer, at: [1, 5]}]
      - [{creature: troll-limb, id: it, at: [0, 5], current_hp: 5}]
    script:
      - {do: attack, with: axe, target: it, dice: {d20: 15}, expect: {it: {hp: 0}}}
      - {until: it, expect: {it: {hp: 5}}}
