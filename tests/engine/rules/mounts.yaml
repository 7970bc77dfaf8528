include: [../../content/cast.yaml]
creatures:
  - {id: steed, size: large, ac: 10, hp: 50, speed: 60, trained: true,
     actions: {id: hoof, attack: melee, to_hit: 4, damage: 5 bludgeoning}}
  - id: bully
    ac: 10
    hp: 200
    actions:
      - {id: gust, range: 60, do: {push: 10}}
      - {id: trip, range: 60, do: {condition: prone}}
sides:
  - [{creature: fighter, riding: steed}, {creature: steed, at: [4, 4]}]
  - [{creature: bully, at: [0, 4]}]
tests:
  - name: Mounting costs half the rider's Speed, rounded down, and the mount can go at once
    sides:
      - [{creature: fighter, at: [3, 4], speed: 35}, {creature: steed, at: [4, 4]}]
      - [{creature: dummy, at: [0, 0]}]
    order: [fighter, dummy, steed]
    script:
      - {do: use, with: mount, target: steed, expect: {fighter: {mount: steed, movement: 18}}}
      - {do: move, actor: steed, to: [16, 4], expect: {steed: {movement: 0}, fighter: {at: [16, 4], movement: 18}}}
      - {do: end_turn, state: {turn: dummy}}
      - {do: end_turn, state: {turn: fighter, round: 2}}
  - name: A mount must be larger, near and willing, and the rider must have the movement
    sides:
      - [{creature: fighter, at: [0, 0]}, {creature: dummy, at: [0, 1]}, {creature: steed, at: [5, 0]}]
      - [{creature: steed, id: wild, at: [1, 1]}]
    script:
      - {do: use, with: mount, target: dummy, refused: bad_mount}
      - {do: use, with: mount, target: wild, refused: bad_target}
      - {do: use, with: mount, target: steed, refused: out_of_range}
      - {do: move, to: [4, 0]}
      - {do: use, with: mount, target: steed, refused: no_movement}
  - name: A controlled mount may Dash but not attack, and its rider keeps its own action
    script:
      - {do: move, actor: fighter, direction: e, refused: mounted}
      - {do: move, actor: steed, to: [1, 4]}
      - {do: attack, actor: steed, with: hoof, target: bully, refused: controlled_mount}
      - {do: use, actor: steed, with: dash, expect: {steed: {movement: 105}}}
      - {do: use, actor: steed, with: dodge, refused: no_action}
      - {do: attack, actor: fighter, with: sword, target: bully, dice: {d20: 5, d8: 4}, expect: {bully: {hp: 193}}}
  - name: Dismounting costs half the rider's Speed
    script:
      - {do: use, with: dismount, point: [8, 4], refused: out_of_range}
      - {do: use, with: dismount, point: [6, 4], expect: {fighter: {at: [6, 4], mount: null, movement: 15, lacks: prone}}}
      - {do: use, with: dismount, point: [6, 5], refused: not_mounted}
  - name: An untrained mount keeps its own turn and may attack
    sides:
      - [{creature: fighter, riding: steed}, {creature: steed, at: [4, 4], trained: false}]
      - [{creature: dummy, at: [0, 4]}]
    order: [fighter, dummy, steed]
    script:
      - {do: move, actor: steed, direction: w, refused: not_your_turn}
      - {until: steed}
      - {do: move, to: [1, 4], expect: {fighter: {at: [1, 4]}}}
      - {do: attack, with: hoof, target: dummy, dice: {d20: 6}, expect: {dummy: {hp: 195}}}
  - name: The rider of a pushed mount stays on with a 10 and falls with a 9
    script:
      - {until: bully}
      - {do: use, with: gust, target: steed, dice: {d20: 10}, expect: {steed: {at: [6, 4]}, fighter: {mount: steed}}}
      - {until: bully}
      - {do: use, with: gust, target: steed, dice: {d20: 9}, expect: {steed: {at: [8, 4]}, fighter: {mount: null, has: prone}}}
  - name: A mount knocked Prone may throw its rider
    script:
      - {until: bully}
      - {do: use, with: trip, target: steed, dice: {d20: 9}, expect: {fighter: {mount: null, has: prone}}}
  - name: A rider knocked Prone may fall off
    script:
      - {until: bully}
      - {do: use, with: trip, target: fighter, dice: {d20: 9}, expect: {fighter: {mount: null}, steed: {lacks: prone}}}
  - name: When a mount provokes, it or its rider may be struck
    sides:
      - [{creature: fighter, riding: steed}, {creature: steed, at: [1, 0]}]
      - [{creature: dummy, at: [0, 0]}]
    script:
      - {do: move, actor: steed, direction: e, take: {do: attack, with: club, target: steed}, dice: {d20: 10},
         expect: {steed: {hp: 40}, fighter: {hp: 30}}}
      - {do: move, actor: steed, direction: w, until: fighter}
      - {do: move, actor: steed, direction: e, take: {do: attack, with: club, target: fighter}, dice: {d20: 15},
         expect: {steed: {hp: 40}, fighter: {hp: 20}}}
  - name: A rider that falls Unconscious fails the save and drops off
    sides:
      - [{creature: dummy, at: [0, 0]}]
      - [{creature: fighter, riding: steed, player: true, current_hp: 5}, {creature: steed, at: [1, 0]}]
    script:
      - {do: attack, with: club, target: fighter, dice: {d20: 15}, expect: {fighter: {status: dying, mount: null}}}
  - name: The rider of a slain mount is on foot
    sides:
      - [{creature: dummy, at: [0, 0]}]
      - [{creature: fighter, riding: steed}, {creature: steed, at: [1, 0], current_hp: 5}]
    script:
      - {do: attack, with: club, target: steed, dice: {d20: 15}, other_dice: true, expect: {fighter: {mount: null, hp: 30}}}
  - name: A rider with no Speed cannot dismount
    sides:
      - [{creature: fighter, riding: steed, conditions: [restrained]}, {creature: steed, at: [4, 4]}]
      - [{creature: dummy, at: [0, 0]}]
    script:
      - {do: use, with: dismount, point: [6, 4], refused: no_movement}
  - name: Mounting and dismounting gives the mount no second turn in the round
    sides: [[{creature: fighter, at: [3, 4]}, {creature: steed, at: [4, 4]}], [{creature: dummy, at: [0, 0]}]]
    order: [fighter, dummy, steed]
    script:
      - {do: use, with: mount, target: steed}
      - {do: move, actor: steed, to: [16, 4]}
      - {do: use, with: dismount, point: [15, 4]}
      - {do: end_turn, state: {turn: dummy}}
  - name: A mount that leaves carries its rider out of a grapple
    sides:
      - [{creature: dummy, at: [0, 0]}]
      - [{creature: fighter, riding: steed}, {creature: steed, at: [1, 0]}]
    script:
      - {do: use, with: grapple, target: fighter, dice: {d20: 1}, until: fighter}
      - {do: move, actor: steed, to: [6, 0], expect: {fighter: {lacks: grappled}}}
  - name: A flying mount knocked Prone falls with its rider
    sides:
      - [{creature: bully, at: [0, 0]}]
      - [{creature: fighter, riding: steed}, {creature: steed, at: [4, 4, 4], speed: {walk: 30, fly: 60}}]
    script:
      - {do: use, with: trip, target: steed, dice: {d20: 1, d6: 2x4},
         expect: {fighter: {hp: 26, has: prone}, steed: {hp: 46}}}
