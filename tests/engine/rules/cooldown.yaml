timing: cooldown
creatures:
  - {id: soldier, ac: 10, hp: 10, actions: [{id: sword, attack: melee, to_hit: always, damage: 10 slashing}]}
tests:
  - name: Time jumps to whoever is due
    sides:
      - [{creature: soldier, id: slow, cooldown: 144}]
      - [{creature: soldier, id: quick, cooldown: 60}]
    script:
      - {state: {time: 60, turn: quick, round: 1}, expect: {slow: {cooldown_remaining: 84}}}
      - {do: end_turn, state: {time: 120, turn: quick, round: 2}}
      - {do: end_turn, state: {time: 144, turn: slow}, expect: {quick: {cooldown_remaining: 36}}}

  - name: Equal cooldowns can kill both
    sides:
      - [{creature: soldier, id: a, at: [0, 0], cooldown: 50}]
      - [{creature: soldier, id: b, at: [1, 0], cooldown: 50}]
    script:
      - {do: attack, with: sword, target: b, expect: {b: {hp: 0}}, state: {over: false}}
      - {do: end_turn, state: {turn: b}}
      - {do: attack, with: sword, target: a}
      - {do: end_turn, state: {over: true, winner: null, time: 50}, expect: {a: {status: dead}, b: {status: dead}}}

  - name: One that is not due dies at once
    sides:
      - [{creature: soldier, id: a, at: [0, 0], cooldown: 50}]
      - [{creature: soldier, id: b, at: [1, 0], cooldown: 51}]
    script:
      - {do: attack, with: sword, target: b, expect: {b: {status: dead}}}
      - {do: end_turn, state: {over: true, winner: side-1, time: 50}}

  - name: A character struck down in its own tick strikes back, and then falls dying
    sides:
      - [{creature: soldier, id: a, at: [0, 0], hp: 30}]
      - [{creature: soldier, id: b, at: [1, 0], player: true}]
    script:
      - {do: attack, with: sword, target: b}
      - {do: end_turn}
      - {do: attack, with: sword, target: a, expect: {a: {hp: 20}}}
      - {do: end_turn, expect: {b: {status: dying}}, state: {winner: side-1, time: 100}}

  - name: A minute lasts ten rounds of ticks, however many turns that is
    ticks_per_round: 10
    sides:
      - [{creature: soldier, id: a, cooldown: 60, slots: [1], spells: [bless]}]
      - [{creature: soldier, id: b, cooldown: 900}]
    script:
      - {do: cast, with: bless, targets: [a]}
      - {do: end_turn, state: {time: 120}, expect: {a: {has: bless}}}
      - {do: end_turn, state: {time: 180}, expect: {a: {lacks: bless}}}

  - name: The round limit is in ticks too
    ticks_per_round: 10
    round_limit: 5
    sides: [[{creature: soldier, cooldown: 50}], [{creature: soldier, cooldown: 51}]]
    script:
      - {do: end_turn, state: {over: true, winner: null, time: 50}}
