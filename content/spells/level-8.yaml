spells:
  - name: Animal Shapes
    level: 8
    school: transmutation
    classes: [druid]
    components: [v, s]
    duration: 24 hours
    range: 30
    target: any
    targets: 32
    sight: true
    if: ally
    form: &animal {type: beast, cr: 4, size_at_most: large}
    ruling: One command names one form; further free commands in that turn give other creatures other forms.
    do:
      - &first_shape
        effect: animal-shape
        become: form
        form_hp: true
        modifiers: [{rule: no_spells}, {rule: keeps_mind}]
        actions: {name: Leave Animal Shape, cost: bonus, magical: false, do: end}
      - to: self
        do:
          - effect: choosing-shapes
            until: this_turn_ends
            actions:
              name: Shape Others
              cost: free
              uses: 32 # a target that the spell cannot reach may be named again and again
              range: 30
              target: any
              targets: 32
              sight: true
              if: [ally, {not: {under: animal-shape}}]
              form: *animal
              do: *first_shape
          - effect: shaper
            count: round
            actions:
              name: Change Animal Shapes
              requires: {at_least: [round, {of: count, plus: 1}]}
              range: 30
              target: any
              targets: 32
              if: {put_under: animal-shape}
              form: *animal
              do:
                - &next_shape {effect: later-shape, become: form, while: {under: animal-shape}}
                - &changed {effect: just-changed, until: this_turn_ends}
                - to: self
                  do:
                    effect: changing-shapes
                    until: this_turn_ends
                    actions:
                      name: Change Others
                      cost: free
                      uses: 32
                      range: 30
                      target: any
                      targets: 32
                      if: [{put_under: animal-shape}, {not: {under: just-changed}}]
                      form: *animal
                      do: [*next_shape, *changed]

  - name: Antimagic Field
    level: 8
    school: abjuration
    classes: [cleric, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    ruling: A creature that a spell has summoned stays in the field.
    do:
      zone: {emanation: 10}
      modifiers: [{rule: antimagic}, {rule: no_teleport}, {rule: no_planar_travel}]
      blocks: teleport
      firm: true

  - name: Antipathy/Sympathy
    level: 8
    school: enchantment
    classes: [bard, druid, wizard]
    components: [v, s, m]
    casting_time: 1 hour
    duration: 10 days
    range: 60
    target: any
    if: {size_at_most: huge}
    form: {}
    ruling: >-
      A kind is the stat block in the command's `form`, or the creature types in its `types`. With neither, it is that
      of the target's foes.
    options: [antipathy, sympathy]
    do:
      effect: lodestone
      count: spell_dc
      # A feature of the target's own, so that it is the target who is feared or sought.
      actions:
        name: Antipathy or Sympathy
        triggers:
          - when: [turn_start, steps]
            whose: others
            if: &unswayed
              - any:
                  - [{not: names_types}, {not: names_form}, enemy]
                  - chosen_form
                  - - names_types
                    - chosen_type: [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant,
                                    humanoid, monstrosity, ooze, plant, undead]
              - within: 120
              - not: {put_under: [swayed, unmoved]}
            do: &sway
              save: wis
              dc: {of: count, in: lodestone}
              success: &unmoved {effect: unmoved, rounds: 10}
              fail:
                if: {option: antipathy}
                then:
                  effect: swayed
                  condition: frightened
                  count: {of: count, in: lodestone}
                  while: {source: {under: lodestone}}
                  triggers:
                    - {when: turn_start, do: {compel: retreat}}
                    - when: turn_end
                      if: {source: {not: {within: 120}}}
                      do: &shake_off {save: wis, dc: count, success: [*unmoved, end]}
                else:
                  effect: swayed
                  condition: charmed
                  count: {of: count, in: lodestone}
                  while: {source: {under: lodestone}}
                  triggers:
                    - {when: turn_start, do: [{compel: approach}, {spend: movement}]}
                    - {when: turn_end, if: {source: {not: {within: 120}}}, do: *shake_off}
                    - {when: damaged, if: is_source, do: {to: self, do: *shake_off}}
          - {when: [start, moved], do: {each: {emanation: 120}, if: *unswayed, do: *sway}}

  - name: Befuddlement
    level: 8
    school: enchantment
    classes: [bard, druid, warlock, wizard]
    components: [v, s, m]
    range: 150
    sight: true
    ruling: Using any magical feature counts as a Magic action.
    do:
      save: int
      half: true
      damage: 10d12 psychic
      fail: {effect: befuddlement, modifiers: {rule: no_magic}}

  - name: Dominate Monster
    level: 8
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    concentration: true
    range: 60
    rounds: {by: slot, rows: {8: 600, 9: 4800}}
    sight: true
    ruling: Every Reaction that the target takes is commanded.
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

  - name: Earthquake
    level: 8
    school: transmutation
    classes: [cleric, druid, sorcerer]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 500
    grounded: true
    objects: true
    target: point
    sight: true
    missing: fissures; collapsing structures
    do:
      zone: {cylinder: 100, height: 5}
      affects: on_ground
      difficult: true
      triggers:
        - {when: start, do: &tremor {save: dex, no_cover: true, fail: [{condition: prone}, break_concentration]}}
        - {when: source_turn_end, do: {each_inside: *tremor}}

  - name: Glibness
    level: 8
    school: enchantment
    classes: [bard, warlock]
    components: [v]
    duration: 1 hour
    do: {effect: glibness, modifiers: {least_roll: 15, to: check, if: {ability: cha}}}

  - name: Holy Aura
    level: 8
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    costly: true
    duration: 1 minute
    concentration: true
    choose: allies
    do:
      zone: {emanation: 30}
      modifiers: [{advantage: save}, {disadvantage: attacked}]
      triggers:
        when: struck
        if: [melee, {other: {type: [fiend, undead]}}]
        do: {to: other, do: {save: con, fail: {condition: blinded, until: target_turn_end, outlasts: true}}}

  - name: Incendiary Cloud
    level: 8
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 150
    target: point
    ruling: Unless the caster steers it, the cloud drifts straight away.
    do:
      zone: {sphere: 20}
      obscured: heavily
      tags: gas
      once_a_turn: true
      count: 0 # 1 while it waits to be moved
      triggers:
        - {when: [start, enters, turn_end], do: {save: dex, half: true, damage: 10d8 fire}}
        - when: source_turn_start
          do:
            - count: 1
            - use: steer-cloud
            - {if: &waiting {at_least: [count, 1]}, then: &waft [{count: -1}, {drift: 10}]}
      actions: {name: Steer Cloud, cost: free, requires: *waiting, target: point, range: 10, from_zone: true, do: *waft}

  - name: Maze
    level: 8
    school: conjuration
    classes: [wizard]
    components: [v, s]
    duration: 10 minutes
    concentration: true
    range: 60
    sight: true
    ruling: The target studies the maze with the `escape` action.
    do: {effect: maze, modifiers: {rule: away}, escape: 20, escape_with: investigation}

  - name: Mind Blank
    level: 8
    school: abjuration
    classes: [bard, wizard]
    components: [v, s]
    duration: 24 hours
    range: 5
    target: any
    if: ally
    ruling: >-
      Beside those that charm, the spells that control or find a mind are Calm Emotions, Command, Confusion,
      Irresistible Dance, Magic Jar and Mind Spike.
    do:
      effect: mind-blank
      modifiers:
        - immunity: psychic
        - condition_immunity: charmed
        - {succeeds: save, if: {using: [calm-emotions, confusion, possess-from-jar]}}
      triggers: {when: targeted, if: {using: [command, irresistible-dance, mind-spike]}, do: cancel}

  - name: Power Word Stun
    level: 8
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v]
    range: 60
    sight: true
    do:
      if: {hp_at_most: 150}
      then: {condition: stunned, repeat_save: turn_end, repeat_with: con}
      else: {effect: power-word-stun, modifiers: {rule: speed_zero}, until: source_turn_start}

  - name: Sunburst
    level: 8
    school: evocation
    classes: [cleric, druid, sorcerer, wizard]
    components: [v, s, m]
    range: 150
    area: {sphere: 60}
    do:
      - {save: con, half: true, damage: 12d6 radiant, fail: {condition: blinded, rounds: 10, repeat_save: turn_end}}
      - end_zones: darkness

  - name: Tsunami
    level: 8
    school: conjuration
    classes: [druid]
    components: [v, s]
    casting_time: 1 minute
    duration: 6 rounds
    concentration: true
    range: 5280
    target: point
    do:
      - zone: &wave {wall: 300, height: 300, width: 50}
        count: 5
        affects: &below_the_crest {at_least: [{of: count, times: 50, plus: 45}, height]}
        once_a_turn: true
        triggers:
          - {when: start, do: {save: str, half: true, damage: 6d10 bludgeoning}}
          - when: source_turn_start
            do:
              - each_inside: &batter {save: str, damage: {each: 1d10, per: count, type: bludgeoning}}
                if: {size_at_most: huge}
              - &roll_on {drift: 50, carries: true}
              - count: -1
          - {when: enters, if: [{source: its_turn}, {size_at_most: huge}], do: *batter}
          - when: [enters, turn_start]
            if: its_turn
            do: {check: athletics, fail: {effect: swept, modifiers: {rule: no_moving}, until: this_turn_ends}}
      # The cost of swimming. It lets go as the wave moves, so that no one is carried twice.
      - zone: *wave
        count: 5
        affects: [*below_the_crest, {not: {has_speed: swim}}, {any: [its_turn, {source: {not: its_turn}}]}]
        slow: 2
        triggers: {when: source_turn_start, do: [*roll_on, {count: -1}]}
