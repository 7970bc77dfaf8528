spells:
  - name: Magic Circle
    level: 3
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 minute
    range: 10
    grounded: true
    rounds: {amount: 600, upcast: 600}
    ruling: It works against the command's `types`, or else all five.
    target: point
    sight: true
    options:
      - option: keep-out
        do:
          - zone: &circle {cylinder: 10, height: 20}
            affects: &otherworldly {chosen_type: [celestial, elemental, fey, fiend, undead]}
            blocks: [entry, teleport_in_unless_saved]
            both_planes: true
          - zone: *circle
            modifiers:
              - {disadvantage: attacked, if: *otherworldly}
              - {wards_off: [charmed, frightened], if: *otherworldly}
              - {wards_off: incapacitated, if: [*otherworldly, {using: possession}]}
      - option: keep-in
        do:
          - zone: *circle
            name: reversed-circle
            affects: *otherworldly
            blocks: [exit, teleport_unless_saved]
            both_planes: true
            on_end: end_spell
          - zone: *circle
            modifiers: {disadvantage: attack, if: [{self: *otherworldly}, {not: in_zone}]}
          - zone: {sphere: 1000}  # everyone outside
            firm: true
            affects: {not: &penned {in_zone_of: reversed-circle}}
            modifiers:
              - {wards_off: [charmed, frightened], if: [*otherworldly, *penned]}
              - {wards_off: incapacitated, if: [*otherworldly, *penned, {using: possession}]}

  - name: Mass Healing Word
    level: 3
    school: abjuration
    classes: [bard, cleric]
    components: [v]
    cost: bonus
    range: 60
    target: any
    targets: 6
    sight: true
    do: {heal: {amount: 2d4, upcast: 1d4, of: spell_mod}}

  - name: Meld into Stone
    level: 3
    school: transmutation
    classes: [cleric, druid, ranger]
    components: [v, s]
    duration: 8 hours
    ruling: Every wall is stone. A hole that a spell opens beside the caster is in its part of the wall.
    requires: by_a_wall
    do:
      effect: meld-into-stone
      modifiers: [{rule: away}, {rule: no_moving}, {rule: no_teleport}]
      triggers:
        - when: casts
          whose: others
          if: [{using: [passwall, stone-shape]}, {self: {in_zone_of: passage}}]
          do: {to: self, do: [end, {damage: 6d6 force}, {condition: prone}]}
        - when: casts
          whose: others
          if: [{using: disintegrate}, {self: {in_zone_of: wall-dust}}]
          do: {to: self, do: [end, {damage: 50 force}, {condition: prone}]}
      actions: {name: Leave Stone, cost: free, requires: can_move, do: [end, {spend_feet: 5}]}

  - name: Nondetection
    level: 3
    school: abjuration
    classes: [bard, ranger, wizard]
    components: [v, s, m]
    costly: true
    duration: 8 hour
    range: 5
    target: any
    if: ally
    do: {effect: nondetection, triggers: {when: targeted, if: {school: divination}, do: cancel}}

  - name: Phantom Steed
    level: 3
    school: illusion
    classes: [wizard]
    components: [v, s]
    casting_time: 1 minute
    duration: 1 hour
    range: 30
    target: point
    do:
      summon: phantom-steed
      outlasts: true
      then:
        effect: phantom-steed
        ends_on: damaged
        on_end: {effect: fading, rounds: 10, outlasts: true, on_end: leave}

  - name: Plant Growth
    level: 3
    school: transmutation
    classes: [bard, druid, ranger]
    components: [v, s]
    range: 150
    ruling: >-
      Plants grow on all ground, and slow only those who are on it. To leave some clear, the caster picks what does
      grow, as up to nine adjoining 20-foot squares.
    options:
      - {option: whole, target: point, do: {zone: {sphere: 100}, affects: on_ground, slow: 4}}
      - option: patches
        area: {square: 20}
        areas: 9
        touching: true
        do: {zone: {square: 20}, affects: on_ground, slow: 4}

  - name: Protection from Energy
    level: 3
    school: abjuration
    classes: [cleric, druid, ranger, sorcerer, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true
    range: 5
    target: any
    if: ally
    options: [fire, acid, cold, lightning, thunder]
    do: {effect: protection-from-energy, modifiers: {resistance: chosen}}

  - name: Remove Curse
    level: 3
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    components: [v, s]
    range: 5
    target: any
    do: {end_effect: curse}

  - name: Revivify
    level: 3
    school: necromancy
    classes: [cleric, druid, paladin, ranger]
    components: [v, s, m]
    costly: true
    range: 5
    corpse: true
    if: {any: [{died_within: 10}, {in_zone_of: freshly-dead}]}
    do: {revive: 1}

  - name: Sleet Storm
    level: 3
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 150
    target: point
    do:
      - zone: {cylinder: 20, height: 40}
        obscured: heavily
        once_a_turn: true
        triggers:
          - {when: [start, enters, turn_start], do: {end_effect: [burning, torch]}}
          - {when: [enters, turn_start], do: {save: dex, fail: [{condition: prone}, break_concentration]}}
      - {zone: {cylinder: 20, height: 5}, affects: [on_ground, {not: {rule: walks_on_ice}}], difficult: true}

  - name: Slow
    level: 3
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
    area: {cube: 40}
    choose: foes
    targets: 6
    do:
      save: wis
      fail:
        effect: slow
        repeat_save: turn_end
        modifiers:
          - rule: speed_halved
          - ac: -2
          - {bonus: -2, to: save, if: {ability: dex}}
          - rule: no_reactions
          - rule: action_or_bonus
          - rule: one_attack
        triggers: {when: casting, if: {component: s}, do: {table: 1d4, rows: {1: cancel, 2: []}}}

  - name: Speak with Plants
    level: 3
    school: transmutation
    classes: [bard, druid, ranger]
    components: [v, s]
    duration: 10 minutes
    ruling: Plants grow on all ground, and the map's Difficult Terrain is undergrowth.
    options:
      - {option: tangle, do: {zone: {emanation: 30}, stays: true, affects: on_ground, difficult: true}}
      - {option: clear, do: {zone: {emanation: 30}, stays: true, clears: true}}

  - name: Spirit Guardians
    level: 3
    school: conjuration
    classes: [cleric]
    components: [v, s, m]
    duration: 10 minutes
    concentration: true
    choose: foes
    options: [radiant, necrotic]
    do:
      zone: {emanation: 15}
      once_a_turn: true
      modifiers: {rule: speed_halved}
      triggers:
        when: [enters, turn_end]
        do: {save: wis, half: true, damage: {amount: 3d8, upcast: 1d8, type: chosen}}

  - name: Stinking Cloud
    level: 3
    school: conjuration
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90
    target: point
    do:
      zone: {sphere: 20}
      tags: gas
      obscured: heavily
      triggers:
        when: turn_start
        do:
          save: con
          fail: {condition: poisoned, until: this_turn_ends, modifiers: [{rule: no_actions}, {rule: no_bonus_actions}]}

  - name: Tiny Hut
    level: 3
    school: evocation
    classes: [bard, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 8 hours
    only_one: true
    do:
      - zone: &hut {emanation: 10}
        stays: true
        wholly: true
        while: in_zone
        on_end: end_spell
        actions:
          name: Light The Hut
          cost: free
          once_a_turn: true
          options:
            - option: dim
              do:
                - {end_effect: hut-dark}
                - {effect: hut-dim}
                - {zone: *hut, stays: true, blocks: light, dim_light: true, while: {under: hut-dim}}
            - option: dark
              do:
                - {end_effect: hut-dim}
                - {effect: hut-dark}
                - {zone: *hut, stays: true, blocks: light, while: {under: hut-dark}}
      - if: {anyone: [alive, {within: 10}, {not: in_zone}]}
        then: end_spell
        else:
          - {zone: *hut, stays: true, blocks: spells, ward: 3}
          - {zone: *hut, stays: true, blocks: spells_out, ward: 3}
          - {zone: *hut, stays: true, spares_those_inside: true, blocks: [entry, melee, missiles]}
          - {zone: *hut, stays: true, affects: {not: {in_zone_of: tiny-hut}}, blocks: sight}

  - name: Vampiric Touch
    level: 3
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5
    do:
      - to: self
        do:
          effect: vampiric-touch
          actions:
            name: Vampiric Touch Again
            range: 5
            do: &siphon
              spell_attack: melee
              damage: {amount: 3d6, upcast: 1d6, type: necrotic}
              on_hit: {to: self, do: {heal: {of: dealt, type: necrotic, over: 2}}}
      - *siphon

  - name: Water Breathing
    level: 3
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 24 hours
    range: 30
    target: any
    targets: 10
    if: ally
    do: {effect: water-breathing, modifiers: {rule: breathes_water}}

  - name: Water Walk
    level: 3
    school: transmutation
    classes: [cleric, druid, ranger, sorcerer]
    components: [v, s, m]
    duration: 1 hour
    range: 30
    ruling: A flooded map has no surface to walk on.
    target: any
    targets: 10
    if: ally
    do:
      effect: water-walk
      modifiers: {rule: walks_on_water, if: {not: {under: submerged}}}
      triggers: {when: falling, do: &submerge {effect: submerged, while: {any: [underwater, {not: on_ground}]}}}
      actions:
        - {name: Submerge, cost: bonus, requires: {not: underwater}, do: *submerge}
        - {name: Surface, cost: bonus, requires: {under: submerged}, do: {end_effect: submerged}}

  - name: Wind Wall
    level: 3
    school: evocation
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
    grounded: true
    ruling: A bent wall is up to five lengths of 10 feet. It disperses the clouds that it touches as it rises.
    options:
      - option: straight
        area: &wind_wall {wall: 50, height: 15, width: 5}
        do:
          - &buffet {save: str, half: true, damage: 4d8 bludgeoning}
          - zone: *wind_wall
            affects: &light_missile {not: {using: [boulder, rock-launch, trash-lob]}}
            blocks: missiles
          - zone: *wind_wall
            affects: &blown_back
              any:
                - [{size_at_most: small}, {not: on_ground}]
                - under: [gaseous-form, mist]
                - [{under: wind-walker}, {rule: hovers}]
            blocks: entry
          - {zone: *wind_wall, blocks: fog}
          - end_zones: [gas, fog]
      - option: bent
        area: &length {wall: 10, height: 15, width: 5}
        areas: 5
        touching: true
        do:
          - *buffet
          - {zone: *length, affects: *light_missile, blocks: missiles}
          - {zone: *length, affects: *blown_back, blocks: entry}
          - {zone: *length, blocks: fog}
          - end_zones: [gas, fog]

creatures:
  - name: Phantom Steed
    unlisted: true
    size: large
    type: beast
    ac: 11
    hp: 13
    speed: 100
    trained: true
    abilities: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}
    actions:
      - {name: Hooves, attack: melee, to_hit: 5, damage: 1d8+3 bludgeoning}
