spells:
  - name: Aura of Life
    level: 4
    school: abjuration
    classes: [cleric, paladin]
    components: [v]
    duration: 10 minutes
    concentration: true
    choose: allies
    do:
      zone: {emanation: 30}
      modifiers: [{resistance: necrotic}, {rule: steady_max_hp}]
      triggers: {when: turn_start, if: {hp_at_most: 0}, do: {heal: 1}}

  - name: Banishment
    level: 4
    school: abjuration
    classes: [cleric, paladin, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30
    target: any
    targets: {amount: 1, upcast: 1}
    sight: true
    do:
      save: cha
      fails_if: ally
      fail:
        effect: banishment
        also: incapacitated
        modifiers: {rule: away}
        on_end: {if: [expired, {type: [aberration, celestial, elemental, fey, fiend]}], then: leave}

  - name: Black Tentacles
    level: 4
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90
    grounded: true
    target: point
    sight: true
    do:
      zone: {square: 20}
      difficult: true
      once_a_turn: true
      triggers:
        when: [start, enters, turn_end]
        do:
          save: str
          damage: 3d6 bludgeoning
          fail: {condition: restrained, escape: spell_dc, escape_with: athletics}

  - name: Blight
    level: 4
    school: necromancy
    classes: [druid, sorcerer, warlock, wizard]
    components: [v, s]
    range: 30
    sight: true
    do: {save: con, fails_if: {type: plant}, half: true, damage: {amount: 8d8, upcast: 1d8, type: necrotic}}

  - name: Charm Monster
    level: 4
    school: enchantment
    classes: [bard, druid, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 hour
    range: 30
    ruling: Every enemy counts as being fought. A Charmed one still fights the caster's allies.
    targets: {amount: 1, upcast: 1}
    sight: true
    do:
      save: wis
      advantage_if: enemy
      fail: {condition: charmed, triggers: {when: damaged, if: {source: ally}, do: end}}

  - name: Compulsion
    level: 4
    school: enchantment
    classes: [bard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    ruling: A target goes straight in the direction named, at the start of its turn, until something stops it.
    area: {emanation: 30}
    choose: foes
    if: seen
    do:
      save: wis
      fail:
        - effect: compelled
          condition: charmed
          count: 0
          triggers:
            when: turn_start
            if: {at_least: [count, 1]}
            do: [{compel: march}, {count: {of: count, times: -1}}, {save: wis, against: charmed, success: end}]
        - to: self
          do:
            effect: compelling
            while: {anyone: {put_under: compelled}}
            actions:
              name: Compel
              cost: bonus
              options:
                - {option: n, do: {each_under: compelled, do: {count: 1, in: compelled}}}
                - {option: ne, do: {each_under: compelled, do: {count: 2, in: compelled}}}
                - {option: e, do: {each_under: compelled, do: {count: 3, in: compelled}}}
                - {option: se, do: {each_under: compelled, do: {count: 4, in: compelled}}}
                - {option: s, do: {each_under: compelled, do: {count: 5, in: compelled}}}
                - {option: sw, do: {each_under: compelled, do: {count: 6, in: compelled}}}
                - {option: w, do: {each_under: compelled, do: {count: 7, in: compelled}}}
                - {option: nw, do: {each_under: compelled, do: {count: 8, in: compelled}}}

  - name: Confusion
    level: 4
    school: enchantment
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90
    area: {sphere: 10, upcast: 5}
    do:
      save: wis
      fail:
        effect: confusion
        repeat_save: turn_end
        modifiers: [{rule: no_bonus_actions}, {rule: no_reactions}]
        triggers:
          when: turn_start
          do:
            table: 1d10
            rows:
              1:
                - compel: wander
                - &turn_lost {effect: dazed, until: this_turn_ends, modifiers: [{rule: no_actions}, {rule: no_moving}]}
              2: *turn_lost
              7: [{compel: lash_out}, *turn_lost]
              9: []

  - name: Conjure Minor Elementals
    level: 4
    school: conjuration
    classes: [druid, wizard]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    do:
      zone: {emanation: 15}
      affects: [enemy, on_ground]
      difficult: true
      actions:
        name: Elemental Spirits
        cost: free
        when: hitting
        if: {within: 15}
        options: [acid, cold, fire, lightning]
        do: {extra_damage: {amount: 2d8, upcast: 1d8, type: chosen}}

  - name: Conjure Woodland Beings
    level: 4
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    choose: foes
    do:
      zone: {emanation: 10}
      affects: seen
      once_a_turn: true
      triggers:
        when: [enters, turn_end]
        do: {save: wis, half: true, damage: {amount: 5d8, upcast: 1d8, type: force}}
      actions: {name: Woodland Step, cost: bonus, grants: [disengage]}

  - name: Control Water
    level: 4
    school: transmutation
    classes: [cleric, druid, wizard]
    components: [v, s, m]
    duration: 10 minutes
    concentration: true
    range: 300
    missing: Flood, Part Water, Redirect Flow, and swimming within the whirlpool without a check
    ruling: Any deep water holds a whirlpool, as wide at every depth. It pulls at the start of a swimmer's turn.
    target: point
    do:
      - zone: {cylinder: 25, height: 25}
        affects: underwater
        triggers:
          - {when: turn_end, do: &battered {save: str, half: true, damage: 2d8 bludgeoning}}
          - when: [start, enters, turn_start]
            do:
              effect: in-the-whirlpool
              while: in_zone
              modifiers: {rule: no_moving}
              escape: spell_dc
              escape_with: athletics
      - zone: {cylinder: 25, height: 25}
        affects: underwater
        once_a_turn: true
        triggers: {when: enters, do: *battered}
      - zone: {cylinder: 50, height: 50}
        affects: underwater
        triggers: {when: turn_start, do: {pull: 10}}

  - name: Death Ward
    level: 4
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s]
    duration: 8 hours
    range: 5
    target: any
    do: {effect: death-ward, modifiers: {rule: wards_death}, triggers: {when: dropping, do: [{survive: 1}, end]}}

  - name: Dimension Door
    level: 4
    school: conjuration
    classes: [bard, sorcerer, warlock, wizard]
    components: [v]
    range: 500
    target: point
    unseen: true
    passengers: 1
    if: [ally, {within: 5}]
    do: {teleport: true, blocked: {damage: 4d6 force}}

  - name: Dominate Beast
    level: 4
    school: enchantment
    classes: [druid, ranger, sorcerer]
    components: [v, s]
    concentration: true
    range: 60
    rounds: {by: slot, rows: {4: 10, 5: 100, 6: 600, 7: 4800}}
    ruling: Every Reaction that the target takes is commanded.
    sight: true
    if: {type: beast}
    do:
      save: wis
      advantage_if: enemy
      fail:
        - effect: dominated
          condition: charmed
          repeat_save: damaged
          modifiers: [{rule: obeys_source}, {rule: no_reactions, if: {source: {not: can_react}}}]
          triggers:
            when: turn_start
            do: &charge_its_reaction
              effect: reaction-in-hand
              while: [{under: dominated}, {any: [can_react, {rule: no_reactions}]}]
              on_end: {if: {under: dominated}, then: {to: source, do: {spend: reaction}}}
        - {if: can_react, then: *charge_its_reaction}

  - name: Faithful Hound
    level: 4
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 8 hours
    range: 30
    ruling: Unless the caster picks one, it bites the first enemy listed. Its barking gives away no one's place.
    target: point
    sight: true
    free_space: medium
    do:
      zone: {emanation: 5}
      stays: true
      while: {near_start: 300}
      count: 0 # 1 while it waits to bite
      triggers:
        when: source_turn_start
        do:
          - count: 1
          - use: hound-bites
          - if: &hungry {at_least: [count, 1]}
            then:
              - count: -1
              - {each_inside: &bite {save: dex, damage: 4d8 force}, if: [enemy, {not: {hp_at_most: 0}}], at_most: 1}
      actions:
        - {name: Move Hound, target: point, range: 30, from_zone: true, do: move_zone}
        - {name: Hound Bites, cost: free, requires: *hungry, range: 5, from_zone: true, if: enemy,
           do: [{count: -1}, *bite]}

  - name: Fire Shield
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 10 minutes
    options:
      - option: warm
        do:
          - effect: fire-shield
            modifiers: {resistance: cold}
            triggers: {when: struck, if: [melee, {within: 5}], do: {damage: 2d8 fire}}
          - &flames {zone: {emanation: 10}, bright: true, dim: 10}
      - option: chill
        do:
          - effect: fire-shield
            modifiers: {resistance: fire}
            triggers: {when: struck, if: [melee, {within: 5}], do: {damage: 2d8 cold}}
          - *flames

  - name: Freedom of Movement
    level: 4
    school: abjuration
    classes: [bard, cleric, druid, ranger]
    components: [v, s, m]
    duration: 1 hour
    range: 5
    target: any
    targets: {amount: 1, upcast: 1}
    if: ally
    do:
      - effect: freedom-of-movement
        modifiers:
          - rule: ignores_difficult_terrain
          - rule: unslowed_by_magic
          - {wards_off: [paralyzed, restrained], if: magical}
          - gains_speed: swim
        actions:
          name: Slip Free
          cost: free
          requires: [{has: [grappled, restrained]}, {not: {has: incapacitated}}, {not: {rule: inside_source}}]
          do:
            - remove: [grappled, restrained]
              from: {not: {any: [magical, {using: [petrifying-gaze, petrifying-breath, petrifying-bite]}]}}
            - spend_feet: 5
      - {remove: [paralyzed, restrained], from: magical}

  - name: Giant Insect
    level: 4
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    range: 60
    target: point
    sight: true
    options:
      - {option: spider, do: {summon: spider-insect, hp: &insect_hp {amount: 30, upcast: 10}}}
      - {option: centipede, do: {summon: centipede-insect, hp: *insect_hp}}
      - {option: wasp, do: {summon: wasp-insect, hp: *insect_hp}}

  - name: Greater Invisibility
    level: 4
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5
    target: any
    do: {condition: invisible}

  - name: Guardian of Faith
    level: 4
    school: conjuration
    classes: [cleric]
    components: [v]
    duration: 8 hours
    range: 30
    ruling: The guardian's middle is the north-west corner of the point.
    target: point
    sight: true
    free_space: large
    do:
      - zone: {cube: 30, height: 20}
        affects: enemy
        once_a_turn: true
        count: 0
        triggers:
          when: [enters, turn_start]
          do:
            - {save: dex, half: true, damage: 20 radiant}
            - count: dealt
            - {if: {at_least: [count, 60]}, then: end_spell}
      - {zone: {cube: 10}, blocks: entry}

  - name: Ice Storm
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    range: 300
    area: {cylinder: 20, height: 40}
    do:
      - {save: dex, half: true, damage: [{amount: 2d10, upcast: 1d10, type: bludgeoning}, 4d6 cold]}
      - zone: {cylinder: 20, height: 5}
        affects: [on_ground, {not: {rule: walks_on_ice}}]
        difficult: true
        until: source_turn_end

  - name: Phantasmal Killer
    level: 4
    school: illusion
    classes: [bard, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 120
    sight: true
    do:
      save: wis
      damage: &terror {amount: 4d10, upcast: 1d10, type: psychic}
      half: true
      fail:
        effect: phantasmal-killer
        modifiers: {disadvantage: [attack, check]}
        triggers: {when: turn_end, do: {save: wis, damage: *terror, success: end}}

  - name: Polymorph
    level: 4
    school: transmutation
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 60
    target: any
    sight: true
    form: {type: beast, cr: target}
    do:
      save: wis
      fails_if: ally
      fail:
        effect: polymorph
        become: form
        form_hp: true
        while: has_temp_hp
        modifiers: {rule: no_spells}

  - name: Private Sanctum
    level: 4
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    casting_time: 10 minutes
    duration: 24 hours
    range: 120
    ruling: No sound and no sensor matters in a fight, so the options are sets of the other four wards.
    target: point
    options:
      - option: both
        do:
          zone: &sanctum {cube: 100, upcast: 100, or_less: true}
          blocks: [sight, teleport]
          modifiers: &anchored {rule: no_planar_travel}
          triggers: &no_divination {when: targeted, if: {school: divination}, do: cancel}
      - {option: sight, do: {zone: *sanctum, blocks: sight, triggers: *no_divination}}
      - {option: teleport, do: {zone: *sanctum, blocks: teleport, modifiers: *anchored, triggers: *no_divination}}
      - {option: only-sight, do: {zone: *sanctum, blocks: [sight]}}
      - {option: only-teleport, do: {zone: *sanctum, blocks: [teleport]}}
      - {option: only-planar, do: {zone: *sanctum, modifiers: *anchored}}
      - {option: only-divination, do: {zone: *sanctum, triggers: *no_divination}}
      - {option: only-sight-teleport, do: {zone: *sanctum, blocks: [sight, teleport]}}
      - {option: only-sight-planar, do: {zone: *sanctum, blocks: [sight], modifiers: *anchored}}
      - {option: only-teleport-planar, do: {zone: *sanctum, blocks: [teleport], modifiers: *anchored}}
      - {option: only-teleport-divination, do: {zone: *sanctum, blocks: [teleport], triggers: *no_divination}}
      - {option: only-planar-divination,
         do: {zone: *sanctum, modifiers: *anchored, triggers: *no_divination}}
      - {option: only-sight-teleport-planar,
         do: {zone: *sanctum, blocks: [sight, teleport], modifiers: *anchored}}
      - {option: only-sight-teleport-divination,
         do: {zone: *sanctum, blocks: [sight, teleport], triggers: *no_divination}}
      - {option: only-sight-planar-divination,
         do: {zone: *sanctum, blocks: [sight], modifiers: *anchored, triggers: *no_divination}}

  - name: Resilient Sphere
    level: 4
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30
    ruling: Another creature picks the globe up as an object interaction, and sets it down as its turn ends.
    target: any
    if: {size_at_most: large}
    do:
      save: dex
      fails_if: ally
      fail:
        - {zone: {emanation: 0}, on_target: true, blocks: effects}
        - effect: resilient-sphere
          tags: inside-the-globe
          modifiers: [{immunity: all, if: {not: {within: 0}}}, {rule: no_moving, if: {not: {under: rolling}}}]
          actions:
            name: Roll Sphere
            magical: false
            do: [{effect: rolling}, {move: {of: speed, over: 2}}, {end_effect: rolling}]
          triggers:
            when: [turn_start, moved]
            whose: others
            if: [{within: 5}, {not: {under: by-the-globe}}]
            do:
              effect: by-the-globe
              until: this_turn_ends
              count: 0 # 1 once it has picked the globe up
              while: {any: [{at_least: [count, 1]}, {anyone: [{under: resilient-sphere}, {within: 5}]}]}
              actions: {name: Pick Up Globe, cost: interaction, magical: false, do: {count: 1}}
              triggers: {when: steps, if: {at_least: [count, 1]}, do: {each_under: inside-the-globe, do: {pull: 5}}}

  - name: Stoneskin
    level: 4
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    costly: true
    duration: 1 hour
    concentration: true
    range: 5
    target: any
    if: ally
    do: {effect: stoneskin, modifiers: {resistance: [bludgeoning, piercing, slashing]}}

  - name: Vitriolic Sphere
    level: 4
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 150
    area: {sphere: 20}
    do:
      save: dex
      damage: {amount: 10d4, upcast: 2d4, type: acid}
      half: true
      fail: {effect: vitriolic-sphere, until: target_turn_end, on_end: {if: expired, then: {damage: 5d4 acid}}}

  - name: Wall of Fire
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
    grounded: true
    ruling: A straight wall burns on the side that it faces.
    options:
      - option: wall
        area: &wall {wall: 60, height: 20, width: 5}
        do:
          - &flare {save: dex, half: true, damage: &fire {amount: 5d8, upcast: 1d8, type: fire}}
          - {zone: *wall, blocks: sight, once_a_turn: true, triggers: &crossed {when: enters, do: {damage: *fire}}}
          - {zone: {wall: 60, height: 20, width: 15}, triggers: &heat {when: turn_end, do: {damage: *fire}}}
      - option: ring-inward
        area: &ring {ring: 10, height: 20}
        do:
          - *flare
          - &burning_ring {zone: *ring, blocks: sight, once_a_turn: true, triggers: *crossed}
          - {zone: {ring: 10, height: 20, width: 15}, triggers: *heat}
      - option: ring-outward
        area: *ring
        do: [*flare, *burning_ring, {zone: {ring: 20, height: 20, width: 15}, triggers: *heat}]

creatures:
  - name: Centipede Insect
    unlisted: true
    size: large
    type: beast
    ac: 11
    hp: 30
    speed: {walk: 40, climb: 40}
    abilities: &insect_abilities {str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3}
    senses: {darkvision: 60}
    multiattack: {poison-jab: &half_level {of: slot, over: 2}}
    traits: &insect_traits
      - spider-climb
      - {name: Conjured Shell, modifiers: {ac: slot}, triggers: {when: dies, do: {to: self, do: destroy}}}
    actions:
      - &poison_jab
        name: Poison Jab
        attack: melee
        to_hit: spell_attack
        reach: 10
        damage: [{amount: 1d6+3, of: slot, type: piercing}, 1d4 poison]
    bonus_actions:
      - name: Venomous Spew
        range: 10
        sight: true
        do: {save: con, dc: spell_dc, fail: {condition: poisoned, until: source_turn_start}}

  - name: Spider Insect
    unlisted: true
    size: large
    type: beast
    ac: 11
    hp: 30
    speed: {walk: 40, climb: 40}
    abilities: *insect_abilities
    senses: {darkvision: 60}
    multiattack: {poison-jab or web-bolt: *half_level}
    traits: *insect_traits
    actions:
      - *poison_jab
      - name: Web Bolt
        attack: ranged
        to_hit: spell_attack
        range: 60
        damage: {amount: 1d10+3, of: slot, type: bludgeoning}
        on_hit: {effect: web-bolt, until: source_turn_start, modifiers: {rule: speed_zero}}

  - name: Wasp Insect
    unlisted: true
    size: large
    type: beast
    ac: 11
    hp: 30
    speed: {walk: 40, climb: 40, fly: 40}
    abilities: *insect_abilities
    senses: {darkvision: 60}
    multiattack: {poison-jab: *half_level}
    traits: *insect_traits
    actions: *poison_jab
