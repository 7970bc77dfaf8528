spells:
  - name: Animate Dead
    level: 3
    school: necromancy
    classes: [cleric, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    range: 10
    ruling: Bones for Skeletons are always at hand. The undead fight on a standing order, which takes no Bonus Action.
    options:
      - option: skeleton
        target: point
        do: {summon: skeleton, number: {amount: 1, upcast: 2}}
      - option: zombie
        corpse: true
        targets: {amount: 1, upcast: 2}
        if: [{type: humanoid}, {size_at_most: medium}, {not: {size_at_most: tiny}}, {not: {in_zone_of: gentle-repose}}]
        do: [destroy, {summon: zombie, at_target: true}]

  - name: Beacon of Hope
    level: 3
    school: abjuration
    classes: [cleric]
    components: [v, s]
    duration: 1 minute
    concentration: true
    area: {emanation: 30}
    choose: allies
    do:
      effect: beacon-of-hope
      modifiers: [{advantage: save, if: {ability: wis}}, {advantage: death_save}, {rule: max_healing}]

  - name: Bestow Curse
    level: 3
    school: necromancy
    classes: [bard, cleric, wizard]
    components: [v, s]
    concentration: true
    range: 5
    rounds: {by: slot, rows: {3: 10, 4: 100, 5: 4800, 7: 14400, 9: 864000}}
    unbound_from: 5
    options:
      - option: dodge
        do:
          save: wis
          fail:
            effect: bestow-curse
            tags: curse
            triggers: {when: turn_start, do: {save: wis, fail: {compel: dodge}}}
      - option: attacks
        do: {save: wis, fail: {effect: bestow-curse, tags: curse, modifiers: {disadvantage: attack, if: is_source}}}
      - option: damage
        do:
          save: wis
          fail:
            effect: bestow-curse
            tags: curse
            triggers:
              when: taking_damage
              if: [is_source, {any: [melee, ranged, spell]}]
              do: {extra_damage: 1d8 necrotic}
      - option: str
        do: &cursed_ability
          save: wis
          fail: {effect: bestow-curse, tags: curse, modifiers: {disadvantage: [check, save], if: {ability: chosen}}}
      - {option: dex, do: *cursed_ability}
      - {option: con, do: *cursed_ability}
      - {option: int, do: *cursed_ability}
      - {option: wis, do: *cursed_ability}
      - {option: cha, do: *cursed_ability}

  - name: Blink
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    do:
      effect: blink
      triggers:
        - when: turn_end
          do:
            table: 1d6
            rows:
              4:
                if: {rule: ethereal}
                then: end
                else:
                  effect: blinked
                  outlasts: true  # so that the way back can still be chosen as the spell ends
                  modifiers: {rule: ethereal}
                  actions: {name: Blink Back, cost: free, target: point, range: 10, do: teleport}
        - when: turn_start
          do: &blink_back {if: {under: blinked}, then: [{use: blink-back}, {end_effect: blinked}]}
      on_end: *blink_back

  - name: Call Lightning
    level: 3
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    range: 120
    ruling: >-
      The cloud is centred over the first bolt and fits under any ceiling. The caster is out in a storm when it is in a
      Storm of Vengeance, or in a hazard named storm.
    area: {sphere: 5}
    sight: true
    options:
      - option: cloud
        do:
          - &bolt {save: dex, half: true, damage: {amount: 3d10, upcast: 1d10, type: lightning}}
          - zone: &cloud {cylinder: 60, height: 10}
            actions: {name: Call Lightning Again, range: 60, from_zone: true, sight: true, area: {sphere: 5}, do: *bolt}
      - option: storm
        requires: {in_zone_of: [storm, storm-of-vengeance]}
        do:
          - &storm_bolt {save: dex, half: true, damage: {amount: 4d10, upcast: 1d10, type: lightning}}
          - zone: *cloud
            actions:
              {name: Call Lightning Again, range: 60, from_zone: true, sight: true, area: {sphere: 5}, do: *storm_bolt}

  - name: Conjure Animals
    level: 3
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    range: 60
    ruling: The pack goes for every enemy and no ally. Its middle is the north-west corner of the point.
    target: point
    sight: true
    free_space: large
    do:
      - zone: {cube: 30, height: 20}
        affects: [enemy, seen]
        once_a_turn: true
        triggers:
          when: [enters, steps, turn_end]
          do: {save: dex, damage: {amount: 3d10, upcast: 1d10, type: slashing}}
        actions:
          name: Move Pack
          cost: free
          once_a_round: true
          requires: has_moved
          target: point
          range: 30
          from_zone: true
          sight: true
          free_space: large
          do: move_zone
      - zone: {cube: 20, height: 15}
        affects: is_source
        modifiers: {advantage: save, if: {ability: str}}

  - name: Counterspell
    level: 3
    school: abjuration
    classes: [sorcerer, warlock, wizard]
    components: [s]
    cost: reaction
    range: 60
    when: casting
    whose: others
    if: [enemy, {component: [v, s, m]}]
    target: cause
    sight: true
    do: {save: con, fail: counter}

  - name: Daylight
    level: 3
    school: evocation
    classes: [cleric, druid, paladin, ranger, sorcerer]
    components: [v, s]
    duration: 1 hour
    range: 60
    ruling: With on-an-object, the caster picks the object up at once. Covering or baring it is an object interaction.
    options:
      - option: at-a-point
        target: point
        do:
          - {zone: {sphere: 60}, sunlight: true, dim: 60}
          - &dispel_darkness {end_zones: darkness, up_to: 3}
          - effect: daylight  # for Darkness that comes later
            firm: true
            triggers: {when: [casts, moved], whose: anyone, do: *dispel_darkness}
      - option: on-an-object
        target: any
        if: is_self
        do:
          - &bared {zone: {emanation: 60}, sunlight: true, dim: 60, while: &uncovered {not: {under: daylight-covered}}}
          - *dispel_darkness
          - effect: daylight
            triggers: {when: [casts, moved], whose: anyone, if: {self: *uncovered}, do: *dispel_darkness}
            actions:
              - {name: Cover Daylight, cost: interaction, magical: false, requires: *uncovered,
                 do: {effect: daylight-covered}}
              - {name: Bare Daylight, cost: interaction, magical: false, requires: {under: daylight-covered},
                 do: [{end_effect: daylight-covered}, *bared]}

  - name: Dispel Magic
    level: 3
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
    components: [v, s]
    range: 120
    target: any
    do: {dispel: slot}

  - name: Fear
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    area: {cone: 30}
    do:
      save: wis
      fail:
        - run: drop-held
        - condition: frightened
          triggers:
            - {when: turn_start, do: {compel: flee}}
            - {when: turn_end, if: {not: source_in_sight}, do: {save: wis, against: frightened, success: end}}

  - name: Fireball
    level: 3
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 150
    area: {sphere: 20}
    do: {save: dex, half: true, damage: {amount: 8d6, upcast: 1d6, type: fire}}

  - name: Fly
    level: 3
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 10 minutes
    concentration: true
    range: 5
    target: any
    targets: {amount: 1, upcast: 1}
    if: ally
    do: {effect: fly, modifiers: [{gains_speed: fly, feet: 60}, {rule: hovers}]}

  - name: Gaseous Form
    level: 3
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5
    target: any
    targets: {amount: 1, upcast: 1}
    if: [ally, {not: {rule: no_shapeshift}}]
    do:
      effect: gaseous-form
      tags: shape-shift
      while: {not: {hp_at_most: 0}}
      modifiers:
        - loses_speed: [walk, fly, swim, climb, burrow]
        - {gains_speed: fly, feet: 10}
        - resistance: [bludgeoning, piercing, slashing]
        - condition_immunity: prone
        - {advantage: save, if: {ability: [str, dex, con]}}
        - rule: hovers
        - rule: stops_in_spaces
        - rule: fits_any_gap
        - rule: walks_on_water
        - rule: no_attacks
        - rule: no_spells
        - rule: no_objects
      actions: {name: End Gaseous Form, do: end}

  - name: Glyph of Warding
    level: 3
    school: abjuration
    classes: [bard, cleric, wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 hour
    duration: 60 days
    range: 5
    missing: a glyph that stores a spell
    ruling: The rune is on the floor, and the first enemy to step on it sets it off.
    target: point
    options: [fire, acid, cold, lightning, thunder]
    do:
      zone: {square: 10}
      hidden: spell_dc
      affects: enemy
      triggers:
        when: enters
        do:
          each: {sphere: 20}
          around: zone
          do: {save: dex, half: true, damage: {amount: 5d8, upcast: 1d8, type: chosen}}

  - name: Haste
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30
    target: any
    sight: true
    if: ally
    do:
      effect: haste
      tags: haste-spell
      modifiers: [{rule: speed_doubled}, {ac: 2}, {advantage: save, if: {ability: dex}}]
      actions: {name: Hasted Action, cost: free, once_a_round: true, grants: [attack, dash, disengage, hide, utilize]}
      on_end: {condition: incapacitated, modifiers: {rule: speed_zero}, until: target_turn_end, outlasts: true}

  - name: Hypnotic Pattern
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [s, m]
    duration: 1 minute
    concentration: true
    range: 120
    ruling: The pattern shines, so only fog, magical Darkness and blindness hide it.
    area: {cube: 30}
    if: sees_around
    do:
      save: wis
      fail:
        condition: charmed
        also: incapacitated
        modifiers: {rule: speed_zero}
        ends_on: damaged
        escape: 0
        helpers_only: true

  - name: Lightning Bolt
    level: 3
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    area: {line: 100, width: 5}
    do: {save: dex, half: true, damage: {amount: 8d6, upcast: 1d6, type: lightning}}
