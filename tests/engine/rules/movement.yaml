include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [0, 0]}]
  - [{creature: dummy, at: [9, 0]}]
tests:
  - name: Diagonals cost 5 feet, and a move splits around an action
    script:
      - {do: move, direction: n, refused: off_map}
      - {do: move, to: [7, 0], refused: no_path}
      - {do: move, to: [2, 2], expect: {fighter: {movement: 20}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: 2}}
      - {do: move, to: [6, 6], expect: {fighter: {movement: 0}}}
      - {do: move, direction: e, refused: no_movement}
  - name: A wall and its corner block a step
    map: {rows: [".#........", ".........."]}
    script:
      - {do: move, direction: e, refused: blocked}
      - {do: move, direction: se, refused: blocked}
      - {do: move, to: [2, 0], expect: {fighter: {movement: 10}}}
  - name: A thin wall blocks steps and blows across it
    map: {size: [4, 4], walls: [[[1, 0], [1, 2]]]}
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: sword, target: dummy, refused: total_cover}
      - {do: move, direction: se, refused: blocked}
      - {do: move, to: [1, 2], expect: {fighter: {movement: 15}}}
  - name: Difficult Terrain costs double to enter, and triple at a crawl
    map: {rows: [".:.:......"]}
    script:
      - {do: move, direction: e, expect: {fighter: {movement: 20}}}
      - {do: move, direction: e, expect: {fighter: {movement: 15}}}
      - {do: use, with: drop-prone, expect: {fighter: {movement: 15, has: prone}}}
      - {do: move, direction: e, until: dummy, expect: {fighter: {at: [3, 0]}}}
      - {until: fighter}
      - {do: move, direction: e, expect: {fighter: {movement: 20}}}
      - {do: move, direction: w, expect: {fighter: {movement: 5}}}
      - {do: use, with: stand, refused: no_movement}
  - name: An ally's space is passed at no extra cost, and a foe's not at all
    map: {size: [6, 1]}
    sides:
      - [{creature: fighter, at: [0, 0]}, {creature: fighter, id: friend, at: [1, 0]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: move, to: [1, 0], refused: occupied}
      - {do: move, to: [2, 0], expect: {fighter: {movement: 20}}}
      - {do: move, to: [4, 0], refused: no_path}
  - name: An Incapacitated foe is Difficult Terrain, once only, and a Tiny one is not
    map: {rows: [".:...."]}
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], conditions: [stunned]}, {creature: dummy, id: mite, size: tiny, at: [3, 0]}]
    script:
      - {do: move, to: [2, 0], expect: {fighter: {movement: 15}}}
      - {do: move, to: [4, 0], expect: {fighter: {movement: 5}}}
  - name: A Small creature slips through a Large foe
    map: {size: [6, 2]}
    sides:
      - [{creature: fighter, at: [0, 0], size: small}]
      - [{creature: dummy, at: [1, 0], size: large}]
    script:
      - {do: move, to: [3, 0], expect: {fighter: {movement: 5}}}
  - name: A Large creature squeezes through a Medium opening as Difficult Terrain, and a Huge one cannot
    map: {rows: ["...#....", "........", "...#....", "...#....", "...#....", "...#...."]}
    sides:
      - [{creature: fighter, at: [1, 0], size: large}]
      - [{creature: dummy, at: [4, 3], size: huge, speed: 100}]
    script:
      - {do: move, to: [4, 0], until: dummy, expect: {fighter: {at: [4, 0]}}}
      - {do: move, to: [0, 0], refused: no_path}
  - name: A closed door blocks; the first interaction is free, and the second takes the action
    map: {rows: [".+.+......"]}
    script:
      - {do: move, direction: e, refused: blocked}
      - {do: use, with: utilize, point: [1, 0], state: {open_doors: [[1, 0]]}}
      - {do: move, to: [2, 0], expect: {fighter: {movement: 20}}}
      - {do: attack, with: bow, target: dummy, refused: total_cover}
      - {do: use, with: utilize, point: [3, 0], view: {fighter: {dummy: {seen: true}}}}
      - {do: attack, with: bow, target: dummy, refused: no_action}
      - {do: use, with: utilize, point: [1, 0], refused: no_action}
  - name: A door can be shot through and shut, but not on a creature
    map: {rows: [".+........"]}
    script:
      - {do: use, with: utilize, point: [0, 0], refused: no_door}
      - {do: use, with: utilize, point: [1, 0]}
      - {do: attack, with: bow, target: dummy, dice: {d20: 5, d8: 1}, expect: {dummy: {hp: 196}}}
      - {do: move, direction: e, until: fighter}
      - {do: use, with: utilize, point: [1, 0], refused: occupied}
      - {do: move, direction: w}
      - {do: use, with: utilize, point: [1, 0], state: {open_doors: []}, view: {dummy: {fighter: {seen: false}}}}
  - name: A Long Jump is the Strength score after 10 feet, and half that standing
    sides:
      - [{creature: fighter, at: [0, 0], abilities: {str: 16}}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: jump, point: [2, 0], refused: too_far}
      - {do: move, to: [2, 0]}
      - {do: use, with: jump, point: [6, 0], refused: too_far}
      - {do: use, with: jump, point: [5, 0], expect: {fighter: {at: [5, 0], movement: 5}}}
  - name: A jump needs the movement for its whole length
    script:
      - {do: move, to: [5, 0]}
      - {do: use, with: jump, point: [7, 0], refused: no_movement}
  - name: A run-up in the last turn does not count
    script:
      - {do: move, to: [2, 0], until: fighter}
      - {do: use, with: jump, point: [4, 0], refused: too_far}
  - name: Landing in Difficult Terrain takes a DC 10 Acrobatics check
    map: {rows: [".::......."]}
    script:
      - {do: use, with: jump, point: [1, 0], dice: {d20: 10}, expect: {fighter: {lacks: prone}}}
      - {do: use, with: jump, point: [2, 0], dice: {d20: 9}, expect: {fighter: {has: prone}}}
      - {do: use, with: jump, point: [3, 0], refused: prone}
  - name: A High Jump is 3 feet plus the Strength modifier, and ends on the ground
    sides:
      - [{creature: fighter, at: [0, 0], abilities: {str: 14}}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: jump, point: [0, 0, 1], refused: too_far}
      - {do: move, to: [2, 0]}
      - {do: use, with: jump, point: [2, 0, 2], refused: too_far}
      - {do: use, with: jump, point: [2, 0, 1], expect: {fighter: {movement: 15}}}
      - {do: end_turn, expect: {fighter: {at: [2, 0], hp: 30, lacks: prone}}}
  - name: A push stops at a wall, and a pull at the puller
    map: {rows: ["....#."]}
    sides:
      - - creature: fighter
          at: [0, 0]
          actions: {id: gust, range: 30, do: {push: 20}}
          bonus_actions: {id: reel, range: 30, do: {pull: 20}}
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: gust, target: dummy, expect: {dummy: {at: [3, 0], hp: 200}}}
      - {do: use, with: reel, target: dummy, expect: {dummy: {at: [1, 0]}}}
  - name: A teleport needs a seen square in range, and costs no movement
    map: {rows: ["........", "####....", "...#...."]}
    sides:
      - [{creature: fighter, at: [0, 0], bonus_actions: {id: blink, target: point, range: 30, do: teleport}}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: blink, point: [7, 0], refused: out_of_range}
      - {do: use, with: blink, point: [0, 2], refused: unseen}
      - {do: use, with: blink, point: [6, 0], expect: {fighter: {at: [6, 0], movement: 30}}}
  - name: An attack breaks a run-up
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: dummy, at: [9, 9]}]]
    script:
      - {do: move, to: [2, 0]}
      - {do: attack, with: bow, target: dummy, dice: {d20: 1}}
      - {do: use, with: jump, point: [4, 0], refused: too_far}
