# Damage that is halved or reduced, and attacks that a Reaction spoils.
include: [../../content/cast.yaml]
creatures:
  - id: snake
    ac: 10
    hp: 50
    actions:
      - {id: bite, attack: melee, to_hit: 10, damage: [9 piercing, 21 poison]}
      - {id: spit, attack: melee, to_hit: 10, damage: [10 acid, 10 cold]}
      - {id: spear, attack: melee_or_ranged, to_hit: 10, range: 30, damage: 5 piercing}
      - {id: pebble, attack: ranged, to_hit: 10, range: 30, damage: 2 bludgeoning}
  - {id: stoic, ac: 10, hp: 50, reactions: [{name: Endure, when: taking_damage, do: {reduce_damage: 8}}]}
  - {id: warm, ac: 10, hp: 50, reactions: [{name: Glow, when: taking_damage, do: {reduce_damage: 14, type: cold}}]}
  - {id: bouncer, ac: 10, hp: 50, reactions: [{name: Repel, when: targeted, do: {push: 10}}]}
  - {id: basilisk, ac: 10, hp: 50, reactions: [{name: Glare, when: targeted, do: {condition: stunned}}]}
tests:
  - name: Uncanny Dodge halves each type
    sides: [[{creature: snake, at: [0, 0]}], [{id: a, class: rogue, level: 5, species: dwarf, hp: 50, at: [1, 0]}]]
    script:
      - {do: attack, with: bite, target: a, take: uncanny-dodge, dice: {d20: 15}, expect: {a: {hp: 41}}}
  - name: A reduction is not wasted on a type that does no harm
    sides: [[{creature: snake, at: [0, 0]}], [{creature: stoic, at: [1, 0], damage_immunities: [acid]}]]
    script:
      - {do: attack, with: spit, target: stoic, take: endure, dice: {d20: 15}, expect: {stoic: {hp: 48}}}
  - name: A reduction of one type leaves the others alone
    sides: [[{creature: snake, at: [0, 0]}], [{creature: warm, at: [1, 0], resistances: [acid]}]]
    script:
      - {do: attack, with: spit, target: warm, take: glow, dice: {d20: 15}, expect: {warm: {hp: 45}}}
  - name: Redirect Attack is not offered for a later blow that was not deflected
    sides:
      - [{creature: snake, at: [0, 0]}, {creature: snake, id: second, at: [0, 1]}]
      - [{id: a, class: monk, level: 3, species: dwarf, hp: 50, at: [4, 0]}]
    script:
      - {do: attack, with: pebble, target: a, take: deflect-attacks, dice: {d20: 15, d10: 9}, until: second}
      - {do: attack, with: pebble, target: a, not_offered: redirect-attack, dice: {d20: 15}, expect: {a: {hp: 48}}}
  - name: An attacker that is pushed out of reach rolls nothing
    sides: [[{creature: snake, at: [5, 0]}], [{creature: bouncer, at: [6, 0]}]]
    script:
      - {do: attack, with: bite, target: bouncer, take: repel, expect: {snake: {at: [3, 0]}, bouncer: {hp: 50}}}
  - name: A weapon that can be thrown still gets there
    sides: [[{creature: snake, at: [5, 0]}], [{creature: bouncer, at: [6, 0]}]]
    script:
      - {do: attack, with: spear, target: bouncer, take: repel, dice: {d20: 10}, expect: {bouncer: {hp: 45}}}
  - name: An attacker that is Stunned before it rolls does not attack
    sides: [[{creature: snake, at: [5, 0]}], [{creature: basilisk, at: [6, 0]}]]
    script:
      - {do: attack, with: bite, target: basilisk, take: glare, expect: {basilisk: {hp: 50}}}
