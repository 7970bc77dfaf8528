include: [../cast.yaml]
creatures:
  - id: mage # DC 15, +4 modifier
    ac: 12
    hp: 100
    level: 17
    abilities: {int: 18}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
    spells: [arcane-lock, knock, passwall, stone-shape, thaumaturgy, mage-hand, unseen-servant, dispel-magic,
             disintegrate, create-or-destroy-water, fog-cloud, druidcraft, gust-of-wind, wall-of-stone, wall-of-ice,
             prismatic-wall, daylight, meld-into-stone, telekinesis, wall-of-force, wind-wall]
    actions:
      - {id: frost, range: 100, cost: free, do: {damage: 13 cold}}
      - {id: flame, range: 100, cost: free, do: {damage: 25 fire}}
      - {id: ram, range: 100, cost: free, do: {damage: 60 force}}
map: {rows: ["...+...."]}
sides:
  - [{creature: mage, at: [2, 0]}]
  - [{creature: dummy, at: [4, 0]}]
tests:
  - name: "Arcane Lock: keeps a foe out, but not its caster"
    script:
      - {do: cast, with: arcane-lock, point: [1, 0], refused: no_door}
      - {do: cast, with: arcane-lock, point: [3, 0], until: dummy}
      - {do: use, with: utilize, point: [3, 0], refused: barred}
      - {until: mage}
      - {do: use, with: utilize, point: [3, 0], state: {open_doors: [[3, 0]]}}

  - name: "Knock: suppresses an Arcane Lock"
    sides: &two_mages
      - [{creature: mage, at: [2, 0]}]
      - [{creature: mage, id: foe, at: [4, 0]}]
    script:
      - {do: cast, with: arcane-lock, point: [3, 0], until: foe}
      - {do: cast, with: knock, point: [3, 0]}
      - {do: use, with: utilize, point: [3, 0], state: {open_doors: [[3, 0]]}}

  - name: "Dispel Magic: can be aimed at a locked door"
    sides: *two_mages
    script:
      - {do: cast, with: arcane-lock, point: [3, 0], until: foe}
      - {do: cast, with: dispel-magic, point: [3, 0], state: {zones: []}}

  - name: "Thaumaturgy and Mage Hand: work a door from afar"
    sides: &far_from_the_door
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [7, 0]}]
    script:
      - {do: cast, with: thaumaturgy, point: [3, 0], state: {open_doors: [[3, 0]]}, until: mage}
      - {do: cast, with: mage-hand, point: [3, 0], state: {open_doors: []}, until: mage}
      - {do: use, with: use-mage-hand, point: [3, 0], state: {open_doors: [[3, 0]]}}

  - name: "Telekinesis: works a door, at first and later"
    sides: *far_from_the_door
    script:
      - {do: cast, with: telekinesis, option: door, point: [3, 0], state: {open_doors: [[3, 0]]}, until: mage}
      - {do: use, with: work-door-by-thought, point: [3, 0], state: {open_doors: []}}

  - name: "Unseen Servant: opens a door for a Bonus Action"
    sides: *far_from_the_door
    script:
      - {do: cast, with: unseen-servant, point: [1, 0]}
      - {do: use, with: command-servant, option: open, point: [3, 0], state: {open_doors: [[3, 0]]}}

  - name: "Passwall: opens 20 feet of wall, and puts out whoever is inside when it ends"
    map: {rows: ["...####..."]}
    sides: &either_side
      - [{creature: mage, at: [2, 0]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: passwall, point: [1, 0], refused: bad_target}
      - {do: cast, with: passwall, point: [3, 0], view: {mage: {dummy: {seen: true}}}}
      - {do: move, to: [7, 0]}
      - {until: mage}
      - {do: move, to: [3, 0]}
      - {do: cast, with: dispel-magic, slot: 5, point: [3, 0], expect: {mage: {at: [2, 0]}}, state: {open_doors: []}}

  - name: "Stone Shape: opens only 5 feet"
    map: {rows: ["...##....."]}
    sides: *either_side
    script:
      - {do: cast, with: stone-shape, point: [3, 0], state: {open_doors: [[3, 0]]}}
      - {do: move, direction: e}
      - {do: move, direction: e, refused: blocked}

  - name: "Disintegrate: takes a 10-foot cube out of a wall"
    map: {rows: ["...###....", "...###...."]}
    sides: *either_side
    script:
      - {do: cast, with: disintegrate, option: wall, point: [3, 0],
         state: {open_doors: [[3, 0], [4, 0], [3, 1], [4, 1]]}}

  - name: "Stone Shape: breaks through a Wall of Stone"
    map: {size: [10, 1]}
    sides: *two_mages
    script:
      - {do: cast, with: wall-of-stone, point: [3, 0], until: foe}
      - {do: move, direction: w, refused: barred}
      - {do: cast, with: stone-shape, point: [3, 0]}
      - {do: move, direction: w, expect: {foe: {at: [3, 0]}}}

  - name: "Meld into Stone: a hole in its wall throws the caster out"
    map: {rows: ["...#...."]}
    sides: *two_mages
    script:
      - {do: cast, with: meld-into-stone, until: foe}
      - {do: cast, with: stone-shape, point: [3, 0], dice: {d6: 2x6}, expect: {mage: {hp: 88, has: prone}}}

  - name: "Create or Destroy Water: destroys a Fog Cloud"
    map: {size: [10, 1]}
    sides: *two_mages
    script:
      - {do: cast, with: fog-cloud, point: [3, 0], until: foe}
      - {do: cast, with: create-or-destroy-water, point: [3, 0], expect: {mage: {concentrating: null}}}

  - name: "Create or Destroy Water and Gust of Wind: clear the map's own fog"
    map: {size: [10, 1], regions: [{at: [3, 0], size: [3, 1], obscured: heavily}]}
    sides: *either_side
    script:
      - {view: {mage: {dummy: {seen: false}}}}
      - {do: cast, with: gust-of-wind, point: [5, 0], dice: {d20: 20}, view: {mage: {dummy: {seen: true}}}}
      - {do: use, with: stop-concentrating, view: {mage: {dummy: {seen: false}}}}
      - {until: mage}
      - {do: cast, with: create-or-destroy-water, point: [4, 0], view: {mage: {dummy: {seen: true}}}}

  - name: "Rain and Druidcraft: put a torch out, and light it again"
    map: {size: [10, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0], gains: torch}]
    script:
      - {do: cast, with: create-or-destroy-water, option: create, point: [5, 0], state: {zones: []}, until: mage}
      - {do: cast, with: druidcraft, option: light-torch, target: dummy, until: mage}
      - {do: cast, with: druidcraft, option: light-torch, target: dummy, refused: bad_target}
      - {do: cast, with: druidcraft, target: dummy, state: {zones: []}}

  - name: "Wall of Force: its panels can turn a corner"
    map: {size: [12, 12]}
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [5, 2]}, {creature: dummy, id: other, at: [2, 5]}]
    script:
      - {do: cast, with: wall-of-force, option: panels, points: [[4, 2], [4, 3], [2, 4]], until: dummy}
      - {do: move, direction: w, refused: barred}
      - {until: other}
      - {do: move, direction: n, refused: barred}

  - name: "Wall of Stone: its panels can turn a corner"
    map: {size: [12, 12]}
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [5, 2]}, {creature: dummy, id: other, at: [2, 5]}]
    script:
      - {do: cast, with: wall-of-stone, option: panels, points: [[4, 2], [4, 3], [2, 4]], until: dummy}
      - {do: move, direction: w, refused: barred}
      - {until: other}
      - {do: move, direction: n, refused: barred}

  - name: "Wall of Ice: its panels can turn a corner"
    map: {size: [12, 12]}
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [5, 2]}, {creature: dummy, id: other, at: [2, 5]}]
    script:
      - {do: cast, with: wall-of-ice, option: panels, points: [[4, 2], [4, 3], [2, 4]], until: dummy}
      - {do: move, direction: w, refused: barred}
      - {until: other}
      - {do: move, direction: n, refused: barred}

  - name: "Wind Wall: its lengths can turn a corner"
    map: {size: [12, 12]}
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [5, 2]}, {creature: dummy, id: other, at: [2, 5]}]
    script:
      - {do: cast, with: wind-wall, option: bent, points: [[4, 2], [4, 3], [2, 4]], until: dummy}
      - {do: attack, with: sling, target: mage, expect: {mage: {hp: 100}}, until: other}
      - {do: attack, with: sling, target: mage, expect: {mage: {hp: 100}}}

  - name: "Wall of Force: a level panel keeps a flier off"
    map: {size: [12, 12]}
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [3, 2, 2], speed: {fly: 30}}]
    script:
      - {do: cast, with: wall-of-force, option: level-panels, point: [3, 2, 1], until: dummy}
      - {do: move, direction: down, refused: barred}

  - name: "Wall of Ice: a dome's roof is cover until it is broken"
    map: {size: [20, 20]}
    sides:
      - [{creature: mage, at: [10, 10]}]
      - [{creature: dummy, at: [9, 9, 4], speed: {fly: 30}, actions: {id: flame, range: 100, cost: free,
                                                                      do: {damage: 15 fire}}}]
    script:
      - {do: cast, with: wall-of-ice, option: dome, point: [10, 10], until: dummy}
      - {do: use, with: flame, target: mage, refused: total_cover}
      - {do: move, direction: down}
      - {do: move, direction: down, refused: barred}
      - {do: use, with: flame, target: ice-section-9}
      - {do: use, with: flame, target: mage, dice: {d20: 20}, expect: {mage: {hp: 85}}}
      - {do: move, direction: down, dice: {d20: 1, d6: 1x5}, expect: {dummy: {hp: 195}}}

  - name: "Prismatic Wall: its layers fall in order, each to its own bane"
    map: {size: [30, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [15, 0]}]
    script:
      - {do: cast, with: prismatic-wall, point: [10, 0], until: foe}
      - {do: use, with: ram, target: prismatic-section-1}
      - {do: use, with: frost, target: prismatic-section-1}
      - {do: use, with: frost, target: prismatic-section-1}
      - {do: cast, with: gust-of-wind, point: [10, 0], other_dice: true}
      - {do: use, with: stop-concentrating}
      - {do: use, with: ram, target: prismatic-section-1, until: foe}
      - {do: cast, with: passwall, point: [10, 0]}
      - {do: use, with: flame, target: prismatic-section-1, until: foe}
      - {do: cast, with: dispel-magic, slot: 9, target: prismatic-section-1, until: foe}
      - {do: cast, with: daylight, point: [12, 0], until: foe}
      # Only the violet layer is left: one save against the glare, and one against it.
      - {do: move, to: [10, 0], dice: {d20: [20, 20]}, expect: {foe: {hp: 100}}}
      - {do: cast, with: dispel-magic, target: prismatic-section-1, dice: {d20: 15},
         expect: {prismatic-section-1: {status: fled}}}

  - name: "Prismatic Wall: a layer stands until those before it have fallen"
    map: {size: [30, 1]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: mage, id: foe, at: [15, 0]}]
    script:
      - {do: cast, with: prismatic-wall, point: [10, 0], until: foe}
      - {do: use, with: flame, target: prismatic-section-1}
      - {do: use, with: frost, target: prismatic-section-1}
      - {do: move, to: [10, 0], dice: {d20: 20x8, d6: 1x60}, expect: {foe: {hp: 70}}}

  - name: A Tunneler leaves a way through a wall
    map: {rows: ["...##.....", "...##....."]}
    sides:
      - [{creature: ankheg, at: [1, 0, -1], speed: {walk: 30, burrow: 40}}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: move, to: [5, 0, -1], until: dummy}
      - {do: move, to: [3, 1], expect: {dummy: {at: [3, 1]}}}
