include: [../../content/cast.yaml]
creatures:
  - id: hexer
    ac: 10
    hp: 200
    actions:
      - {id: trip, range: 500, do: {condition: prone}}
      - {id: bind, range: 500, do: {condition: restrained}}
      - {id: daze, range: 500, do: {condition: incapacitated}}
  - {id: bird, ac: 10, hp: 200, speed: {walk: 30, fly: 40}}
tests:
  - name: Switching speeds subtracts the distance already moved
    sides: [[{creature: bird, at: [0, 0]}], [{creature: dummy, at: [20, 20]}]]
    script:
      - {do: move, to: [4, 0], expect: {bird: {movement: 20}}}
      - {do: move, to: [4, 0, 4], expect: {bird: {at: [4, 0, 4], movement: 0}}}
      - {do: use, with: dash, expect: {bird: {movement: 40}}}
  - name: Height counts for reach, and a walker cannot rise
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: bird, at: [1, 0, 2]}]]
    script:
      - {do: move, direction: up, refused: no_such_speed}
      - {do: attack, with: sword, target: bird, refused: out_of_range}
      - {do: attack, with: bow, target: bird, dice: {d20: 5, d8: 1}, expect: {bird: {hp: 196}}}
  - name: Flying up out of reach provokes, and the ceiling stops the climb
    map: {size: [5, 5], ceiling: 15}
    sides: [[{creature: bird, at: [0, 0, 1]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: move, direction: up, take: club, dice: {d20: 10}, expect: {bird: {at: [0, 0, 2], hp: 190}}}
      - {do: move, direction: up, refused: off_map}
  - name: A Prone flier falls, for a d6 in every whole 10 feet
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: bird, at: [3, 0, 5]}]]
    script:
      - {do: use, with: trip, target: bird, dice: {d6: [3, 4]}, expect: {bird: {at: [3, 0], hp: 193, has: prone}}}
  - name: A flier with no Speed falls, for 20d6 at most
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: bird, at: [3, 0, 60]}]]
    script:
      - {do: use, with: bind, target: bird, dice: {d6: 2x20}, expect: {bird: {at: [3, 0], hp: 160, has: prone}}}
  - name: A fall that does no damage leaves the creature standing
    sides:
      - [{creature: hexer, at: [0, 0]}]
      - [{creature: bird, at: [3, 0, 1]}, {creature: bird, id: hardy, at: [5, 5, 2], damage_immunities: bludgeoning}]
    script:
      - {do: use, with: daze, target: bird, until: hexer, expect: {bird: {at: [3, 0], hp: 200, lacks: prone}}}
      - {do: use, with: daze, target: hardy, dice: {d6: 6}, expect: {hardy: {at: [5, 5], hp: 200, lacks: prone}}}
  - name: What a landing sets off does not lift the creature to fall again
    map: {size: [12, 1], hazards: [{at: [3, 0], do: {rise: 50}}]}
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: bird, at: [3, 0, 5]}]]
    script:
      - {do: use, with: trip, target: bird, dice: {d6: [3, 4]}, expect: {bird: {at: [3, 0], hp: 193, has: prone}}}
  - name: A hoverer stays aloft
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: bird, at: [3, 0, 4], hover: true}]]
    script:
      - {do: use, with: daze, target: bird, until: hexer}
      - {do: use, with: bind, target: bird, expect: {bird: {at: [3, 0, 4], hp: 200}}}
  - name: A good dive into water halves the fall
    map: {rows: ["...~"]}
    sides: [[{creature: hexer, at: [0, 0]}], [{creature: bird, at: [3, 0, 4]}]]
    script:
      - {do: use, with: trip, target: bird, dice: {d6: [3, 4], d20: 15}, expect: {bird: {hp: 197, paid: [reaction]}}}
  - name: A creature carried aloft falls when it is let go
    sides: [[{creature: bird, at: [0, 0], speed: {walk: 30, fly: 60}}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}}
      - {do: move, to: [0, 0, 5], expect: {bird: {movement: 10}}}
      - {do: use, with: release, target: dummy, dice: {d6: [1, 2]}, expect: {dummy: {hp: 197, has: prone}}}
  - name: A flier ignores rough ground
    map: {rows: [".:::...."]}
    sides: [[{creature: bird, at: [0, 0, 1]}], [{creature: dummy, at: [7, 0]}]]
    script:
      - {do: move, to: [4, 0, 1], expect: {bird: {movement: 20}}}
  - name: Swimming costs double without a Swim Speed
    map: {rows: [".~~~", "....", "....", ".~~~"]}
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: dummy, at: [0, 3], speed: {walk: 30, swim: 30}}]]
    script:
      - {do: move, direction: e, expect: {fighter: {movement: 20}}}
      - {until: dummy}
      - {do: move, direction: e, expect: {dummy: {movement: 25}}}
  - name: Climbing costs double without a Climb Speed, and a climber knocked Prone falls
    map: {rows: ["#....#"]}
    sides: [[{creature: fighter, at: [1, 0]}], [{creature: hexer, at: [4, 0], speed: {walk: 30, climb: 30}}]]
    script:
      - {do: move, to: [1, 0, 2], expect: {fighter: {movement: 10}}}
      - {do: move, direction: e, refused: no_such_speed}
      - {until: hexer}
      - {do: move, to: [4, 0, 2], expect: {hexer: {movement: 20}}}
      - {do: use, with: trip, target: fighter, dice: {d6: 5}, expect: {fighter: {at: [1, 0], hp: 25}}}
  - name: A burrower has Total Cover, and rock stops it
    map: {rows: ["#....."]}
    sides: [[{creature: dummy, at: [1, 0], speed: {walk: 30, burrow: 20}}], [{creature: fighter, at: [5, 0]}]]
    script:
      - {do: move, direction: down, expect: {dummy: {at: [1, 0, -1]}}}
      - {do: move, direction: w, refused: blocked}
      - {do: move, to: [4, 0, -1]}
      - {do: move, direction: w, refused: no_movement}
      - {until: fighter}
      - {do: attack, with: bow, target: dummy, refused: total_cover}
      - {do: move, direction: down, refused: no_such_speed}
  - name: Underwater, a melee weapon has Disadvantage unless it pierces or its wielder swims
    map: {size: [5, 5], underwater: true}
    sides:
      - - {creature: fighter, at: [0, 0]}
        - {creature: fighter, id: spearer, at: [0, 1], actions: {id: spear, attack: melee, to_hit: 5, damage: 4 piercing}}
        - {creature: fighter, id: swimmer, at: [1, 1], speed: {walk: 30, swim: 30}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: sword, target: dummy, dice: {d20: [18, 4]}, until: spearer, expect: {dummy: {hp: 200}}}
      - {do: attack, with: spear, target: dummy, dice: {d20: 5}, until: swimmer, expect: {dummy: {hp: 196}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 5, d8: 1}, until: fighter, expect: {dummy: {hp: 192}}}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 8}, expect: {dummy: {hp: 191}}}
  - name: Underwater, a shot has Disadvantage within normal range and misses beyond it, even for a swimmer
    map: {size: [20, 3], underwater: true}
    sides:
      - [{creature: fighter, at: [0, 0], multiattack: 2, speed: {walk: 30, swim: 30}}]
      - [{creature: dummy, id: near, at: [0, 2]}, {creature: dummy, id: far, at: [17, 0]}]
    script:
      - {do: attack, with: bow, target: near, dice: {d20: [18, 4]}, expect: {near: {hp: 200}}}
      - {do: attack, with: bow, target: far, expect: {far: {hp: 200}}}
  - name: Water gives Resistance to Fire, which does not stack
    map: {size: [5, 5], underwater: true}
    sides:
      - [{creature: fighter, at: [0, 0], actions: {id: flare, area: {emanation: 10}, do: {damage: 9 fire}}}]
      - [{creature: dummy, at: [1, 0]}, {creature: dummy, id: tough, at: [0, 1], resistances: fire}]
    script:
      - {do: use, with: flare, expect: {dummy: {hp: 196}, tough: {hp: 196}}}
      - {do: move, direction: up, expect: {fighter: {at: [0, 0, 1], movement: 20}}}
  - name: Dropping Prone in the air is a fall
    sides: [[{creature: fighter, at: [0, 0, 2], speed: {walk: 30, fly: 30}}], [{creature: dummy, at: [9, 9]}]]
    script:
      - {do: use, with: drop-prone, dice: {d6: 3}, expect: {fighter: {at: [0, 0], hp: 27}}}
