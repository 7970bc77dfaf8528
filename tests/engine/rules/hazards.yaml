include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [0, 0]}]
  - [{creature: dummy, at: [11, 0]}]
tests:
  - name: A hazard strikes on entering and at the start of a turn
    map: {size: [12, 1], hazards: [{at: [2, 0], do: {damage: 1d6 fire}}]}
    script:
      - {do: move, to: [2, 0], dice: {d6: 4}, expect: {fighter: {hp: 26}}}
      - {until: fighter, dice: {d6: 3}, expect: {fighter: {hp: 23}}}
      - {do: move, direction: e, expect: {fighter: {hp: 23}}}
  - name: A hazard marked once a turn spares a second entry
    map: {size: [12, 1], hazards: [{at: [1, 0], once_a_turn: true, do: {damage: 3 fire}}]}
    script:
      - {do: move, to: [2, 0], expect: {fighter: {hp: 27, at: [2, 0]}}}
      - {do: move, to: [0, 0], until: fighter, expect: {fighter: {hp: 27}}}
      - {do: move, to: [2, 0], expect: {fighter: {hp: 24}}}
  - name: A hazard keeps to its moment and its condition
    map: {size: [12, 1], hazards: [{at: [0, 0], size: [12, 1], when: turn_end, if: {type: undead}, do: {damage: 3 radiant}}]}
    sides:
      - [{creature: fighter, at: [0, 0], type: undead}]
      - [{creature: dummy, at: [11, 0]}]
    script:
      - {do: move, to: [2, 0], expect: {fighter: {hp: 30}}}
      - {until: fighter, expect: {fighter: {hp: 27}, dummy: {hp: 200}}}
  - name: A shove into a hazard sets it off
    map: {size: [12, 1], hazards: [{at: [2, 0], do: {damage: 3 fire}}]}
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: shove-away, target: dummy, dice: {d20: 9}, expect: {dummy: {at: [2, 0], hp: 197}}}
  - name: A jump clears a hazard
    map: {size: [12, 1], hazards: [{at: [3, 0], do: {damage: 3 fire}}]}
    script:
      - {do: move, to: [2, 0]}
      - {do: use, with: jump, point: [4, 0], expect: {fighter: {at: [4, 0], hp: 30}}}
  - name: A flier passes over a hazard and a trap
    map: {size: [12, 1], hazards: [{at: [2, 0], do: {damage: 3 fire}}], traps: [{at: [3, 0], do: {damage: 5 piercing}}]}
    sides:
      - [{creature: fighter, at: [0, 0, 1], speed: {walk: 30, fly: 30}}]
      - [{creature: dummy, at: [11, 0]}]
    script:
      - {do: move, to: [5, 0, 1], expect: {fighter: {at: [5, 0, 1], hp: 30}}}
  - name: Burning hurts each turn until the creature rolls on the ground
    map: {size: [12, 1], hazards: [{at: [1, 0], do: {run: burning}}]}
    script:
      - {do: move, to: [2, 0], expect: {fighter: {hp: 30, has: burning}}}
      - {until: fighter, dice: {d4: 3}, expect: {fighter: {hp: 27}}}
      - {do: use, with: escape, until: fighter, expect: {fighter: {hp: 27, has: prone}}}
  - name: Water puts out Burning
    map: {rows: ["..~........."], hazards: [{at: [1, 0], do: {run: burning}}]}
    script:
      - {do: move, to: [2, 0], expect: {fighter: {lacks: burning}}}
  - name: A trap stops a move at its square, and fires once
    map: {size: [12, 1], traps: [{at: [2, 0], do: {save: dex, dc: 13, damage: 2d6 piercing, half: true}}]}
    script:
      - {do: move, to: [5, 0], dice: {d20: 13, d6: [3, 4]}, expect: {fighter: {at: [2, 0], hp: 27, movement: 20}}}
      - {do: move, direction: e}
      - {do: move, direction: w, expect: {fighter: {hp: 27}}}
  - name: A trap can make an attack roll
    map: {size: [12, 1], traps: [{at: [1, 0], do: {attack_roll: 8, damage: 1d6 piercing, on_hit: {condition: poisoned}}}]}
    script:
      - {do: move, direction: e, dice: {d20: 7, d6: 5}, expect: {fighter: {hp: 25, has: poisoned}}}
  - name: A path goes around a trap that Search has found
    map: {rows: ["............", "#...########"], traps: [{at: [2, 0], notice: 15, do: {damage: 5 piercing}}]}
    script:
      - {do: use, with: search, dice: {d20: 15}}
      - {do: move, to: [5, 0], expect: {fighter: {at: [5, 0], hp: 30}}}
  - name: Passive Perception notices a near trap
    map: {size: [12, 2], traps: [{at: [2, 0], notice: 10, do: {damage: 5 piercing}}]}
    script:
      - {do: move, to: [4, 0], expect: {fighter: {at: [4, 0], hp: 30}}}
  - name: Dim Light takes 5 from passive Perception, so a trap is missed
    map: {size: [12, 2], light: dim, traps: [{at: [2, 0], notice: 6, do: {damage: 5 piercing}}]}
    script:
      - {do: move, to: [4, 0], expect: {fighter: {at: [2, 0], hp: 25}}}
  - name: A side walks around its own trap, and its foe walks into it
    map: {size: [12, 2], traps: [{at: [2, 0], known_to: side-1, do: {damage: 5 piercing}}]}
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: move, to: [3, 0], expect: {fighter: {hp: 30}}}
      - {do: move, to: [0, 0], until: dummy}
      - {do: move, to: [1, 0], expect: {dummy: {at: [2, 0], hp: 195}}}
  - name: A move that a trap stops inside an ally's space ends the turn Prone
    map: {size: [12, 1], traps: [{at: [1, 0], do: {damage: 5 piercing}}]}
    sides: [[{creature: fighter, at: [0, 0]}, {creature: fighter, id: friend, at: [1, 0]}], [{creature: dummy, at: [11, 0]}]]
    script:
      - {do: move, to: [2, 0], expect: {fighter: {at: [1, 0]}}}
      - {do: end_turn, expect: {fighter: {has: prone}}}
  - name: Dragging a foe through a hazard hurts it
    map: {size: [12, 1], hazards: [{at: [2, 0], do: {damage: 3 fire}}]}
    sides: [[{creature: fighter, at: [3, 0]}], [{creature: dummy, at: [4, 0]}]]
    script:
      - {do: use, with: grapple, target: dummy, dice: {d20: 1}}
      - {do: move, to: [1, 0], expect: {dummy: {at: [2, 0], hp: 197}}}
  - name: A Blinded creature notices no trap
    map: {size: [12, 2], traps: [{at: [2, 0], notice: 5, do: {damage: 5 piercing}}]}
    sides: [[{creature: fighter, at: [0, 0], conditions: [blinded]}], [{creature: dummy, at: [11, 0]}]]
    script:
      - {do: move, to: [4, 0], expect: {fighter: {hp: 25}}}
