include: [../cast.yaml]
tests:
  - name: Lightning heals a shambling mound
    sides:
      - [{creature: dummy, at: [2, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 9 lightning}]}]
      - [{creature: shambling-mound, id: it, at: [0, 0], current_hp: 50}]
    script:
      - {do: attack, with: hit, target: it, expect: {it: {hp: 59}}}
  - name: A shambling mound pulls one in and carries it at no cost
    sides:
      - [{creature: shambling-mound, id: it, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: attack, with: charged-tendril, target: dummy, dice: {d20: 10, d6: 1, d4: 1x2},
         expect: {dummy: {hp: 193, at: [2, 0]}}}
      - {do: use, with: engulf, target: dummy, dice: {d20: 14},
         expect: {dummy: {at: [0, 0], has: [grappled, blinded, restrained]}}}
      - {do: move, to: [0, 6], expect: {dummy: {at: [0, 6]}}}
      - {until: dummy, dice: {d6: 1x3}, expect: {dummy: {hp: 190}}}
      - {do: use, with: escape, dice: {d20: 14}, expect: {dummy: {lacks: blinded}}}
  - name: One mound does not pull a creature out of another
    sides:
      - [{creature: shambling-mound, id: it, at: [0, 0]}, {creature: shambling-mound, id: second, at: [0, 3]}]
      - [{creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: engulf, target: dummy, dice: {d20: 1}, until: second}
      - {do: move, to: [0, 2]}
      - {do: attack, with: charged-tendril, target: dummy, dice: {d20: [10, 10], d6: 1, d4: 1x2},
         expect: {dummy: {hp: 193, at: [0, 0]}}}
  - name: A treant deals double damage to an object
    creatures: [{id: post, object: true, ac: 5, hp: 50}]
    sides:
      - [{creature: treant, id: it, at: [0, 0]}]
      - [{creature: post, at: [3, 0]}, {creature: dummy, id: far, at: [25, 25]}]
    script:
      - {do: attack, with: slam, target: post, dice: {d20: 10, d6: 1x3}, expect: {post: {hp: 32}}}
  - name: A treant's trees act after it, and stop when it dies
    sides:
      - [{creature: treant, id: it, at: [0, 0], current_hp: 1}, {creature: dummy, id: far, at: [25, 25]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: use, with: animate-trees, point: [5, 5], expect: {animated-tree-1: {hp: 138}, animated-tree-2: {hp: 138}}}
      - {until: animated-tree-2}
      - {until: dummy}
      - {do: attack, with: club, target: it, dice: {d20: 19}, expect: {animated-tree-1: {status: fled}}}
  - name: No tree is animated far beyond the treant's range, where a crowd leaves no room
    map: {size: [40, 3]}
    sides:
      - [{creature: treant, id: it, at: [0, 0]}]
      - - {creature: dummy, count: 10,
           at: [[4, 1], [6, 1], [8, 1], [10, 1], [12, 1], [14, 1], [16, 1], [18, 1], [20, 1], [22, 1]]}
    script:
      - {do: use, with: animate-trees, point: [9, 1], expect: {animated-tree-1: null}}
