include: [../../content/cast.yaml]
creatures:
  # Shows that no Opportunity Attack was offered: `take: club` would take that before this, which comes as the turn ends.
  - {id: witness, ac: 10, hp: 10, reactions: {id: club, when: turn_end, whose: others, do: {to: self, do: {temp_hp: 1}}}}
sides:
  - [{creature: fighter, at: [1, 0]}]
  - [{creature: dummy, at: [0, 0]}]
tests:
  - name: Leaving reach provokes, and the move goes on
    script:
      - {do: move, to: [4, 0], take: club, dice: {d20: 15}, expect: {fighter: {hp: 20, at: [4, 0]}, dummy: {paid: [reaction]}}}
  - name: An Opportunity Attack lands before the mover leaves its square
    sides:
      - [{creature: fighter, at: [1, 0], current_hp: 10}]
      - [{creature: dummy, at: [0, 0]}]
    script:
      - {do: move, to: [4, 0], take: club, dice: {d20: 15}, expect: {fighter: {status: dead, at: [1, 0]}}}
  - name: A longer reach is left later
    sides:
      - [{creature: fighter, at: [1, 0], current_hp: 10}]
      - [{creature: dummy, at: [0, 0], actions: {id: pike, attack: melee, to_hit: 0, reach: 10, damage: 10 piercing}}]
    map: {size: [8, 1]}
    script:
      - {do: move, to: [5, 0], take: pike, dice: {d20: 15}, expect: {fighter: {status: dead, at: [2, 0]}}}
  - name: A Blinded or Incapacitated foe gets no Opportunity Attack
    sides:
      - [{creature: fighter, at: [1, 1]}]
      - - {creature: dummy, id: blind, at: [0, 0], conditions: [blinded]}
        - {creature: dummy, id: dazed, at: [0, 1], conditions: [incapacitated]}
        - {creature: dummy, id: alert, at: [0, 2]}
    script:
      - {do: move, direction: e, take: club, dice: {d20: 15}, expect: {alert: {paid: [reaction]}, fighter: {hp: 20}}}
  - name: Disengage lasts for the turn alone
    script:
      - {do: use, with: disengage, expect: {fighter: {has: disengage}}}
      - {do: end_turn, expect: {fighter: {lacks: disengage}}}
      - {until: fighter}
      - {do: move, direction: e, take: club, dice: {d20: 15}, expect: {fighter: {hp: 20}}}
  - name: Moving after Disengage provokes nothing
    sides: &watched
      - [{creature: fighter, at: [1, 0], bonus_actions: {id: blink, target: point, range: 30, do: teleport}}]
      - [{creature: dummy, at: [0, 0]}, {creature: witness, at: [9, 9]}]
    script:
      - {do: use, with: disengage}
      - {do: move, to: [4, 0], until: dummy, take: club, expect: &unprovoked {witness: {temp_hp: 1}}}
  - name: Circling within reach provokes nothing
    sides: *watched
    script:
      - {do: move, direction: sw, until: dummy, take: club, expect: *unprovoked}
  - name: Teleporting provokes nothing, and jumping does
    sides: *watched
    script:
      - {do: use, with: blink, point: [4, 0], until: dummy, take: club, expect: *unprovoked}
      - {do: move, to: [3, 0], until: fighter}
      - {do: use, with: jump, point: [5, 0], take: club, dice: {d20: 15}, expect: {fighter: {hp: 20, at: [5, 0]}}}
  - name: A creature has one Reaction between its turns
    sides: *watched
    script:
      - {do: move, direction: e, take: club, dice: {d20: 2}}
      - {do: move, direction: w}
      - {do: move, direction: e, until: dummy, take: club, expect: *unprovoked}
  - name: Being shoved out of reach provokes nothing
    sides:
      - [{creature: fighter, id: friend, at: [1, 1]}, {creature: fighter, at: [2, 1]}]
      - [{creature: dummy, at: [1, 0]}, {creature: witness, at: [9, 9]}]
    script:
      - {do: use, with: shove-away, target: fighter, dice: {d20: 1}, until: fighter, take: club, expect: *unprovoked}
      - {expect: {fighter: {at: [3, 1]}}}
  - name: A mount that Disengages shields its rider too
    sides:
      - [{creature: fighter, riding: horse}, {creature: dummy, id: horse, at: [1, 0], size: large, trained: true}]
      - [{creature: dummy, at: [0, 0]}, {creature: witness, at: [9, 9]}]
    script:
      - {do: use, actor: horse, with: disengage}
      - {do: move, actor: horse, to: [4, 0], until: dummy, take: club, expect: *unprovoked}
  - name: Parry turns one hit, and comes back on its owner's turn
    sides:
      - [{creature: fighter, at: [1, 0], multiattack: 2}]
      - [{creature: dummy, at: [0, 0], reactions: parry}]
    script:
      - {do: attack, with: sword, target: dummy, take: parry, dice: {d20: 6}, expect: {dummy: {hp: 200, ac: 10}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 6, d8: 1}, expect: {dummy: {hp: 196}}}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, take: parry, dice: {d20: 7, d8: 1}, expect: {dummy: {hp: 192}}}
  - name: Parry does not turn a natural 20
    sides:
      - [{creature: fighter, at: [1, 0]}]
      - [{creature: dummy, at: [0, 0], ac: 25, reactions: parry}]
    script:
      - {do: attack, with: sword, target: dummy, take: parry, dice: {d20: 20, d8: [1, 2]}, expect: {dummy: {hp: 194}}}
  - name: A readied attack strikes as the foe comes within reach
    map: {size: [8, 1]}
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: use, with: ready, then: sword, cue: in_range}
      - {do: attack, with: bow, target: dummy, refused: no_action}
      - {until: dummy}
      - {do: move, to: [1, 0], take: sword, dice: {d20: 5, d8: 4}, expect: {dummy: {hp: 193, at: [1, 0]}}}
      - {expect: {fighter: {lacks: ready}}}
  - name: A readied attack follows its trigger, and may be held for a later one
    sides:
      - [{creature: fighter, at: [1, 0]}]
      - [{creature: dummy, at: [0, 0], multiattack: 2, current_hp: 4}]
    script:
      - {do: use, with: ready, then: sword, cue: attacks, until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 2}, expect: {fighter: {has: ready}}}
      - {do: attack, with: club, target: fighter, take: sword, dice: {d20: [15, 5], d8: 1},
         expect: {fighter: {hp: 20}, dummy: {status: dead}}}
  - name: A readied attack meets a foe that comes back from another plane
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - - creature: dummy
          at: [1, 0]
          actions: {id: vanish, target: self, do: {effect: gone, until: target_turn_start, modifiers: {rule: away}}}
    script:
      - {until: dummy}
      - {do: use, with: vanish, until: fighter}
      - {do: use, with: ready, then: sword, cue: in_range}
      - {until: dummy, take: sword, dice: {d20: 15, d8: 4}, expect: {dummy: {hp: 193}}}
  - name: A readied action lapses at the start of the next turn
    script:
      - {do: use, with: ready, then: sword, cue: attacks, until: dummy, expect: {fighter: {has: ready}}}
      - {until: fighter, expect: {fighter: {lacks: ready}}}
  - name: A readied move goes up to the whole Speed, and provokes
    script:
      - {do: use, with: ready, cue: attacks, until: dummy}
      - {do: attack, with: club, target: fighter, take: [{do: move, to: [7, 0]}, club], dice: {d20: [2, 15]},
         expect: {fighter: {at: [7, 0], hp: 20}}}
  - name: A readied shot waits for the creature that was named
    sides:
      - [{creature: fighter, at: [0, 0]}]
      - - {creature: dummy, id: first, at: [5, 0]}
        # Its Temporary Hit Points come only with its own turn, so they show which turn the shot followed.
        - {creature: dummy, id: second, at: [0, 5], traits: {id: brace, triggers: {when: turn_start, do: {temp_hp: 3}}}}
    script:
      - {do: use, with: ready, then: bow, cue: ends_turn, target: second}
      - {until: fighter, take: {do: attack, with: bow, target: second}, dice: {d20: 5, d8: 1},
         expect: {second: {hp: 199, temp_hp: 0}}}
  - name: A readied breath is spent only when it is let go
    sides:
      - [{creature: fighter, at: [0, 0], actions: {id: puff, uses: 1, area: {cone: 15}, do: {damage: 7 fire}}}]
      - [{creature: dummy, at: [5, 0]}]
    map: {size: [8, 1]}
    script:
      - {do: use, with: ready, then: puff, until: fighter}
      - {do: use, with: ready, then: puff, until: dummy}
      - {do: move, to: [3, 0], take: puff, expect: {dummy: {hp: 193}}}
      - {until: fighter}
      - {do: use, with: puff, point: [3, 0], refused: no_uses}
  - name: A Bonus Action cannot be readied
    sides:
      - [{creature: fighter, at: [1, 0], bonus_actions: {id: jab, attack: melee, to_hit: 5, damage: 1 piercing}}]
      - [{creature: dummy, at: [0, 0]}]
    script:
      - {do: use, with: ready, then: jab, refused: cannot_ready}
