spells:
  - name: Arcane Sword
    level: 7
    school: evocation
    classes: [bard, wizard]
    components: [v, s, m]
    costly: true
    duration: 1 minute
    concentration: true
    range: 90
    remote: 5
    do:
      - zone: {square: 5}
        count: round
        actions:
          name: Arcane Sword Strike
          cost: bonus
          requires: {at_least: [round, {of: count, plus: 1}]}
          range: 30
          from_zone: true
          remote: 5
          sight: true
          do:
            - move_zone
            - &sword_strike {spell_attack: melee, damage: {amount: 4d12, of: spell_mod, type: force}}
      - *sword_strike

  - name: Conjure Celestial
    level: 7
    school: conjuration
    classes: [cleric]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    range: 90
    target: point
    ruling: The light heals the caster's side and sears its foes.
    do:
      zone: {cylinder: 10, height: 40}
      bright: true
      affects: {any: [is_source, seen]}
      once_a_turn: true
      triggers:
        when: [start, enters, turn_end]
        do:
          if: {source: ally}
          then: {heal: {amount: 4d12, upcast: 1d12, of: spell_mod}}
          else: {save: dex, half: true, damage: {amount: 6d12, upcast: 1d12, type: radiant}}
      actions:
        name: Move Celestial
        cost: free
        once_a_round: true
        requires: has_moved
        target: point
        range: 30
        from_zone: true
        do: move_zone

  - name: Delayed Blast Fireball
    level: 7
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 150
    target: point
    ruling: >-
      The caster sets it off by ending Concentration. Touching the bead takes an action, and a throw is lobbed over
      whoever stands between.
    do:
      zone: {cube: 15} # the bead, and the squares from which it can be touched
      count: 0
      triggers:
        - {when: source_turn_end, do: {count: 1}}
        - when: [start, enters, turn_start]
          do:
            effect: beside-the-bead
            while: in_zone
            actions:
              name: Throw Bead
              magical: false
              target: point
              range: 40
              do:
                save: dex
                no_cover: true
                fail: end_spell
                success: [move_zone, {each: {cube: 5}, around: zone, do: end_spell}]
      on_end:
        each: {sphere: 20}
        around: zone
        do:
          save: dex
          half: true
          damage: {amount: 12d6, each: 1d6, per: {of: [count, upcast]}, type: fire}

  - name: Divine Word
    level: 7
    school: evocation
    classes: [cleric]
    components: [v]
    cost: bonus
    area: {emanation: 30}
    choose: foes
    ruling: No Celestial, Elemental, Fey or Fiend is on its home plane.
    do:
      save: cha
      fail:
        - table: hp
          rows:
            0: kill
            21: {effect: divine-word, also: [blinded, deafened, stunned], rounds: 600}
            31: {condition: [blinded, deafened], rounds: 100}
            41: {if: {hp_at_most: 50}, then: {condition: deafened, rounds: 10}}
        - {if: {type: [celestial, elemental, fey, fiend]}, then: leave}

  - name: Etherealness
    level: 7
    school: conjuration
    classes: [bard, cleric, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 8 hours
    options:
      - alone
      - option: group
        slot: 8
        range: 10
        target: any
        targets: {of: upcast, times: 3}
        if: ally
    requires: {not: {rule: ethereal}}
    do:
      if: {any: [is_source, {at_least: [upcast, 1]}]}
      then:
        - effect: ethereal-traveller
          modifiers: [{rule: ethereal}, {gains_speed: fly}, {rule: hovers}, {rule: slow_vertically}]
          on_end: {if: {at_least: [shunted, 1]}, then: {damage: {of: shunted, times: 2, type: force}}}
        - to: self
          do: {effect: ethereal-guide, actions: {name: End Etherealness, cost: free, do: end_spell}}

  - name: Finger of Death
    level: 7
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    range: 60
    sight: true
    do:
      - {save: con, half: true, damage: 7d8+30 necrotic}
      - if: [{type: humanoid}, {not: alive}]
        then:
          zone: {square: 5}
          on_target: true
          firm: true
          triggers:
            when: source_turn_start
            do:
              - each_inside: [destroy, {summon: zombie, at_target: true}]
                bodies: true
                if: {type: humanoid}
                at_most: 1
              - end

  - name: Fire Storm
    level: 7
    school: evocation
    classes: [cleric, druid, sorcerer]
    components: [v, s]
    range: 150
    area: {cube: 10}
    areas: 10
    touching: true
    do: {save: dex, half: true, damage: 7d10 fire}

  - name: Forcecage
    level: 7
    school: evocation
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    costly: true
    duration: 1 hour
    concentration: true
    range: 100
    target: point
    ruling: The bars stop bodies, but neither attacks nor spells, and give no cover.
    options:
      - option: cage
        do:
          zone: {cube: 20, or_less: true}
          blocks: [entry, exit, teleport_unless_saved]
          both_planes: true
          firm: true
      - option: box
        do:
          zone: {cube: 10, or_less: true}
          blocks: [entry, exit, effects, teleport_unless_saved]
          both_planes: true
          firm: true

  - name: Mirage Arcane
    level: 7
    school: illusion
    classes: [bard, druid, wizard]
    components: [v, s]
    casting_time: 10 minutes
    duration: 10 days
    range: 10000
    target: point
    sight: true
    ruling: >-
      The mirage roughens a 60-foot patch or the whole field, smooths the whole field, or opens a chasm 300 feet long
      that only flight crosses. Its structures are a rampart as long, and a closed hall 60 feet across.
    options:
      - {option: patch, do: {zone: {square: 60}, difficult: true}}
      - {option: rough, do: {zone: {square: 2000}, difficult: true}}
      - {option: smooth, do: {zone: {square: 2000}, clears: true}}
      - {option: chasm, do: {zone: {wall: 300, height: 5, width: 20}, blocks: entry}}
      - {option: rampart, do: {zone: {wall: 300, height: 20}, blocks: &solid [entry, effects, sight]}}
      - {option: hall, do: {zone: {ring: 30, height: 20, roofed: true}, blocks: *solid}}

  - name: Plane Shift
    level: 7
    school: conjuration
    classes: [cleric, druid, sorcerer, warlock, wizard]
    components: [v, s, m]
    costly: true
    range: 5
    target: any
    targets: 8
    if: ally
    requires: {not: {rule: no_planar_travel}}
    ruling: The circle is those beside the caster, who names itself to go alone. They all leave the fight.
    do: &depart
      # The mark gives each one a single try at a Forcecage, however many are named.
      - to: self
        do: &set_out {if: {not: {under: departing}}, then: [{effect: departing, until: this_turn_ends}, leave]}
      - {if: {self: {not: alive}}, then: {each_named: *set_out}}

  - name: Prismatic Spray
    level: 7
    school: evocation
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    area: {cone: 60}
    do:
      table: 1d8
      rows:
        1: {save: dex, half: true, damage: 12d6 fire}
        2: {save: dex, half: true, damage: 12d6 acid}
        3: {save: dex, half: true, damage: 12d6 lightning}
        4: {save: dex, half: true, damage: 12d6 poison}
        5: {save: dex, half: true, damage: 12d6 cold}
        6:
          save: dex
          fail: &indigo
            condition: restrained
            repeat_save: turn_end
            repeat_with: con
            saves_needed: 3
            repeat_fail: {condition: petrified}
        7:
          save: dex
          fail: &violet
            - {condition: blinded, until: source_turn_start}
            - {effect: violet-ray, until: source_turn_start, on_end: {if: expired, then: {save: wis, fail: leave}}}
        # One save serves both rays, so each is halved by a save that needs no roll.
        8:
          save: dex
          fail:
            if: {rule: evasion}
            then:
              - &evaded_ray
                table: 1d7
                rows:
                  1: &half_red {save: con, succeeds_if: alive, half: true, damage: 12d6 fire}
                  2: &half_orange {save: con, succeeds_if: alive, half: true, damage: 12d6 acid}
                  3: &half_yellow {save: con, succeeds_if: alive, half: true, damage: 12d6 lightning}
                  4: &half_green {save: con, succeeds_if: alive, half: true, damage: 12d6 poison}
                  5: &half_blue {save: con, succeeds_if: alive, half: true, damage: 12d6 cold}
                  6: *indigo
                  7: *violet
              - *evaded_ray
            else:
              - &full_ray
                table: 1d7
                rows:
                  1: {damage: 12d6 fire}
                  2: {damage: 12d6 acid}
                  3: {damage: 12d6 lightning}
                  4: {damage: 12d6 poison}
                  5: {damage: 12d6 cold}
                  6: *indigo
                  7: *violet
              - *full_ray
          success:
            if: {not: {rule: evasion}}
            then:
              - &half_ray
                table: 1d7
                rows: {1: *half_red, 2: *half_orange, 3: *half_yellow, 4: *half_green, 5: *half_blue, 6: []}
              - *half_ray

  - name: Regenerate
    level: 7
    school: transmutation
    classes: [bard, cleric, druid]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 1 hour
    range: 5
    target: any
    do:
      - heal: 4d8+15
      - {effect: regenerate, triggers: {when: turn_start, do: {heal: 1}}}

  - name: Resurrection
    level: 7
    school: necromancy
    classes: [bard, cleric]
    components: [v, s, m]
    costly: true
    casting_time: 1 hour
    range: 5
    corpse: true
    if: {not: {type: undead}}
    do:
      - revive: max_hp
      - effect: ordeal
        count: 4
        modifiers: {bonus: {of: count, times: -1}, to: [attack, save, check]}
        triggers: {when: uses, if: {using: long-rest}, do: [{count: -1}, {if: {at_least: [0, count]}, then: end}]}

  - name: Reverse Gravity
    level: 7
    school: transmutation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 100
    target: point
    ruling: Only a wall offers a hold to grab. A creature that is flying keeps its place.
    do:
      zone: {cylinder: 50, height: 105} # those at the top are still inside
      modifiers: {rule: hovers}
      triggers:
        - when: [start, enters]
          if: on_ground
          do:
            if: {not: by_a_wall}
            then: &fall_upward
              - rise: 100
              - {if: {at_least: [95, height]}, then: {impact: height}}
            else: {save: dex, no_cover: true, fail: *fall_upward}
        - {when: steps, if: [on_ground, {not: by_a_wall}], do: *fall_upward}

  - name: Sequester
    level: 7
    school: transmutation
    classes: [wizard]
    components: [v, s, m]
    costly: true
    duration: 60 days
    range: 5
    target: any
    if: ally
    ruling: No condition is set to end it early, and the sleeper counts as out of the fight.
    do:
      effect: sequester
      also: [invisible, unconscious]
      defeats: true
      ends_on: damaged
      modifiers: {rule: breathes_water}
      triggers: {when: targeted, if: {school: divination}, do: cancel}

  - name: Simulacrum
    level: 7
    school: illusion
    classes: [wizard]
    components: [v, s, m]
    costly: true
    casting_time: 12 hours
    duration: 60 days
    range: 5
    target: any
    if: {type: [beast, humanoid]}
    only_one: true
    ruling: It acts right after the caster.
    do:
      summon: target
      hp: {of: max_hp, over: 2}
      then:
        effect: made-of-snow
        modifiers: [{creature_type: construct}, {rule: no_healing}, {rule: no_short_rest}, {rule: no_long_rest}]
        triggers:
          - {when: dies, do: {to: self, do: destroy}}
          - {when: casting, if: {using: simulacrum}, do: cancel}

  - name: Symbol
    level: 7
    school: abjuration
    classes: [bard, cleric, druid, wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 minute
    duration: 60 days
    range: 5
    target: point
    ruling: >-
      The glyph fills one square, and a foe of the caster sets it off by stepping on it. Fear takes all of a creature's
      movement.
    options: [death, discord, fear, pain, sleep, stunning]
    do:
      zone: {square: 5}
      hidden: spell_dc
      affects: enemy
      triggers:
        when: enters
        do:
          - zone: {sphere: 60}
            dim_light: true
            rounds: 100
            once_a_turn: true
            triggers:
              when: [start, enters, turn_end]
              do:
                - {if: {option: death}, then: {save: con, half: true, damage: 10d10 necrotic}}
                - if: {option: discord}
                  then: {save: wis, fail: {effect: discord, rounds: 10, modifiers: {disadvantage: [attack, check]}}}
                - if: {option: fear}
                  then:
                    save: wis
                    fail: {condition: frightened, rounds: 10, triggers: {when: turn_start, do: {compel: retreat}}}
                - {if: {option: pain}, then: {save: con, fail: {condition: incapacitated, rounds: 10}}}
                - if: {option: sleep}
                  then:
                    save: wis
                    fail: {condition: unconscious, rounds: 100, ends_on: damaged, escape: 0, helpers_only: true}
                - {if: {option: stunning}, then: {save: wis, fail: {condition: stunned, rounds: 10}}}

  - name: Teleport
    level: 7
    school: conjuration
    classes: [bard, sorcerer, wizard]
    components: [v]
    range: 10
    ruling: >-
      `away` goes to a permanent circle, out of the fight; the caster names itself to go alone. A square of the map is
      very familiar, and arriving anywhere else is leaving the fight. There are four mishaps at most.
    options:
      - option: nearby
        target: point
        range: 10000
        unseen: true
        passengers: 8
        if: [ally, seen, {within: 10}]
        do:
          table: 1d100
          rows:
            1:
              - &mishap {each_named: {damage: 3d10 force}}
              - table: 1d100
                rows:
                  1:
                    - *mishap
                    - table: 1d100
                      rows:
                        1:
                          - *mishap
                          - table: 1d100
                            rows:
                              1: [*mishap, {table: 1d95+5, rows: {6: &astray {each_named: leave}, 25: teleport}}]
                              6: *astray
                              25: teleport
                        6: *astray
                        25: teleport
                  6: *astray
                  25: teleport
            6: *astray
            25: teleport
      - option: away
        target: any
        targets: 8
        if: [ally, {any: [is_source, seen]}]
        do: *depart
