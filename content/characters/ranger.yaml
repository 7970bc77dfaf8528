classes:
  - name: Ranger
    hit_die: 10
    primary: [dex, wis]
    first:
      gives:
        saves: [str, dex]
        skills: 3
        skill_list: &skills [animal-handling, athletics, insight, investigation, nature, perception, stealth, survival]
        armor: [light, medium, shield]
        weapons: [simple, martial]
    later:
      gives: {skills: 1, skill_list: *skills, armor: [light, medium, shield], weapons: [martial]}
    casting:
      ability: wis
      progression: half
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    defaults:
      species: human
      background: criminal
      abilities: [dex, wis, con, str, int, cha]
      skills: [perception, survival, athletics, insight, nature, acrobatics]
      feats: [defense, savage-attacker, ability-score-improvement, boon-of-combat-prowess]
      armor: studded-leather-armor
      shield: false
      weapons: [longbow, shortsword, scimitar]
      ammunition: {1: 40, 5: 80}
      spells: [cure-wounds, ensnaring-strike, spike-growth, conjure-animals, conjure-woodland-beings,
               greater-restoration, revivify, entangle, lesser-restoration, stoneskin, aid, goodberry, longstrider,
               dispel-magic, freedom-of-movement, barkskin, protection-from-energy, fog-cloud]
      styles: {ranged: archery, two-handed: great-weapon-fighting, light: two-weapon-fighting}
    levels:
      1:
        - gives: {masteries: 2}
        - name: Favored Enemy
          gives:
            spells:
              - {spell: hunters-mark, uses: {by: class_level, rows: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}}}
              - hunters-mark
      2:
        - {name: Deft Explorer, gives: {expertise: 1}}
        - pick: ranger-style
          from:
            - {name: Feat, gives: {styles: 1}}
            - name: Druidic Warrior
              gives: {learns: {lists: druid, cantrips: 2, defaults: [starry-wisp, guidance, shillelagh, resistance]}}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5: {gives: {attacks: 2}}
      6:
        - name: Roving
          modifiers: [{gains_speed: climb}, {gains_speed: swim}]
          with: {name: Roving, not_wearing: heavy, gives: {speed: 10}}
      9: {gives: {expertise: 2}}
      10:
        - name: Tireless
          kind: action
          magical: true
          uses: &by_wisdom {of: wis, at_least: 1}
          do: {temp_hp: {amount: 1d8, of: wis, at_least: 1}}
        - name: Tireless Rest
          triggers: {when: uses, if: {using: short-rest}, do: {to: self, do: {exhaust: -1}}}
      13:
        - name: Relentless Hunter
          modifiers: {succeeds: concentration, if: {self: {concentrating: hunters-mark}}}
      14:
        - name: Nature's Veil
          kind: bonus_action
          magical: true
          uses: *by_wisdom
          do: {condition: invisible, until: source_turn_end}
      17:
        - {name: Precise Hunter, modifiers: {advantage: attack, if: {put_under: quarry}}}
      18: {name: Feral Senses, gives: {senses: {blindsight: 30}}}
      19: {gives: {boons: 1}}
      20:
        - name: Foe Slayer
          triggers: {when: hitting, if: {put_under: quarry}, do: {extra_damage: 1d10 force}}
    subclass:
      id: hunter
      name: Hunter
      levels:
        3:
          - name: Hunter's Lore
            triggers:
              when: uses
              if: [{using: [hunters-mark, move-hunters-mark]}, {put_under: quarry}]
              do: {effect: studied, while: {under: quarry}, modifiers: {rule: defenses_known}}
          - pick: hunters-prey
            from:
              - name: Colossus Slayer
                once_a_turn: true
                triggers: {when: hitting, if: [weapon, wounded], do: {extra_damage: 1d8 same}}
              - name: Horde Breaker
                when: attacks
                once_a_turn: true
                if: [weapon, {self: [its_turn, {not: {rule: one_attack}}]}]
                range: 600
                target_if:
                  - enemy
                  - other: {within: 5}
                  - not: {any: [is_other, {put_under: already-attacked}]}
                  - any: [in_reach, ranged]
                do: attack_again
                with:
                  name: Horde Breaker Tally
                  triggers: {when: attacks, if: {self: its_turn}, do: {effect: already-attacked, until: this_turn_ends}}
        7:
          - pick: defensive-tactics
            from:
              - name: Multiattack Defense
                triggers:
                  when: struck
                  do: {effect: read, until: this_turn_ends, modifiers: {disadvantage: attack, if: is_source}}
              - {name: Escape the Horde, modifiers: {disadvantage: attacked, if: opportunity}}
        11:
          - name: Superior Hunter's Prey
            when: deals_damage
            once_a_turn: true
            if: {any: [{put_under: quarry}, [{not: alive}, {self: {under: struck-quarry}}]]}
            range: 10000
            sight: true
            target_if: [{not: is_other}, {other: {within: 30}}]
            do: {damage: {by: class_level, rows: {11: 1d6, 20: 1d10}, type: force}}
          # The dead bear no mark, so this notes it before the blow lands.
          - name: Superior Hunter's Prey Tally
            triggers:
              when: taking_damage
              whose: others
              if: {other: is_source}
              do:
                if: {put_under: quarry}
                then: {to: self, do: {effect: struck-quarry, until: this_turn_ends}}
                else: {to: self, do: {end_effect: struck-quarry}}
        15:
          - name: Superior Hunter's Defense
            kind: reaction
            when: taking_damage
            do:
              to: self
              do:
                - if: {damage_type: acid}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: acid}}
                - if: {damage_type: bludgeoning}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: bludgeoning}}
                - if: {damage_type: cold}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: cold}}
                - if: {damage_type: fire}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: fire}}
                - if: {damage_type: force}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: force}}
                - if: {damage_type: lightning}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: lightning}}
                - if: {damage_type: necrotic}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: necrotic}}
                - if: {damage_type: piercing}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: piercing}}
                - if: {damage_type: poison}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: poison}}
                - if: {damage_type: psychic}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: psychic}}
                - if: {damage_type: radiant}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: radiant}}
                - if: {damage_type: slashing}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: slashing}}
                - if: {damage_type: thunder}
                  then: {effect: braced, until: this_turn_ends, modifiers: {resistance: thunder}}
