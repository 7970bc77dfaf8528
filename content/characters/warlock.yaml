classes:
  - name: Warlock
    hit_die: 8
    primary: [cha]
    first:
      gives:
        saves: [wis, cha]
        skills: 2
        skill_list: [arcana, deception, history, intimidation, investigation, nature, religion]
        armor: [light]
        weapons: [simple]
    later:
      gives: {armor: [light]}
    casting:
      ability: cha
      progression: pact
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14, 19: 15}
    defaults:
      species: human
      background: acolyte
      abilities: [cha, con, dex, wis, int, str]
      skills: [arcana, deception, perception, intimidation, investigation]
      feats: [alert, savage-attacker, ability-score-improvement, boon-of-truesight]
      armor: {1: leather-armor, 2: studded-leather-armor}
      weapons: [dagger]
      spells: [eldritch-blast, mage-hand, prestidigitation, minor-illusion,
               hex, hellish-rebuke, misty-step, hold-person, counterspell, hypnotic-pattern, hold-monster, banishment,
               blight, mirror-image, fear, dispel-magic, hideous-laughter, mind-spike, bane, invisibility,
               vampiric-touch]
    levels:
      1:
        - pick: invocations
          count: {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}
          from:
            - name: Agonizing Blast
              from_level: 2
              pick: agonizing-blast
              from: [eldritch-blast, chill-touch, poison-spray, true-strike, fire-bolt, produce-flame, ray-of-frost,
                     shocking-grasp, sorcerous-burst, starry-wisp, acid-splash, sacred-flame, vicious-mockery]
              with:
                name: Agonizing Blast
                modifiers: &agony {bonus: {of: cha, at_least: 0}, to: damage,
                                   if: &that_cantrip {any: [{from_spell: chosen}, {through: chosen}]}}
            - name: Repelling Blast
              from_level: 2
              pick: repelling-blast
              from: [eldritch-blast, chill-touch, poison-spray, true-strike, fire-bolt, produce-flame, ray-of-frost,
                     shocking-grasp, sorcerous-burst, starry-wisp]
              with:
                name: Repelling Blast
                when: hits
                if: &can_repel [*that_cantrip, {size_at_most: large}, alive]
                do: {push: 10, or_less: true}
            - {name: Eldritch Mind, modifiers: {advantage: concentration}}
            - name: Fiendish Vigor
              from_level: 2
              gives: {spells: [{spell: false-life, at_will: true, precast: true, do: {temp_hp: 12}}]}
            - name: Devil's Sight
              from_level: 2
              gives: {senses: {darkvision: 120}}
              modifiers: {rule: sees_in_magical_darkness}
            - {name: Witch Sight, from_level: 15, gives: {senses: {truesight: 30}}}
            - name: Eldritch Spear
              from_level: 2
              pick: eldritch-spear
              from: [eldritch-blast, poison-spray, fire-bolt, ray-of-frost, sorcerous-burst, starry-wisp, acid-splash,
                     sacred-flame, vicious-mockery]
              with:
                name: Eldritch Spear
                modifiers: &spear {bonus: {of: class_level, times: 30}, to: range, if: {using: chosen}}
            - name: Pact of the Tome
              gives:
                learns:
                  lists: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
                  cantrips: 3
                  defaults: [spare-the-dying, sacred-flame, shocking-grasp, guidance, light, mending, message]
              pick: tome-rituals
              count: 2
              from: [detect-magic, identify, alarm, comprehend-languages, detect-poison-and-disease, find-familiar,
                     floating-disk, illusory-script, purify-food-and-drink, speak-with-animals, unseen-servant]
              with: {gives: {spells: [chosen]}}
            - name: Gift of the Protectors
              from_level: 9
              after: pact-of-the-tome
              uses: 1
              ruling: The names are its own, then its allies' in the order listed.
              triggers: {when: dropping, whose: anyone, if: [{put_under: protected}, {not: outright}], do: {survive: 1}}
              with:
                name: Page of Names
                triggers:
                  when: start
                  do:
                    - effect: protected
                    - {effect: blank-lines, count: {of: cha, plus: -1}}
                    - each: {emanation: 1000}
                      if: [ally, {not: summoned}, {not: object}]
                      do:
                        if: {at_least: [{of: count, in: blank-lines}, 1]}
                        then: [{effect: protected}, {to: self, do: {count: -1, in: blank-lines}}]
                    - end_effect: blank-lines
            - name: Gift of the Depths
              from_level: 5
              gives: {spells: [{spell: water-breathing, uses: 1}]}
              modifiers: [{rule: breathes_water}, {gains_speed: swim}]
            - {name: Lessons of the First Ones, from_level: 2, gives: {origin_feats: 1}}

            # Spells at will.
            - name: Armor of Shadows
              with:
                - not_wearing: &armor [light, medium, heavy]
                  gives: {spells: [{spell: mage-armor, at_will: true, target: self, precast: true}]}
                - wearing: *armor
                  gives: {spells: [{spell: mage-armor, at_will: true, target: self, requires: {not: {wears: *armor}}}]}
            - {name: Ascendant Step, from_level: 5, gives: {spells: [{spell: levitate, at_will: true, target: self}]}}
            - {name: Mask of Many Faces, from_level: 2, gives: {spells: [{spell: disguise-self, at_will: true}]}}
            - {name: Master of Myriad Forms, from_level: 5, gives: {spells: [{spell: alter-self, at_will: true}]}}
            - {name: Misty Visions, from_level: 2, gives: {spells: [{spell: silent-image, at_will: true}]}}
            - name: One with Shadows
              from_level: 5
              gives: {spells: [{spell: invisibility, at_will: true, target: self, requires: {in_light: [dim, dark]}}]}
            - {name: Otherworldly Leap, from_level: 2, gives: {spells: [{spell: jump, at_will: true, target: self}]}}
            - {name: Visions of Distant Realms, from_level: 9, gives: {spells: [{spell: arcane-eye, at_will: true}]}}
            - {name: Whispers of the Grave, from_level: 7, gives: {spells: [{spell: speak-with-dead, at_will: true}]}}
            - name: Gaze of Two Minds
              from_level: 5
              kind: bonus_action
              range: 5
              if: ally
              ruling: Its spells come from the ally's space after Cast Through Gaze, until the turn ends.
              do:
                - {each_under: lent-eyes, do: {end_effect: lent-eyes}}
                - to: self
                  do: &gaze {effect: gazing, until: source_turn_end, modifiers: {rule: sees_by_summons}}
                - {effect: lent-eyes, while: {source: {under: gazing}}, modifiers: {rule: lends_senses}}
              with:
                - {name: Keep Gazing, kind: bonus_action, requires: {under: gazing}, do: *gaze}
                - name: Cast Through Gaze
                  cost: free
                  requires: {anyone: [{put_under: lent-eyes}, {within: 60}, {not: {put_under: lent-space}}]}
                  do:
                    each_under: lent-eyes
                    do:
                      effect: lent-space
                      until: this_turn_ends
                      while: {source: {within: 60}}
                      modifiers: {rule: lends_space}

            # The blade.
            - name: Pact of the Blade
              gives: {attacks_with: {weapons: [[melee]], ability: cha, proficient: true, only_first: true}}
              ruling: Its first Melee weapon is bonded before the fight. Before an attack, an option sets the damage type.
              missing: conjuring or bonding another weapon during a fight
              requires: {not: {under: pact-damage-set}}
              options:
                - option: normal
                  do: [{end_effect: pact-damage}, &set {effect: pact-damage-set, until: this_turn_ends, ends_on: attacks}]
                - option: necrotic
                  do: &imbue
                    - end_effect: pact-damage
                    - {effect: pact-damage, modifiers: {damage_as: chosen, if: bonded}}
                    - *set
                - {option: psychic, do: *imbue}
                - {option: radiant, do: *imbue}
            - name: Thirsting Blade
              from_level: 5
              after: pact-of-the-blade
              gives: {bonded_attacks: 2}
            - {name: Devouring Blade, from_level: 12, after: thirsting-blade, gives: {bonded_attacks: 3}}
            - name: Eldritch Smite
              from_level: 5
              after: pact-of-the-blade
              when: hitting
              once_a_turn: true
              if: bonded
              requires: has_pact_slot
              options: [prone, standing]
              do:
                - extra_damage: {amount: 1d8, each: 1d8, type: force,
                                 per: {of: class_level, over: 2, round_up: true, at_most: 5}}
                - spend_pact_slot
                - {if: [{option: prone}, {size_at_most: huge}], then: {condition: prone}}
            - name: Lifedrinker
              from_level: 9
              after: pact-of-the-blade
              when: hitting
              once_a_turn: true
              if: bonded
              options: [necrotic, psychic, radiant]
              do: {extra_damage: 1d6 chosen}
              with:
                name: Drink Life
                when: uses
                if: [{using: lifedrinker}, {self: wounded}]
                options:
                  - option: d8
                    requires: {at_least: [{of: left, in: hit-dice-d8}, 1]}
                    do: [{expend: 1, of: hit-dice-d8}, {to: self, do: {heal: {amount: 1d8, of: con, at_least: 1}}}]
                  - option: d6
                    requires: {at_least: [{of: left, in: hit-dice-d6}, 1]}
                    do: [{expend: 1, of: hit-dice-d6}, {to: self, do: {heal: {amount: 1d6, of: con, at_least: 1}}}]
                  - option: d10
                    requires: {at_least: [{of: left, in: hit-dice-d10}, 1]}
                    do: [{expend: 1, of: hit-dice-d10}, {to: self, do: {heal: {amount: 1d10, of: con, at_least: 1}}}]
                  - option: d12
                    requires: {at_least: [{of: left, in: hit-dice-d12}, 1]}
                    do: [{expend: 1, of: hit-dice-d12}, {to: self, do: {heal: {amount: 1d12, of: con, at_least: 1}}}]

            # The chain.
            - name: Pact of the Chain
              replaces_attack: true
              cost: action
              requires: {anyone: [{put_under: find-familiar}, can_react]}
              ruling: Using this gives up one attack, for the familiar's.
              do: {each_under: find-familiar, do: {effect: commanded, until: this_turn_ends, ends_on: uses}}
              gives:
                spells:
                  - name: Find Familiar
                    level: 1
                    school: conjuration
                    components: [v, s, m]
                    at_will: true
                    range: 10
                    target: point
                    only_one: true
                    options: [fey, celestial, fiend]
                    form:
                      among: [imp, pseudodragon, quasit, skeleton, sphinx-of-wonder, sprite, venomous-snake, baboon,
                              badger, bat, cat, crab, deer, eagle, frog, giant-fire-beetle, goat, hawk, hyena, jackal,
                              lizard, octopus, owl, piranha, rat, raven, scorpion, seahorse, spider, vulture, weasel]
                    do:
                      summon: form
                      own_initiative: true
                      modifiers:
                        - {rule: no_attacks, if: {self: {not: {under: commanded}}}}
                        - {rule: delivers_touch}
                        - {creature_type: fey, if: {option: fey}}
                        - {creature_type: celestial, if: {option: celestial}}
                        - {creature_type: fiend, if: {option: fiend}}
                      triggers:
                        - {when: dies, do: {to: self, do: destroy}}
                        - when: uses
                          whose: others
                          if: [is_source, {using: pact-of-the-chain}]
                          do: {to: self, do: [{spend: reaction}, {use: attack}]}
                      actions:
                        - name: See Through Familiar
                          cost: bonus
                          do: {effect: borrowed-senses, until: source_turn_start, modifiers: {rule: sees_by_summons}}
                        - name: Dismiss Familiar
                          cost: action
                          do:
                            each_under: find-familiar
                            do: {effect: pocketed, modifiers: [{rule: away}, {rule: no_actions}, {rule: no_moving}]}
                        - name: Recall Familiar
                          cost: action
                          target: point
                          range: 30
                          do: {each_under: pocketed, do: [send, {end_effect: pocketed}]}
            - name: Investment of the Chain Master
              from_level: 5
              after: pact-of-the-chain
              triggers:
                when: start
                whose: others
                if: &familiar {put_under: find-familiar}
                do:
                  effect: invested
                  modifiers:
                    - {rule: uses_masters_dc}
                    - {gains_speed: fly, feet: 40, if: {source: {carries: aerial}}}
                    - {gains_speed: swim, feet: 40, if: {source: {carries: aquatic}}}
              with:
                - pick: familiar-speed
                  from: [{name: Aerial, support: no_combat_effect}, {name: Aquatic, support: no_combat_effect}]
                - name: Quick Attack
                  kind: bonus_action
                  requires: {anyone: *familiar}
                  do: {each_under: find-familiar, do: {effect: commanded, until: target_turn_end}}
                - name: Familiar Damage
                  once_a_turn: true
                  requires: {anyone: *familiar}
                  options:
                    - option: necrotic
                      do: &imbue_familiar
                        each_under: find-familiar
                        do:
                          - end_effect: familiar-damage
                          - effect: familiar-damage
                            modifiers: {damage_as: chosen, if: {damage_type: [bludgeoning, piercing, slashing]}}
                    - {option: radiant, do: *imbue_familiar}
                    - {option: normal, do: {each_under: find-familiar, do: {end_effect: familiar-damage}}}
                - name: Shield Familiar
                  kind: reaction
                  when: taking_damage
                  whose: others
                  if: *familiar
                  do: {effect: shielded, until: this_turn_ends, ends_on: damaged, modifiers: {resistance: all}}

            # The repeatable ones, taken a second time.
            - name: Agonizing Blast 2
              after: agonizing-blast
              pick: agonizing-blast-2
              from: [chill-touch, poison-spray, true-strike, fire-bolt, produce-flame, ray-of-frost, shocking-grasp,
                     sorcerous-burst, starry-wisp, acid-splash, sacred-flame, vicious-mockery]
              with: {name: Agonizing Blast 2, modifiers: *agony}
            - name: Repelling Blast 2
              after: repelling-blast
              pick: repelling-blast-2
              from: [chill-touch, poison-spray, true-strike, fire-bolt, produce-flame, ray-of-frost, shocking-grasp,
                     sorcerous-burst, starry-wisp]
              with: {name: Repelling Blast 2, when: hits, if: *can_repel, do: {push: 10, or_less: true}}
            - name: Eldritch Spear 2
              after: eldritch-spear
              pick: eldritch-spear-2
              from: [poison-spray, fire-bolt, ray-of-frost, sorcerous-burst, starry-wisp, acid-splash, sacred-flame,
                     vicious-mockery]
              with: {name: Eldritch Spear 2, modifiers: *spear}
            - {name: Lessons of the First Ones 2, after: lessons-of-the-first-ones, gives: {origin_feats: 1}}
      2:
        - name: Magical Cunning
          kind: action
          requires: [{at_least: [{of: left, in: cunning-rite}, 1]}, lacks_pact_slot]
          ruling: In a fight, the rite takes the action of ten turns in a row.
          do:
            - {effect: rite, stacks: true, count: 1, until: source_turn_end}
            - if: {at_least: [{of: count, in: rite}, 10]}
              then:
                - {end_effect: rite}
                - {expend: 1, of: cunning-rite}
                - recover_pact_slots: {by: class_level, rows: {2: 1, 11: 2, 20: 4}}
        - {name: Cunning Rite, uses: 1}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      9: {name: Contact Patron, gives: {spells: [{spell: contact-other-plane, uses: 1}, contact-other-plane]}}
      11:
        name: Mystic Arcanum
        gives: {learns: {lists: warlock, spells: 1, level: 6, free: {uses: 1}, defaults: [circle-of-death, eyebite]}}
      13:
        name: Mystic Arcanum
        gives: {learns: {lists: warlock, spells: 1, level: 7, free: {uses: 1}, defaults: [finger-of-death, forcecage]}}
      15:
        name: Mystic Arcanum
        gives: {learns: {lists: warlock, spells: 1, level: 8, free: {uses: 1}, defaults: [befuddlement]}}
      17:
        name: Mystic Arcanum
        gives: {learns: {lists: warlock, spells: 1, level: 9, free: {uses: 1}, defaults: [power-word-kill]}}
      19: {gives: {boons: 1}}
    subclass:
      id: fiend-patron
      name: Fiend Patron
      also: [fiend]
      levels:
        3:
          - name: Dark One's Blessing
            triggers:
              - when: deals_damage
                if: [dropped, enemy, {hp_at_most: 0}, {not: object}]
                do: &blessing {to: self, do: {temp_hp: {of: [cha, class_level], at_least: 1}}}
              - when: deals_damage
                whose: others
                if: [dropped, {other: [{hp_at_most: 0}, {not: object}, {source: [enemy, {within: 10}]}]}]
                do: *blessing
          - {name: Fiend Spells, gives: {spells: [burning-hands, command, scorching-ray, suggestion]}}
        5: {name: Fiend Spells, gives: {spells: [fireball, stinking-cloud]}}
        6:
          - name: Dark One's Own Luck
            uses: {of: cha, at_least: 1}
            when: [fails_roll, rolls_dice]
            if: [{roll: [save, check]}, {any: [{at: fails_roll}, {roll: initiative}, low_die]}]
            do: {add_to_roll: 1d10}
        7: {name: Fiend Spells, gives: {spells: [fire-shield, wall-of-fire]}}
        9: {name: Fiend Spells, gives: {spells: [geas, insect-plague]}}
        10:
          - pick: fiendish-resilience
            from: [bludgeoning, piercing, slashing, fire, acid, cold, lightning, necrotic, poison, psychic, radiant,
                   thunder]
            with: {name: Fiendish Resilience, gives: {resistances: [chosen]}}
        14:
          - name: Hurl Through Hell
            uses: 1
            once_a_turn: true
            when: hits
            if: alive
            do:
              save: cha
              dc: {of: [cha, proficiency], plus: 8}
              fail:
                - {if: {not: {type: fiend}}, then: {damage: 8d10 psychic}}
                - {effect: in-hell, also: incapacitated, until: source_turn_end, modifiers: {rule: away}}
          - name: Restore Hurl Through Hell
            requires: [has_pact_slot, {not: {at_least: [{of: left, in: hurl-through-hell}, 1]}}]
            do: [spend_pact_slot, {expend: -1, of: hurl-through-hell}]
