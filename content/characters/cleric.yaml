classes:
  - name: Cleric
    hit_die: 8
    primary: [wis]
    first:
      gives:
        saves: [wis, cha]
        skills: 2
        skill_list: [history, insight, medicine, persuasion, religion]
        armor: [light, medium, shield]
        weapons: [simple]
    later:
      gives: {armor: [light, medium, shield]}
    casting:
      ability: wis
      progression: full
      cantrips: {1: 3, 4: 4, 10: 5}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19,
                 18: 20, 19: 21, 20: 22}
    defaults:
      species: human
      background: acolyte
      abilities: [wis, con, dex, str, cha, int]
      skills: [medicine, perception, persuasion, history]
      feats: [alert, ability-score-improvement, boon-of-fate]
      armor: {1: chain-shirt, 3: scale-mail, 5: breastplate}
      shield: true
      weapons: [mace]
      spells: [sacred-flame, guidance, spare-the-dying, light, thaumaturgy, resistance, mending,
               healing-word, guiding-bolt, bless, cure-wounds, spirit-guardians, spiritual-weapon,
               mass-heal, power-word-heal, sunburst, holy-aura, fire-storm, divine-word, heal, harm, blade-barrier,
               flame-strike, insect-plague, banishment, guardian-of-faith, dispel-magic, hold-person, inflict-wounds,
               command, blindness-deafness, shield-of-faith, beacon-of-hope, bane, sanctuary]
      precast: {9: [death-ward]}
    levels:
      1:
        - pick: divine-order
          from:
            - {name: Protector, gives: {armor: [heavy], weapons: [martial]}}
            - name: Thaumaturge
              gives: {learns: {lists: cleric, cantrips: 1, defaults: [light, thaumaturgy, resistance, mending]}}
              modifiers: {bonus: {of: wis, at_least: 1}, to: check, if: {skill: [arcana, religion]}}
      2:
        - {name: Channel Divinity, uses: {by: class_level, rows: {2: 2, 6: 3, 18: 4}}, recovers: one}
        - name: Divine Spark
          kind: action
          magical: true
          spends: channel-divinity
          range: 30
          sight: true
          options:
            - option: heal
              do: {heal: {of: wis, by: class_level, rows: &spark {2: 1d8, 7: 2d8, 13: 3d8, 18: 4d8}}}
            - option: radiant
              do: &burn
                save: con
                dc: spell_dc
                damage: {of: wis, by: class_level, rows: *spark, type: chosen}
                half: true
            - {option: necrotic, do: *burn}
        - name: Turn Undead
          kind: action
          magical: true
          spends: channel-divinity
          area: {emanation: 30}
          choose: foes
          if: {type: undead}
          do:
            save: wis
            dc: spell_dc
            fail: &turned
              effect: turned
              condition: [frightened, incapacitated]
              rounds: 10
              ends_on: damaged
              while: {source: [alive, {not: {has: incapacitated}}]}
              triggers: {when: turn_start, do: [{compel: retreat}, {spend: movement}]}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}}
      5:
        # Sear Undead. The damage comes first, so that it does not end the turning.
        - name: Turn Undead
          kind: action
          magical: true
          spends: channel-divinity
          area: {emanation: 30}
          choose: foes
          if: {type: undead}
          do: {save: wis, dc: spell_dc, damage: {each: 1d8, per: {of: wis, at_least: 1}, type: radiant}, fail: *turned}
      7:
        - pick: blessed-strikes
          from:
            - name: Potent Spellcasting
              with:
                - name: Potent Cleric Cantrips
                  modifiers:
                    bonus: wis
                    to: damage
                    if: &cantrip [{spell_of: cleric}, cantrip]
                - name: Improved Blessed Strikes
                  from_level: 14
                  when: deals_damage
                  if: *cantrip
                  target: any
                  range: 60
                  do: {temp_hp: {of: wis, times: 2}}
            - name: Divine Strike
              when: hitting
              once_a_turn: true
              if: [{weapon_is: [simple, martial]}, {self: its_turn}]
              options: [radiant, necrotic]
              do: {extra_damage: {by: class_level, rows: {7: 1d8, 14: 2d8}, type: chosen}}
      10:
        - name: Divine Intervention
          kind: action
          uses: 1
          magical: true
          requires: {not: {under: unanswered}}
          ruling: The spell is the Cleric's next command, and costs nothing more.
          do:
            effect: intervening
            until: this_turn_ends
            ends_on: casting
            actions:
              - name: Intervening Spell
                cost: free
                without: m
                at_once: true
                menu: true
                casts: [
                  guidance, light, resistance, sacred-flame, spare-the-dying, bane, bless, command, cure-wounds,
                  guiding-bolt, healing-word, inflict-wounds, protection-from-evil-and-good, sanctuary, shield-of-faith,
                  aid, blindness-deafness, calm-emotions, continual-flame, enhance-ability, hold-person,
                  lesser-restoration, prayer-of-healing, protection-from-poison, silence, spiritual-weapon,
                  warding-bond, animate-dead, beacon-of-hope, bestow-curse, daylight, dispel-magic, glyph-of-warding,
                  magic-circle, mass-healing-word, meld-into-stone, protection-from-energy, remove-curse, revivify,
                  spirit-guardians, water-walk, aura-of-life, banishment, control-water, death-ward,
                  freedom-of-movement, guardian-of-faith, contagion, dispel-evil-and-good, flame-strike,
                  greater-restoration, hallow, insect-plague, mass-cure-wounds, raise-dead,
                  thaumaturgy, create-or-destroy-water, gentle-repose, stone-shape, geas, mending]
              - {name: Intervening Wish, cost: free, requires: {carries: greater-divine-intervention}, casts: wish}
      19: {gives: {boons: 1}}
      20:
        - name: Greater Divine Intervention
          triggers:
            when: casting
            if: [{using: wish}, {under: intervening}]
            do:
              effect: unanswered
              count: 2d4
              triggers:
                when: uses
                if: {using: long-rest}
                do: [{count: -1}, {if: {not: {at_least: [count, 1]}}, then: end}]
    subclass:
      id: life
      name: Life Domain
      levels:
        3:
          - gives: {spells: [aid, bless, cure-wounds, lesser-restoration]}
          - {name: Disciple of Life, modifiers: {bonus: {of: slot, plus: 2}, to: healing, if: slotted}}
          - name: Preserve Life
            kind: action
            magical: true
            spends: channel-divinity
            area: {emanation: 30}
            choose: allies
            if: bloodied
            ruling: >-
              Each gets all that it can take, or the command's `amount`, in the order named, or else from the one with
              the fewest Hit Points up.
            do: {heal: {of: class_level, times: 5}, shared: true, to_half: true}
        5: {gives: {spells: [mass-healing-word, revivify]}}
        6:
          - name: Blessed Healer
            triggers:
              - {when: casting, do: {end_effect: healed-another}}
              - when: healed
                whose: others
                if: [slotted, {other: is_source}]
                do: {to: self, do: {effect: healed-another, until: this_turn_ends}}
              - when: casts
                if: {under: healed-another}
                do: [{end_effect: healed-another}, {heal: {of: slot, plus: 2}}]
        7: {gives: {spells: [aura-of-life, death-ward]}}
        9: {gives: {spells: [greater-restoration, mass-cure-wounds]}}
        17: {name: Supreme Healing, modifiers: {rule: highest_healing}}
