spells:
  - name: Acid Splash
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 60
    area: {sphere: 5}
    do: {save: dex, damage: {amount: 1d6, cantrip: 1d6, type: acid}}

  - name: Chill Touch
    level: 0
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    range: 5
    do:
      spell_attack: melee
      damage: {amount: 1d10, cantrip: 1d10, type: necrotic}
      on_hit: {effect: chill-touch, until: source_turn_end, modifiers: {rule: no_healing}}

  - name: Dancing Lights
    level: 0
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
    # The area takes no one: its size is how far apart the lights can be.
    area: {sphere: 20}
    if: {not: alive}
    areas: 4
    touching: true
    do:
      zone: {emanation: 10}
      stays: true
      dim_light: true
      while: {near_start: 120}
      actions:
        name: Move Dancing Lights
        cost: bonus
        range: 60
        from_zone: true
        area: {sphere: 20}
        if: {not: alive}
        areas: 4
        touching: true
        do: move_zone

  - name: Eldritch Blast
    level: 0
    school: evocation
    classes: [warlock]
    components: [v, s]
    range: 120
    targets: {of: tier, plus: 1}
    repeat: true
    do: {spell_attack: ranged, damage: 1d10 force}

  - name: Fire Bolt
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 120
    do: {spell_attack: ranged, damage: {amount: 1d10, cantrip: 1d10, type: fire}}

  - name: Guidance
    level: 0
    school: divination
    classes: [cleric, druid]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5
    target: any
    if: ally
    needs: skill
    do: {effect: guidance, modifiers: {bonus: 1d4, to: check, if: chosen_skill}}

  - name: Light
    level: 0
    school: evocation
    classes: [bard, cleric, sorcerer, wizard]
    components: [v, m]
    duration: 1 hour
    only_one: true
    options:
      - {option: carried, do: {zone: {emanation: 20}, bright: true, dim: 20}}
      - {option: on-the-ground, target: point, range: 5,
         do: {zone: {emanation: 20}, stays: true, bright: true, dim: 20}}

  - name: Poison Spray
    level: 0
    school: necromancy
    classes: [druid, sorcerer, warlock, wizard]
    components: [v, s]
    range: 30
    do: {spell_attack: ranged, damage: {amount: 1d12, cantrip: 1d12, type: poison}}

  - name: Produce Flame
    level: 0
    school: conjuration
    classes: [druid]
    components: [v, s]
    cost: bonus
    duration: 10 minutes
    only_one: true
    do:
      zone: {emanation: 20}
      bright: true
      dim: 20
      actions:
        name: Hurl Produced Flame
        cost: action
        range: 60
        do: {spell_attack: ranged, damage: {amount: 1d8, cantrip: 1d8, type: fire}}

  - name: Ray of Frost
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 60
    do:
      spell_attack: ranged
      damage: {amount: 1d8, cantrip: 1d8, type: cold}
      on_hit: {effect: ray-of-frost, until: source_turn_start, modifiers: {speed: -10}}

  - name: Resistance
    level: 0
    school: abjuration
    classes: [cleric, druid]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5
    target: any
    if: ally
    options: [slashing, piercing, bludgeoning, acid, cold, fire, lightning, necrotic, poison, radiant, thunder]
    do:
      effect: resistance
      triggers:
        when: taking_damage
        if: [{damage_type: chosen}, {self: {not: {under: resistance-spent}}}]
        do:
          to: self
          do: [{reduce_damage: 1d4, type: chosen}, {effect: resistance-spent, until: this_turn_ends, outlasts: true}]

  - name: Sacred Flame
    level: 0
    school: evocation
    classes: [cleric]
    components: [v, s]
    range: 60
    sight: true
    do: {save: dex, no_cover: true, damage: {amount: 1d8, cantrip: 1d8, type: radiant}}

  - name: Shillelagh
    level: 0
    school: transmutation
    classes: [druid]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    only_one: true
    options: [quarterstaff, club]
    weapon: chosen
    requires: [weapon_kept, {not: {rule: no_weapons}}]
    ruling: It deals Force damage, unless the target has shrugged that off or the caster uses Shillelagh Plain Blow.
    do:
      effect: shillelagh
      while: weapon_in_hand
      modifiers:
        - weapon_dice: {by: tier, rows: {0: 1d8, 1: 1d10, 2: 1d12, 3: 2d6}, of: attack_mod}
          if: same_weapon
        - {attack_ability: spell_mod, if: same_weapon}
        - {damage_as: force, if: [same_weapon, {not: {shrugged_off: force}}, {self: {not: {under: plain-blow}}}]}
      actions:
        name: Shillelagh Plain Blow
        cost: free
        requires: {not: {under: plain-blow}}
        do: {effect: plain-blow, ends_on: attacks}

  - name: Shocking Grasp
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 5
    do:
      spell_attack: melee
      damage: {amount: 1d8, cantrip: 1d8, type: lightning}
      on_hit: {effect: shocking-grasp, until: target_turn_start, modifiers: {rule: no_opportunity_attacks}}

  - name: Sorcerous Burst
    level: 0
    school: evocation
    classes: [sorcerer]
    components: [v, s]
    range: 120
    options: [thunder, psychic, acid, cold, fire, lightning, poison]
    do: {spell_attack: ranged, damage: {amount: 1d8, cantrip: 1d8, explodes: spell_mod, type: chosen}}

  - name: Spare the Dying
    level: 0
    school: necromancy
    classes: [cleric, druid]
    components: [v, s]
    range: 120
    if:
      - dying
      - any:
          - {within: 15}
          - {within: 30, at_least: [tier, 1]}
          - {within: 60, at_least: [tier, 2]}
          - {at_least: [tier, 3]}
    do: stabilize

  - name: Starry Wisp
    level: 0
    school: evocation
    classes: [bard, druid]
    components: [v, s]
    range: 60
    do:
      spell_attack: ranged
      damage: {amount: 1d8, cantrip: 1d8, type: radiant}
      on_hit:
        - {effect: starry-wisp, until: source_turn_end, modifiers: {rule: never_invisible}}
        - {zone: {emanation: 10}, dim_light: true, on_target: true, until: source_turn_end}

  - name: True Strike
    level: 0
    school: divination
    classes: [bard, sorcerer, warlock, wizard]
    components: [s, m]
    costly: true
    requires: [{wields: [simple, martial]}, {not: {rule: no_weapons}}]
    weapon_is_material: true
    options: [radiant, normal]
    do:
      - effect: true-strike
        until: this_turn_ends
        modifiers:
          - {attack_ability: spell_mod, always: true, if: &guided [weapon, {not: {through: [cleave, horde-breaker]}}]}
          - {damage_as: radiant, if: [{all: *guided}, {option: radiant}]}
          - bars: [weapon, {not: trained_weapon}]
        triggers:
          when: hitting
          if: [{all: *guided}, {at_least: [tier, 1]}]
          do: {extra_damage: {each: 1d6, per: tier, type: radiant}}
      - use: weapon
      - end_effect: true-strike

  - name: Vicious Mockery
    level: 0
    school: enchantment
    classes: [bard]
    components: [v]
    range: 60
    if: {any: [seen, {self: {not: {has: deafened}}}]}
    do:
      save: wis
      damage: {amount: 1d6, cantrip: 1d6, type: psychic}
      fail: {effect: vicious-mockery, until: target_turn_end, ends_on: attacks, modifiers: {disadvantage: attack}}
