classes:
  - name: Bard
    hit_die: 8
    primary: [cha]
    first:
      gives: {saves: [dex, cha], skills: 3, armor: [light], weapons: [simple]}
    later:
      gives: {skills: 1, armor: [light]}
    casting:
      ability: cha
      progression: full
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19,
                 18: 20, 19: 21, 20: 22}
    defaults:
      species: human
      background: acolyte
      abilities: [cha, dex, con, wis, int, str]
      skills: [persuasion, performance, perception, acrobatics, stealth, deception, arcana]
      feats: [alert, ability-score-improvement, boon-of-spell-recall]
      armor: {1: leather-armor, 3: studded-leather-armor}
      weapons: [dagger, light-crossbow]
      spells: [vicious-mockery, starry-wisp, true-strike, light,
               healing-word, dissonant-whispers, hideous-laughter, hypnotic-pattern, shatter, hold-person,
               foresight, meteor-swarm, power-word-stun, prismatic-spray, finger-of-death, chain-lightning,
               irresistible-dance, hold-monster, mass-cure-wounds, cone-of-cold, greater-invisibility,
               phantasmal-killer, mass-healing-word, faerie-fire, sleep, cure-wounds, thunderwave, slow, dispel-magic,
               befuddlement, heat-metal, lesser-restoration, bane]
      precast: [foresight]
    levels:
      1:
        - name: Bardic Inspiration
          kind: bonus_action
          uses: &uses {of: cha, at_least: 1}
          range: 60
          if: &listens [{any: [sees, {not: {has: deafened}}]}, {not: {under: inspired}}]
          do: &inspire
            effect: inspired
            rounds: 600
            actions:
              name: Bardic Inspiration Die
              cost: free
              when: fails_roll
              do: [{add_to_roll: &die {by: class_level, rows: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}}, end]
      2:
        - gives: {expertise: {by: class_level, rows: {2: 2, 9: 4}}}
        - name: Jack of All Trades
          modifiers:
            bonus: {of: proficiency, over: 2}
            to: check
            if:
              - not: proficient
              - skill: [acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation,
                        investigation, medicine, nature, perception, performance, persuasion, religion,
                        sleight-of-hand, stealth, survival]
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5:
        - {name: Bardic Inspiration, kind: bonus_action, uses: *uses, recovers: short, range: 60, if: *listens,
           do: *inspire}
        - name: Font of Inspiration
          cost: free
          options:
            - option: slot-1
              requires: [&lacks_one {not: {at_least: [{of: left, in: bardic-inspiration}, *uses]}}, {has_slot: 1}]
              do: [{slots: -1, level: 1}, &regain {expend: -1, of: bardic-inspiration}]
            - {option: slot-2, requires: [*lacks_one, {has_slot: 2}], do: [{slots: -1, level: 2}, *regain]}
            - {option: slot-3, requires: [*lacks_one, {has_slot: 3}], do: [{slots: -1, level: 3}, *regain]}
            - {option: slot-4, requires: [*lacks_one, {has_slot: 4}], do: [{slots: -1, level: 4}, *regain]}
            - {option: slot-5, requires: [*lacks_one, {has_slot: 5}], do: [{slots: -1, level: 5}, *regain]}
            - {option: slot-6, requires: [*lacks_one, {has_slot: 6}], do: [{slots: -1, level: 6}, *regain]}
            - {option: slot-7, requires: [*lacks_one, {has_slot: 7}], do: [{slots: -1, level: 7}, *regain]}
            - {option: slot-8, requires: [*lacks_one, {has_slot: 8}], do: [{slots: -1, level: 8}, *regain]}
            - {option: slot-9, requires: [*lacks_one, {has_slot: 9}], do: [{slots: -1, level: 9}, *regain]}
      7:
        - name: Countercharm
          kind: reaction
          when: fails_save
          whose: anyone
          if: [{against: [charmed, frightened]}, {within: 30}, ally]
          do: {reroll: 0, advantage: true}
      10: {name: Magical Secrets, gives: {lists: [cleric, druid, wizard]}}
      18:
        - name: Superior Inspiration
          triggers:
            when: start
            if: rolled_initiative
            do: {expend: {of: left, in: bardic-inspiration, plus: -2, at_most: 0}, of: bardic-inspiration}
      19: {gives: {boons: 1}}
      20:
        - name: Words of Creation
          gives:
            spells:
              - {spell: power-word-heal, targets: 2, near_first: 10}
              - {spell: power-word-kill, targets: 2, near_first: 10}
    subclass:
      id: lore
      name: College of Lore
      levels:
        3:
          - {name: Bonus Proficiencies, gives: {skills: 3}}
          - name: Cutting Words
            kind: reaction
            spends: bardic-inspiration
            when: hit
            whose: anyone
            if: {self: {other: &mocked [enemy, seen, {within: 60}]}}
            do: &undercut {add_to_roll: {by: class_level, rows: {1: -1d6, 5: -1d8, 10: -1d10, 15: -1d12}}}
          - {name: Cutting Words on Damage, kind: reaction, spends: bardic-inspiration, when: rolls_damage,
             whose: others, if: *mocked, do: {reduce_damage: *die}}
          - {name: Cutting Words on a Check, kind: reaction, spends: bardic-inspiration, when: checks, whose: others,
             if: [{all: *mocked}, succeeded, {not: {roll: initiative}}], do: *undercut}
        6:
          - pick: magical-discoveries
            from:
              - name: Two Spells
                gives: {learns: {lists: &far [cleric, druid, wizard], spells: 2, defaults: [fireball, counterspell]}}
              - name: Spell and Cantrip
                gives: {learns: {lists: *far, spells: 1, cantrips: 1, defaults: [fireball, fire-bolt, ray-of-frost]}}
              - name: Two Cantrips
                gives: {learns: {lists: *far, cantrips: 2, defaults: [fire-bolt, ray-of-frost, poison-spray]}}
        14:
          - name: Peerless Skill
            when: fails_roll
            if: {roll: [attack, check]}
            spends: bardic-inspiration
            do: [{add_to_roll: *die}, {if: {not: succeeded}, then: *regain}]
