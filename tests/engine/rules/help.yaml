include: [../../content/cast.yaml]
sides:
  - [{creature: dummy, id: aide, at: [0, 0], skills: {medicine: 2}}, {creature: fighter, at: [2, 0], multiattack: 2}]
  - [{creature: dummy, at: [1, 0]}]
tests:
  - name: Help gives Advantage to one attack by an ally
    script:
      - {do: use, with: help, target: dummy, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [1, 5], d8: 1}, expect: {dummy: {hp: 196}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 4}, expect: {dummy: {hp: 196}}}
  - name: Help lapses at the helper's next turn
    script:
      - {do: use, with: help, target: dummy, until: aide}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 4}, expect: {dummy: {hp: 200}}}
  - name: Help needs a foe within 5 feet, and does nothing for the helper's own attack
    sides: [[{creature: fighter, at: [0, 0]}], [{creature: dummy, at: [2, 0]}]]
    script:
      - {do: use, with: help, target: dummy, refused: out_of_range}
      - {do: move, direction: e}
      - {do: use, with: help, target: dummy, until: dummy}
      - {do: move, direction: e, take: sword, dice: {d20: 4}, expect: {dummy: {hp: 200}}}
  - name: Help with a check serves the next one with that skill
    script:
      - {do: use, with: help-check, target: fighter, skill: medicine, until: fighter}
      - {do: use, with: check, skill: arcana, dice: {d20: 10}, expect: {fighter: {has: help-check}}}
      - {do: use, with: check, skill: medicine, dice: {d20: [3, 12]}, expect: {fighter: {lacks: help-check}}}
      - {do: use, with: check, skill: medicine, dice: {d20: 3}}
  - name: Study takes the action, and needs a skill
    script:
      - {do: use, with: study, refused: bad_request}
      - {do: use, with: study, skill: history, dice: {d20: 10}}
      - {do: use, with: influence, skill: persuasion, refused: no_action}
  - name: A check adds its skill's ability, and a natural 20 is no sure success
    sides:
      - - creature: fighter
          abilities: {int: 16}
          actions:
            - {id: recall, cost: free, do: {check: arcana, dc: 13, success: {temp_hp: 1}}}
            - {id: divine, cost: free, do: {check: arcana, dc: 24, success: {temp_hp: 9}}}
      - [{creature: dummy}]
    script:
      - {do: use, with: recall, dice: {d20: 9}, expect: {fighter: {temp_hp: 0}}}
      - {do: use, with: recall, dice: {d20: 10}, expect: {fighter: {temp_hp: 1}}}
      - {do: use, with: divine, dice: {d20: 20}, expect: {fighter: {temp_hp: 1}}}
