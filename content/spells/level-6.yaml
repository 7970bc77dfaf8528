spells:
  - name: Blade Barrier
    level: 6
    school: evocation
    classes: [cleric]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 90
    target: point
    options:
      - option: wall
        do:
          zone: {wall: 100, height: 20}
          cover: three_quarters
          difficult: true
          once_a_turn: true
          triggers: &blades {when: [start, enters, turn_end], do: {save: dex, half: true, damage: 6d10 force}}
      - option: ring
        do: {zone: {ring: 30, height: 20}, cover: three_quarters, difficult: true, once_a_turn: true, triggers: *blades}
      - option: small-ring
        do: {zone: {ring: 10, height: 20}, cover: three_quarters, difficult: true, once_a_turn: true, triggers: *blades}

  - name: Chain Lightning
    level: 6
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 150
    sight: true
    targets: {of: upcast, plus: 4}
    near_first: 30
    do: {save: dex, half: true, damage: 10d8 lightning}

  - name: Circle of Death
    level: 6
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    costly: true
    range: 150
    area: {sphere: 60}
    do: {save: con, half: true, damage: {amount: 8d8, upcast: 2d8, type: necrotic}}

  - name: Conjure Fey
    level: 6
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60
    sight: true
    remote: 5
    do:
      - to: self
        do:
          summon: fey-spirit
          tags: the-spirit
          then:
            zone: {emanation: 0}
            on_target: true
            count: round
            actions:
              name: Fey Spirit Strike
              cost: bonus
              requires: {at_least: [round, {of: count, plus: 1}]}
              range: 30
              from_zone: true
              sight: true
              remote: 5
              do:
                - {each_under: the-spirit, do: send}
                - &fey_strike
                  spell_attack: melee
                  damage: {amount: 3d12, upcast: 1d12, of: spell_mod, type: psychic}
                  on_hit: {effect: fey-fright, condition: frightened, until: source_turn_start}
      - *fey_strike

  - name: Contingency
    level: 6
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    costly: true
    casting_time: 10 minute
    duration: 10 day
    only_one: true
    ruling: >-
      The trigger is the caster's nod as damage leaves it Bloodied. The stored spell's slot was spent on an earlier day.
    missing: other triggers, and spells other than those among its options
    options: [greater-invisibility, mirror-image, blur, blink, dispel-magic, false-life, fire-shield, fly, haste,
              invisibility, polymorph, protection-from-energy, protection-from-evil-and-good, stoneskin]
    do:
      effect: contingency
      actions:
        name: Contingent Spell
        cost: free
        when: damaged
        requires: bloodied
        casts: {spell: chosen, without: [v, s, m], target: self}
        do: [{use: chosen}, end]

  - name: Create Undead
    level: 6
    school: necromancy
    classes: [cleric, warlock, wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 minute
    range: 10
    target: point
    requires: {not: {in_light: sunlight}}
    ruling: It is night unless the caster is in sunlight, corpses lie at the point, and one standing order is to fight.
    options:
      - {option: ghoul, do: {summon: ghoul, number: {of: upcast, plus: 3}}}
      - {option: ghast, slot: 8, do: {summon: ghast, number: &greater_undead {by: slot, rows: {8: 2, 9: 3}}}}
      - {option: wight, slot: 8, do: {summon: wight, number: *greater_undead}}
      - {option: mummy, slot: 9, do: {summon: mummy, number: {by: slot, rows: {9: 2}}}}

  - name: Disintegrate
    level: 6
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 60
    sight: true
    ruling: A Huge or larger object that has Hit Points takes the damage, as the loss of a part.
    options:
      - option: creature
        do:
          if: [object, {size_at_most: large}]
          then: destroy
          else:
            save: dex
            damage: {amount: 10d6+40, upcast: 3d6, type: force}
            fail: {if: [{hp_at_most: 0}, {at_least: [dealt, 1]}], then: destroy}
      - {option: force, target: point, do: {end_zones: [wall-of-force, forcecage, resilient-sphere, tiny-hut]}}
      - option: wall
        target: point
        do: [{open_wall: 10, width: 10}, {zone: {cube: 15}, name: wall-dust, until: this_turn_ends}]

  - name: Eyebite
    level: 6
    school: necromancy
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60
    sight: true
    options: [asleep, panicked, sickened]
    do:
      - to: self
        do:
          effect: eyebite
          actions:
            name: Eyebite Gaze
            range: 60
            sight: true
            options: [asleep, panicked, sickened]
            if: {not: {put_under: met-the-gaze}}
            do: &gaze
              save: wis
              success: {effect: met-the-gaze}
              fail:
                - if: {option: asleep}
                  then: {condition: unconscious, ends_on: damaged, escape: 0, helpers_only: true}
                - if: {option: panicked}
                  then:
                    condition: frightened
                    while: {source: {any: [{within: 55}, seen]}}
                    triggers: {when: turn_start, do: [{compel: flee}, {spend: action}]}
                - if: {option: sickened}
                  then: {condition: poisoned}
      - *gaze

  - name: Flesh to Stone
    level: 6
    school: transmutation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    sight: true
    ruling: The first save is not one of the three.
    do:
      save: con
      succeeds_if: {type: construct}
      success: {effect: stiffened, until: source_turn_start, modifiers: {rule: speed_zero}}
      fail:
        condition: restrained
        repeat_save: turn_end
        saves_needed: 3
        repeat_fail:
          condition: petrified
          on_end: {if: expired, then: {condition: petrified, outlasts: true}}

  - name: Forbiddance
    level: 6
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    costly: true
    casting_time: 10 minute
    duration: 1 day
    range: 5
    target: point
    options: [radiant, necrotic]
    ruling: The ward is round, and harms the command's `types`, or else all six. The caster's side knows the password.
    do:
      - zone: &forbidden_ground {cylinder: 110, height: 30, or_less: true}
        affects: [enemy, {chosen_type: [aberration, celestial, elemental, fey, fiend, undead]}]
        triggers:
          - when: enters
            if: {not: {under: crossed-the-ward}}
            do: [&ward_burns {damage: {amount: 5d10, type: chosen}}, {effect: crossed-the-ward, until: this_turn_ends}]
          - {when: turn_end, do: *ward_burns}
      - {zone: *forbidden_ground, blocks: teleport_in, modifiers: {rule: no_planar_travel}}
      - {zone: *forbidden_ground, affects: {rule: ethereal}, blocks: entry, both_planes: true}

  - name: Freezing Sphere
    level: 6
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 300
    ruling: Only a globe from dry land strikes the water's surface. A held one is handed over as it is made, or kept.
    options:
      - option: fire
        area: {sphere: 60}
        do:
          - &frost {save: con, half: true, damage: {amount: 10d6, upcast: 1d6, type: cold}}
          - &ice
            zone: {square: 30}
            until: this_turn_ends
            triggers:
              when: start
              if: [underwater, {source: {not: underwater}}]
              do: {condition: restrained, rounds: 10, escape: spell_dc, escape_with: athletics}
      - option: hold
        target: any
        range: 5
        if: ally
        do:
          effect: frigid-globe
          rounds: 10
          on_end: {if: expired, then: {each: {sphere: 60}, around: target, do: *frost}}
          actions:
            name: Throw Frigid Globe
            target: point
            range: 40
            do: [{each: {sphere: 60}, do: *frost}, *ice, end]

  - name: Globe of Invulnerability
    level: 6
    school: abjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    do: {zone: {emanation: 10}, stays: true, blocks: spells, ward: {of: upcast, plus: 5}}

  - name: Guards and Wards
    level: 6
    school: abjuration
    classes: [bard, wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 hour
    duration: 24 hour
    range: 5
    target: point
    ruling: The whole ward is corridor, and its other effect is a Stinking Cloud at the point, which spares allies.
    missing: allies seeing through the fog; wrong turns, webs, and the other effects to pick from
    do:
      - {zone: {cube: 50, height: 20}, obscured: heavily}
      - {zone: {cube: 50, height: 20}, affects: enemy, blocks: doors}
      - zone: {sphere: 20}
        affects: enemy
        triggers:
          when: turn_start
          do:
            save: con
            fail:
              condition: poisoned
              until: this_turn_ends
              modifiers: [{rule: no_actions}, {rule: no_bonus_actions}]

  - name: Harm
    level: 6
    school: necromancy
    classes: [cleric]
    components: [v, s]
    range: 60
    sight: true
    do:
      save: con
      half: true
      damage: 14d6 necrotic
      fail: {lower_max_hp: {of: dealt, type: necrotic, at_most: {of: max_hp, plus: -1}}}

  - name: Heal
    level: 6
    school: abjuration
    classes: [cleric, druid]
    components: [v, s]
    range: 60
    target: any
    sight: true
    do: [{heal: {amount: 70, upcast: 10}}, {remove: [blinded, deafened, poisoned]}, {end_effect: befuddlement}]

  - name: Heroes' Feast
    level: 6
    school: conjuration
    classes: [bard, cleric, druid]
    components: [v, s, m]
    costly: true
    casting_time: 10 minute
    range: 10
    target: any
    targets: 12
    ruling: The hour of eating is taken to be over, as when it is precast. One roll serves all who eat.
    do:
      effect: heroes-feast
      rounds: 14400
      max_hp: 2d10
      modifiers: [{resistance: poison}, {condition_immunity: [frightened, poisoned]}]

  - name: Irresistible Dance
    level: 6
    school: enchantment
    classes: [bard, wizard]
    components: [v]
    duration: 1 minute
    concentration: true
    range: 30
    sight: true
    do:
      save: wis
      success: {effect: dancing, until: target_turn_end, modifiers: [{rule: no_moving}, {rule: no_standing}]}
      fail:
        condition: charmed
        modifiers:
          - rule: no_moving
          - rule: no_standing
          - disadvantage: attack
          - {disadvantage: save, if: {ability: dex}}
          - advantage: attacked
        actions: {name: Collect Itself, do: {save: wis, success: end}}

  - name: Magic Jar
    level: 6
    school: necromancy
    classes: [wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 minute
    duration: 60 days
    ruling: The container lies with the caster's body.
    missing: the caster's statistics and spells in the host; attacks on the container
    do:
      effect: soul-in-jar
      modifiers:
        - rule: speed_zero
        - rule: no_attacks
        - rule: no_spells
        - rule: no_bonus_actions
        - rule: no_reactions
        - advantage: attacked
        - {critical: attacked, if: {within: 5}}
        - {fails: save, if: {ability: [str, dex]}}
      on_end: end_spell
      actions:
        - name: Possess From Jar
          requires: {not: {anyone: {put_under: jar-host}}}
          range: 100
          sight: true
          if: [{type: humanoid}, {not: {under: protection-from-evil-and-good}}, {not: {in_zone_of: magic-circle}}]
          do:
            save: cha
            success: grow_immune
            fail:
              effect: jar-host
              modifiers: {rule: obeys_source}
              triggers:
                when: dies
                do:
                  if: {source: {within: 100}}
                  then: {to: source, do: {save: cha, fail: kill}}
                  else: {to: source, do: kill}
        - {name: Return To Jar, range: 100, if: {put_under: jar-host}, do: {end_effect: jar-host}}
        - {name: Return To Body, requires: {not: {anyone: {put_under: jar-host}}}, do: end_spell}

  - name: Mass Suggestion
    level: 6
    school: enchantment
    classes: [bard, sorcerer, wizard]
    components: [v, m]
    range: 60
    rounds: {by: slot, rows: {6: 14400, 7: 144000, 8: 432000}} # no fight tells 30 days from a year
    sight: true
    targets: 12
    if: {not: {any: [{has: deafened}, {type: [beast, ooze]}, {tag: no-language}]}}
    options: [leave, other]
    ruling: >-
      A creature that has any language understands. With leave, the targets quit the fight and walk off; with other,
      whoever commands them plays the suggestion out.
    do:
      save: wis
      fail:
        if: {option: leave}
        then:
          condition: charmed
          defeats: true
          modifiers: [{rule: no_actions}, {rule: no_bonus_actions}, {rule: no_reactions}]
          triggers:
            - {when: turn_start, do: [{compel: retreat}, {spend: movement}]}
            - &betrayed {when: damaged, if: {source: ally}, do: end}
        else: {condition: charmed, triggers: *betrayed}

  - name: Sunbeam
    level: 6
    school: evocation
    classes: [cleric, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    area: {line: 60}
    do:
      - &beam {save: con, half: true, damage: 6d8 radiant, fail: {condition: blinded, until: source_turn_start}}
      - zone: {emanation: 30}
        sunlight: true
        dim: 30
        dim_sunlight: true
        actions: {name: Sunbeam Ray, area: {line: 60}, do: *beam}

  - name: True Seeing
    level: 6
    school: divination
    classes: [bard, cleric, sorcerer, warlock, wizard]
    components: [v, s, m]
    costly: true
    duration: 1 hour
    range: 5
    target: any
    if: ally
    do: {effect: true-seeing, modifiers: {sense: truesight, feet: 120}}

  - name: Wall of Ice
    level: 6
    school: evocation
    classes: [wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120
    grounded: true
    target: point
    ruling: >-
      A wall fills its squares, and each of its panels faces the command's direction, or else away from the caster.
      A creature in its way is pushed in that direction, or with none given, to the nearest free space.
    options:
      - option: wall
        do:
          - zone: &ice_wall {wall: 100, height: 10}
            blocks: [entry, effects]
            sections: ice-section
            triggers: &ice_forms
              when: start
              do: &chill {save: dex, half: true, damage: {amount: 10d6, upcast: 2d6, type: cold}}
          # No one can enter this until a section is broken.
          - zone: *ice_wall
            once_a_turn: true
            triggers: &frigid_air
              when: enters
              do: {save: con, half: true, damage: {amount: 5d6, upcast: 1d6, type: cold}}
      - option: dome
        do:
          - zone: &ice_ring {ring: 10, height: 10, roofed: true}
            blocks: [entry, effects]
            sections: ice-section
            triggers: *ice_forms
          - {zone: *ice_ring, once_a_turn: true, triggers: *frigid_air}
      - option: panels
        area: &ice_panel {wall: 10, height: 10}
        areas: 10
        touching: true
        do:
          - *chill
          - {zone: *ice_panel, blocks: [entry, effects], sections: ice-section}
          - {zone: *ice_panel, once_a_turn: true, triggers: *frigid_air}

  - name: Wall of Thorns
    level: 6
    school: conjuration
    classes: [druid]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120
    grounded: true
    target: point
    options:
      - option: wall
        do:
          zone: {wall: 60, height: 10}
          blocks: sight
          slow: 4
          once_a_turn: true
          triggers: &thorns
            - {when: start, do: {save: dex, half: true, damage: {amount: 7d8, upcast: 1d8, type: piercing}}}
            - when: [enters, steps, turn_end]
              do: {save: dex, half: true, damage: {amount: 7d8, upcast: 1d8, type: slashing}}
      - {option: ring, do: {zone: {ring: 10, height: 20}, blocks: sight, slow: 4, once_a_turn: true, triggers: *thorns}}

  - name: Wind Walk
    level: 6
    school: transmutation
    classes: [druid]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 8 hour
    range: 30
    target: any
    targets: 11
    if: ally
    do:
      effect: wind-walker
      count: 1 # 1 as a cloud, 0 in its own form
      modifiers:
        - {gains_speed: fly, feet: 300, if: &cloud {at_least: [count, 1]}}
        - {rule: hovers, if: *cloud}
        - {condition_immunity: prone, if: *cloud}
        - {resistance: [bludgeoning, piercing, slashing], if: *cloud}
        - {rule: no_actions, if: *cloud}
      on_end: {effect: drifting-down, rounds: 10, while: {not: on_ground}, modifiers: {rule: falls_gently}}
      actions:
        - name: Cloud Action # stands in for the action, which a cloud cannot spend on anything else
          cost: free
          once_a_round: true
          requires: [*cloud, {not: {has: incapacitated}}]
          options:
            - {option: dash, do: dash}
            - option: revert
              do: {condition: stunned, rounds: 10, on_end: {if: expired, then: {count: -1, in: wind-walker}}}
        - name: Become Cloud
          requires: {not: *cloud}
          do: {condition: stunned, rounds: 10, on_end: {if: expired, then: {count: 1, in: wind-walker}}}

  - name: Word of Recall
    level: 6
    school: conjuration
    classes: [cleric]
    components: [v]
    passengers: 5
    if: [ally, {within: 5}]
    ruling: A sanctuary has been prepared, off the map.
    do: {each_named: leave}

creatures:
  - name: Fey Spirit
    unlisted: true
    object: true
    ac: 10
    hp: 1
    damage_immunities: all
    traits:
      name: Second Source of Fear
      triggers:
        when: hits
        whose: others
        if: [is_master, {using: [conjure-fey, fey-spirit-strike]}]
        do: {to: other, do: {condition: frightened, while: {under: fey-fright}}}

  - name: Ice Section
    unlisted: true
    object: true
    ac: 12
    hp: 30
    damage_immunities: [cold, poison, psychic]
    vulnerabilities: fire
    traits: {name: Fixed, modifiers: {rule: immovable}}
