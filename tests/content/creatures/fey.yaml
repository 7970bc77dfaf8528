include: [../cast.yaml]
tests:
  - name: A Blink Dog teleports 40 feet
    sides:
      - [{id: a, creature: blink-dog, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [20, 0]}]
    script:
      - {do: use, with: teleport, point: [9, 0], refused: out_of_range}
      - {do: use, with: teleport, point: [8, 0], expect: {a: {at: [8, 0]}}}

  - name: A Bugbear has Advantage on what it holds, and drags it freely
    sides:
      - [{id: a, creature: bugbear-stalker, at: [2, 0]}]
      - [{id: b, creature: dummy, at: [4, 0]}]
    script:
      - {do: use, with: quick-grapple, target: b, dice: {d20: 12}, expect: {b: {has: grappled}}}
      - {do: attack, with: morningstar, target: b, dice: {d20: [2, 10], d8: 1x2}, expect: {b: {hp: 195}}}
      - {do: move, to: [0, 0], expect: {a: {movement: 20}}}

  - name: A Centaur tramples each creature on its way once
    map: {size: [12, 2]}
    sides:
      - [{id: a, creature: centaur-trooper, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [3, 0]}, {id: c, creature: dummy, at: [5, 1]}]
    script:
      - {do: use, with: trampling-charge, take: [{do: move, to: [6, 0]}], dice: {d20: [13, 14], d6: 2},
         expect: {b: {hp: 194, has: prone}, c: {hp: 200}, a: {at: [6, 0], lacks: trampling-charge}}}

  - name: A Goblin Boss puts an ally in its place
    sides:
      - [{id: b, creature: fighter, at: [0, 0]}]
      - [{id: a, creature: goblin-boss, at: [1, 0]}, {id: c, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: sword, target: a, take: [redirect-attack], dice: {d20: 10, d8: 4},
         expect: {a: {hp: 21, at: [2, 0]}, c: {hp: 193, at: [1, 0]}}}

  - name: A Goblin cuts deeper with Advantage, and slips away
    sides:
      - [{id: a, creature: goblin-warrior, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], conditions: [prone]}]
    script:
      - {do: attack, with: scimitar, target: b, dice: {d20: [10, 2], d6: 1, d4: 4}, expect: {b: {hp: 193}}}
      - {do: use, with: disengage, cost: bonus}
      - {do: move, to: [0, 4], not_offered: [club]}

  - name: A Hobgoblin Captain gives Advantage to itself and its allies
    sides:
      - [{id: a, creature: hobgoblin-captain, at: [0, 0]}, {id: c, creature: dummy, at: [0, 2]}]
      - [{id: b, creature: dummy, at: [1, 1]}]
    script:
      - {do: attack, with: greatsword, target: b, dice: {d20: [2, 10], d6: 1x3}, expect: {b: {hp: 195}}}
      - {until: c}
      - {do: attack, with: club, target: b, dice: {d20: [2, 10]}, expect: {b: {hp: 185}}}

  - name: A Satyr chooses how far to push
    sides:
      - [{id: a, creature: satyr, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: hooves, target: b, option: no-push, dice: {d20: 10, d4: 1},
         expect: {b: {hp: 196, at: [1, 0]}}}
      - {until: a}
      - {do: attack, with: hooves, target: b, dice: {d20: 10, d4: 1}, expect: {b: {at: [3, 0]}}}

  - name: A Sea Hag frightens, and its glare drops the weak
    sides:
      - [{id: b, creature: dummy, at: [5, 0], current_hp: 20}, {id: c, creature: dummy, at: [20, 20]}]
      - [{id: a, creature: sea-hag, at: [0, 0]}]
    script:
      - {begin: true, dice: {d20: 10}, expect: {b: {has: frightened}}}
      - {until: a}
      - {do: use, with: death-glare, target: b, dice: {d20: 10}, expect: {b: {hp: 0}}}

  - name: A disguised Sea Hag frightens no one
    sides:
      - [{id: a, creature: sea-hag, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: disguise-self}
      - {until: b, expect: {b: {lacks: frightened}}}

  - name: A Sprite's arrow charms
    sides:
      - [{id: a, creature: sprite, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: attack, with: enchanting-bow, target: b, dice: {d20: 10}, expect: {b: {hp: 199}}}
      - {until: b}
      - {do: attack, with: sling, target: a, refused: charmed}

  - name: A Worg's bite gives the next attack Advantage
    sides:
      - - {id: a, creature: worg, at: [0, 0]}
        - {id: c, creature: dummy, at: [3, 0]}
        - {id: d, creature: dummy, at: [3, 1]}
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: bite, target: b, dice: {d20: 10, d8: 1}, expect: {b: {hp: 196}}}
      - {until: c}
      - {do: attack, with: club, target: b, dice: {d20: [2, 10]}, expect: {b: {hp: 186}}}
      - {until: d}
      - {do: attack, with: club, target: b, dice: {d20: 2}}

  - name: A Dryad attacks and charms in one action
    sides:
      - [{id: a, creature: dryad, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: vine-lash, target: b, dice: {d20: 10, d8: 1}, expect: {b: {hp: 195}}}
      - {do: cast, with: druidcraft, refused: no_action}
      - {do: cast, with: charm-monster, target: b, dice: {d20: [13, 13]}, expect: {b: {has: charmed}}}

  - name: A Centaur cannot trample through a Large foe
    map: {size: [12, 2]}
    sides:
      - [{id: a, creature: centaur-trooper, at: [0, 0]}]
      - [{id: b, creature: ogre, at: [3, 0]}]
    script:
      - {do: use, with: trampling-charge, not_offered: [{do: move, to: [6, 0]}], expect: {b: {hp: 68}}}

  - name: A Dryad strides only from one tree to a second within 60 feet
    map: {size: [40, 10]}
    sides:
      - - {id: a, creature: dryad, at: [0, 0]}
        - {id: oak, creature: tree, at: [2, 0]}
        - {id: ash, creature: tree, at: [15, 0]}
        - {id: elm, creature: tree, at: [16, 5]}
      - [{id: b, creature: dummy, at: [9, 9]}]
    script:
      - {do: use, with: tree-stride, point: [17, 0], refused: out_of_range}
      - {do: move, to: [1, 0]}
      - {do: use, with: tree-stride, point: [4, 0], refused: out_of_range}
      - {do: use, with: tree-stride, point: [18, 0], refused: out_of_range}
      - {do: use, with: tree-stride, point: [15, 5], refused: out_of_range}
      - {do: use, with: tree-stride, point: [17, 0], expect: {a: {at: [17, 0], paid: [bonus]}}}
