include: [../../content/cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 200
    actions:
      - {id: cone, area: {cone: 15}, do: &sting {damage: 1 force}}
      - {id: line, area: {line: 20, width: 5}, do: *sting}
      - {id: cube, area: {cube: 15}, do: *sting}
      - {id: pulse, area: {emanation: 10}, do: *sting}
      - {id: smite, area: {emanation: 10}, choose: foes, do: *sting}
      - {id: sphere, range: 60, area: {sphere: 10}, do: *sting}
      - {id: column, range: 60, area: {cylinder: 10, height: 20}, do: *sting}
      - {id: breath, recharge: 5, area: {emanation: 10}, do: {save: dex, dc: 12, damage: 2d8 fire, half: true}}
      - {id: nova, uses: 2, area: {emanation: 10}, do: *sting}
      - id: cloud
        range: 60
        target: point
        do: {zone: {sphere: 5}, rounds: 2, difficult: true, triggers: {when: [enters, turn_end], do: *sting}}
  - {id: post, ac: 10, hp: 9, speed: {walk: 30, fly: 30}}
sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
tests:
  - name: A cone is as wide as it is far
    sides:
      - [{creature: mage, at: [1, 3]}]
      - - {creature: post, id: in, count: 3, at: [[2, 3], [4, 2], [4, 4]]}
        - {creature: post, id: out, count: 3, at: [[2, 2], [5, 3], [4, 5]]}
    script:
      - {do: use, with: cone, point: [4, 3], expect: &three {mage: {hp: 200},
          in-1: {hp: 8}, in-2: {hp: 8}, in-3: {hp: 8}, out-1: {hp: 9}, out-2: {hp: 9}, out-3: {hp: 9}}}
  - name: A line runs its whole length, past the point
    sides:
      - [{creature: mage, at: [1, 3]}]
      - - {creature: post, id: in, count: 3, at: [[2, 3], [3, 3], [5, 3]]}
        - {creature: post, id: out, count: 3, at: [[0, 3], [6, 3], [3, 4]]}
    script:
      - {do: use, with: line, point: [2, 3], expect: *three}
  - name: A cube starts at its maker's edge
    sides:
      - [{creature: mage, at: [1, 3]}]
      - - {creature: post, id: in, count: 3, at: [[2, 2], [4, 4], [4, 3, 2]]}
        - {creature: post, id: out, count: 3, at: [[1, 2], [5, 3], [3, 5]]}
    script:
      - {do: use, with: cube, point: [3, 3], expect: *three}
  - name: An emanation spreads from the whole of a Large space
    sides:
      - [{creature: mage, at: [3, 3], size: large}]
      - - {creature: post, id: in, count: 3, at: [[1, 3], [6, 6], [3, 3, 3]]}
        - {creature: post, id: out, count: 3, at: [[0, 3], [7, 4], [4, 4, 4]]}
    script:
      - {do: use, with: pulse, expect: *three}
  - name: A sphere is round, about a corner of the grid
    sides:
      - [{creature: mage, at: [0, 0]}]
      - - {creature: post, id: in, count: 3, at: [[3, 4], [6, 5], [5, 5, 1]]}
        - {creature: post, id: out, count: 3, at: [[3, 3], [7, 5], [5, 5, 3]]}
    script:
      - {do: use, with: sphere, point: [13, 0], refused: out_of_range}
      - {do: use, with: sphere, point: [5, 5], expect: *three}
  - name: A cylinder rises to its height
    sides:
      - [{creature: mage, at: [0, 0]}]
      - - {creature: post, id: in, count: 3, at: [[3, 4], [6, 5, 3], [5, 5]]}
        - {creature: post, id: out, count: 3, at: [[3, 3], [7, 5], [5, 5, 4]]}
    script:
      - {do: use, with: column, point: [5, 5], expect: *three}
  - name: A wall stops an area, and a sphere does not spare its maker
    map: {rows: ["..#..", "..#.."]}
    sides: [[{creature: mage, at: [1, 0]}], [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: use, with: sphere, point: [4, 0], refused: total_cover}
      - {do: use, with: line, point: [3, 0], until: mage, expect: {dummy: {hp: 200}}}
      - {do: use, with: sphere, point: [1, 0], expect: {mage: {hp: 199}}}
  - name: Damage is rolled once for all, and halved before Resistance
    sides:
      - [{creature: mage, at: [1, 1]}, {creature: dummy, id: friend, at: [0, 1]}]
      - [{creature: dummy, id: quick, at: [2, 1]}, {creature: dummy, id: tough, at: [1, 2], resistances: fire}]
    script:
      - {do: use, with: breath, dice: {d20: [11, 12, 12], d8: [7, 8]},
         expect: {friend: {hp: 185}, quick: {hp: 193}, tough: {hp: 197}}}
  - name: An area of choice takes the foes, or those named
    sides:
      - [{creature: mage, at: [1, 1]}, {creature: dummy, id: friend, at: [0, 1]}]
      - [{creature: dummy, at: [2, 1]}]
    script:
      - {do: use, with: smite, until: mage, expect: {friend: {hp: 200}, dummy: {hp: 199}}}
      - {do: use, with: smite, targets: [friend], expect: {friend: {hp: 199}, dummy: {hp: 199}}}
  - name: Recharge is rolled at the start of a turn, only while spent
    script:
      - {do: use, with: breath, dice: {d20: 1, d8: 1x2}}
      - {until: mage, dice: {d6: 4}}
      - {do: use, with: breath, refused: recharging}
      - {until: mage, dice: {d6: 5}}
      - {until: mage}
      - {do: use, with: breath, dice: {d20: 1, d8: 1x2}, expect: {dummy: {hp: 196}}}
  - name: Uses a day run out
    script:
      - {do: use, with: nova, until: mage}
      - {do: use, with: nova, until: mage}
      - {do: use, with: nova, refused: no_uses}
  - name: A zone slows and stings until its rounds are up
    map: {size: [9, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: use, with: cloud, point: [5, 0], until: dummy}
      - {do: move, direction: w, expect: {dummy: {hp: 199, movement: 20}}}
      - {until: dummy, expect: {dummy: {hp: 198}}}
      - {until: dummy, expect: {dummy: {hp: 197}}, state: {zones: []}}
      - {until: dummy, expect: {dummy: {hp: 197}}}
  - name: An aura moves with its owner, and touches a creature once in a turn
    map: {size: [9, 1]}
    sides:
      - - creature: fighter
          at: [0, 0]
          traits:
            id: heat
            aura: {zone: {emanation: 10}, once_a_turn: true, triggers: {when: [enters, turn_start], do: *sting}}
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: move, direction: e, expect: {dummy: {hp: 199}}}
      - {do: move, direction: w}
      - {do: move, direction: e, expect: {dummy: {hp: 199}}}
      - {until: dummy, expect: {dummy: {hp: 198}, fighter: {hp: 30}}}
  - name: Damage tests Concentration at half its amount or 10, and a failure ends the zone
    sides:
      - [{creature: mage, at: [0, 0], actions: {id: glow, do: {zone: {emanation: 10}, concentration: true, bright: true}}}]
      - - {creature: dummy, at: [1, 0]}
        - {creature: dummy, id: brute, at: [0, 1], actions: {id: maul, attack: melee, to_hit: always, damage: 25 force}}
    script:
      - {do: use, with: glow, until: dummy}
      - {do: attack, with: club, target: mage, dice: {d20: [10, 10]}, until: brute, expect: {mage: {concentrating: glow}}}
      - {do: attack, with: maul, target: mage, dice: {d20: 12}, until: brute, expect: {mage: {concentrating: glow}}}
      - {do: attack, with: maul, target: mage, dice: {d20: 11}, expect: {mage: {concentrating: null}}, state: {zones: []}}
