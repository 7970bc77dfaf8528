# Magic rings, armor and Shields.
# A Long Rest stands for the dawn at which charges come back.
items:
  # Rings.
  - name: Ring of Animal Influence
    with:
      - name: Ring of Animal Influence
        uses: 3
        recovers: never
        charges: true
        without: [v, s, m]
        dc: 13
        casts: [animal-friendship, {spell: fear, if: {type: beast}}, speak-with-animals]
      - name: Ring of Animal Influence Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: ring-of-animal-influence}}
  - name: Ring of Evasion
    attunes: true
    with:
      - name: Ring of Evasion
        kind: reaction
        uses: 3
        recovers: never
        charges: true
        when: fails_save
        if: {ability: dex}
        do: succeed
      - name: Ring of Evasion Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: ring-of-evasion}}
  - name: Ring of Feather Falling
    attunes: true
    with:
      name: Ring of Feather Falling
      modifiers: {rule: falls_gently}
  - name: Ring of Free Action
    attunes: true
    with:
      name: Ring of Free Action
      modifiers:
        - rule: ignores_difficult_terrain
        - rule: unslowed_by_magic
        - {wards_off: [paralyzed, restrained], if: magical}
  - name: Ring of Invisibility
    attunes: true
    with:
      name: Ring of Invisibility
      kind: action
      magical: true
      do: {condition: invisible, actions: {name: Become Visible, cost: bonus, do: end}}
  - name: Ring of Jumping
    attunes: true
    with: {name: Ring of Jumping, without: [v, s, m], casts: {spell: jump, target: self}}
  - name: Ring of Protection
    attunes: true
    with: {name: Ring of Protection, gives: {ac: 1}, modifiers: {bonus: 1, to: save}}
  - name: Ring of Regeneration
    attunes: true
    with:
      name: Ring of Regeneration
      triggers:
        - {when: uses, if: {using: short-rest}, do: {heal: 6d6}}
        - when: turn_start
          if: [wounded, {not: {under: regenerating}}]
          do: {effect: regenerating, rounds: 100, on_end: {if: [expired, {not: {hp_at_most: 0}}], then: {heal: 1d6}}}
  - name: Ring of Resistance
    with:
      pick: ring-of-resistance
      from: [fire, acid, cold, force, lightning, necrotic, poison, psychic, radiant, thunder]
      with:
        name: Ring of Resistance
        gives: {resistances: chosen}
  - name: Ring of Spell Turning
    attunes: true
    with:
      - name: Ring of Spell Turning
        modifiers: {advantage: save, if: spell}
        triggers: {when: saves, if: &turned [succeeded, spell, {not: {spell_level_at_least: 8}}], do: shrug_off}
      - {name: Deflect Spell, kind: reaction, when: saves, if: [{all: *turned}, sole_target], do: turn_back}
  - {name: Ring of Swimming, with: {name: Ring of Swimming, modifiers: {gains_speed: swim, feet: 40}}}
  - name: Ring of Telekinesis
    attunes: true
    with:
      name: Ring of Telekinesis
      without: [v, s, m]
      casts: telekinesis
  - name: Ring of the Ram
    attunes: true
    with:
      - {name: Ring of the Ram, uses: 3, recovers: never}
      - name: Spectral Ram
        kind: action
        magical: true
        spends: ring-of-the-ram
        range: 60
        sight: true
        options:
          - option: one
            points: 1
            do: {attack_roll: 7, damage: 2d10 force, on_hit: {push: 5}}
          - option: two
            points: 2
            do: {attack_roll: 7, damage: 4d10 force, on_hit: {push: 10}}
          - option: three
            points: 3
            do: {attack_roll: 7, damage: 6d10 force, on_hit: {push: 15}}
      - name: Ring of the Ram Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: ring-of-the-ram}}
  - name: Ring of Warmth
    attunes: true
    with:
      name: Ring of Warmth
      triggers:
        when: taking_damage
        if: {damage_type: cold}
        do: {reduce_damage: 2d8, type: cold}
  - name: Ring of Water Walking
    with: {name: Ring of Water Walking, without: [v, s, m], casts: {spell: water-walk, target: self}}

  # These make magic the armor or the Shield that the character has, which is given with no bonus of its own.
  - name: Adamantine Armor
    with:
      - {name: Adamantine Armor, wearing: [medium, heavy], not_wearing: hide-armor, modifiers: {no_critical: attacked}}
      - {name: Adamantine Armor, wearing: hide-armor, missing: &no_hide 'everything, as it cannot be Hide Armor'}
  - name: Mithral Armor
    with:
      - name: Mithral Armor
        wearing: [medium, heavy]
        not_wearing: hide-armor
        modifiers: [{rule: quiet_armor}, {rule: unslowed_by_armor}]
      - {name: Mithral Armor, wearing: hide-armor, missing: *no_hide}
  - name: Demon Armor
    attunes: true
    with:
      name: Demon Armor
      wearing: [light, medium, heavy]
      gives: {ac: 1}
      modifiers:
        - {weapon_dice: {amount: 1d8, of: attack_mod}, if: unarmed}
        - {damage_as: slashing, if: unarmed}
        - {bonus: 1, to: [attack, damage], if: [unarmed, {roll: attack}]}
        - {disadvantage: [attack, save], if: {tag: demon}}
  - name: Armor of Vulnerability
    attunes: true
    with:
      pick: armor-of-vulnerability
      wearing: [light, medium, heavy]
      from:
        - name: Slashing
          with:
            - &curse {like: cursed-item, name: Cursed Item}
            - name: Armor of Vulnerability
              requires: &attuned {not: {under: unattuned}}
              modifiers: [{resistance: slashing}, {vulnerability: [bludgeoning, piercing]}]
        - name: Piercing
          with:
            - *curse
            - name: Armor of Vulnerability
              requires: *attuned
              modifiers: [{resistance: piercing}, {vulnerability: [bludgeoning, slashing]}]
        - name: Bludgeoning
          with:
            - *curse
            - name: Armor of Vulnerability
              requires: *attuned
              modifiers: [{resistance: bludgeoning}, {vulnerability: [piercing, slashing]}]
  - name: Armor of Invulnerability
    attunes: true
    with:
      - {name: Armor of Invulnerability, not_wearing: plate-armor, missing: 'everything, as `armor` must be plate-armor'}
      - {name: Armor of Invulnerability, wearing: plate-armor, gives: {resistances: [bludgeoning, piercing, slashing]}}
      - name: Metal Shell
        wearing: plate-armor
        kind: action
        magical: true
        uses: 1
        do: {effect: metal-shell, rounds: 100, modifiers: {immunity: [bludgeoning, piercing, slashing]}}
  - name: Armor of Resistance
    attunes: true
    with:
      pick: armor-of-resistance
      from: [fire, acid, cold, force, lightning, necrotic, poison, psychic, radiant, thunder]
      with:
        name: Armor of Resistance
        wearing: [light, medium, heavy]
        gives: {resistances: chosen}
  - name: Dragon Scale Mail
    attunes: true
    with:
      pick: dragon-scale-mail
      from: [fire, acid, cold, lightning, poison]
      with:
        - {name: Dragon Scale Mail, not_wearing: scale-mail, missing: 'everything, as `armor` must be scale-mail'}
        - name: Dragon Scale Mail
          wearing: scale-mail
          gives: {ac: 1, resistances: chosen}
          modifiers:
            advantage: save
            if:
              - type: dragon
              - using: [acid-breath, cold-breath, fire-breath, lightning-breath, paralyzing-breath, poison-breath,
                        dragons-breath, repulsion-breath, sleep-breath, slowing-breath, steam-breath, weakening-breath]
  - name: Dwarven Plate
    with:
      - {name: Dwarven Plate, wearing: &plates [half-plate-armor, plate-armor], gives: {ac: 2}}
      - {name: Dwarven Plate, not_wearing: *plates, missing: 'everything, as `armor` must be half-plate-armor or plate-armor'}
      - {name: Dwarven Footing, wearing: *plates, kind: reaction, when: pushed, requires: on_ground, do: {hold_ground: 10}}
  - name: Elven Chain
    with:
      - {name: Elven Chain, wearing: &chains [chain-mail, chain-shirt], gives: {ac: 1, armor: [medium, heavy]}}
      - {name: Elven Chain, not_wearing: *chains, missing: 'everything, as `armor` must be chain-mail or chain-shirt'}
  - name: Glamoured Studded Leather
    with:
      - {name: Glamoured Studded Leather, wearing: studded-leather-armor, gives: {ac: 1}}
      - name: Glamoured Studded Leather
        not_wearing: studded-leather-armor
        missing: everything, as `armor` must be studded-leather-armor
  - name: Plate Armor of Etherealness
    attunes: true
    with:
      - {name: Plate Armor of Etherealness, wearing: *plates, uses: 1, without: [v, s, m], casts: etherealness}
      - name: Plate Armor of Etherealness
        not_wearing: *plates
        missing: everything, as `armor` must be half-plate-armor or plate-armor
  - name: Arrow-Catching Shield
    attunes: true
    with:
      - {name: Arrow-Catching Shield, wearing: shield, modifiers: {bonus: -2, to: attacked, if: ranged}}
      - {name: Catch Arrow, wearing: shield, kind: reaction, when: targeted, whose: others, if: [ranged, {within: 5}, ally],
         do: intercept}
  - name: Shield of Missile Attraction
    attunes: true
    with:
      - *curse
      - name: Shield of Missile Attraction
        wearing: shield
        requires: *attuned
        modifiers:
          resistance: all
          if: &shot {any: [{weapon_is: ranged}, {using: [enchanting-bow, great-bow, necrotic-bow]}]}
        triggers: {when: targeted, whose: others, if: [*shot, {within: 10}], do: intercept}
  - name: Shield of the Cavalier
    attunes: true
    with:
      - {name: Shield of the Cavalier, wearing: shield, gives: {ac: 2}}
      - name: Forceful Bash
        wearing: shield
        kind: action
        once_a_turn: true
        attack: melee
        not_a_weapon: true
        to_hit: {of: [str, proficiency]}
        damage: {amount: 2d6+2, of: str, type: force}
        options:
          - {option: fell, on_hit: &fell {if: {near_size: 0}, then: {condition: prone}}}
          - {option: push, on_hit: [{push: 10, or_less: true}, *fell]}
      - name: Protective Field
        wearing: shield
        kind: reaction
        uses: 1
        when: [targeted, saves]
        whose: anyone
        if:
          - any: [[{at: targeted}, {roll: attack}], [{at: saves}, of_an_area]]
          - any: [is_self, [ally, seen, {within: 5}]]
        do:
          - {if: {at: targeted}, then: cancel, else: shrug_off}
          - to: self
            do: {zone: {emanation: 5}, stays: true, blocks: [entry, exit, effects], concentration: true, rounds: 10}
  - name: Animated Shield
    attunes: true
    with:
      name: Animated Shield
      wearing: shield
      kind: bonus_action
      requires: {not: {under: shield-aloft}}
      do:
        - {effect: shield-aloft, modifiers: {rule: shield_hovers}}
        - effect: animated-shield
          rounds: 10
          while: {not: {has: incapacitated}}
          actions: {name: Recall Shield, cost: bonus, do: end}
          on_end:
            if: [{free_hands: 1}, {not: {has: unconscious}}]
            then: {end_effect: shield-aloft}
            else:
              effect: shield-fallen
              modifiers: {ac: -2}
              triggers: {when: uses, if: {using: [short-rest, long-rest]}, do: &strap_on [{end_effect: shield-aloft}, end]}
              actions: {name: Take Up Shield, magical: false, requires: [{near_start: 5}, {free_hands: 1}], do: *strap_on}
  - name: Sentinel Shield
    with:
      name: Sentinel Shield
      wearing: shield
      modifiers: [{advantage: initiative}, {advantage: check, if: {skill: perception}}]
  - name: Spellguard Shield
    attunes: true
    with:
      name: Spellguard Shield
      wearing: shield
      modifiers: [{advantage: save, if: magical}, {disadvantage: attacked, if: spell}]
