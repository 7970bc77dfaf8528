classes:
  - name: Rogue
    hit_die: 8
    primary: [dex]
    first:
      gives:
        saves: [dex, int]
        skills: 4
        skill_list: &skills [acrobatics, athletics, deception, insight, intimidation, investigation, perception,
                             persuasion, sleight-of-hand, stealth]
        armor: [light]
        weapons: [simple, [martial, finesse], [martial, light]]
    later:
      gives: {skills: 1, skill_list: *skills, armor: [light]}
    defaults:
      species: human
      background: criminal
      abilities: [dex, con, wis, int, cha, str]
      skills: [stealth, perception, acrobatics, insight, investigation, athletics, deception]
      feats: [savage-attacker, ability-score-improvement, boon-of-combat-prowess]
      armor: {1: leather-armor, 2: studded-leather-armor}
      shield: false
      weapons: {1: [shortbow, dagger, shortsword], 2: [shortbow, scimitar, shortsword]}
      ammunition: 40
    levels:
      1:
        - gives: {expertise: {by: class_level, rows: {1: 2, 6: 4}}, masteries: 2}
        - {name: Thieves' Cant, support: no_combat_effect}
        - name: Sneak Attack
          when: hitting
          once_a_turn: true
          if: &opening
            - weapon_is: [finesse, ranged]
            - any: [had_advantage, [{ally_near: 5}, {not: had_disadvantage}]]
          do: {extra_damage: {each: 1d6, per: {of: class_level, over: 2, round_up: true}, type: same}}
      2: {like: cunning-action, name: Cunning Action, kind: bonus_action}
      3:
        - name: Steady Aim
          kind: bonus_action
          requires: {not: has_moved}
          do:
            - {effect: steady-aim, until: this_turn_ends, ends_on: attacks, modifiers: {advantage: attack}}
            - {effect: standing-still, until: this_turn_ends, modifiers: {rule: speed_zero}}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 10: 3, 12: 4, 16: 5}}}}
      5:
        # Declares a second effect, just before Sneak Attack is offered. Its count is the dice that it costs.
        - name: Improved Cunning Strike
          from_level: 11
          when: hitting
          if: *opening
          spends: sneak-attack
          points: 0
          options:
            - option: trip
              do: &owe_1
                to: self
                do:
                  - &mark {effect: chosen, tags: cunning-strike, until: this_turn_ends}
                  - {effect: dice-owed, tags: cunning-strike, count: 1}
            - {option: withdraw, do: *owe_1}
            - {option: poison, requires: &has_kit {carries: poisoners-kit}, do: *owe_1}
            - {option: stealth-attack, requires: &lurking [hidden, {carries: supreme-sneak}], do: *owe_1}
            - option: daze
              requires: &devious {at_least: [class_level, 14]}
              do: {to: self, do: [*mark, {effect: dice-owed, tags: cunning-strike, count: 2}]}
            - option: obscure
              requires: *devious
              do: {to: self, do: [*mark, {effect: dice-owed, tags: cunning-strike, count: 3}]}
            - option: knock-out
              requires: *devious
              do: {to: self, do: [*mark, {effect: dice-owed, tags: cunning-strike, count: 6}]}
        # Each option but the first is a Cunning Strike effect.
        - name: Sneak Attack
          when: hitting
          once_a_turn: true
          if: *opening
          options:
            - option: damage
              do:
                - extra_damage:
                    each: 1d6
                    per: &dice {of: class_level, over: 2, round_up: true, each: -1, per: {of: count, in: dice-owed}}
                    type: same
                - &paid {to: self, do: {end_effect: dice-owed}}
            - option: trip
              requires: &not_twice {not: {under: chosen}}
              do: &pay_1
                - extra_damage: {each: 1d6, per: {each: *dice, per: 1, plus: -1}, type: same}
                - &paid_for {to: self, do: [*mark, {end_effect: dice-owed}]}
            - {option: withdraw, requires: *not_twice, do: *pay_1}
            - {option: poison, requires: [*has_kit, *not_twice], do: *pay_1}
            - {option: stealth-attack, requires: [*lurking, *not_twice], do: *pay_1}
            - option: daze
              requires: [*devious, *not_twice, {at_least: [*dice, 2]}]
              do: [{extra_damage: {each: 1d6, per: {each: *dice, per: 1, plus: -2}, type: same}}, *paid_for]
            - option: obscure
              requires: [*devious, *not_twice, {at_least: [*dice, 3]}]
              do: [{extra_damage: {each: 1d6, per: {each: *dice, per: 1, plus: -3}, type: same}}, *paid_for]
            - option: knock-out
              requires: [*devious, *not_twice, {at_least: [*dice, 6]}]
              do: [{extra_damage: {each: 1d6, per: {each: *dice, per: 1, plus: -6}, type: same}}, *paid_for]
        - name: Cunning Strike
          triggers:
            when: hits
            if: {self: {under: cunning-strike}}
            do:
              - {if: {self: {under: dice-owed}}, then: &done {to: self, do: {end_effect: cunning-strike}}}
              - if: {self: {under: poison}}
                then:
                  save: con
                  dc: &dc {of: [dex, proficiency], plus: 8}
                  fail: {condition: poisoned, rounds: 10, repeat_save: turn_end}
              - if: {self: {under: daze}}
                then:
                  save: con
                  dc: *dc
                  fail:
                    effect: dazed
                    until: target_turn_end
                    modifiers: [{rule: action_or_bonus}, {rule: action_or_move}]
              - if: {self: {under: knock-out}}
                then:
                  save: con
                  dc: *dc
                  fail: {condition: unconscious, rounds: 10, ends_on: damaged, repeat_save: turn_end}
              - if: [{self: {under: trip}}, {size_at_most: large}]
                then: {save: dex, dc: *dc, fail: {condition: prone}}
              - if: {self: {under: obscure}}
                then: {save: dex, dc: *dc, fail: {condition: blinded, until: target_turn_end}}
              - if: {self: {under: stealth-attack}}
                then:
                  to: self
                  do: {effect: daring, until: this_turn_ends, triggers: {when: turn_end, if: {not: behind_cover}, do: reveal}}
              - if: {self: {under: withdraw}}
                then: [*done, {move: {of: speed, over: 2}, safely: true}]
                else: *done
        - name: Uncanny Dodge
          kind: reaction
          when: taking_damage
          if: [{roll: attack}, seen]
          do: halve_damage
      7:
        - evasion
        - {name: Reliable Talent, modifiers: {least_roll: 10, to: check, if: proficient}}
      15: {name: Slippery Mind, gives: {saves: [wis, cha]}}
      18:
        - name: Elusive
          requires: {not: {has: incapacitated}}
          modifiers: {rule: denies_advantage}
      19: {gives: {boons: 1}}
      20:
        - {name: Stroke of Luck, uses: 1, recovers: short, when: fails_roll, do: {reroll: 0, shows: 20}}
    subclass:
      id: thief
      name: Thief
      levels:
        3:
          - {name: Fast Hands, kind: bonus_action, grants: [utilize, item]}
          - {name: Second-Story Work, modifiers: [{gains_speed: climb}, {rule: jumps_by_dex}]}
        9:
          - name: Supreme Sneak
            requires: [{under: stealth-attack}, {not: {under: dice-owed}}]
            modifiers: {rule: stays_hidden}
            ruling: As ever, it is found as soon as a foe has it in plain view, even on its way to cover.
        13: {name: Use Magic Device, gives: {attunements: 1, any_scroll: true}, modifiers: {rule: spares_charges}}
        17: {name: Thief's Reflexes, modifiers: {rule: second_first_turn}}

items:
  - name: Poisoner's Kit
    mundane: true
    with: {name: Poisoner's Kit, support: no_combat_effect}
