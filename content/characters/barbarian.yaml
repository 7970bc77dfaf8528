classes:
  - name: Barbarian
    hit_die: 12
    primary: [str]
    first:
      gives:
        saves: [str, con]
        skills: 2
        skill_list: &skills [animal-handling, athletics, intimidation, nature, perception, survival]
        armor: [light, medium, shield]
        weapons: [simple, martial]
    later:
      gives: {armor: [shield], weapons: [martial]}
    defaults:
      species: human
      background: soldier
      abilities: [str, con, dex, wis, cha, int]
      skills: [athletics, perception, survival, stealth, acrobatics]
      feats: [alert, ability-score-improvement, boon-of-irresistible-offense]
      armor: {1: none, 2: scale-mail, 5: half-plate-armor, 20: none}
      shield: false
      weapons: [greataxe, javelin]
    levels:
      1:
        - gives: {melee_masteries: {by: class_level, rows: {1: 2, 4: 3, 10: 4}}}
        - {name: Unarmored Defense, not_wearing: [light, medium, heavy], gives: {base_ac: [dex, con]}}
        - name: Rage
          kind: bonus_action
          uses: &rages {by: class_level, rows: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}}
          recovers: one
          requires: [{not: {wears: heavy}}, {not: {under: rage}}]
          do:
            - break_concentration
            - effect: rage
              rounds: 100
              while:
                any:
                  - not: {has: incapacitated}
                  - [&persistent {at_least: [class_level, 15]}, {not: {has: unconscious}}]
              modifiers:
                - resistance: [bludgeoning, piercing, slashing]
                - bonus: &rage_damage {by: class_level, rows: {1: 2, 9: 3, 16: 4}}
                  to: damage
                  if: &by_strength [{any: [weapon, unarmed]}, {roll: attack}, {ability: str}]
                - {advantage: [check, save], if: {ability: str}}
                - rule: no_spells
              # The count is 1 once this turn has done enough to keep the Rage going.
              count: 1
              triggers:
                - when: attacks
                  if: [{self: its_turn}, enemy]
                  do: &extend {count: {less: count, plus: 1}}
                - when: saves
                  whose: others
                  if: [{self: its_turn}, enemy, {other: is_source}]
                  do: *extend
                - when: turn_end
                  if: {not: *persistent}
                  do: {if: {at_least: [count, 1]}, then: {count: -1}, else: end}
              actions:
                - {name: Extend Rage, cost: bonus, requires: {not: *persistent}, do: *extend}
      2:
        - name: Danger Sense
          requires: {not: {has: incapacitated}}
          modifiers: {advantage: save, if: {ability: dex}}
        - name: Reckless Attack
          once_a_turn: true
          requires: its_turn
          do: &reckless
            to: self
            do:
              effect: reckless-attack
              until: source_turn_start
              modifiers: [{advantage: attack, if: {ability: str}}, {advantage: attacked}]
        - {name: Reckless Attack, when: aiming, requires: its_turn, spends: reckless-attack, do: *reckless}
        # The turn's first attack roll is the last chance to be reckless.
        - {name: First Attack Roll, spends: reckless-attack, triggers: {when: attacks, do: {expend: 0}}}
      3:
        - name: Primal Knowledge
          gives: {skills: 1, skill_list: *skills}
          requires: {under: rage}
          ruling: It uses Strength for these checks unless the usual ability has the better modifier.
          modifiers:
            - bonus: {of: str, less: dex}
              to: check
              if: &for_dex [{skill: [acrobatics, stealth]}, {at_least: [str, dex]}]
            - bonus: {of: str, less: wis}
              to: check
              if: &for_wis [{skill: [perception, survival]}, {at_least: [str, wis]}]
            - bonus: {of: str, less: cha}
              to: check
              if: &for_cha [{skill: intimidation}, {at_least: [str, cha]}]
            - {advantage: check, if: &primal {any: [*for_dex, *for_wis, *for_cha]}}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5:
        - gives: {attacks: 2}
        - {name: Fast Movement, not_wearing: heavy, gives: {speed: 10}}
      7:
        - {name: Feral Instinct, modifiers: {advantage: initiative}}
        - name: Instinctive Pounce
          triggers: {when: uses, if: {using: rage}, do: {move: {of: speed, over: 2}}}
      9:
        - name: Brutal Strike
          when: aiming
          once_a_turn: true
          if: [{self: [its_turn, {under: reckless-attack}]}, {ability: str}, {not: had_disadvantage}]
          do:
            to: self
            do:
              effect: brutal-strike
              until: this_turn_ends
              ends_on: [aiming, attacks]
              count: {by: class_level, rows: {9: 1, 17: 2}} # the blows left to choose
              modifiers: {rule: forgoes_advantage}
              triggers:
                when: hitting
                do: {extra_damage: {by: class_level, rows: {9: 1d10, 17: 2d10}, type: same}}
        - name: Forceful Blow
          when: hits
          if: &blow_left [alive, {self: {under: brutal-strike}}, {at_least: [{of: count, in: brutal-strike}, 1]}]
          do:
            - &one_blow {to: self, do: {count: -1, in: brutal-strike}}
            - push: 15
            - {move: {of: speed, over: 2}, safely: true, toward_target: true}
        - name: Hamstring Blow
          when: hits
          if: *blow_left
          do:
            - *one_blow
            - end_effect: hamstrung
            - {effect: hamstrung, until: source_turn_start, modifiers: {speed: -15}}
      11:
        # Its uses only count the tries since a rest; the last has a DC of 55.
        - name: Relentless Rage
          uses: 10
          recovers: short
          triggers:
            when: dropping
            if: [{self: {under: rage}}, {not: outright}]
            do:
              to: self
              do: {save: con, dc: {of: left, times: -5, plus: 55}, success: {survive: {of: class_level, times: 2}}}
      13:
        - name: Staggering Blow
          when: hits
          if: *blow_left
          ruling: The Disadvantage waits for the next save, however late that comes.
          do:
            - *one_blow
            - {effect: staggered, until: source_turn_start, modifiers: {rule: no_opportunity_attacks}}
            - {effect: reeling, ends_on: saves, modifiers: {disadvantage: save}}
        - name: Sundering Blow
          when: hits
          if: *blow_left
          do:
            - *one_blow
            - end_effect: sundered
            - effect: sundered
              until: source_turn_start
              modifiers: {bonus: 5, to: attacked, if: {not: is_source}}
              triggers: {when: attacked, if: {not: is_source}, do: end}
      15:
        - name: Persistent Rage
          uses: 1
          when: start
          if: [rolled_initiative, {not: {at_least: [{of: left, in: rage}, *rages]}}]
          do: {expend: -6, of: rage}
      18:
        - name: Indomitable Might
          # In a modifier `str_score` is the other party's, so the score is made from the modifier, even or odd.
          modifiers:
            - least_total: {of: str, times: 2, plus: 10}
              to: [check, save]
              if: &mighty {any: [{ability: str}, [{self: {under: rage}}, *primal]]}
            - least_total: &odd_score {of: str, times: 2, plus: 11}
              to: [check, save]
              if: [*mighty, {self: {at_least: [str_score, *odd_score]}}]
      19: {gives: {boons: 1}}
      20: {name: Primal Champion, gives: {raises: {str: 4, con: 4}, up_to: 25}}
    subclass:
      id: berserker
      name: Path of the Berserker
      levels:
        3:
          - name: Frenzy
            once_a_turn: true
            triggers:
              when: hitting
              if: [{self: [its_turn, {under: rage}, {under: reckless-attack}]}, *by_strength]
              do: {extra_damage: {each: 1d6, per: *rage_damage, type: same}}
        6:
          - name: Mindless Rage
            requires: {under: rage}
            modifiers: {condition_immunity: [charmed, frightened]}
            triggers: {when: uses, if: {using: rage}, do: {to: self, do: {remove: [charmed, frightened]}}}
        10:
          - name: Retaliation
            kind: reaction
            when: damaged
            if: [alive, {within: 5}, {not: is_self}]
            do: {use: melee, same_target: true}
        14:
          - name: Intimidating Presence
            kind: bonus_action
            uses: 1
            area: {emanation: 30}
            choose: foes
            do:
              save: wis
              dc: {of: [str, proficiency], plus: 8}
              fail: {condition: frightened, rounds: 10, repeat_save: turn_end}
          - name: Restore Intimidating Presence
            spends: rage
            requires: {not: {at_least: [{of: left, in: intimidating-presence}, 1]}}
            do: {expend: -1, of: intimidating-presence}
