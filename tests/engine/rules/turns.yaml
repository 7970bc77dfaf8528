include: [../../content/cast.yaml]
sides:
  - [{creature: fighter, at: [0, 0]}]
  - [{creature: dummy, at: [1, 0]}]
tests:
  - name: Identical creatures share one Initiative roll, and Dexterity adds to it
    initiative: group
    sides: &band [[{creature: fighter, abilities: {dex: 16}}], [{creature: dummy, count: 2}]]
    script:
      - {begin: true, dice: {d20: [9, 11]}, state: {turn: fighter, round: 1},
         expect: {fighter: {initiative: 12}, dummy-1: {initiative: 11}, dummy-2: {initiative: 11}}}
  - name: Individual Initiative sets an order that holds from round to round
    initiative: individual
    sides: *band
    script:
      - {begin: true, dice: {d20: [9, 5, 18]}, state: {turn: dummy-2}}
      - {do: end_turn, state: {turn: fighter}}
      - {do: end_turn, state: {turn: dummy-1, round: 1}}
      - {do: end_turn, state: {turn: dummy-2, round: 2}}
  - name: A tie goes to the higher bonus, and a fixed count draws no die
    initiative: group
    sides: [[{creature: fighter, initiative_roll: 12}], [{creature: dummy, initiative_bonus: 2}]]
    script:
      - {begin: true, dice: {d20: 10}, state: {turn: dummy}}
  - name: Surprise is Disadvantage on Initiative, and costs no turn
    initiative: group
    sides: [{surprised: true, members: [{creature: fighter}]}, [{creature: dummy}]]
    script:
      - {begin: true, dice: {d20: [18, 4, 3]}, expect: {fighter: {initiative: 4}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: 5, d8: 1}, expect: {dummy: {hp: 196}}}
  - name: Conditions reach the Initiative roll
    initiative: individual
    sides:
      - [{creature: fighter, id: dazed, conditions: [incapacitated]}, {creature: fighter, id: sick, conditions: [poisoned]}]
      - [{creature: dummy, exhaustion: 2}]
    script:
      - {begin: true, dice: {d20: [18, 4, 17, 5, 15]},
         expect: {dazed: {initiative: 4}, sick: {initiative: 5}, dummy: {initiative: 11}}}
  - name: A turn has one action and one Bonus Action
    sides: [[{creature: fighter, at: [0, 0], bonus_actions: cunning-action}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, actor: dummy, with: dodge, refused: not_your_turn}
      - {do: use, with: dodge, cost: bonus, refused: wrong_cost}
      - {do: use, with: dash, cost: bonus, expect: {fighter: {movement: 60}}}
      - {do: use, with: disengage, cost: bonus, refused: no_bonus_action}
      - {do: use, with: dash, expect: {fighter: {movement: 90}}}
      - {do: attack, with: sword, target: dummy, refused: no_action}
      - {until: fighter, expect: {fighter: {movement: 30, paid: []}}}
  - name: A Multiattack holds just what it lists, with movement between
    sides: [[{creature: fighter, at: [0, 0], multiattack: {sword: 2, bow: 1}}], [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: attack, with: bow, target: dummy, dice: {d20: 2}}
      - {do: attack, with: bow, target: dummy, refused: no_action}
      - {do: move, to: [2, 0]}
      - {do: attack, with: sword, target: dummy, dice: {d20: 2}}
      - {do: use, with: shove-prone, target: dummy, refused: no_action}
      - {do: attack, with: sword, target: dummy, dice: {d20: 2}}
      - {do: attack, with: sword, target: dummy, refused: no_action}
  - name: The round limit is a draw
    round_limit: 2
    script:
      - {until: fighter}
      - {until: dummy, state: {round: 2, over: false}}
      - {do: end_turn, state: {over: true, winner: null}}
      - {do: end_turn, refused: fight_over}
  - name: Three sides fight until one is left
    sides:
      - {name: red, members: [{creature: dummy, at: [0, 0]}]}
      - {name: green, members: [{creature: fighter, id: green, at: [1, 0], current_hp: 1}]}
      - {name: blue, members: [{creature: fighter, id: blue, at: [0, 1], current_hp: 1}]}
    script:
      - {do: attack, with: club, target: green, dice: {d20: 15}, state: {over: false}}
      - {do: end_turn, state: {turn: blue}}
      - {until: dummy}
      - {do: attack, with: club, target: blue, dice: {d20: 15}, state: {over: true, winner: red}}
