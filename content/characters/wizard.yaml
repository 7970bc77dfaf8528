classes:
  - name: Wizard
    hit_die: 6
    primary: [int]
    first:
      gives:
        saves: [int, wis]
        skills: 2
        skill_list: [arcana, history, insight, investigation, medicine, nature, religion]
        weapons: [simple]
    casting:
      ability: int
      progression: full
      cantrips: {1: 3, 4: 4, 10: 5}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 14: 18, 15: 19,
                 16: 21, 17: 22, 18: 23, 19: 24, 20: 25}
    defaults:
      species: human
      background: sage
      abilities: [int, con, dex, wis, cha, str]
      skills: [arcana, investigation, insight, perception, medicine]
      feats: [alert, ability-score-improvement, boon-of-spell-recall]
      weapons: [dagger]
      spells:
        1: [fire-bolt, ray-of-frost, shocking-grasp, acid-splash, chill-touch,
            mage-armor, shield, magic-missile, sleep, web, scorching-ray, misty-step, burning-hands, thunderwave,
            chromatic-orb, hideous-laughter]
        5: [fire-bolt, ray-of-frost, shocking-grasp, acid-splash, chill-touch,
            mage-armor, shield, magic-missile, web, scorching-ray, misty-step, fireball, counterspell, hypnotic-pattern,
            meteor-swarm, sunburst, finger-of-death, chain-lightning, disintegrate, cone-of-cold, hold-monster,
            banishment, wall-of-fire, wall-of-force, power-word-kill, maze, forcecage, greater-invisibility,
            lightning-bolt, haste, ice-storm, hold-person, shatter, mirror-image, sleep, thunderwave]
      precast: [mage-armor]
    levels:
      1:
        - {name: Ritual Adept, support: no_combat_effect}
        - name: Arcane Recovery
          uses: 1
          ruling: >-
            It takes the highest slots that fit, unless the rest's `amount` names them, a digit for each: 311 is one of
            level 3 and two of level 1, and 9 is none.
          triggers:
            when: uses
            if: [{using: short-rest}, {lacks_slot: 5}]
            do: {recover_slots: {of: class_level, over: 2, round_up: true}}
      2:
        - name: Scholar
          gives: {expertise: 1, expertise_list: [arcana, history, investigation, medicine, nature, religion]}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5: {name: Memorize Spell, support: no_combat_effect}
      18:
        - pick: spell-mastery-1
          from: [magic-missile, burning-hands, charm-person, chromatic-orb, color-spray, comprehend-languages,
                 detect-magic, disguise-self, false-life, floating-disk, fog-cloud, grease, hideous-laughter, ice-knife,
                 longstrider, mage-armor, protection-from-evil-and-good, ray-of-sickness, silent-image, sleep,
                 thunderwave, unseen-servant]
          with: &mastered {name: Spell Mastery, gives: {spells: [{spell: chosen, at_will: true}, chosen]}}
        - pick: spell-mastery-2
          from: [scorching-ray, acid-arrow, alter-self, arcane-lock, arcanists-magic-aura, blindness-deafness, blur,
                 continual-flame, darkness, darkvision, detect-thoughts, enhance-ability, enlarge-reduce,
                 flaming-sphere, gentle-repose, gust-of-wind, hold-person, invisibility, knock, levitate, locate-object,
                 mind-spike, mirror-image, phantasmal-force, ray-of-enfeeblement, rope-trick, see-invisibility, shatter,
                 spider-climb, suggestion, web]
          with: *mastered
      19: {gives: {boons: 1}}
      20:
        - pick: signature-spells
          count: 2
          from: [fireball, lightning-bolt, animate-dead, bestow-curse, blink, clairvoyance, counterspell, dispel-magic,
                 fear, fly, gaseous-form, glyph-of-warding, haste, hypnotic-pattern, magic-circle, major-image,
                 nondetection, phantom-steed, protection-from-energy, remove-curse, sending, sleet-storm, slow,
                 speak-with-dead, stinking-cloud, tiny-hut, tongues, vampiric-touch, water-breathing]
          with: {name: Signature Spells, gives: {spells: [{spell: chosen, uses: 1, recovers: short}, chosen]}}
    subclass:
      id: evoker
      name: Evoker
      also: [evocation, school of evocation]
      levels:
        3:
          - {name: Evocation Savant, support: no_combat_effect}
          - {name: Potent Cantrip, modifiers: {rule: potent_cantrips}}
        6:
          - name: Sculpt Spells
            ruling: It spares those in the command's `spare`, or else the allies in the area, in the order listed.
            modifiers: {bonus: {of: slot, plus: 1}, to: spared, if: [{school: evocation}, seen]}
        10:
          - name: Empowered Evocation
            ruling: The bonus goes to the spell's first such roll that the caster has not passed over with Withhold Empowerment.
            triggers:
              when: casting
              if: [{school: evocation}, {spell_of: wizard}, {any: [harmful, of_an_area]}]
              do:
                effect: empowered-evocation
                modifiers:
                  bonus: {of: int, at_least: 0}
                  to: damage
                  if: &boosted [same_spell, {self: {not: {under: empowered-evocation-withheld}}}]
                triggers:
                  - {when: deals_damage, if: *boosted, do: end}
                  - {when: turn_end, whose: anyone, if: {not: spell_lasts}, do: end}
            with:
              name: Withhold Empowerment
              requires: {not: {under: empowered-evocation-withheld}}
              do: {effect: empowered-evocation-withheld, ends_on: [attacks, uses]}
        14:
          - name: Overchannel
            uses: 1
            when: casting
            if: &can_overchannel [slotted, {spell_of: wizard}, {not: {spell_level_at_least: 6}},
                                  {any: [{damage_type: all}, {using: [cloudkill, conjure-elemental, black-tentacles]}]}]
            do: &overchannel {effect: overchannel, until: this_turn_ends, modifiers: {rule: highest_spell_damage}}
          - name: Overchannel Again
            requires: [{not: {at_least: [{of: left, in: overchannel}, 1]}}, {not: {under: overchannel}}]
            when: casting
            if: *can_overchannel
            do:
              - *overchannel
              - {effect: overstrained, stacks: true, count: 1, tags: until-long-rest}
              - {effect: backlash, until: this_turn_ends, modifiers: {ignores_resistance: necrotic, if: is_self}}
          - name: Overchannel Backlash
            triggers:
              - when: casts
                if: [{under: backlash}, *can_overchannel]
                do:
                  - damage: {each: &per_level {each: 1d12, per: slot}, type: necrotic,
                             per: &dice {of: count, in: overstrained, plus: 1}}
                  - {end_effect: backlash}
                  - {if: {not: {at_least: [dealt, 1]}}, then: {lose_hp: {each: *per_level, per: *dice}}}
              - {when: uses, if: [{under: overchannel}, *can_overchannel], do: {end_effect: [overchannel, backlash]}}
