classes:
  - name: Sorcerer
    hit_die: 6
    primary: [cha]
    first:
      gives:
        saves: [con, cha]
        skills: 2
        skill_list: [arcana, deception, insight, intimidation, persuasion, religion]
        weapons: [simple]
    casting:
      ability: cha
      progression: full
      cantrips: {1: 4, 4: 5, 10: 6}
      prepared: {1: 2, 2: 4, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19,
                 18: 20, 19: 21, 20: 22}
    defaults:
      species: human
      background: acolyte
      abilities: [cha, con, dex, wis, int, str]
      skills: [arcana, persuasion, perception, deception, intimidation]
      feats: [alert, ability-score-improvement, boon-of-spell-recall]
      weapons: [dagger]
      spells:
        1: [fire-bolt, sorcerous-burst, ray-of-frost, shocking-grasp, acid-splash, chill-touch,
            mage-armor, burning-hands, shield, sleep, magic-missile, chromatic-orb, thunderwave]
        # From here on its scales are as good as Mage Armor.
        3: [fire-bolt, sorcerous-burst, ray-of-frost, shocking-grasp, acid-splash, chill-touch,
            shield, magic-missile, web, scorching-ray, misty-step, fireball, counterspell, hypnotic-pattern,
            meteor-swarm, sunburst, fire-storm, chain-lightning, disintegrate, cone-of-cold, hold-monster, banishment,
            wall-of-fire, power-word-kill, power-word-stun, finger-of-death, greater-invisibility, haste,
            lightning-bolt, sleep, shatter, burning-hands, hold-person, mirror-image, thunderwave]
      precast: [mage-armor]
    levels:
      1:
        - name: Innate Sorcery
          kind: bonus_action
          uses: 2
          do: &innate
            - end_effect: innate-sorcery
            - effect: innate-sorcery
              rounds: 10
              modifiers:
                - {bonus: 1, to: spell_dc, if: &own_spell {spell_of: sorcerer}}
                - {advantage: attack, if: *own_spell}
      2:
        - {name: Sorcery Points, uses: class_level}
        - name: Convert Spell Slot
          options:
            - option: level-1
              requires: {has_slot: 1}
              do: [&repay {end_effect: lent-points}, {slots: -1, level: 1}, {expend: -1, of: sorcery-points}]
            - option: level-2
              requires: {has_slot: 2}
              do: [*repay, {slots: -1, level: 2}, {expend: -2, of: sorcery-points}]
            - option: level-3
              requires: {has_slot: 3}
              do: [*repay, {slots: -1, level: 3}, {expend: -3, of: sorcery-points}]
            - option: level-4
              requires: {has_slot: 4}
              do: [*repay, {slots: -1, level: 4}, {expend: -4, of: sorcery-points}]
            - option: level-5
              requires: {has_slot: 5}
              do: [*repay, {slots: -1, level: 5}, {expend: -5, of: sorcery-points}]
            - option: level-6
              requires: {has_slot: 6}
              do: [*repay, {slots: -1, level: 6}, {expend: -6, of: sorcery-points}]
            - option: level-7
              requires: {has_slot: 7}
              do: [*repay, {slots: -1, level: 7}, {expend: -7, of: sorcery-points}]
            - option: level-8
              requires: {has_slot: 8}
              do: [*repay, {slots: -1, level: 8}, {expend: -8, of: sorcery-points}]
            - option: level-9
              requires: {has_slot: 9}
              do: [*repay, {slots: -1, level: 9}, {expend: -9, of: sorcery-points}]
        - name: Create Spell Slot
          kind: bonus_action
          spends: sorcery-points
          options:
            - {option: level-1, points: 2, requires: {not: {under: lent-points}}, do: {slots: 1, level: 1}}
            - {option: level-2, points: 3, do: {slots: 1, level: 2}}
            - {option: level-3, points: 5, do: {slots: 1, level: 3}}
            - {option: level-4, points: 6, requires: {at_least: [class_level, 7]}, do: {slots: 1, level: 4}}
            - {option: level-5, points: 7, requires: {at_least: [class_level, 9]}, do: {slots: 1, level: 5}}
        - pick: metamagic
          count: {2: 2, 10: 4, 17: 6}
          from:
            - name: Quickened Spell
              kind: bonus_action
              spends: sorcery-points
              points: 2
              requires:
                - &has_room
                  any:
                    - not: {under: metamagic}
                    - [{under: innate-sorcery}, {at_least: [class_level, 7]}, {not: {under: second-metamagic}}]
                - not: {under: has-cast}
              grants: spell
              with:
                name: Quickened Limit
                triggers:
                  - when: casting
                    if: [its_turn, {spell_level_at_least: 1}]
                    do: {effect: has-cast, until: this_turn_ends}
                  - when: uses
                    if: {through: quickened-spell}
                    do:
                      to: self
                      do: {effect: quickened, until: this_turn_ends, modifiers: {bars: {spell_level_at_least: 1}}}
            - name: Empowered Spell
              spends: sorcery-points
              when: rolls_damage
              if: [{any: [spell, {through: true-strike}]}, low_die]
              ruling: It rerolls dice that are below their average, the lowest first; the command's `amount` can say fewer.
              do: {reroll_dice: &cha {of: cha, at_least: 1}}
            - name: Seeking Spell
              spends: sorcery-points
              when: fails_roll
              if: [{roll: attack}, {any: [spell, {through: true-strike}]}]
              do: {reroll: 0}
            - name: Heightened Spell
              spends: sorcery-points
              points: 2
              requires: [*has_room, {not: {under: heightened-spell}}]
              range: 1000
              ruling: It is taken before the casting, and names the creature.
              do:
                - effect: singled-out
                - to: self
                  do:
                    - &count {if: {under: metamagic}, then: {effect: second-metamagic, while: {under: metamagic}}}
                    - effect: heightened-spell
                      tags: metamagic
                      triggers:
                        - when: casting
                          # A Reaction in the middle of its own casting does not use the option up.
                          if: &next_spell
                            - spell_level_at_least: 0
                            - not: [{self: its_turn}, {using: [counterspell, shield]}]
                          do:
                            each_under: singled-out
                            do:
                              effect: heightened
                              rounds: 600
                              modifiers: {disadvantage: save, if: [is_source, same_weapon]}
                              triggers:
                                when: casting
                                whose: others
                                if: [is_source, same_weapon, {self: {not: {under: singled-out}}}]
                                do: end
                        - when: uses
                          if: *next_spell
                          do: [{each_under: singled-out, do: {end_effect: singled-out}}, end]
              # A spell that is cast as a Reaction leaves no time to take an option ahead of it.
              with:
                name: Heightened Spell
                spends: sorcery-points
                points: 2
                when: casting
                if:
                  - &as_a_reaction
                    all:
                      - paid_with: reaction
                      - any:
                          - [{not: {under: reacting}}, {any: [its_turn, {not: {under: metamagic}}]}]
                          - [{under: innate-sorcery}, {at_least: [class_level, 7]}, {not: {under: reacting-twice}}]
                  - hostile
                  - not: {under: heightened-spell}
                do:
                  - &count_reaction {if: {under: reacting}, then: {effect: reacting-twice, while: {under: reacting}}}
                  - effect: heightened-reaction
                    tags: reacting
                    until: this_turn_ends
                    modifiers: {disadvantage: saved_against, if: same_weapon}
            - name: Careful Spell
              spends: sorcery-points
              requires: [*has_room, {not: {under: careful-spell}}]
              ruling: It is taken before the casting, and spares those in the command's `spare`, or else allies.
              do:
                - *count
                - effect: careful-spell
                  tags: metamagic
                  modifiers: {bonus: *cha, to: spared}
                  triggers: &one_spell {when: uses, if: *next_spell, do: end}
            - name: Twinned Spell
              spends: sorcery-points
              requires: [*has_room, {not: {under: twinned-spell}}]
              do:
                - *count
                - effect: twinned-spell
                  tags: metamagic
                  modifiers: {bonus: 1, to: spell_level, if: grows_targets}
                  triggers: *one_spell
            - name: Distant Spell
              spends: sorcery-points
              requires: [*has_room, {not: {under: distant-spell}}]
              do:
                - *count
                - {effect: distant-spell, tags: metamagic, modifiers: {rule: double_range}, triggers: *one_spell}
            - name: Subtle Spell
              spends: sorcery-points
              requires: [*has_room, {not: {under: subtle-spell}}]
              do:
                - *count
                - {effect: subtle-spell, tags: metamagic, modifiers: {rule: no_components}, triggers: *one_spell}
              with:
                name: Subtle Spell
                spends: sorcery-points
                when: casting
                if: [*as_a_reaction, {not: {under: subtle-spell}}]
                do:
                  - *count_reaction
                  - {effect: subtle-reaction, tags: reacting, until: this_turn_ends, ends_on: casting,
                     modifiers: {rule: no_components}}
            - name: Transmuted Spell
              spends: sorcery-points
              requires: [*has_room, {not: {under: transmuted-spell}}]
              options: &elements [acid, cold, fire, lightning, poison, thunder]
              do:
                - *count
                - effect: transmuted-spell
                  tags: metamagic
                  modifiers: {damage_as: chosen, if: [spell, {damage_type: *elements}]}
                  triggers: *one_spell
              with:
                name: Transmuted Spell
                spends: sorcery-points
                when: casting
                options: *elements
                if: [*as_a_reaction, {damage_type: *elements}, {not: {under: transmuted-spell}}]
                do:
                  - *count_reaction
                  - effect: transmuted-reaction
                    tags: reacting
                    until: this_turn_ends
                    modifiers: {damage_as: chosen, if: [same_weapon, {damage_type: *elements}]}
            - name: Extended Spell
              spends: sorcery-points
              requires: [*has_room, {not: {under: extended-spell}}]
              do:
                - *count
                - effect: extended-spell
                  tags: metamagic
                  modifiers: {rule: double_duration}
                  triggers:
                    - when: casts
                      if: needs_concentration
                      do:
                        effect: extended
                        modifiers: {advantage: concentration}
                        triggers: {when: casting, if: needs_concentration, do: end}
                    - *one_spell
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5:
        - name: Sorcerous Restoration
          uses: 1
          triggers:
            when: uses
            if: [{using: short-rest}, {not: {at_least: [&points {of: left, in: sorcery-points}, class_level]}}]
            do: {expend: {of: class_level, times: -1, over: 2}, of: sorcery-points}
      7:
        - name: Sorcery Incarnate
          kind: bonus_action
          spends: sorcery-points
          points: 2
          requires: [{not: {at_least: [{of: left, in: innate-sorcery}, 1]}}, {not: {under: lent-points}}]
          do: *innate
      19: {gives: {boons: 1}}
      20:
        # The free option is paid for and paid back, so a pool too low to pay is lent the points.
        - name: Arcane Apotheosis
          requires: [its_turn, {under: innate-sorcery}, {not: {under: apotheosis-spent}}]
          triggers:
            - when: uses
              if:
                any:
                  - through: quickened-spell
                  - using: [careful-spell, distant-spell, empowered-spell, extended-spell, heightened-spell,
                            seeking-spell, subtle-spell, transmuted-spell, twinned-spell]
              do:
                to: self
                do:
                  - if: {under: lent-points}
                    then: {end_effect: lent-points}
                    else:
                      - {expend: -1, of: sorcery-points}
                      - if: {any: [{through: quickened-spell}, {using: heightened-spell}]}
                        then: {expend: -1, of: sorcery-points}
                  - {effect: apotheosis-spent, until: this_turn_ends}
            - when: [turn_start, uses]
              if: [{not: {at_least: [*points, 2]}}, {self: {not: {under: lent-points}}}]
              do:
                to: self
                do:
                  - effect: lent-points
                    until: this_turn_ends
                    count: *points
                    on_end: [{expend: 20, of: sorcery-points}, {expend: {of: count, times: -1}, of: sorcery-points}]
                  - {expend: {of: left, in: sorcery-points, plus: -2}, of: sorcery-points}
    subclass:
      id: draconic-sorcery
      name: Draconic Sorcery
      also: [draconic, draconic bloodline]
      levels:
        3:
          - name: Draconic Resilience
            gives: {hp: class_level}
            with: {name: Draconic Resilience, not_wearing: [light, medium, heavy], gives: {base_ac: [dex, cha]}}
          - {name: Draconic Spells, gives: {spells: [alter-self, chromatic-orb, command, dragons-breath]}}
        5: {name: Draconic Spells, gives: {spells: [fear, fly]}}
        6:
          - pick: elemental-affinity
            from: [fire, acid, cold, lightning, poison]
            with:
              name: Elemental Affinity
              gives: {resistances: [chosen]}
              ruling: The bonus goes to the spell's first such roll that the caster has not passed over with Withhold Affinity.
              triggers:
                when: casting
                if: {any: [{damage_type: chosen}, {under: transmuted-spell}, needs_concentration]}
                do:
                  effect: elemental-affinity
                  modifiers:
                    bonus: {of: cha, at_least: 0}
                    to: damage
                    if: &boosted [same_spell, {damage_type: chosen}, {self: {not: {under: elemental-affinity-withheld}}}]
                  triggers:
                    - {when: deals_damage, if: *boosted, do: end}
                    - {when: turn_end, whose: anyone, if: {not: spell_lasts}, do: end}
              with:
                name: Withhold Affinity
                requires: {not: {under: elemental-affinity-withheld}}
                do: {effect: elemental-affinity-withheld, ends_on: [attacks, uses]}
        7: {name: Draconic Spells, gives: {spells: [arcane-eye, charm-monster]}}
        9: {name: Draconic Spells, gives: {spells: [legend-lore, summon-dragon]}}
        14:
          - name: Dragon Wings
            kind: bonus_action
            uses: 1
            do:
              effect: dragon-wings
              rounds: 600
              modifiers: {gains_speed: fly, feet: 60}
              actions: {name: Dismiss Wings, cost: free, do: end}
          - name: Restore Dragon Wings
            spends: sorcery-points
            points: 3
            requires: {not: {at_least: [{of: left, in: dragon-wings}, 1]}}
            do: {expend: -1, of: dragon-wings}
        18:
          - name: Dragon Companion
            uses: 1
            without: m
            casts:
              - summon-dragon
              - &unbound {spell: summon-dragon, name: Summon Unbound Dragon, concentration: false, duration: 1 minute}
            gives: {spells: [*unbound]}
