creatures:
  - {id: soldier, ac: 10, hp: 20, actions: [{id: sword, attack: melee, to_hit: always, damage: 10 slashing}]}
tests:
  - name: A death changes facts, if the test holds
    facts: [[sewer, clogged], [purse, ada, 07]]
    triggers:
      - {when: {dies: b}, if: [not, gate, open], then: [{add_fact: [gate, open]}, {remove_fact: [sewer, _]}]}
      - {when: {dies: b}, if: [[gate, open], [fred, dead]], then: {add_fact: [wake]}, else: {add_fact: [no, wake]}}
    sides:
      - [{creature: soldier, id: a, at: [0, 0]}]
      - [{creature: soldier, id: b, at: [1, 0], current_hp: 1}, {creature: soldier, id: c, at: [9, 9]}]
    script:
      - {state: {facts: [[sewer, clogged], [purse, ada, 7]]}}
      - {do: attack, with: sword, target: b, state: {facts: [[purse, ada, 7], [gate, open], [no, wake]]}}

  - name: One fact sets off the next, and a door opens
    map: {rows: ["..+..", "....."]}
    triggers:
      - {when: {fact: [alarm]}, then: {open_door: [2, 0]}}
      - {when: {bloodied: b}, then: {add_fact: alarm}}
    sides:
      - [{creature: soldier, id: a, at: [0, 0]}]
      - [{creature: soldier, id: b, at: [1, 0]}]
    script:
      - {do: attack, with: sword, target: b, state: {open_doors: [[2, 0]]}}

  - name: What is true from the start sets nothing off
    facts: [[alarm]]
    triggers: [{when: {fact: [alarm]}, then: {add_fact: [heard]}}]
    sides: [[{creature: soldier}], [{creature: soldier}]]
    script:
      - {do: end_turn, state: {facts: [[alarm]]}}

  - name: Reinforcements are unknown until their round, and then take their place in the order
    triggers: [{when: {round: 2}, then: {arrive: late}}]
    sides:
      - [{creature: soldier, id: a, at: [0, 0]}]
      - [{creature: soldier, id: b, at: [9, 9]}, {creature: soldier, id: late, at: [1, 0], reserve: true}]
    order: [late, a, b]
    script:
      - {state: {turn: a}, expect: {late: {status: reserve}}, view: {a: {late: null}}}
      - {do: move, direction: e, expect: {a: {at: [1, 0]}}}
      - {do: end_turn}
      - {do: end_turn, state: {round: 2, turn: late}, expect: {late: {status: up, at: [0, 0]}}, view: {a: {late: {seen: true}}}}

  - name: A second wave keeps the fight going
    triggers: [{when: {down: foes}, then: {arrive: foes}}]
    sides:
      - [{creature: soldier, id: a, at: [0, 0]}]
      - {name: foes, members: [{creature: soldier, id: b, at: [1, 0], current_hp: 1}, {creature: soldier, id: c, reserve: true}]}
    script:
      - {do: attack, with: sword, target: b, state: {over: false}}
      - {do: end_turn, state: {turn: c, round: 1}}

  - name: A repeating trigger runs each time a region is entered
    triggers: [{when: {enters: {at: [1, 0], size: [2, 1]}, who: a}, repeat: true, then: {damage: [a, 3, fire]}}]
    sides: [[{creature: soldier, id: a, at: [0, 0]}], [{creature: soldier, at: [9, 9]}]]
    script:
      - {do: move, direction: e, expect: {a: {hp: 17}}}
      - {do: move, direction: e, expect: {a: {hp: 17}}}
      - {do: move, direction: e, expect: {a: {hp: 17}}}
      - {do: move, direction: w, expect: {a: {hp: 14}}}

  - name: A side wins by using an object, and only once the test holds
    map: {size: [10, 10], objects: [{name: lever, at: [1, 0]}]}
    triggers:
      - {when: {uses: lever}, if: [lever, oiled], then: {add_fact: [bridge, down]}, else: {add_fact: [lever, oiled]}}
    sides:
      - {name: heroes, objective: {fact: [bridge, down]}, members: [{creature: soldier, at: [0, 0]}]}
      - [{creature: soldier, at: [9, 9]}]
    script:
      - {do: use, with: utilize, point: [1, 0], state: {over: false}}
      - {do: use, with: utilize, point: [1, 0], state: {over: true, winner: heroes}}

  - name: Reaching a place wins, and stops the move there
    sides:
      - {name: runners, objective: {enters: {at: [2, 0], size: [1, 9]}}, members: [{creature: soldier, id: a, at: [0, 0]}]}
      - [{creature: soldier, at: [9, 9]}]
    script:
      - {do: move, to: [5, 0], state: {winner: runners}, expect: {a: {at: [2, 0]}}}

  - name: A trigger can call a draw, heal, and shut a door on someone
    map: {rows: [".+.", "..."]}
    triggers:
      - {when: {enters: {at: [1, 0]}}, then: [{close_door: [1, 0]}, {heal: [a, 4]}, {say: It slams.}]}
      - {when: {round: 2}, then: draw}
    sides: [[{creature: soldier, id: a, at: [0, 0], current_hp: 5}], [{creature: soldier, at: [2, 1]}]]
    script:
      - {do: use, with: utilize, point: [1, 0]}
      - {do: move, direction: e, expect: {a: {hp: 9, at: [0, 0]}}, state: {open_doors: []}}
      - {do: end_turn}
      - {do: end_turn, state: {over: true, winner: null}}
