classes:
  - name: Monk
    hit_die: 8
    primary: [dex, wis]
    first:
      gives:
        saves: [str, dex]
        skills: 2
        skill_list: [acrobatics, athletics, history, insight, religion, stealth]
        weapons: [simple, [martial, light]]
    defaults:
      species: human
      background: criminal
      abilities: [dex, wis, con, str, int, cha]
      skills: [acrobatics, insight, perception, athletics, survival]
      feats: [savage-attacker, ability-score-improvement, boon-of-combat-prowess]
      armor: none
      shield: false
      weapons: [spear, shortbow]
    levels:
      1:
        - name: Martial Arts
          not_wearing: &any_armor [light, medium, heavy, shield]
          gives:
            attacks_with:
              weapons: [[simple, melee], [martial, melee, light]]
              unarmed: true
              ability: dex
              die: {1: 6, 5: 8, 11: 10, 17: 12}
              lapses_if: [{using: chosen}, {self: {in_hand: off_style}}]
          cost: bonus
          grants: &strikes [unarmed-strike, grapple, shove-prone, shove-away]
          # The strike stows a lone weapon of another kind with the free interaction.
          grants_if: {any: [&in_style {self: {not: {in_hand: off_style}}}, [its_turn, {free_hands: 1}, {not: {has_paid: interaction}}]]}
          with:
            - name: Grapple
              kind: action
              unarmed: true
              range: 5
              if: [{near_size: 1}, {not: held}]
              do:
                if: *in_style
                then:
                  save: [str, dex]
                  dc: &unarmed_dc {of: [dex, proficiency], plus: 8, at_least: &plain_dc {of: [str, proficiency], plus: 8}}
                  fail: {grapple: *unarmed_dc}
                else: {save: [str, dex], dc: *plain_dc, fail: {grapple: *plain_dc}}
            - name: Shove Prone
              kind: action
              unarmed: true
              range: 5
              if: {near_size: 1}
              do:
                if: *in_style
                then: {save: [str, dex], dc: *unarmed_dc, fail: {condition: prone}}
                else: {save: [str, dex], dc: *plain_dc, fail: {condition: prone}}
            - name: Shove Away
              kind: action
              unarmed: true
              range: 5
              if: {near_size: 1}
              do:
                if: *in_style
                then: {save: [str, dex], dc: *unarmed_dc, fail: {push: 5}}
                else: {save: [str, dex], dc: *plain_dc, fail: {push: 5}}
        - {name: Unarmored Defense, not_wearing: *any_armor, gives: {base_ac: [dex, wis]}}
      2:
        - {id: focus, name: Monk's Focus, uses: class_level, recovers: short}
        - name: Flurry of Blows
          kind: bonus_action
          spends: focus
          do:
            effect: flurry-of-blows
            until: this_turn_ends
            actions: {name: Flurry Strike, cost: free, uses: {by: class_level, rows: {2: 2, 10: 3}}, grants: *strikes}
        - {name: Basic Patient Defense, cost: bonus, grants: disengage}
        - name: Patient Defense
          kind: bonus_action
          spends: focus
          do:
            - &disengage {effect: disengaged, until: this_turn_ends, modifiers: {rule: never_provokes}}
            - &dodge
              effect: dodging
              until: target_turn_start
              while: [can_move, {not: {has: incapacitated}}]
              modifiers: [{disadvantage: attacked, if: seen}, {advantage: save, if: {ability: dex}}]
        - {name: Basic Step of the Wind, cost: bonus, grants: dash}
        - name: Step of the Wind
          kind: bonus_action
          spends: focus
          do: &wind_step
            - dash
            - {effect: step-of-the-wind, until: this_turn_ends, modifiers: [{rule: never_provokes}, {rule: jumps_doubled}]}
        - name: Unarmored Movement
          not_wearing: *any_armor
          gives: {speed: {by: class_level, rows: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}}}
        - name: Uncanny Metabolism
          uses: 1
          when: start
          if: [rolled_initiative, {any: [wounded, {not: {at_least: [{of: left, in: focus}, class_level]}}]}]
          do:
            - {expend: -20, of: focus}
            - heal: {by: class_level, rows: &one_die {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}, of: class_level}
      3:
        - name: Deflect Attacks
          kind: reaction
          when: taking_damage
          if: [{roll: attack}, {any: [{damage_type: [bludgeoning, piercing, slashing]}, {at_least: [class_level, 13]}]}]
          do: {reduce_damage: {amount: 1d10, of: [dex, class_level]}}
        - name: Redirect Attack
          kind: reaction
          cost: free
          when: taking_damage
          spends: focus
          sight: true
          ruling: Of several damage types, the attack's first is the one sent on.
          options:
            - option: melee
              range: 5
              if: [melee, &stopped {stopped_by: deflect-attacks}]
            - {option: ranged, range: 60, if: [ranged, *stopped]}
          do:
            save: dex
            dc: &focus_dc {of: [wis, proficiency], plus: 8}
            damage: {by: class_level, rows: &two_dice {1: 2d6, 5: 2d8, 11: 2d10, 17: 2d12}, of: dex, type: same}
      4:
        - gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}
        - name: Slow Fall
          kind: reaction
          when: taking_damage
          if: {using: falling}
          do: {reduce_damage: {of: class_level, times: 5}}
      5:
        - gives: {attacks: 2}
        - name: Stunning Strike
          when: hits
          once_a_turn: true
          spends: focus
          if: [alive, {any: [unarmed, [{weapon_is: melee}, {weapon_is: [simple, light]}]]}]
          do:
            save: con
            dc: *focus_dc
            fail: {condition: stunned, until: source_turn_start}
            success:
              - {effect: staggered, until: source_turn_start, modifiers: {rule: speed_halved}}
              - {effect: off-guard, until: source_turn_start, ends_on: attacked, modifiers: {advantage: attacked}}
      6:
        - name: Empowered Strikes
          ruling: A strike deals Force damage, unless its target has shrugged that off or the Monk uses Plain Strike.
          modifiers: {damage_as: force, if: [unarmed, {not: {shrugged_off: force}}, {self: {not: {under: plain-strike}}}]}
        - name: Plain Strike
          cost: free
          requires: {not: {under: plain-strike}}
          do: {effect: plain-strike, ends_on: attacks}
      7: [evasion]
      9:
        - name: Acrobatic Movement
          not_wearing: *any_armor
          requires: its_turn
          modifiers: [{gains_speed: climb}, {rule: walks_on_water}]
      10:
        - name: Patient Defense
          kind: bonus_action
          spends: focus
          do: [*disengage, *dodge, {temp_hp: {by: class_level, rows: *two_dice}}]
        - name: Step of the Wind
          kind: bonus_action
          spends: focus
          options:
            - {option: alone, do: *wind_step}
            - option: carry
              range: 5
              if: [ally, {size_at_most: large}]
              do: [{to: self, do: *wind_step}, {effect: borne, until: this_turn_ends, carried: true}]
        - name: Self-Restoration
          when: turn_end
          options: [charmed, frightened, poisoned]
          if: {has: chosen}
          do: {remove: chosen}
      14:
        - name: Disciplined Survivor
          gives: {saves: [str, dex, con, int, wis, cha]}
          when: fails_roll
          if: {roll: save}
          spends: focus
          do: {reroll: 0}
        - name: Disciplined Death Saves
          ruling: Proficiency in every save covers death saves.
          modifiers: {bonus: proficiency, to: death_save}
      15:
        - name: Perfect Focus
          triggers:
            when: start
            if: rolled_initiative
            do: {expend: {of: left, in: focus, plus: -4, at_most: 0}, of: focus}
      18:
        - name: Superior Defense
          when: turn_start
          if: {not: {any: [{under: superior-defense}, {has: incapacitated}]}}
          spends: focus
          points: 3
          do:
            effect: superior-defense
            rounds: 10
            while: {not: {has: incapacitated}}
            modifiers:
              resistance: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant,
                           slashing, thunder]
      19: {gives: {boons: 1}}
      20: {name: Body and Mind, gives: {raises: {dex: 4, wis: 4}, up_to: 25}}
    subclass:
      id: open-hand
      name: Warrior of the Open Hand
      levels:
        3:
          - name: Open Hand Technique
            when: hits
            if: [alive, {through: flurry-strike}]
            options:
              - {option: topple, do: {save: dex, dc: *focus_dc, fail: {condition: prone}}}
              - {option: push, do: {save: str, dc: *focus_dc, fail: {push: 15, or_less: true}}}
              - option: addle
                do: {effect: addled, until: target_turn_start, modifiers: {rule: no_opportunity_attacks}}
        6:
          - name: Wholeness of Body
            kind: bonus_action
            uses: {of: wis, at_least: 1}
            do: {heal: {by: class_level, rows: *one_die, of: wis, at_least: 1}}
        11:
          - name: Fleet Step
            once_a_turn: true
            triggers:
              when: uses
              if: {self: [its_turn, {has_paid: bonus}]}
              do:
                if: {not: {any: [{using: step-of-the-wind}, {through: basic-step-of-the-wind}]}}
                then:
                  to: self
                  do:
                    effect: fleet-step
                    until: this_turn_ends
                    actions: {name: Fleet Stride, cost: free, uses: 1, grants: [step-of-the-wind, dash]}
                    # The chance passes with whatever it does next, once a flurry is over.
                    triggers:
                      when: [uses, moved]
                      if:
                        not:
                          any:
                            - through: flurry-strike
                            - at_least: [{of: left, in: flurry-strike}, 1]
                            - [{at: uses}, {using: [stunning-strike, open-hand-technique, quivering-palm]}]
                      do: end
        17:
          - name: Quivering Palm
            when: hits
            if: [alive, unarmed, {not: {put_under: vibrations}}]
            spends: focus
            points: 4
            do: [&still {each_under: vibrations, do: {end_effect: vibrations}}, {effect: vibrations}]
          - name: End Vibrations
            kind: action
            replaces_attack: true
            requires:
              anyone:
                - put_under: vibrations
                - not: {any: [{rule: away}, {self: {rule: away}}]}
                - any: [[{rule: ethereal}, {self: {rule: ethereal}}],
                        {not: {any: [{rule: ethereal}, {self: {rule: ethereal}}]}}]
            do:
              each_under: vibrations
              do: [{save: con, dc: *focus_dc, damage: 10d12 force, half: true}, {end_effect: vibrations}]
          - {name: Still Vibrations, cost: free, requires: {anyone: {put_under: vibrations}}, do: *still}
