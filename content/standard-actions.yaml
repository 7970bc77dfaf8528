# What every creature can do.
standard_actions:
  - name: Unarmed Strike
    unarmed: true
    not_a_weapon: true
    attack: melee
    to_hit: {of: [str, proficiency]}
    damage: {amount: {of: str, plus: 1}, type: bludgeoning}
  - name: Grapple
    unarmed: true
    range: 5
    if: [{near_size: 1}, {not: held}]
    do:
      - save: [str, dex]
        dc: &unarmed_dc {of: [str, proficiency], plus: 8}
        fail: {grapple: *unarmed_dc}
  - name: Shove Prone
    unarmed: true
    range: 5
    if: {near_size: 1}
    do: {save: [str, dex], dc: *unarmed_dc, fail: {condition: prone}}
  - name: Shove Away
    unarmed: true
    range: 5
    if: {near_size: 1}
    do: {save: [str, dex], dc: *unarmed_dc, fail: {push: 5}}
  - name: Escape
    do: escape
  - name: Free
    range: 5
    do: escape
  - name: Release
    cost: free
    range: 1000
    if: held
    do: release

  - name: Dash
    when_controlled: true
    do: dash
  - name: Disengage
    when_controlled: true
    do: {effect: disengaged, until: this_turn_ends, modifiers: {rule: never_provokes}}
  - name: Dodge
    when_controlled: true
    do:
      - effect: dodging
        until: target_turn_start
        while: [can_move, {not: {has: incapacitated}}]
        modifiers:
          - {disadvantage: attacked, if: seen}
          - {advantage: save, if: {ability: dex}}
  - name: Hide
    do: {hide: 15}
  - name: Search
    do: search
  - name: Ready
    needs: plan
    do: ready

  - name: Help
    range: 5
    if: enemy
    do:
      - effect: distracted
        until: source_turn_start
        modifiers: {advantage: attacked, if: &helpers_ally [{source: ally}, {not: is_source}]}
        triggers: {when: attacked, if: *helpers_ally, do: end}
  - name: Help Check
    range: 30
    needs: proficiency
    if: ally
    do:
      - effect: helped
        until: source_turn_start
        modifiers: {advantage: check, if: chosen_skill}
        triggers: {when: checks, if: chosen_skill, do: end}
  - name: Stabilize
    range: 5
    if: dying
    do: {check: medicine, dc: 10, success: stabilize}
  - name: First Aid
    range: 5
    if: {under: knocked-out}
    do: {check: medicine, dc: 10, success: {end_effect: knocked-out}}
  - name: Study
    needs: skill
    do: chosen_check
  - name: Influence
    needs: skill
    do: chosen_check
  - name: Check
    cost: free
    needs: skill
    do: chosen_check

  - name: Utilize
    cost: interaction
    target: point
    range: 5
    do: work_door
  - {name: Draw, cost: interaction, needs: weapon, do: {handle: draw}}
  - {name: Stow, cost: interaction, needs: weapon, do: {handle: stow}}
  - {name: Drop, cost: interaction, needs: weapon, do: {handle: drop}}
  - {name: Pick Up, cost: interaction, needs: weapon, do: {handle: pick_up}}
  - name: Stand
    when_controlled: true
    cost: free
    do: stand
  - name: Drop Prone
    cost: free
    requires: [can_move, {not: {has: prone}}]
    do: {condition: prone}
  - name: Jump
    cost: free
    target: point
    range: 100
    do: jump
  - name: Mount
    cost: free
    range: 5
    if: ally
    do: mount
  - name: Dismount
    cost: free
    target: point
    range: 5
    do: dismount
  - name: Flee
    cost: free
    requires: can_flee
    do: leave
  - name: Stop Concentrating
    cost: free
    do: stop_concentrating

  - {name: Short Rest, cost: free, do: {rest: short}}
  - {name: Long Rest, cost: free, do: {rest: long}}

features:
  # The attack rule runs this one on a creature that a `knock_out` attack leaves at 1 HP.
  - name: Knocked Out
    do: {effect: knocked-out, condition: unconscious, ends_on: healed, defeats: true}

  # The damage of a fall comes from this one.
  - {name: Falling, support: no_combat_effect}
