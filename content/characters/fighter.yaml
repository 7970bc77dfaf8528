classes:
  - name: Fighter
    hit_die: 10
    primary: [str, dex]
    either: true
    first:
      gives:
        saves: [str, con]
        skills: 2
        skill_list: [acrobatics, animal-handling, athletics, history, insight, intimidation, persuasion, perception,
                     survival]
        armor: [light, medium, heavy, shield]
        weapons: [simple, martial]
    later:
      gives: {armor: [light, medium, shield], weapons: [martial]}
    defaults:
      species: human
      background: soldier
      abilities: [str, con, dex, wis, cha, int]
      skills: [athletics, perception, acrobatics, insight, survival]
      feats: [defense, archery, skilled, ability-score-improvement, boon-of-combat-prowess]
      armor: {1: chain-mail, 4: splint-armor, 6: plate-armor}
      shield: true
      weapons: [longsword, javelin]
      styles: {ranged: archery, two-handed: great-weapon-fighting, light: two-weapon-fighting}
    levels:
      1:
        - gives: {styles: 1, masteries: {by: class_level, rows: {1: 3, 4: 4, 10: 5, 16: 6}}}
        - name: Second Wind
          kind: bonus_action
          uses: {by: class_level, rows: {1: 2, 4: 3, 10: 4}}
          recovers: one
          do: {heal: {amount: 1d10, of: class_level}}
      2:
        - name: Action Surge
          uses: {by: class_level, rows: {2: 1, 17: 2}}
          recovers: short
          once_a_turn: true
          do: {regain: action}
        - name: Tactical Mind
          when: fails_roll
          if: {roll: check}
          spends: second-wind
          do:
            - add_to_roll: 1d10
            - {if: {failed_by: 1}, then: {expend: -1, of: second-wind}}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 6: 2, 8: 3, 12: 4, 14: 5, 16: 6}}}}
      5:
        - gives: {attacks: {by: class_level, rows: {5: 2, 11: 3, 20: 4}}}
        - name: Tactical Shift
          triggers: {when: uses, if: {using: second-wind}, do: &slip_away {move: {of: speed, over: 2}, safely: true}}
      9:
        - name: Indomitable
          uses: {by: class_level, rows: {9: 1, 13: 2, 17: 3}}
          when: fails_roll
          if: {roll: save}
          do: {reroll: class_level}
        - name: Tactical Master
          when: aiming
          if: [{mastery: [cleave, graze, nick, push, sap, slow, topple, vex]}, {not: {through: nick}}]
          options:
            - option: sap
              do:
                to: self
                do:
                  effect: tactical-master
                  until: this_turn_ends
                  ends_on: aiming
                  triggers:
                    when: hits
                    do: {effect: sapped, until: source_turn_start, ends_on: attacks, modifiers: {disadvantage: attack}}
            - option: push
              do:
                to: self
                do:
                  effect: tactical-master
                  until: this_turn_ends
                  ends_on: aiming
                  triggers: {when: hits, if: {size_at_most: large}, do: {push: 10}}
            - option: slow
              do:
                to: self
                do:
                  effect: tactical-master
                  until: this_turn_ends
                  ends_on: aiming
                  triggers:
                    when: hits
                    if: {at_least: [damage, 1]}
                    do:
                      - end_effect: slowed-by-weapon
                      - {effect: slowed-by-weapon, until: source_turn_start, modifiers: {speed: -10}}
      13:
        - name: Studied Attacks
          triggers:
            when: attacks
            if: [missed, {not: is_self}, {not: object}]
            do:
              effect: studied
              until: source_turn_end
              modifiers: {advantage: attacked, if: is_source}
              triggers: {when: attacked, if: is_source, do: end}
      19: {gives: {boons: 1}}
    subclass:
      id: champion
      name: Champion
      levels:
        3:
          - name: Improved Critical
            modifiers: {critical_from: 19, if: {any: [weapon, unarmed]}}
          - name: Remarkable Athlete
            modifiers:
              - advantage: initiative
              - {advantage: check, if: {skill: athletics}}
            triggers: {when: hits, if: critical, do: *slip_away}
        7: {name: Additional Fighting Style, gives: {styles: 1}}
        10:
          # A Human's own takes the place of this one, which starts spent.
          - name: Heroic Inspiration
            uses: 1
            when: [fails_roll, rolls_dice]
            options:
              - {option: failure, if: {at: fails_roll}, do: {reroll: 0}}
              - {option: low-die, if: low_die, do: reroll_die}
            triggers: {when: start, if: rolled_initiative, do: {expend: 1}}
          - {name: Heroic Damage, spends: heroic-inspiration, when: rolls_damage, if: low_die, do: reroll_die}
          - {name: Heroic Gamble, spends: heroic-inspiration, when: rolls_dice, if: {not: low_die}, do: gamble}
          - name: Heroic Warrior
            triggers: {when: turn_start, do: {expend: -1, of: heroic-inspiration}}
        15:
          - name: Superior Critical
            modifiers: {critical_from: 18, if: {any: [weapon, unarmed]}}
        18:
          - name: Survivor
            modifiers: [{advantage: death_save}, {death_save_from: 18}]
            triggers: {when: turn_start, if: [bloodied, {not: {hp_at_most: 0}}], do: {heal: {of: con, plus: 5}}}
