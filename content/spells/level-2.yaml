spells:
  - name: Acid Arrow
    level: 2
    school: evocation
    classes: [wizard]
    components: [v, s, m]
    range: 90
    do:
      spell_attack: ranged
      damage: {amount: 4d4, upcast: 1d4, type: acid}
      half: true
      on_hit:
        effect: acid-arrow
        until: target_turn_end
        firm: true
        on_end: {if: expired, then: {damage: {amount: 2d4, upcast: 1d4, type: acid}}}

  - name: Aid
    level: 2
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s, m]
    duration: 8 hours
    range: 30
    target: any
    targets: 3
    do: {effect: aid, max_hp: {amount: 5, upcast: 5}}

  - name: Alter Self
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true
    ruling: The options named for a damage type are natural weapons. A new appearance changes nothing in a fight.
    options:
      - option: slashing
        do:
          - &natural_weapons
            effect: altered
            modifiers:
              - {attack_ability: spell_mod, always: true, if: {using: unarmed-strike}}
              - {weapon_dice: {amount: 1d6, of: spell_mod}, if: {using: unarmed-strike}}
              - {damage_as: chosen, if: {using: unarmed-strike}}
          - &alterable
            effect: alterable
            actions:
              name: Alter Again
              options:
                - {option: slashing, do: &regrow [{end_effect: altered}, *natural_weapons]}
                - {option: piercing, do: *regrow}
                - {option: bludgeoning, do: *regrow}
                - option: aquatic
                  do:
                    - end_effect: altered
                    - &gills {effect: altered, modifiers: [{rule: breathes_water}, {gains_speed: swim}]}
                - {option: appearance, do: {end_effect: altered}}
      - {option: piercing, do: [*natural_weapons, *alterable]}
      - {option: bludgeoning, do: [*natural_weapons, *alterable]}
      - {option: aquatic, do: [*gills, *alterable]}
      - {option: appearance, do: *alterable}

  - name: Barkskin
    level: 2
    school: transmutation
    classes: [druid, ranger]
    components: [v, s, m]
    cost: bonus
    duration: 1 hour
    range: 5
    target: any
    if: ally
    do: {effect: barkskin, modifiers: {least_ac: 17}}

  - name: Blindness/Deafness
    level: 2
    school: transmutation
    classes: [bard, cleric, sorcerer, wizard]
    components: [v]
    duration: 1 minute
    range: 120
    sight: true
    targets: {of: upcast, plus: 1}
    options: [blinded, deafened]
    ruling: One choice of condition serves all the targets.
    do: {save: con, fail: {condition: chosen, repeat_save: turn_end}}

  - name: Blur
    level: 2
    school: illusion
    classes: [sorcerer, wizard]
    components: [v]
    duration: 1 minute
    concentration: true
    do: {effect: blur, modifiers: {disadvantage: attacked, if: {not: {senses_by: [blindsight, truesight]}}}}

  - name: Calm Emotions
    level: 2
    school: enchantment
    classes: [bard, cleric]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60
    area: {sphere: 20}
    if: {type: humanoid}
    options: [by-side, steady, pacify]
    ruling: >-
      With by-side, allies get the immunities and foes turn indifferent. Allies fail on purpose, except against pacify.
      On that turn, Calm Otherwise gives any one of them the other effect, at no cost.
      An indifferent creature may move but does nothing else.
    do:
      save: cha
      fails_if: [ally, {not: {option: pacify}}]
      fail:
        - if: {any: [{option: steady}, {all: [{option: by-side}, ally]}]}
          then: &steadied {effect: steadied, modifiers: {condition_immunity: [charmed, frightened]}}
          else: &indifferent
            effect: indifferent
            modifiers: [{rule: no_actions}, {rule: no_bonus_actions}, {rule: no_reactions}]
            ends_on: damaged
            triggers: {when: damaged, whose: others, if: [ally, seen], do: end}
        - to: self
          do:
            effect: calming
            until: this_turn_ends
            actions:
              name: Calm Otherwise
              cost: free
              range: 80
              target: any
              if: [{put_under: [steadied, indifferent]}, {not: {put_under: calmed-otherwise}}]
              do:
                - {effect: calmed-otherwise, until: this_turn_ends}
                - if: {put_under: steadied}
                  then: [*indifferent, {end_effect: steadied}]
                  else: [*steadied, {end_effect: indifferent}]

  - name: Continual Flame
    level: 2
    school: evocation
    classes: [cleric, druid, wizard]
    components: [v, s, m]
    costly: true
    duration: 60 days
    range: 5
    target: any
    if: ally
    ruling: It is lit on something that the target carries, and lasts 60 days.
    do: {zone: {emanation: 20}, on_target: true, bright: true, dim: 20}

  - name: Darkness
    level: 2
    school: evocation
    classes: [sorcerer, warlock, wizard]
    components: [v, m]
    duration: 10 minutes
    concentration: true
    range: 60
    ruling: With on-an-object, the caster picks the object up at once. Covering or baring it is an object interaction.
    options:
      - option: at-a-point
        target: point
        do:
          - {zone: {sphere: 15}, darkness: true}
          - &put_out_lights
            end_zones: [light, dancing-lights, produce-flame, starry-wisp, faerie-fire, continual-flame, flame-blade,
                        flaming-sphere, moonbeam, shining-smite]
            up_to: 2
          # For lights that are made or carried there later.
          - {effect: darkness, triggers: {when: turn_end, whose: anyone, do: *put_out_lights}}
      - option: on-an-object
        target: any
        if: is_self
        do:
          - &bared {zone: {emanation: 15}, darkness: true, while: &uncovered {not: {under: darkness-covered}}}
          - *put_out_lights
          - effect: darkness
            triggers: {when: turn_end, whose: anyone, if: {self: *uncovered}, do: *put_out_lights}
            actions:
              - {name: Cover Darkness, cost: interaction, magical: false, requires: *uncovered,
                 do: {effect: darkness-covered}}
              - {name: Bare Darkness, cost: interaction, magical: false, requires: {under: darkness-covered},
                 do: [{end_effect: darkness-covered}, *bared]}

  - name: Darkvision
    level: 2
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 8 hours
    range: 5
    target: any
    if: ally
    do: {effect: darkvision, modifiers: {sense: darkvision, feet: 150}}

  - name: Dragon's Breath
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    concentration: true
    range: 5
    target: any
    if: ally
    options: [fire, acid, cold, lightning, poison]
    do:
      effect: dragons-breath
      actions:
        name: Exhale
        area: {cone: 15}
        do: {save: dex, half: true, damage: {amount: 3d6, upcast: 1d6, type: chosen}}

  - name: Enhance Ability
    level: 2
    school: transmutation
    classes: [bard, cleric, druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5
    target: any
    targets: {of: upcast, plus: 1}
    options: &enhanceable [str, dex, int, wis, cha]
    ruling: All targets get the option; on that turn, Enhance Otherwise gives a further target another, at no cost.
    do:
      - &enhanced {effect: enhanced, modifiers: {advantage: check, if: {ability: chosen}}}
      - if: {at_least: [upcast, 1]}
        then:
          to: self
          do:
            effect: enhancing
            until: this_turn_ends
            count: upcast
            while: {at_least: [count, 1]}
            actions:
              name: Enhance Otherwise
              cost: free
              range: 5
              target: any
              if: {put_under: enhanced}
              options: *enhanceable
              do: [{end_effect: enhanced}, *enhanced, {count: -1}]

  - name: Enlarge/Reduce
    level: 2
    school: transmutation
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30
    target: any
    sight: true
    options: [enlarge, reduce]
    do:
      save: con
      fails_if: ally
      fail:
        if: {option: enlarge}
        then:
          effect: enlarged
          tags: enlarge-spell
          modifiers: [{size: 1}, {advantage: [check, save], if: {ability: str}}]
          triggers: {when: hitting, if: &armed_or_not {any: [weapon, unarmed]}, do: {extra_damage: 1d4 same}}
        else:
          effect: reduced
          tags: reduce-spell
          modifiers:
            - size: -1
            - {disadvantage: [check, save], if: {ability: str}}
            - {bonus: -1d4, to: damage, if: *armed_or_not}
            - {least_total: 1, to: damage, if: *armed_or_not}

  - name: Find Steed
    level: 2
    school: conjuration
    classes: [paladin]
    components: [v, s]
    range: 30
    target: point
    only_one: true
    ruling: The steed can take its Bonus Action while it is controlled.
    options:
      - {option: celestial, do: {summon: celestial-steed, hp: &steed_hp {of: slot, times: 10, plus: 5},
                                 while: &master_lives {source: alive}}}
      - {option: fey, do: {summon: fey-steed, hp: *steed_hp, while: *master_lives}}
      - {option: fiend, do: {summon: fiend-steed, hp: *steed_hp, while: *master_lives}}

  - name: Flame Blade
    level: 2
    school: evocation
    classes: [druid, sorcerer]
    components: [v, s, m]
    cost: bonus
    duration: 10 minutes
    concentration: true
    requires: {free_hands: 1}
    do:
      - &fiery_blade
        zone: {emanation: 10}
        name: blade-evoked
        tags: in-hand
        bright: true
        dim: 10
        actions:
          - name: Flame Blade Strike
            requires: {free_hands: 1}
            range: 5
            do: {spell_attack: melee, damage: {amount: 3d6, upcast: 1d6, of: spell_mod, type: fire}}
          - {name: Let Go of Flame Blade, cost: free, magical: false, do: end}
      - effect: flame-blade
        actions:
          name: Evoke Flame Blade
          cost: bonus
          requires: [{free_hands: 1}, {not: {under: blade-evoked}}]
          do: *fiery_blade

  - name: Flaming Sphere
    level: 2
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    target: point
    free_space: medium
    ruling: A roll steers round creatures. A ram stops in the square before its target.
    do:
      - zone: {emanation: 5}
        stays: true
        triggers:
          when: turn_end
          do: &sphere_burn {save: dex, half: true, damage: {amount: 2d6, upcast: 1d6, type: fire}}
        actions:
          - {name: Ram Sphere, cost: bonus, from_zone: true, range: 25, remote: 5, if: on_ground,
             do: [move_zone, *sphere_burn]}
          - {name: Roll Sphere, cost: bonus, from_zone: true, range: 30, target: point, free_space: medium,
             do: move_zone}
      - {zone: {emanation: 20}, stays: true, bright: true, dim: 20}

  - name: Gentle Repose
    level: 2
    school: necromancy
    classes: [cleric, paladin, wizard]
    components: [v, s, m]
    costly: true
    duration: 10 day
    range: 5
    corpse: true
    ruling: It guards the square where the body lies.
    do:
      - {zone: {square: 5}, on_target: true}
      - {if: {died_within: 10}, then: {zone: {square: 5}, name: freshly-dead, on_target: true}}

  - name: Gust of Wind
    level: 2
    school: evocation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    area: {line: 60, width: 10}
    ruling: The flames that it puts out are carried torches and lanterns, tested with each save.
    do:
      - &gust {save: str, fail: {push: 15}}
      - &snuff_torch {end_effect: torch}
      - &snuff_lantern {if: {under: lantern}, then: {table: 1d2, rows: {2: {end_effect: lantern}}}}
      - zone: {line: 60, width: 10}
        headwind: true
        blocks: fog
        count: round
        triggers:
          - {when: turn_end, do: [*gust, *snuff_torch, *snuff_lantern]}
          - when: source_turn_start
            do: &disperse {end_zones: [gas, fog]}
        actions:
          name: Turn Gust
          cost: bonus
          requires: &a_later_turn {at_least: [round, {of: count, plus: 1}]}
          target: point
          range: 60
          do: [move_zone, *disperse]
      - *disperse

  - name: Heat Metal
    level: 2
    school: transmutation
    classes: [bard, druid]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    sight: true
    options:
      - {option: armor, if: {wears: metal}}
      - {option: weapon, if: {in_hand: metal}}
    ruling: Armor cannot be dropped, so no save is rolled for it.
    do:
      - effect: heated
      - &heat {damage: {amount: 2d8, upcast: 1d8, type: fire}}
      - &flinch
        if: {at_least: [dealt, 1]}
        then:
          if: {option: armor}
          then: &seared {effect: scorched, until: source_turn_start, modifiers: {disadvantage: [attack, check]}}
          else: {save: con, fail: [{disarm: metal}, {effect: let-go, while: lacks_a_weapon}], success: *seared}
      - to: self
        do:
          effect: heating
          count: round
          actions:
            name: Reheat Metal
            cost: bonus
            requires: *a_later_turn
            range: 60
            if: [{put_under: heated}, {any: [{option: armor}, {not: {under: let-go}}]}]
            do: [*heat, *flinch]

  - name: Hold Person
    level: 2
    school: enchantment
    classes: [bard, cleric, druid, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    sight: true
    targets: {of: upcast, plus: 1}
    if: {type: humanoid}
    do: {save: wis, fail: {condition: paralyzed, repeat_save: turn_end}}

creatures:
  - name: Celestial Steed
    type: celestial
    unlisted: true
    size: large
    ac: 10
    hp: 25
    speed: 60
    trained: true
    abilities: &steed_abilities {str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8}
    traits: &steed_traits
      - name: Otherworldly
        modifiers: [{ac: slot}, {gains_speed: fly, feet: 60, if: {at_least: [slot, 4]}}, {rule: acts_if_rider_cannot}]
        triggers: {when: dies, do: {to: self, do: destroy}}
      - name: Life Bond
        triggers:
          when: healed
          whose: others
          if: [is_master, {within: 5}, {spell_level_at_least: 1}]
          do: {to: self, do: {heal: healing}}
    actions: {name: Otherworldly Slam, attack: melee, to_hit: spell_attack,
              damage: {amount: 1d8, of: slot, type: radiant}}
    bonus_actions:
      - {name: Healing Touch, uses: 1, when_controlled: true, range: 5, target: any,
         do: {heal: {amount: 2d8, of: slot}}}

  - name: Fey Steed
    type: fey
    unlisted: true
    size: large
    ac: 10
    hp: 25
    speed: 60
    trained: true
    abilities: *steed_abilities
    traits: *steed_traits
    actions: {name: Otherworldly Slam, attack: melee, to_hit: spell_attack,
              damage: {amount: 1d8, of: slot, type: psychic}}
    bonus_actions:
      - {name: Fey Step, uses: 1, when_controlled: true, target: point, range: 60, unseen: true, with_rider: true,
         do: teleport}

  - name: Fiend Steed
    type: fiend
    unlisted: true
    size: large
    ac: 10
    hp: 25
    speed: 60
    trained: true
    abilities: *steed_abilities
    traits: *steed_traits
    actions: {name: Otherworldly Slam, attack: melee, to_hit: spell_attack,
              damage: {amount: 1d8, of: slot, type: necrotic}}
    bonus_actions:
      - name: Fell Glare
        uses: 1
        when_controlled: true
        range: 60
        sight: true
        do:
          save: wis
          dc: spell_dc
          fail:
            # Its master's turn ends with its own if it is ridden, and otherwise just before.
            if: {anyone: is_rider}
            then: {condition: frightened, until: source_turn_end}
            else: {condition: frightened, until: source_turn_start}
