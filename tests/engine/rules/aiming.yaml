# The moment before an attack is rolled.
include: [../../content/cast.yaml]
tests:
  - name: A creature can answer as another aims
    sides:
      - [{id: a, creature: fighter, at: [0, 0]}]
      - - id: b
          creature: dummy
          at: [1, 0]
          reactions: [{id: brace, when: aiming, whose: others, do: {to: self, do: {temp_hp: 7}}}]
    script:
      - {do: attack, with: unarmed-strike, target: b, take: brace, dice: {d20: 1}, expect: {b: {temp_hp: 7}}}
