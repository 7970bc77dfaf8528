feats:
  - name: Skilled
    category: origin
    repeatable: true
    with: {gives: {skills: 3}}
  - name: Alert
    category: origin
    with:
      - gives: {initiative: proficiency}
      - name: Initiative Swap
        when: start
        if: [rolled_initiative, {not: {has: incapacitated}}]
        range: 10000
        target_if: [ally, {not: {has: incapacitated}}]
        do: swap_initiative
  - name: Magic Initiate
    category: origin
    repeatable: true
    with:
      pick: magic-initiate
      repeatable: true
      from:
        - name: Wizard
          gives:
            learns: {lists: wizard, cantrips: 2, spells: 1, level: 1, free: {uses: 1},
                     defaults: [fire-bolt, ray-of-frost, shocking-grasp, chill-touch, light, mage-hand, shield,
                                magic-missile, false-life, thunderwave, burning-hands, sleep]}
        - name: Cleric
          gives:
            learns: {lists: cleric, cantrips: 2, spells: 1, level: 1, free: {uses: 1},
                     defaults: [sacred-flame, spare-the-dying, guidance, resistance, light, thaumaturgy, mending,
                                healing-word, bless, guiding-bolt, cure-wounds, shield-of-faith, command]}
        - name: Druid
          gives:
            learns: {lists: druid, cantrips: 2, spells: 1, level: 1, free: {uses: 1},
                     defaults: [starry-wisp, shillelagh, guidance, resistance, druidcraft, healing-word, faerie-fire,
                                entangle, cure-wounds]}
  - name: Savage Attacker
    category: origin
    with: {name: Savage Attacker, when: hitting, once_a_turn: true, do: reroll_damage,
           if: [weapon, {not: {using: [blowgun, torch, torch-strike]}}]} # Those have no dice.

  - name: Ability Score Improvement
    also: [asi, ability score increase]
    category: general
    from_level: 4
    repeatable: true
    with: {gives: {improves: 2}}
  - name: Grappler
    category: general
    from_level: 4
    needs_score: [str, dex]
    with:
      - gives: {raises_one: [str, dex]}
      - name: Punch and Grab
        when: hits
        once_a_turn: true
        if:
          - unarmed
          - alive
          - near_size: 1
          - not: held
          - &as_an_action {any: [{paid_with: [action, attack]}, {through: hasted-action}]}
        do:
          save: [str, dex]
          dc: &grab_dc {of: [attack_mod, proficiency], plus: 8}
          fail: {grapple: *grab_dc}
      - name: Attack Advantage
        modifiers: {advantage: attack, if: held}
      - name: Fast Wrestler
        modifiers: {rule: drags_freely, if: {not: {anyone: [held, {not: {near_size: 0}}]}}}

  - name: Archery
    category: style
    with: {name: Archery, modifiers: {bonus: 2, to: attack, if: {weapon_is: ranged}}}
  - name: Defense
    also: [defence]
    category: style
    with: {name: Defense, wearing: [light, medium, heavy], gives: {ac: 1}}
  - name: Great Weapon Fighting
    category: style
    with:
      name: Great Weapon Fighting
      modifiers: {least_roll: 3, to: damage, if: [melee, {weapon_is: melee}, in_both_hands]}
  - name: Two-Weapon Fighting
    category: style
    with:
      name: Two-Weapon Fighting
      modifiers: {bonus: {of: attack_mod, at_least: 0}, to: damage, if: {through: [light-weapon, nick]}}

  - name: Boon of Combat Prowess
    category: boon
    from_level: 19
    with:
      - gives: {improves: 1, up_to: 30}
      - {name: Peerless Aim, when: fails_roll, if: {roll: attack}, once_a_round: true, do: succeed}
  - name: Boon of Dimensional Travel
    category: boon
    from_level: 19
    with:
      - gives: {improves: 1, up_to: 30}
      - name: Blink Steps
        when: uses
        if: [*as_an_action, {not: more_attacks}, {any: [weapon, unarmed, magical]}]
        target: point
        range: 30
        do: teleport
        ruling: An Attack action is over once all of its attacks are made.
  - name: Boon of Fate
    category: boon
    from_level: 19
    with:
      - gives: {improves: 1, up_to: 30}
      - name: Improve Fate
        uses: 1
        recovers: short
        when: [fails_roll, hit, saves, checks]
        whose: anyone
        options:
          - {option: bonus, if: [{at: fails_roll}, {any: [is_self, ally]}, {within: 60}], do: {add_to_roll: 2d4}}
          - option: penalty
            if:
              any:
                - [{at: hit}, {self: {other: [enemy, {within: 60}]}}]
                - [{at: [saves, checks]}, succeeded, {not: {failed_by: 1}}, enemy, {within: 60}]
            do: {add_to_roll: -2d4}
      - name: Fate Renewed
        triggers: {when: start, if: rolled_initiative, do: {expend: -1, of: improve-fate}}
  - name: Boon of Irresistible Offense
    category: boon
    from_level: 19
    with:
      - name: Overcome Defenses
        modifiers: {ignores_resistance: [bludgeoning, piercing, slashing]}
      - name: Overwhelming Strike
        gives: {raises_one: [str, dex], up_to: 30}
        triggers:
          when: hitting
          if: {natural: 20}
          do: {to: self, do: {extra_damage: {of: chosen, type: same}}}
  - name: Boon of Spell Recall
    category: boon
    from_level: 19
    needs_spells: true
    with:
      - gives: {raises_one: [int, wis, cha], up_to: 30}
      - name: Free Casting
        triggers:
          when: casts
          if: [slotted, {at_least: [4, slot]}]
          do:
            table: {amount: 1d4+4, less: slot}
            rows: {4: {slots: 1, level: slot}, 5: []}
  - name: Boon of the Night Spirit
    category: boon
    from_level: 19
    with:
      - gives: {improves: 1, up_to: 30}
      - name: Merge with Shadows
        kind: bonus_action
        requires: &in_shadow {self: {in_light: [dim, dark]}}
        do:
          effect: merged
          condition: invisible
          triggers:
            when: uses
            if: {paid_with: [action, attack, bonus, reaction]}
            do:
              if: [{paid_with: [action, attack]}, more_attacks]
              then: {to: self, do: {effect: emerging, until: this_turn_ends, on_end: {end_effect: merged}}}
              else: end
      - name: Shadowy Form
        modifiers:
          resistance: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, slashing, thunder]
          if: *in_shadow
  - name: Boon of Truesight
    category: boon
    from_level: 19
    with: {gives: {improves: 1, up_to: 30, senses: {truesight: 60}}}
