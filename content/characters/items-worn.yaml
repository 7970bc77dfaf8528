# Magic items that are worn.
# A Long Rest stands for the dawn at which charges come back.
items:
  # Amulets and jewels.
  - {name: Amulet of Health, attunes: true, with: {name: Amulet of Health, gives: {sets: {con: 19}}}}
  - name: Brooch of Shielding
    attunes: true
    with: {name: Brooch of Shielding, modifiers: [{resistance: force}, {immunity: all, if: {using: magic-missile}}]}
  - name: Necklace of Adaptation
    attunes: true
    with:
      name: Necklace of Adaptation
      modifiers: [{rule: breathes_water}, {advantage: save, if: {against: poisoned}}]
  - name: Periapt of Health
    attunes: true
    with:
      name: Periapt of Health
      kind: action
      magical: true
      uses: 1
      do: {heal: 2d4+2}
      modifiers: {advantage: save, if: {against: poisoned}}
  - name: Periapt of Proof against Poison
    attunes: true
    with: {name: Periapt of Proof against Poison, modifiers: [{immunity: poison}, {condition_immunity: poisoned}]}
  - name: Periapt of Wound Closure
    attunes: true
    with: {name: Periapt of Wound Closure, modifiers: [{least_roll: 10, to: death_save}, {doubles: hit_dice}]}
  - name: Scarab of Protection
    attunes: true
    with:
      - name: Scarab of Protection
        kind: reaction
        uses: 12
        recovers: never
        charges: true
        when: fails_save
        if: {any: [{school: necromancy}, {type: undead}]}
        do: succeed
      - name: Scarab Ward
        requires: {at_least: [{of: left, in: scarab-of-protection}, 1]}
        modifiers: [{ac: 1}, {advantage: save, if: spell}]

  # Belts, bracers and gloves.
  - name: Belt of Dwarvenkind
    attunes: true
    with:
      name: Belt of Dwarvenkind
      gives: {raises: {con: 2}, senses: {darkvision: 60}, resistances: poison}
      modifiers: {advantage: save, if: {against: poisoned}}
  - name: Belt of Giant Strength (hill)
    attunes: true
    with: {name: Belt of Giant Strength (hill), gives: {sets: {str: 21}}}
  - name: Belt of Giant Strength (frost)
    attunes: true
    with: {name: Belt of Giant Strength (frost), gives: {sets: {str: 23}}}
  - name: Belt of Giant Strength (stone)
    attunes: true
    with: {name: Belt of Giant Strength (stone), gives: {sets: {str: 23}}}
  - name: Belt of Giant Strength (fire)
    attunes: true
    with: {name: Belt of Giant Strength (fire), gives: {sets: {str: 25}}}
  - name: Belt of Giant Strength (cloud)
    attunes: true
    with: {name: Belt of Giant Strength (cloud), gives: {sets: {str: 27}}}
  - name: Belt of Giant Strength (storm)
    attunes: true
    with: {name: Belt of Giant Strength (storm), gives: {sets: {str: 29}}}
  - name: Bracers of Archery
    attunes: true
    with:
      name: Bracers of Archery
      modifiers: {bonus: 2, to: damage, if: {using: [longbow, shortbow]}}
      gives: {named_weapons: [longbow, shortbow]}
  - name: Bracers of Defense
    attunes: true
    with: {name: Bracers of Defense, not_wearing: [light, medium, heavy, shield], gives: {ac: 2}}
  - {name: Gauntlets of Ogre Power, attunes: true, with: {name: Gauntlets of Ogre Power, gives: {sets: {str: 19}}}}
  - name: Gloves of Missile Snaring
    attunes: true
    with:
      name: Gloves of Missile Snaring
      kind: reaction
      when: taking_damage
      if: [ranged, weapon]
      do: {reduce_damage: {amount: 1d10, of: dex}}
      requires: {free_hands: 1}
  - name: Gloves of Swimming and Climbing
    attunes: true
    with:
      name: Gloves of Swimming and Climbing
      modifiers:
        - gains_speed: [climb, swim]
        - {bonus: 5, to: check, if: [{skill: athletics}, {using: [control-water, tsunami]}]}
  - name: Gloves of Thievery
    with: {name: Gloves of Thievery, modifiers: {bonus: 5, to: check, if: {skill: sleight-of-hand}}}

  # Boots.
  - {name: Boots of Elvenkind, with: {name: Boots of Elvenkind, modifiers: {advantage: check, if: {skill: stealth}}}}
  - name: Boots of Levitation
    attunes: true
    with: {name: Boots of Levitation, without: [v, s, m], casts: {spell: levitate, target: self}}
  - name: Boots of Speed
    attunes: true
    with:
      name: Boots of Speed
      kind: bonus_action
      uses: 100 # rounds
      requires: {not: {under: boots-of-speed}}
      do:
        effect: boots-of-speed
        rounds: 100
        modifiers: [{rule: speed_doubled}, {disadvantage: attacked, if: opportunity}]
        triggers: {when: turn_start, do: {if: {at_least: [left, 1]}, then: {expend: 1}, else: end}}
        actions: {name: Click Heels, cost: bonus, do: end}
  - name: Boots of Striding and Springing
    attunes: true
    with:
      name: Boots of Striding and Springing
      once_a_round: true
      target: point
      range: 30
      do: {leap: 10}
      modifiers: [{gains_speed: walk, feet: 30}, {rule: unslowed_by_armor}]
  - name: Boots of the Winterlands
    attunes: true
    with: {name: Boots of the Winterlands, modifiers: [{resistance: cold}, {rule: walks_on_ice}]}
  - name: Slippers of Spider Climbing
    attunes: true
    with:
      name: Slippers of Spider Climbing
      modifiers: [{gains_speed: climb}, {rule: climbs_ceilings}]
      ruling: No wall or ceiling is slippery.
  - name: Winged Boots
    attunes: true
    with:
      - name: Winged Boots
        kind: action
        magical: true
        uses: 4
        recovers: never
        charges: true
        do:
          effect: winged-boots
          rounds: 600
          modifiers: {gains_speed: fly, feet: 30}
          on_end: {effect: drifting-down, while: {not: on_ground}, modifiers: {rule: falls_gently}}
      - name: Winged Boots Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d4, of: winged-boots}}

  # Cloaks and robes.
  - name: Cape of the Mountebank
    with:
      - {name: Cape of the Mountebank, uses: 1, without: [v, s, m], casts: dimension-door}
      - name: Mountebank's Smoke
        triggers:
          when: casting
          if: [of_item, {using: dimension-door}]
          do: {zone: {emanation: 0}, stays: true, obscured: lightly, until: source_turn_end}
  - name: Cloak of Arachnida
    attunes: true
    with:
      name: Cloak of Arachnida
      uses: 1
      without: [v, s, m]
      casts: {spell: web, dc: 13, areas: 2, touching: true}
      modifiers:
        - resistance: poison
        - gains_speed: climb
        - rule: climbs_ceilings
        - {wards_off: restrained, if: {using: [web, web-strand]}}
      ruling: Its Web is laid at two of the command's `points`, which touch.
  - name: Cloak of Displacement
    attunes: true
    with:
      name: Cloak of Displacement
      modifiers: {disadvantage: attacked, if: {self: [can_move, {not: {under: revealed}}]}}
      triggers: {when: damaged, do: {to: self, do: {effect: revealed, until: target_turn_start}}}
  - name: Cloak of Elvenkind
    attunes: true
    with:
      name: Cloak of Elvenkind
      modifiers: [{advantage: check, if: {skill: stealth}}, {rule: hard_to_perceive}]
  - name: Cloak of Invisibility
    attunes: true
    with:
      - name: Cloak of Invisibility
        kind: action
        magical: true
        uses: 3
        recovers: never
        charges: true
        do: {condition: invisible, rounds: 600, actions: {name: Lower Hood, cost: free, do: end}}
      - name: Cloak of Invisibility Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: cloak-of-invisibility}}
  - name: Cloak of Protection
    attunes: true
    with: {name: Cloak of Protection, gives: {ac: 1}, modifiers: {bonus: 1, to: save}}
  - name: Cloak of the Bat
    attunes: true
    with:
      - name: Cloak of the Bat
        modifiers:
          - {advantage: check, if: {skill: stealth}}
          - {gains_speed: fly, feet: 40, if: {self: [{in_light: [dim, dark]}, {free_hands: 2}]}}
      - name: Bat Form
        uses: 1
        requires: {in_light: [dim, dark]}
        without: [v, s, m]
        casts:
          spell: polymorph
          target: self
          form: {among: bat}
          do:
            effect: polymorph
            become: form
            form_hp: true
            while: has_temp_hp
            modifiers: [{rule: no_spells}, {rule: keeps_mind}]
  - name: Cloak of the Manta Ray
    attunes: true
    with: {name: Cloak of the Manta Ray, modifiers: [{rule: breathes_water}, {gains_speed: swim, feet: 60}]}
  - name: Mantle of Spell Resistance
    attunes: true
    with: {name: Mantle of Spell Resistance, modifiers: {advantage: save, if: spell}}
  - name: Robe of Eyes
    attunes: true
    with:
      name: Robe of Eyes
      gives: {senses: {darkvision: 120, truesight: 120}}
      modifiers: {advantage: check, if: &by_sight [{skill: perception}, {self: sees_around}]}
      ruling: No one else's Light can be cast on a robe that is worn, and its wearer casts it on something else.
      triggers:
        when: casts
        whose: anyone
        if: [{using: daylight}, {self: {at_heart_of: daylight}}]
        do:
          to: self
          do: {condition: blinded, rounds: 10, triggers: {when: turn_end, do: {save: con, dc: 15, success: end}}}
  - name: Robe of Scintillating Colors
    attunes: true
    with:
      - name: Robe of Scintillating Colors
        kind: action
        magical: true
        uses: 3
        recovers: never
        charges: true
        do:
          - {effect: scintillating, until: source_turn_end, modifiers: {disadvantage: attacked, if: sees}}
          - {zone: {emanation: 30}, bright: true, dim: 30, until: source_turn_end}
          - each: {emanation: 30}
            if: sees
            do: {save: wis, dc: 15, fail: {condition: stunned, until: source_turn_end}}
      - name: Robe of Scintillating Colors Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: robe-of-scintillating-colors}}
  - name: Robe of Stars
    attunes: true
    with:
      - name: Robe of Stars
        uses: 6
        recovers: never
        without: [v, s, m]
        casts: {spell: magic-missile, slot: 5}
        modifiers: {bonus: 1, to: save}
      - name: Robe of Stars Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6, of: robe-of-stars}}
      - name: Enter the Astral Plane
        kind: action
        magical: true
        do: {effect: astral, modifiers: {rule: away}, actions: {name: Leave the Astral Plane, do: end}}
  - name: Robe of the Archmagi
    attunes: [sorcerer, warlock, wizard]
    with:
      name: Robe of the Archmagi
      modifiers:
        - {base_ac: {of: dex, plus: 15}, if: {self: {not: {wears: [light, medium, heavy]}}}}
        - {advantage: save, if: magical}
        - {bonus: 2, to: spell_dc}
        - {bonus: 2, to: attack, if: spell}
  - name: Wings of Flying
    attunes: true
    with:
      name: Wings of Flying
      kind: action
      magical: true
      uses: 1
      recovers: never
      ruling: The hours until they are ready again pass only in rests.
      do:
        effect: wings
        rounds: 600
        modifiers: {gains_speed: fly, feet: 60}
        actions: {name: Fold Wings, do: end}
        on_end:
          effect: wings-folded
          count: 1d12 # hours
          outlasts: true
          firm: true
          triggers:
            - {when: uses, if: {using: short-rest}, do: {count: -1}}
            - {when: uses, if: {using: long-rest}, do: {count: -8}}
            - {when: uses, if: {not: {at_least: [count, 1]}}, do: [{expend: -1, of: wings-of-flying}, end]}

  # For the head.
  - name: Circlet of Blasting
    with:
      name: Circlet of Blasting
      uses: 1
      without: [v, s, m]
      casts: {spell: scorching-ray, spell_attack: 5}
  - name: Eyes of Charming
    attunes: true
    with:
      - {name: Eyes of Charming, uses: 3}
      - name: Eyes of Charming Spells
        without: [v, s, m]
        dc: 13
        casts:
          - {spell: charm-person, spends: eyes-of-charming}
          - {spell: charm-person, slot: 2, spends: eyes-of-charming, points: 2}
          - {spell: charm-person, slot: 3, spends: eyes-of-charming, points: 3}
  - name: Eyes of the Eagle
    with: {name: Eyes of the Eagle, modifiers: {advantage: check, if: *by_sight}}
  - name: Goggles of Night
    with: {name: Goggles of Night, gives: {adds_senses: {darkvision: 60}}}
  - {name: Hat of Disguise, attunes: true, with: {name: Hat of Disguise, without: [v, s, m], casts: disguise-self}}
  - {name: Headband of Intellect, attunes: true, with: {name: Headband of Intellect, gives: {sets: {int: 19}}}}
  - name: Helm of Telepathy
    attunes: true
    with:
      name: Helm of Telepathy
      without: [v, s, m]
      dc: 13
      casts: [{spell: detect-thoughts, uses: 1}, {spell: suggestion, uses: 1}]
  - name: Helm of Teleportation
    attunes: true
    with:
      - {name: Helm of Teleportation, uses: 3, recovers: never, charges: true, without: [v, s, m], casts: teleport}
      - name: Helm of Teleportation Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: helm-of-teleportation}}

  # Ioun Stones, already in orbit.
  - {name: Ioun Stone (agility), attunes: true, with: {name: Ioun Stone (agility), gives: {raises: {dex: 2}}}}
  - {name: Ioun Stone (fortitude), attunes: true, with: {name: Ioun Stone (fortitude), gives: {raises: {con: 2}}}}
  - {name: Ioun Stone (insight), attunes: true, with: {name: Ioun Stone (insight), gives: {raises: {wis: 2}}}}
  - {name: Ioun Stone (intellect), attunes: true, with: {name: Ioun Stone (intellect), gives: {raises: {int: 2}}}}
  - {name: Ioun Stone (leadership), attunes: true, with: {name: Ioun Stone (leadership), gives: {raises: {cha: 2}}}}
  - {name: Ioun Stone (strength), attunes: true, with: {name: Ioun Stone (strength), gives: {raises: {str: 2}}}}
  - name: Ioun Stone (awareness)
    attunes: true
    with:
      name: Ioun Stone (awareness)
      modifiers: [{advantage: initiative}, {advantage: check, if: {skill: perception}}]
  - {name: Ioun Stone (protection), attunes: true, with: {name: Ioun Stone (protection), gives: {ac: 1}}}
  - name: Ioun Stone (regeneration)
    attunes: true
    with: {name: Ioun Stone (regeneration), triggers: {when: uses, if: {using: short-rest}, do: {heal: 15}}}
  - name: Ioun Stone (absorption)
    attunes: true
    with:
      name: Ioun Stone (absorption)
      kind: reaction
      uses: 20
      recovers: never
      when: casting
      whose: others
      if: [enemy, seen, {not: {spell_level_at_least: 5}}]
      do: [{expend: {of: slot, plus: -1}}, cancel]
  - name: Ioun Stone (greater absorption)
    attunes: true
    with:
      name: Ioun Stone (greater absorption)
      kind: reaction
      uses: 20
      recovers: never
      when: casting
      whose: others
      if: [enemy, seen, {not: {spell_level_at_least: 9}}]
      do: [{expend: {of: slot, plus: -1}}, cancel]
