# Moving against one's will, and being put somewhere.
include: [../../content/cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 50
    level: 9
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 3, 3, 3, 3]
    spells: [command, spike-growth, dominate-person]
    actions: [{id: call, do: {summon: rat}}]
  - {id: runner, ac: 10, hp: 50, bonus_actions: [{name: Sprint, grants: dash}]}
tests:
  - name: One who must flee stands up first
    map: {size: [30, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: fighter, at: [4, 0], conditions: [prone]}]]
    script:
      - {do: cast, with: command, option: flee, target: fighter, dice: {d20: 1}, until: fighter,
         expect: {fighter: {at: [13, 0], lacks: prone}}}
  - name: It Dashes with its Bonus Action too, if it can
    map: {size: [30, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: runner, at: [4, 0]}]]
    script:
      - {do: cast, with: command, option: flee, target: runner, dice: {d20: 1}, until: runner, expect: {runner: {at: [22, 0]}}}
  - name: It pushes past a friend who fills the corridor
    map: {size: [30, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: fighter, at: [4, 0]}, {creature: dummy, at: [5, 0]}]]
    script:
      - {do: cast, with: command, option: flee, target: fighter, dice: {d20: 1}, until: fighter,
         expect: {fighter: {at: [16, 0]}}}
  - name: One who is dragged through thorns is cut at each square
    sides: [[{creature: mage, at: [0, 0]}, {creature: fighter, at: [9, 5]}], [{creature: dummy, at: [9, 6]}]]
    script:
      - {do: cast, with: spike-growth, point: [10, 10], until: fighter}
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}}
      - {do: move, direction: e, dice: {d4: [1, 4]}, expect: {dummy: {hp: 195}, fighter: {hp: 30}}}
  - name: A summons appears on its master's side of a wall
    map: {rows: ["....", "####", "...."]}
    sides: [[{creature: mage, at: [0, 2]}, {creature: fighter, at: [1, 2]}, {creature: fighter, id: b, at: [2, 2]}],
            [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: use, with: call, expect: {rat-1: {at: [3, 2]}}}
  - name: A side whose last one standing is controlled by its foes has lost
    sides: [[{creature: mage, at: [0, 0]}], [{creature: fighter, at: [4, 0]}]]
    script:
      - {do: cast, with: dominate-person, target: fighter, dice: {d20: [1, 1]}, state: {over: true, winner: side-1}}
  - name: Gelatinous Cubes of one side pass each other unharmed
    map: {size: [12, 2]}
    sides: [[{creature: gelatinous-cube, id: a, at: [0, 0], speed: 60}, {creature: gelatinous-cube, id: b, at: [2, 0]}],
            [{creature: dummy, at: [11, 0]}]]
    script:
      - {do: move, to: [4, 0], expect: {a: {at: [4, 0], lacks: restrained}, b: {lacks: restrained}}}
