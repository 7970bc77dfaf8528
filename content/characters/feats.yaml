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
    with: {name: Savage Attacker, when: hitting, once_a_turn: true, if: weapon, do: reroll_damage}

  - name: Ability Score Improvement
    category: general
    from_level: 4
    repeatable: true
    with: {gives: {improves: 2}}

  - name: Archery
    category: style
    with: {name: Archery, modifiers: {bonus: 2, to: attack, if: {weapon_is: ranged}}}
  - name: Defense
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
