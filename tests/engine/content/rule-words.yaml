# Rule words whose meanings are in content/rule-words.yaml.
creatures:
  - {id: brute, ac: 10, hp: 200, actions: [{name: Smash, range: 30, do: {damage: 10 force}}]}
  - {id: stubborn, ac: 10, hp: 10, player: true, traits: [{name: Grit, modifiers: {rule: defies_death}}]}
  - id: stifled
    ac: 10
    hp: 21
    spells: [fire-bolt]
    traits: [{name: Stifled, modifiers: {rule: no_magic, if: bloodied}}]
    bonus_actions:
      - {name: Glow, magical: true, do: {temp_hp: 1}}
      - {name: Brace, requires: {rule: no_magic}, do: {temp_hp: 2}}
tests:
  - name: defies_death makes an 18 on a death save a 20, but not a 17
    sides:
      - [{creature: brute, at: [0, 0]}]
      - [{creature: stubborn, at: [1, 0]}, {id: friend, creature: brute, at: [5, 5]}]
    script:
      - {do: use, with: smash, target: stubborn, expect: {stubborn: {hp: 0}}}
      - {until: brute, dice: {d20: 17}, expect: {stubborn: {hp: 0, successes: 1}}}
      - {until: brute, dice: {d20: 18}, expect: {stubborn: {hp: 1, status: up}}}

  - name: no_magic bars spells and magical features only while its own if holds
    sides:
      - [{creature: stifled, at: [0, 0]}]
      - [{creature: brute, at: [3, 0]}]
    script:
      - {do: use, with: glow, expect: {stifled: {temp_hp: 1}}}
      - {until: brute}
      - {do: use, with: smash, target: stifled}
      - {until: brute}
      - {do: use, with: smash, target: stifled, expect: {stifled: {hp: 2}}}
      - {until: stifled}
      - {do: cast, with: fire-bolt, target: brute, refused: cannot_act}
      - {do: use, with: glow, refused: cannot_act}
      - {do: use, with: brace, expect: {stifled: {temp_hp: 2}}}
