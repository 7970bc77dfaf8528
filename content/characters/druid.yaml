classes:
  - name: Druid
    hit_die: 8
    primary: [wis]
    first:
      gives:
        saves: [int, wis]
        skills: 2
        skill_list: [animal-handling, arcana, insight, medicine, nature, perception, religion, survival]
        armor: [light, shield]
        weapons: [simple]
    later:
      gives: {armor: [light, shield]}
    casting:
      ability: wis
      progression: full
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19,
                 18: 20, 19: 21, 20: 22}
    defaults:
      species: human
      background: sage
      abilities: [wis, con, dex, int, cha, str]
      skills: [perception, nature, medicine, survival, insight]
      feats: [alert, ability-score-improvement, boon-of-dimensional-travel]
      armor: {1: leather-armor, 3: studded-leather-armor}
      shield: true
      weapons: [quarterstaff]
      spells: [starry-wisp, shillelagh, poison-spray, guidance, produce-flame, spare-the-dying,
               healing-word, entangle, thunderwave, call-lightning, moonbeam,
               storm-of-vengeance, foresight, sunburst, befuddlement, fire-storm, regenerate, heal, sunbeam,
               cone-of-cold, mass-cure-wounds, ice-storm, wall-of-fire, conjure-animals, cure-wounds, hold-person,
               faerie-fire, ice-knife, flaming-sphere, spike-growth, dispel-magic, lesser-restoration, revivify,
               blight]
      precast: [foresight]
    levels:
      1:
        - {name: Druidic, gives: {spells: [speak-with-animals]}}
        - pick: primal-order
          from:
            - name: Magician
              gives: {learns: {lists: druid, cantrips: 1, defaults: [guidance, spare-the-dying, produce-flame, resistance]}}
              modifiers: {bonus: {of: wis, at_least: 1}, to: check, if: {skill: [arcana, nature]}}
            - {name: Warden, gives: {armor: [medium], weapons: [martial]}}
      2:
        - name: Wild Shape
          kind: bonus_action
          uses: &shapes {by: class_level, rows: {2: 2, 6: 3, 17: 4}}
          recovers: one
          form: {type: beast, cr: 1/4, no_flight: true}
          ruling: &known The forms that it has learned are those that it takes. No form can wear its gear, so that merges.
          do: &shift
            - effect: wild-shape
              tags: shape-shift
              become: form
              count: {of: class_level, over: 2} # hours
              triggers:
                - {when: uses, if: {using: short-rest}, do: {count: -1}}
                - {when: uses, if: {using: long-rest}, do: {count: -8}}
                - {when: uses, if: {not: {at_least: [count, 1]}}, do: end}
              while: &able [alive, {not: {has: incapacitated}}]
              modifiers:
                - {rule: keeps_mind}
                - {rule: keeps_features}
                - {rule: keeps_proficiencies}
                - {rule: no_spells, if: {not: &beast_spells {at_least: [class_level, 18]}}}
                - {rule: keeps_spells, if: *beast_spells}
                - bars: costly
              actions: {name: Leave Wild Shape, cost: bonus, do: end}
            - temp_hp: class_level
        - name: Wild Companion
          gives:
            spells:
              - {spell: find-familiar, at_once: true, without: m, requires: {option: fey}, spends: wild-shape}
              - {spell: find-familiar, at_once: true, without: m, requires: {option: fey}}
          triggers: {when: uses, if: {using: long-rest}, do: {each_under: find-familiar, do: leave}}
      4:
        - gives: {feats: {by: class_level, rows: {4: 1, 8: 2, 12: 3, 16: 4}}}
        - {name: Wild Shape, kind: bonus_action, uses: *shapes, recovers: one, ruling: *known, do: *shift,
           form: {type: beast, cr: 1/2, no_flight: true}}
      5:
        - name: Wild Resurgence
          cost: free
          once_a_turn: true
          options:
            - option: slot-1
              requires: [&no_shape {not: {at_least: [{of: left, in: wild-shape}, 1]}}, {has_slot: 1}]
              do: [{slots: -1, level: 1}, &regain {expend: -1, of: wild-shape}]
            - {option: slot-2, requires: [*no_shape, {has_slot: 2}], do: [{slots: -1, level: 2}, *regain]}
            - {option: slot-3, requires: [*no_shape, {has_slot: 3}], do: [{slots: -1, level: 3}, *regain]}
            - {option: slot-4, requires: [*no_shape, {has_slot: 4}], do: [{slots: -1, level: 4}, *regain]}
            - {option: slot-5, requires: [*no_shape, {has_slot: 5}], do: [{slots: -1, level: 5}, *regain]}
            - {option: slot-6, requires: [*no_shape, {has_slot: 6}], do: [{slots: -1, level: 6}, *regain]}
            - {option: slot-7, requires: [*no_shape, {has_slot: 7}], do: [{slots: -1, level: 7}, *regain]}
            - {option: slot-8, requires: [*no_shape, {has_slot: 8}], do: [{slots: -1, level: 8}, *regain]}
            - {option: slot-9, requires: [*no_shape, {has_slot: 9}], do: [{slots: -1, level: 9}, *regain]}
        - {name: Wild Resurgence Slot, cost: free, uses: 1, spends: wild-shape, do: {slots: 1, level: 1}}
      7:
        - pick: elemental-fury
          from:
            - name: Potent Spellcasting
              with:
                - name: Potent Druid Cantrips
                  modifiers:
                    bonus: wis
                    to: damage
                    if: &cantrip [{spell_of: druid}, cantrip]
                - name: Improved Elemental Fury
                  from_level: 15
                  modifiers: {bonus: 300, to: range, if: [{all: *cantrip}, {range_at_least: 10}]}
            - name: Primal Strike
              when: hitting
              once_a_turn: true
              if: [{any: [{weapon_is: [simple, martial]}, [weapon, {self: {under: wild-shape}}]]}, {self: its_turn}]
              options: [thunder, cold, fire, lightning]
              do: {extra_damage: {by: class_level, rows: {7: 1d8, 15: 2d8}, type: chosen}}
      8:
        - {name: Wild Shape, kind: bonus_action, uses: *shapes, recovers: one, ruling: *known, do: *shift,
           form: {type: beast, cr: 1}}
      19: {gives: {boons: 1}}
      20:
        - name: Evergreen Wild Shape
          triggers: {when: start, if: [rolled_initiative, *no_shape], do: *regain}
        - name: Nature Magician
          cost: free
          uses: 1
          spends: wild-shape
          options:
            - {option: slot-8, points: 4, do: {slots: 1, level: 8}}
            - {option: slot-6, points: 3, do: {slots: 1, level: 6}}
            - {option: slot-4, points: 2, do: {slots: 1, level: 4}}
            - {option: slot-2, points: 1, do: {slots: 1, level: 2}}
    subclass:
      id: land
      name: Circle of the Land
      levels:
        3:
          # The castings that Natural Recovery pays for come first, as those meant when no slot is named.
          - pick: land
            from:
              - name: Arid
                with:
                  - from_level: 6
                    gives:
                      spells: [{spell: blur, spends: natural-recovery}, {spell: burning-hands, spends: natural-recovery},
                               {spell: fireball, spends: natural-recovery}]
                  - {gives: {spells: [blur, burning-hands, fire-bolt]}}
                  - {from_level: 5, gives: {spells: [fireball]}}
                  - {from_level: 7, gives: {spells: [{spell: blight, spends: natural-recovery}, blight]}}
                  - {from_level: 9, gives: {spells: [{spell: wall-of-stone, spends: natural-recovery}, wall-of-stone]}}
                  - {name: Arid Ward, from_level: 10, modifiers: {resistance: fire}}
              - name: Polar
                with:
                  - from_level: 6
                    gives:
                      spells: [{spell: fog-cloud, spends: natural-recovery},
                               {spell: hold-person, spends: natural-recovery},
                               {spell: sleet-storm, spends: natural-recovery}]
                  - {gives: {spells: [fog-cloud, hold-person, ray-of-frost]}}
                  - {from_level: 5, gives: {spells: [sleet-storm]}}
                  - {from_level: 7, gives: {spells: [{spell: ice-storm, spends: natural-recovery}, ice-storm]}}
                  - {from_level: 9, gives: {spells: [{spell: cone-of-cold, spends: natural-recovery}, cone-of-cold]}}
                  - {name: Polar Ward, from_level: 10, modifiers: {resistance: cold}}
              - name: Temperate
                with:
                  - from_level: 6
                    gives:
                      spells: [{spell: misty-step, spends: natural-recovery}, {spell: sleep, spends: natural-recovery},
                               {spell: lightning-bolt, spends: natural-recovery}]
                  - {gives: {spells: [misty-step, shocking-grasp, sleep]}}
                  - {from_level: 5, gives: {spells: [lightning-bolt]}}
                  - from_level: 7
                    gives: {spells: [{spell: freedom-of-movement, spends: natural-recovery}, freedom-of-movement]}
                  - {from_level: 9, gives: {spells: [{spell: tree-stride, spends: natural-recovery}, tree-stride]}}
                  - {name: Temperate Ward, from_level: 10, modifiers: {resistance: lightning}}
              - name: Tropical
                with:
                  - from_level: 6
                    gives:
                      spells: [{spell: ray-of-sickness, spends: natural-recovery}, {spell: web, spends: natural-recovery},
                               {spell: stinking-cloud, spends: natural-recovery}]
                  - {gives: {spells: [acid-splash, ray-of-sickness, web]}}
                  - {from_level: 5, gives: {spells: [stinking-cloud]}}
                  - {from_level: 7, gives: {spells: [{spell: polymorph, spends: natural-recovery}, polymorph]}}
                  - {from_level: 9, gives: {spells: [{spell: insect-plague, spends: natural-recovery}, insect-plague]}}
                  - {name: Tropical Ward, from_level: 10, modifiers: {resistance: poison}}
          - name: Land's Aid
            kind: action
            magical: true
            spends: wild-shape
            range: 60
            area: {sphere: 10}
            choose: foes
            do:
              - save: con
                dc: spell_dc
                damage: {by: class_level, rows: &bloom {3: 2d6, 10: 3d6, 14: 4d6}, type: necrotic}
                half: true
              - {zone: {sphere: 10}, name: flowers, until: this_turn_ends}
          - name: Land's Aid Healing
            when: uses
            if: {using: lands-aid}
            magical: true
            target: any
            range: 75
            target_if: {in_zone_of: flowers}
            do: {heal: {by: class_level, rows: *bloom}}
        6:
          - {name: Natural Recovery, uses: 1}
          - name: Natural Recovery Slots
            uses: 1
            ruling: >-
              It takes the highest slots that fit, unless the rest's `amount` names them, a digit for each: 311 is one of
              level 3 and two of level 1, and 9 is none.
            triggers:
              when: uses
              if: [{using: short-rest}, {lacks_slot: 5}]
              do: {recover_slots: {of: class_level, over: 2, round_up: true}}
        10: {name: Nature's Ward, modifiers: {condition_immunity: poisoned}}
        14:
          - name: Nature's Sanctuary
            kind: action
            magical: true
            spends: wild-shape
            range: 120
            target: point
            do:
              zone: {cube: 15}
              rounds: 10
              while: *able
              affects: ally
              modifiers:
                - {rule: half_cover}
                - {resistance: fire, if: {source: {carries: arid-ward}}}
                - {resistance: cold, if: {source: {carries: polar-ward}}}
                - {resistance: lightning, if: {source: {carries: temperate-ward}}}
                - {resistance: poison, if: {source: {carries: tropical-ward}}}
              actions:
                {name: Move Sanctuary, cost: bonus, target: point, range: 60, from_zone: true, tether: 120, do: move_zone}
