spells:
  - name: Invisibility
    level: 2
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5
    target: any
    targets: {of: upcast, plus: 1}
    ruling: With several targets, it ends only for the one that gives itself away.
    do: {condition: invisible, ends_on: [attacks, deals_damage, casts]}

  - name: Lesser Restoration
    level: 2
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s]
    cost: bonus
    range: 5
    target: any
    options: [paralyzed, blinded, poisoned, deafened]
    do: {remove: chosen}

  - name: Levitate
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 10 minutes
    concentration: true
    range: 60
    target: any
    sight: true
    options: [up-20, up-15, up-10, up-5]
    do:
      save: con
      fails_if: ally
      fail:
        - effect: levitating
          modifiers:
            - {rule: hovers}
            - {rule: climbs_ceilings}
            - {loses_speed: fly}
            - {rule: no_moving, if: {not: by_a_wall}}
          on_end: {rise: -1000}
        - &up {if: {within: 60}, then: [{rise: 5}, {if: {not: {within: 60}}, then: {rise: -5}}]}
        - {if: {option: [up-10, up-15, up-20]}, then: *up}
        - {if: {option: [up-15, up-20]}, then: *up}
        - {if: {option: up-20}, then: *up}
        - if: is_source
          then:
            effect: lifting
            actions:
              name: Float
              cost: free
              once_a_round: true
              requires: can_move
              options: &altitudes
                - {option: up-20, do: [*up, *up, *up, *up]}
                - {option: up-15, do: [*up, *up, *up]}
                - {option: up-10, do: [*up, *up]}
                - {option: up-5, do: *up}
                - {option: down-5, do: {rise: -5}}
                - {option: down-10, do: {rise: -10}}
                - {option: down-15, do: {rise: -15}}
                - {option: down-20, do: {rise: -20}}
          else:
            to: self
            do:
              effect: lifting
              while: {anyone: {put_under: levitating}}
              actions: {name: Lift, range: 60, if: {put_under: levitating}, options: *altitudes}

  - name: Magic Weapon
    level: 2
    school: transmutation
    classes: [paladin, ranger, sorcerer, wizard]
    components: [v, s]
    cost: bonus
    duration: 1 hour
    range: 5
    target: any
    only_one: true
    ruling: The weapon is the first nonmagical one that the target attacks with.
    do:
      effect: magic-weapon
      modifiers:
        - bonus: &weapon_bonus {by: slot, rows: {2: 1, 3: 2, 6: 3}}
          to: [attack, damage]
          if: &mundane [weapon, {not: {weapon_is: magic}}]
        - rule: magic_weapons
      triggers:
        when: attacks
        if: *mundane
        do:
          - to: self
            do:
              effect: magic-weapon
              modifiers: [{bonus: *weapon_bonus, to: [attack, damage], if: same_weapon}, {rule: magic_weapons}]
          - end

  - name: Mind Spike
    level: 2
    school: divination
    classes: [sorcerer, warlock, wizard]
    components: [s]
    duration: 1 hour
    concentration: true
    range: 120
    sight: true
    do:
      save: wis
      damage: {amount: 3d8, upcast: 1d8, type: psychic}
      half: true
      fail: {effect: mind-spike, modifiers: {rule: known_to_source}}

  - name: Mirror Image
    level: 2
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute
    do:
      effect: mirror-image
      count: 3
      while: {at_least: [count, 1]}
      triggers:
        when: hit
        if: {not: {any: [is_source, {has: blinded}, {senses_by: [blindsight, truesight]}]}}
        do: {table: {by: count, rows: {1: 1d6, 2: 2d6kh1, 3: 3d6kh1}}, rows: {3: [absorb, {count: -1}]}}

  - name: Misty Step
    level: 2
    school: conjuration
    classes: [sorcerer, warlock, wizard]
    components: [v]
    cost: bonus
    target: point
    range: 30
    do: teleport

  - name: Moonbeam
    level: 2
    school: evocation
    classes: [druid]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
    target: point
    do:
      zone: {cylinder: 5, height: 40}
      dim_light: true
      once_a_turn: true
      count: round
      triggers:
        when: [start, enters, turn_end]
        do:
          save: con
          damage: {amount: 2d10, upcast: 1d10, type: radiant}
          half: true
          fail:
            if: {any: [shifted, {under: gaseous-form}]}
            then:
              - revert
              - end_effect: gaseous-form
              - {effect: true-form, while: in_zone, modifiers: {rule: no_shapeshift}}
      actions:
        name: Move Moonbeam
        requires: {at_least: [round, {of: count, plus: 1}]}
        from_zone: true
        target: point
        range: 60
        do: move_zone

  - name: Pass without Trace
    level: 2
    school: abjuration
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    choose: allies
    do: {zone: {emanation: 30}, modifiers: {bonus: 10, to: check, if: {skill: stealth}}}

  - name: Phantasmal Force
    level: 2
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    sight: true
    ruling: >-
      The phantasm is a creature that keeps beside the target, and harms it as each of the caster's turns ends. The
      target studies it with the Escape action.
    do:
      save: int
      fail:
        effect: phantasmal-force
        escape: spell_dc
        escape_with: investigation
        triggers: {when: source_turn_end, do: {damage: 2d8 psychic}}

  - name: Prayer of Healing
    level: 2
    school: abjuration
    classes: [cleric, paladin]
    components: [v]
    casting_time: 10 minutes
    range: 30
    target: any
    targets: 5
    if: {not: {under: prayed-for}}
    do:
      - heal: {amount: 2d8, upcast: 1d8}
      - as_if_rested
      - {effect: prayed-for, tags: until-long-rest, outlasts: true, firm: true}

  - name: Protection from Poison
    level: 2
    school: abjuration
    classes: [cleric, druid, paladin, ranger]
    components: [v, s]
    duration: 1 hour
    range: 5
    target: any
    do:
      - remove: poisoned
      - effect: protection-from-poison
        modifiers: [{advantage: save, if: {against: poisoned}}, {resistance: poison}]

  - name: Ray of Enfeeblement
    level: 2
    school: necromancy
    classes: [warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60
    do:
      save: con
      success: {effect: shaken, until: source_turn_start, ends_on: attacks, modifiers: {disadvantage: attack}}
      fail:
        effect: enfeebled
        repeat_save: turn_end
        modifiers: [{disadvantage: [attack, save, check], if: {ability: str}}, {bonus: -1d8, to: damage}]

  - name: Rope Trick
    level: 2
    school: transmutation
    classes: [wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 5
    target: point
    ruling: A climb in or out takes all of a turn's movement, and starts or ends beside the rope.
    do:
      zone: {emanation: 5}
      stays: true
      affects: {size_at_most: medium}
      triggers:
        when: [start, enters, turn_start]
        if: &room_inside {source: {not: {at_least: [{of: count, in: rope-load}, 8]}}}
        do:
          effect: by-the-rope
          while: [in_zone, *room_inside]
          actions:
            name: Climb Rope
            cost: free
            requires: &fresh_legs [can_move, {not: has_moved}]
            do: {spend: movement}
          # A trigger's source is the caster, who keeps the count of those inside.
          triggers:
            when: uses
            if: {using: climb-rope}
            do:
              - to: self
                do:
                  effect: up-the-rope
                  modifiers: [{rule: away}, {rule: in_hideaway}, {rule: no_moving}]
                  actions: {name: Climb Down, cost: free, requires: *fresh_legs, do: [end, {spend: movement}]}
                  on_end: {to: source, do: {count: -1, in: rope-load}}
              - {to: source, do: {effect: rope-load, stacks: true, count: 1}}

  - name: Scorching Ray
    level: 2
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 120
    targets: {of: upcast, plus: 3}
    repeat: true
    do: {spell_attack: ranged, damage: 2d6 fire}

  - name: See Invisibility
    level: 2
    school: divination
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    do: {effect: see-invisibility, modifiers: [{rule: sees_invisible}, {rule: sees_ethereal}]}

  - name: Shatter
    level: 2
    school: evocation
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    range: 60
    objects: true
    area: {sphere: 10}
    do:
      save: con
      disadvantage_if: {type: construct}
      damage: {amount: 3d8, upcast: 1d8, type: thunder}
      half: true

  - name: Shining Smite
    level: 2
    school: transmutation
    classes: [paladin]
    components: [v]
    cost: bonus
    duration: 1 minute
    concentration: true
    when: hitting
    if: {any: [{weapon_is: melee}, {all: [melee, {any: [weapon, unarmed]}]}]}
    target: cause
    do:
      - extra_damage: {amount: 2d6, upcast: 1d6, type: radiant}
      - {effect: shining, modifiers: [{advantage: attacked}, {rule: never_invisible}]}
      - {zone: {emanation: 5}, on_target: true, bright: true}

  - name: Silence
    level: 2
    school: illusion
    classes: [bard, cleric, ranger]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    range: 120
    target: point
    ruling: A creature that is partly outside can still speak.
    do:
      zone: {sphere: 20}
      wholly: true
      condition: deafened
      modifiers: [{immunity: thunder}, {rule: no_verbal}]

  - name: Spider Climb
    level: 2
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5
    target: any
    targets: {of: upcast, plus: 1}
    if: ally
    do: {effect: spider-climb, modifiers: [{gains_speed: climb}, {rule: climbs_ceilings}]}

  - name: Spike Growth
    level: 2
    school: transmutation
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 10 minutes
    concentration: true
    range: 150
    grounded: true
    target: point
    do:
      zone: {cylinder: 20, height: 5}
      difficult: true
      hidden: spell_dc
      camouflaged: true
      triggers: {when: steps, if: on_ground, do: {damage: 2d4 piercing}}

  - name: Spiritual Weapon
    level: 2
    school: evocation
    classes: [cleric]
    components: [v, s]
    cost: bonus
    duration: 1 minute
    concentration: true
    range: 60
    remote: 5
    do:
      - zone: {square: 5}
        actions:
          name: Spiritual Weapon Strike
          cost: bonus
          requires: {at_least: [round, {of: count, plus: 1}]}
          range: 20
          from_zone: true
          remote: 5
          do:
            - move_zone
            - &weapon_strike {spell_attack: melee, damage: {amount: 1d8, upcast: 1d8, of: spell_mod, type: force}}
        count: round
      - *weapon_strike

  - name: Suggestion
    level: 2
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, m]
    duration: 8 hours
    concentration: true
    range: 30
    sight: true
    if: {not: {any: [{has: deafened}, {type: [beast, ooze]}, {tag: no-language}]}}
    options: [leave, other]
    ruling: >-
      A creature that has any language understands. With leave, the target quits the fight, walks off and counts as
      beaten; with other, whoever commands it plays the suggestion out.
    do:
      save: wis
      fail:
        if: {option: leave}
        then:
          condition: charmed
          defeats: true
          modifiers: [{rule: no_actions}, {rule: no_bonus_actions}, {rule: no_reactions}]
          triggers:
            - &betrayed {when: damaged, if: {source: ally}, do: end}
            - {when: turn_start, do: [{compel: retreat}, {spend: movement}]}
        else: {condition: charmed, triggers: *betrayed}

  - name: Warding Bond
    level: 2
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s, m]
    costly: true
    duration: 1 hour
    range: 5
    if: ally
    ruling: >-
      The shared damage keeps its first type, so the caster's own defenses apply. A target at 0 Hit Points passes on
      half of what was rolled.
    do:
      - end_effect: warding-bond
      - effect: warding-bond
        while: {source: [{within: 60}, {not: {hp_at_most: 0}}]}
        modifiers: [{ac: 1}, {bonus: 1, to: save}, {resistance: all}]
        count: 0 # 1 while the blow at hand has been shared already
        triggers:
          # A killing blow never gets as far as `damaged`.
          - when: dropping
            if: {at_least: [damage, 1]}
            do: [{count: 1}, &share {to: source, do: {damage: {of: damage, type: same}}}]
          - when: taking_damage
            if: &at_zero {self: {hp_at_most: 0}}
            do: {to: source, do: {damage: {of: damage, over: 2, type: same}}}
          - when: damaged
            do: {if: {at_least: [count, 1]}, then: {count: -1}, else: {if: {not: *at_zero}, then: *share}}
          - {when: targeted, whose: others, if: [is_source, {using: warding-bond}], do: end}

  - name: Web
    level: 2
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 60
    target: point
    ruling: A Cube is anchored by walls on opposite sides of it, or by a floor and a ceiling.
    options:
      - option: floor
        do:
          - zone: {square: 20}
            name: strands
            difficult: true
            obscured: lightly
            flammable: true
            on_burning: &burning_square
              zone: {square: 5}
              name: burning-webs
              rounds: 1
              difficult: true
              triggers: &web_fire {when: turn_start, do: {damage: 2d4 fire}}
            affects: &no_spider {not: {carries: web-walker}}
            once_a_turn: true
            triggers: &sticky
              when: [enters, turn_start]
              if: {not: {under: webbed}}
              do:
                save: dex
                fail:
                  effect: webbed
                  condition: restrained
                  while: {in_zone_of: [strands, burning-webs]}
                  escape: spell_dc
                  escape_with: athletics
          # The caster listens for fire, which unlike the zone's own triggers is not limited to once a turn.
          - &flammable
            effect: webs-laid
            triggers:
              - when: taking_damage
                whose: others
                do: &ignite
                  if: [{damage_type: fire}, {in_zone_of: strands}]
                  then:
                    - zone: {square: 5}
                      name: burning-webs
                      on_target: true
                      rounds: 1
                      difficult: true
                      triggers: *web_fire
                    - breach
              - {when: taking_damage, do: {to: self, do: *ignite}}
      - option: cube
        do:
          - {zone: {cube: 20}, name: strands, difficult: true, obscured: lightly, flammable: true, affects: *no_spider,
             once_a_turn: true, triggers: *sticky, on_burning: *burning_square}
          - *flammable
          - if: {not: anchored}
            then: {effect: webs-sagging, until: source_turn_start, on_end: end_spell}
