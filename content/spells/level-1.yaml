spells:
  - name: Animal Friendship
    level: 1
    school: enchantment
    classes: [bard, druid, ranger]
    components: [v, s, m]
    duration: 24 hours
    range: 30
    sight: true
    targets: {of: upcast, plus: 1}
    if: {type: beast}
    do:
      save: wis
      fail: {condition: charmed, triggers: {when: damaged, if: {source: ally}, do: end_spell}}

  - name: Bane
    level: 1
    school: enchantment
    classes: [bard, cleric, warlock]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30
    sight: true
    targets: {of: upcast, plus: 3}
    do: {save: cha, fail: {effect: bane, modifiers: {bonus: -1d4, to: [attack, save]}}}

  - name: Bless
    level: 1
    school: enchantment
    classes: [cleric, paladin]
    components: [v, s, m]
    costly: true
    duration: 1 minute
    concentration: true
    range: 30
    target: any
    targets: {of: upcast, plus: 3}
    do: {effect: bless, modifiers: {bonus: 1d4, to: [attack, save]}}

  - name: Burning Hands
    level: 1
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    area: {cone: 15}
    do: {save: dex, damage: {amount: 3d6, upcast: 1d6, type: fire}, half: true}

  - name: Charm Person
    level: 1
    school: enchantment
    classes: [bard, druid, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 hour
    range: 30
    sight: true
    targets: {of: upcast, plus: 1}
    if: {type: humanoid}
    ruling: The target spares the caster, and still fights the caster's allies.
    do:
      save: wis
      advantage_if: enemy
      fail: {condition: charmed, triggers: {when: damaged, if: {source: ally}, do: end}}

  - name: Chromatic Orb
    level: 1
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    costly: true
    range: 90
    options: [thunder, acid, cold, fire, lightning, poison]
    targets: {of: slot, plus: 1}
    near_first: 30
    leaps: true
    do: {spell_attack: ranged, damage: {amount: 3d8, upcast: 1d8, type: chosen}}

  - name: Color Spray
    level: 1
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    area: {cone: 15}
    do: {save: con, fail: {condition: blinded, until: source_turn_end}}

  - name: Command
    level: 1
    school: enchantment
    classes: [bard, cleric, paladin]
    components: [v]
    range: 60
    sight: true
    targets: {of: upcast, plus: 1}
    options: [grovel, halt, flee, approach, drop]
    do:
      save: wis
      fail:
        effect: command
        until: target_turn_end
        triggers:
          when: turn_start
          do:
            - {if: {option: grovel}, then: {condition: prone}}
            - {if: {option: flee}, then: {compel: flee}}
            - {if: {option: approach}, then: {compel: beeline}}
            - {if: {option: drop}, then: {run: drop-held}}
            - {effect: command-stays, until: this_turn_ends, modifiers: [{rule: no_moving}, {rule: no_standing}]}
            - if: {any: [{not: {option: approach}}, {source: {within: 5}}]}
              then:
                effect: command-idles
                until: this_turn_ends
                modifiers: [{rule: no_actions}, {rule: no_bonus_actions}]

  - name: Cure Wounds
    level: 1
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s]
    range: 5
    target: any
    do: {heal: {amount: 2d8, upcast: 2d8, of: spell_mod}}

  - name: Dissonant Whispers
    level: 1
    school: enchantment
    classes: [bard]
    components: [v]
    range: 60
    sight: true
    do: {save: wis, damage: {amount: 3d6, upcast: 1d6, type: psychic}, half: true, fail: {compel: recoil}}

  - name: Divine Favor
    level: 1
    school: transmutation
    classes: [paladin]
    components: [v, s]
    cost: bonus
    duration: 1 minute
    do: {effect: divine-favor, triggers: {when: hitting, if: weapon, do: {extra_damage: 1d4 radiant}}}

  - name: Divine Smite
    level: 1
    school: evocation
    classes: [paladin]
    components: [v]
    cost: bonus
    when: hitting
    # A thrown Javelin is still a Melee weapon.
    if: {any: [{weapon_is: melee}, {all: [melee, {any: [weapon, unarmed]}]}]}
    target: cause
    do:
      - extra_damage: {amount: 2d8, upcast: 1d8, type: radiant}
      - {if: {type: [fiend, undead]}, then: {extra_damage: 1d8 radiant}}

  - name: Ensnaring Strike
    level: 1
    school: conjuration
    classes: [ranger]
    components: [v]
    cost: bonus
    duration: 1 minute
    concentration: true
    when: hits
    if: weapon
    target: cause
    do:
      save: str
      advantage_if: {not: {size_at_most: medium}}
      fail:
        condition: restrained
        escape: spell_dc
        escape_with: athletics
        helpers: true
        triggers: {when: turn_start, do: {damage: {amount: 1d6, upcast: 1d6, type: piercing}}}

  - name: Entangle
    level: 1
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 90
    grounded: true
    area: {square: 20}
    if: {not: is_source}
    do:
      - {save: str, fail: {condition: restrained, escape: spell_dc, escape_with: athletics}}
      - {zone: {square: 20}, difficult: true}

  - name: Expeditious Retreat
    level: 1
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    cost: bonus
    duration: 10 minutes
    concentration: true
    do:
      - dash
      - {effect: expeditious-retreat, actions: {name: Expeditious Dash, cost: bonus, grants: dash}}

  - name: Faerie Fire
    level: 1
    school: evocation
    classes: [bard, druid]
    components: [v]
    duration: 1 minute
    concentration: true
    range: 60
    area: {cube: 20}
    do:
      save: dex
      fail:
        - {effect: faerie-fire, modifiers: [{rule: never_invisible}, {advantage: attacked, if: sees}]}
        - {zone: {emanation: 10}, dim_light: true, on_target: true}

  - name: False Life
    level: 1
    school: necromancy
    classes: [sorcerer, wizard]
    components: [v, s, m]
    do: {temp_hp: {amount: 2d4+4, upcast: 5}}

  - name: Feather Fall
    level: 1
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v, m]
    duration: 1 minute
    range: 60
    cost: reaction
    when: falling
    whose: anyone
    if: [ally, {any: [is_self, seen]}]
    target: cause
    ruling: The first five allies to fall in a turn count as falling together.
    do:
      - &drifts
        effect: feather-fall
        modifiers: {rule: falls_gently}
        triggers: {when: turn_end, whose: anyone, if: {self: on_ground}, do: end}
      - to: self
        do:
          effect: feather-fall-watch
          until: this_turn_ends
          count: 4
          triggers:
            when: falling
            whose: anyone
            if: [ally, {within: 60}, {at_least: [count, 1]}]
            do: [*drifts, {count: -1}]

  - name: Find Familiar
    level: 1
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 hour
    range: 10
    target: point
    only_one: true
    form: {type: beast, cr: 0}
    options: [fey, celestial, fiend]
    do:
      summon: form
      own_initiative: true
      modifiers:
        - {rule: no_attacks}
        - {rule: delivers_touch}
        - {creature_type: fey, if: {option: fey}}
        - {creature_type: celestial, if: {option: celestial}}
        - {creature_type: fiend, if: {option: fiend}}
      triggers: {when: dies, do: {to: self, do: destroy}}
      actions:
        - name: See Through Familiar
          cost: bonus
          do: {effect: borrowed-senses, until: source_turn_start, modifiers: {rule: sees_by_summons}}
        - name: Dismiss Familiar
          cost: action
          do:
            each_under: find-familiar
            do: {effect: pocketed, modifiers: [{rule: away}, {rule: no_actions}, {rule: no_moving}]}
        - name: Recall Familiar
          cost: action
          target: point
          range: 30
          do: {each_under: pocketed, do: [send, {end_effect: pocketed}]}

  - name: Fog Cloud
    level: 1
    school: conjuration
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true
    range: 120
    target: point
    do: {zone: {sphere: 20, upcast: 20}, obscured: heavily, tags: [fog, gas]}

  - name: Goodberry
    level: 1
    school: conjuration
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 24 hours
    ruling: Passing a berry to a neighbour is an object interaction.
    do:
      effect: goodberry
      count: 10
      stacks: true
      actions:
        - name: Eat Goodberry
          cost: bonus
          requires: &has_berry {at_least: [count, 1]}
          do: &eat_berry [{heal: 1}, {count: -1}]
        - name: Pass Goodberry
          cost: interaction
          requires: *has_berry
          range: 5
          if: ally
          do:
            - count: -1
            - effect: passed-berries
              count: 1
              stacks: true
              actions: {name: Eat Passed Goodberry, cost: bonus, requires: *has_berry, do: *eat_berry}

  - name: Grease
    level: 1
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    range: 60
    grounded: true
    target: point
    do:
      zone: {square: 10}
      difficult: true
      triggers:
        when: [start, enters, turn_end]
        if: [on_ground, {not: {has: prone}}]
        do: {save: dex, fail: {condition: prone}}

  - name: Guiding Bolt
    level: 1
    school: evocation
    classes: [cleric]
    components: [v, s]
    duration: 1 round
    range: 120
    do:
      spell_attack: ranged
      damage: {amount: 4d6, upcast: 1d6, type: radiant}
      on_hit:
        effect: guiding-bolt
        until: source_turn_end
        outlasts: true # a round would run out as the caster's next turn starts
        ends_on: attacked
        modifiers: {advantage: attacked}

  - name: Healing Word
    level: 1
    school: abjuration
    classes: [bard, cleric, druid]
    components: [v]
    cost: bonus
    range: 60
    target: any
    sight: true
    do: {heal: {amount: 2d4, upcast: 2d4, of: spell_mod}}

  - name: Hellish Rebuke
    level: 1
    school: evocation
    classes: [warlock]
    components: [v, s]
    range: 60
    cost: reaction
    when: damaged
    target: cause
    sight: true
    do: {save: dex, damage: {amount: 2d10, upcast: 1d10, type: fire}, half: true}

  - name: Heroism
    level: 1
    school: enchantment
    classes: [bard, paladin]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5
    target: any
    targets: {of: upcast, plus: 1}
    if: ally
    do:
      effect: heroism
      modifiers: {condition_immunity: frightened}
      triggers: {when: turn_start, do: {temp_hp: spell_mod}}

  - name: Hex
    level: 1
    school: enchantment
    classes: [warlock]
    components: [v, s, m]
    cost: bonus
    concentration: true
    range: 90
    rounds: {by: slot, rows: {1: 600, 2: 2400, 3: 4800, 5: 14400}}
    sight: true
    options: [str, dex, con, int, wis, cha]
    do:
      - &hexed
        effect: hexed
        tags: curse
        stacks: true
        modifiers: {disadvantage: check, if: {ability: chosen}}
        triggers:
          when: [damaged, dies]
          if: &is_down {self: {any: [{not: alive}, {hp_at_most: 0}]}}
          do: {to: source, do: [{count: 1, in: hexing}, {effect: hex-waits, until: this_turn_ends}]}
      - to: self
        do:
          effect: hexing
          count: 0 # above 0 once the victim has dropped
          triggers: {when: hitting, if: {put_under: hexed}, do: {extra_damage: 1d6 necrotic}}
          actions:
            name: Move Hex
            cost: bonus
            requires: [{at_least: [count, 1]}, {not: {under: hex-waits}}]
            range: 90
            sight: true
            do: [&reset {count: {of: count, times: -1}}, {each_under: hexed, do: {end_effect: hexed}}, *hexed]

  - name: Hideous Laughter
    level: 1
    school: enchantment
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30
    sight: true
    targets: {of: upcast, plus: 1}
    ruling: A save frees only the creature that makes it, which then has to stand up.
    do:
      save: wis
      fail:
        - condition: prone
        - condition: incapacitated
          modifiers: {rule: no_standing}
          repeat_save: turn_end
          triggers: {when: damaged, do: {to: self, do: {save: wis, advantage_if: alive, success: end}}}

  - name: Hunter's Mark
    level: 1
    school: divination
    classes: [ranger]
    components: [v]
    cost: bonus
    concentration: true
    range: 90
    rounds: {by: slot, rows: {1: 600, 3: 4800, 5: 14400}}
    sight: true
    ruling: While the quarry is out of sight, any Perception or Survival check counts as a search for it.
    do:
      - &quarry
        effect: quarry
        stacks: true
        triggers: {when: [damaged, dies], if: *is_down, do: {to: source, do: {count: 1, in: hunting}}}
      - to: self
        do:
          effect: hunting
          count: 0 # above 0 once the quarry has dropped
          modifiers:
            advantage: check
            if: [{skill: [perception, survival]}, {anyone: [{put_under: quarry}, {not: seen}]}]
          triggers:
            when: hitting
            if: [{put_under: quarry}, {self: {not: {carries: foe-slayer}}}] # which deals a larger die in its place
            do: {extra_damage: 1d6 force}
          actions:
            name: Move Hunter's Mark
            cost: bonus
            requires: {at_least: [count, 1]}
            range: 90
            sight: true
            do: [*reset, {each_under: quarry, do: {end_effect: quarry}}, *quarry]
