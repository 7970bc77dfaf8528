classes:
  - name: Paladin
    hit_die: 10
    primary: [str, cha]
    first:
      gives:
        saves: [wis, cha]
        skills: 2
        skill_list: [athletics, insight, intimidation, medicine, persuasion, religion]
        armor: [light, medium, heavy, shield]
        weapons: [simple, martial]
    later:
      gives: {armor: [light, medium, shield], weapons: [martial]}
    casting:
      ability: cha
      progression: half
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    defaults:
      species: human
      background: soldier
      abilities: [str, cha, con, wis, dex, int]
      skills: [persuasion, insight, perception, medicine, religion]
      feats: [defense, alert, ability-score-improvement, boon-of-combat-prowess]
      armor: {1: chain-mail, 4: splint-armor, 6: plate-armor}
      shield: true
      weapons: [longsword, javelin]
      spells: [bless, cure-wounds, divine-favor, shield-of-faith, greater-restoration, banishment, death-ward, revivify,
               shining-smite, lesser-restoration, searing-smite, dispel-evil-and-good, aura-of-life, heroism, command,
               magic-weapon, protection-from-poison, remove-curse, divine-smite]
      styles: {ranged: archery, two-handed: great-weapon-fighting, light: two-weapon-fighting}
      precast: {15: [death-ward]}
    levels:
      1:
        - gives: {masteries: 2}
        # Its uses are the pool, so each option first gives back the one that using it took.
        - name: Lay On Hands
          kind: bonus_action
          uses: {of: class_level, times: 5}
          target: any
          range: 5
          ruling: It heals all that it can, unless an option or the command's `amount` names fewer points.
          options:
            - {option: heal, do: [&refund {expend: -1}, &heal_all {heal: 100, pool: lay-on-hands}]}
            - option: cure
              requires: &five_left {at_least: [{of: left, in: lay-on-hands}, 5]}
              if: {has: poisoned}
              do: [{remove: poisoned}, {expend: 4}]
            - option: cure-and-heal
              requires: *five_left
              if: {has: poisoned}
              do: [{remove: poisoned}, {expend: 4}, *heal_all]
            - {option: ten, do: [*refund, {heal: 10, pool: lay-on-hands}]}
            - {option: five, do: [*refund, {heal: 5, pool: lay-on-hands}]}
            - {option: one, do: [*refund, {heal: 1, pool: lay-on-hands}]}
            - {option: zero, requires: {carries: restoring-touch}, do: *refund}
      2:
        - pick: paladin-style
          from:
            - {name: Feat, gives: {styles: 1}}
            - name: Blessed Warrior
              gives: {learns: {lists: cleric, cantrips: 2, defaults: [sacred-flame, guidance, spare-the-dying, light]}}
        - {name: Paladin's Smite, gives: {spells: [{spell: divine-smite, uses: 1}, divine-smite]}}
      3:
        - {name: Paladin Channel Divinity, uses: {by: class_level, rows: {3: 2, 11: 3}}, recovers: one}
        - name: Divine Sense
          kind: bonus_action
          magical: true
          spends: paladin-channel-divinity
          do:
            - effect: divine-sense
              rounds: 100
              while: &able {not: {has: incapacitated}}
              triggers:
                - when: [turn_start, steps]
                  do: &sense_around
                    each: {emanation: 60}
                    if: &lurking [hidden, {type: [celestial, fiend, undead]}]
                    do: &sensed {effect: sensed, while: hidden, modifiers: {rule: known_to_source}}
                - {when: [turn_start, steps, uses], whose: others, if: [{all: *lurking}, {within: 60}], do: *sensed}
            - *sense_around
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5:
        - gives: {attacks: 2}
        - {name: Faithful Steed, gives: {spells: [{spell: find-steed, uses: 1}, find-steed]}}
      6:
        - name: Aura of Protection
          aura:
            zone: {emanation: 10}
            affects: &warded [ally, {self: *able}]
            modifiers: &protection {bonus: {of: cha, at_least: 1}, to: save}
      9:
        - name: Abjure Foes
          kind: action
          magical: true
          spends: paladin-channel-divinity
          range: 60
          sight: true
          targets: {of: cha, at_least: 1}
          do:
            save: wis
            dc: {of: [cha, proficiency], plus: 8}
            fail:
              condition: frightened
              rounds: 10
              ends_on: damaged
              modifiers: [{rule: action_or_bonus}, {rule: action_or_move}]
      10:
        - name: Aura of Courage
          aura: {zone: {emanation: 10}, affects: *warded, modifiers: {condition_immunity: frightened}}
      11:
        - name: Radiant Strikes
          triggers: {when: hitting, if: {any: [{weapon_is: melee}, unarmed]}, do: {extra_damage: 1d8 radiant}}
      14:
        # It is offered again after itself, for each further condition.
        - name: Restoring Touch
          when: uses
          options: [paralyzed, stunned, blinded, charmed, frightened, deafened]
          if: [{using: [lay-on-hands, restoring-touch]}, {has: chosen}]
          target: any
          range: 5
          target_if: {any: [is_other, [is_self, {not: {anyone: is_other}}]]}
          spends: lay-on-hands
          points: 5
          do: {remove: chosen}
      18:
        - {name: Aura of Protection, aura: {zone: {emanation: 30}, affects: *warded, modifiers: *protection}}
        - name: Aura of Courage
          aura: {zone: {emanation: 30}, affects: *warded, modifiers: {condition_immunity: frightened}}
      19: {gives: {boons: 1}}
    subclass:
      id: devotion
      name: Oath of Devotion
      levels:
        3:
          - gives: {spells: [protection-from-evil-and-good, shield-of-faith]}
          - name: Sacred Weapon
            cost: free
            magical: true
            spends: paladin-channel-divinity
            requires:
              - wields: melee
              - its_turn
              - not: {any: [{rule: no_actions}, {rule: no_attacks}]}
              - any: [{not: {has_paid: action}}, more_attacks]
            ruling: >-
              Used ahead of the attack, it begins the Attack action, and takes the next Melee weapon to attack. The
              damage is Radiant, unless the target has shrugged that off or the Paladin uses Sacred Weapon Plain Blow.
            do:
              - end_effect: sacred-weapon
              - effect: sacred-weapon
                rounds: 100
                triggers:
                  when: aiming
                  if: {weapon_is: melee}
                  do:
                    - &imbue
                      to: self
                      do:
                        effect: sacred-weapon
                        rounds: 100
                        while: weapon_kept
                        modifiers:
                          - {bonus: {of: cha, at_least: 1}, to: attack, if: same_weapon}
                          - damage_as: radiant
                            if: [same_weapon, {not: {shrugged_off: radiant}}, {self: {not: {under: plain-blow}}}]
                        triggers: {when: attacks, if: [same_weapon, ranged], do: end}
                        actions:
                          - name: Sacred Weapon Plain Blow
                            cost: free
                            requires: {not: {under: plain-blow}}
                            do: {effect: plain-blow, ends_on: attacks}
                          - {name: End Sacred Weapon, cost: free, do: end}
                    - end
              - &glow {zone: {emanation: 20}, name: sacred-light, bright: true, dim: 20, while: {under: sacred-weapon}}
              - if: {not: {has_paid: action}}
                then:
                  effect: attack-begun
                  until: this_turn_ends
                  modifiers: {bars: [{paid_with: action}, {not: {any: [weapon, unarmed]}}]}
                  triggers: {when: uses, if: {paid_with: action}, do: end}
          - name: Sacred Weapon
            when: aiming
            magical: true
            spends: paladin-channel-divinity
            if:
              - weapon_is: melee
              - any: [{paid_with: [action, attack]}, [{paid_with: free}, {not: {through: true-strike}}]]
              - self: [its_turn, {has_paid: action}, {not: {under: sacred-weapon}}]
            do: [*imbue, *glow]
        5: {gives: {spells: [aid, zone-of-truth]}}
        7:
          - name: Aura of Devotion
            aura:
              zone: {emanation: 10}
              affects: &still_warded [comrade, {self: *able}]
              modifiers: {condition_immunity: charmed}
        9: {gives: {spells: [beacon-of-hope, dispel-magic]}}
        13: {gives: {spells: [freedom-of-movement, guardian-of-faith]}}
        15:
          - name: Smite of Protection
            triggers:
              when: casts
              if: {using: divine-smite}
              do:
                if: {at_least: [class_level, 18]}
                then:
                  zone: {emanation: 30}
                  until: source_turn_start
                  affects: *warded
                  modifiers: &cover {rule: half_cover}
                else: {zone: {emanation: 10}, until: source_turn_start, affects: *warded, modifiers: *cover}
        17: {gives: {spells: [commune, flame-strike]}}
        18:
          - name: Aura of Devotion
            aura: {zone: {emanation: 30}, affects: *still_warded, modifiers: {condition_immunity: charmed}}
        20:
          - name: Holy Nimbus
            kind: bonus_action
            uses: 1
            do:
              - effect: holy-nimbus
                rounds: 100
                modifiers: {advantage: save, if: [{type: [fiend, undead]}, {self: *able}]}
                actions: {name: End Holy Nimbus, cost: free, do: end}
                # The light goes out while the Paladin is Incapacitated, and comes back after.
                triggers:
                  when: [turn_start, turn_end]
                  whose: anyone
                  if: {self: [*able, {not: {under: nimbus-light}}]}
                  do: &sunlight
                    zone: {emanation: 30}
                    name: nimbus-light
                    while: [*able, {under: holy-nimbus}]
                    bright: true
                    sunlight: true
              - *sunlight
              - zone: {emanation: 30}
                name: nimbus-fire
                while: {under: holy-nimbus}
                affects: [enemy, {self: *able}]
                triggers: {when: turn_start, do: {damage: {of: [cha, proficiency], type: radiant}}}
          - name: Restore Holy Nimbus
            cost: free
            requires: [{has_slot: 5}, {not: {at_least: [{of: left, in: holy-nimbus}, 1]}}]
            do: [{slots: -1, level: 5}, {expend: -1, of: holy-nimbus}]
