# What every character can take from its pack and use as a weapon.
packed:
  - name: Torch

# What every character has by its gear.
everyone:
  - name: Untrained Armor
    untrained_armor: true
    modifiers:
      - {disadvantage: [attack, save, check], if: {ability: [str, dex]}}
      - rule: no_spells

  - name: Heavy Weapon
    carrying: heavy
    modifiers:
      disadvantage: attack
      if:
        - weapon_is: heavy
        - any:
            - [{weapon_is: melee}, {self: {not: {at_least: [str_score, 13]}}}]
            - [{weapon_is: ranged}, {self: {not: {at_least: [dex_score, 13]}}}]
  - name: Light Weapon
    carrying: light
    cost: bonus
    once_a_turn: true
    grants: attack
    grants_if: other_light_weapon
    modifiers:
      bonus: &without_modifier {of: attack_mod, times: -1, at_most: 0}
      to: damage
      if: {through: [light-weapon, nick]}

  # Masteries. A Fighter's Tactical Master puts another in the place of the weapon's own.
  - name: Cleave
    with_mastery: cleave
    when: hits
    once_a_turn: true
    if: [melee, {mastery: cleave}, &unchanged {self: {not: {under: tactical-master}}},
         &unslowed {self: {not: {rule: one_attack}}}, {self: {not: {has: incapacitated}}}]
    range: 10
    target_if: [in_reach, {not: is_other}, {other: {within: 5}}, enemy]
    do: attack_again
    modifiers: {bonus: *without_modifier, to: damage, if: {through: cleave}}
  - name: Graze
    with_mastery: graze
    when: attacks
    if: [missed, {mastery: graze}, *unchanged, {at_least: [attack_mod, 1]}, alive]
    do: {damage: {of: attack_mod, type: same}}
  - name: Nick
    with_mastery: nick
    spends: light-weapon
    grants: attack
    grants_if: [other_light_weapon, {mastery: nick}, *unslowed]
  - name: Push
    with_mastery: push
    when: hits
    if: [{mastery: push}, *unchanged, {size_at_most: large}, alive]
    options: [ten-feet, {option: five-feet, do: {push: 5}}]
    do: {push: 10}
  - name: Sap
    with_mastery: sap
    triggers:
      when: hits
      if: [{mastery: sap}, *unchanged]
      do: {effect: sapped, until: source_turn_start, ends_on: attacks, modifiers: {disadvantage: attack}}
  - name: Slow
    id: slowing
    with_mastery: slow
    triggers:
      when: hits
      if: [{mastery: slow}, *unchanged, &dealt_damage {at_least: [damage, 1]}]
      do:
        - end_effect: slowed-by-weapon
        - {effect: slowed-by-weapon, until: source_turn_start, modifiers: {speed: -10}}
  - name: Topple
    with_mastery: topple
    when: hits
    if: [{mastery: topple}, *unchanged, {not: {has: prone}}, alive]
    do: {save: con, dc: {of: [attack_mod, proficiency], plus: 8}, fail: {condition: prone}}
  - name: Vex
    with_mastery: vex
    triggers:
      when: hits
      if: [{mastery: vex}, *unchanged, *dealt_damage]
      do:
        effect: vexed
        until: source_turn_end
        modifiers: {advantage: attacked, if: is_source}
        triggers: {when: attacked, if: is_source, do: end}
