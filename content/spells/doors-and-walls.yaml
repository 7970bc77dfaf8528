# Spells that work on doors, walls, fog and flames.
spells:
  - name: Arcane Lock
    level: 2
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    costly: true
    duration: 60 days
    range: 5
    target: point
    ruling: The caster's side can open the door, and no one else has the password.
    do: {zone: {square: 5}, affects: enemy, blocks: doors}

  - name: Create or Destroy Water
    level: 1
    school: transmutation
    classes: [cleric, druid]
    components: [v, s, m]
    range: 30
    area: &water_cube {cube: 30, upcast: 5}
    ruling: The map's own fog does not drift back.
    options:
      - {option: destroy, do: [{end_zones: fog}, {zone: *water_cube, blocks: fog}]}
      - {option: create, do: [{end_effect: [burning, torch]}, {end_zones: burning-webs}]}

  - name: Druidcraft
    level: 0
    school: transmutation
    classes: [druid]
    components: [v, s]
    range: 30
    target: any
    options: &fire_play
      - {option: snuff-torch, do: {end_effect: torch}}
      - option: light-torch
        if: [{carries: torch}, {not: {under: torch}}]
        do: {zone: {emanation: 20}, name: torch, on_target: true, bright: true, dim: 20, outlasts: true}

  - name: Knock
    level: 2
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v]
    range: 60
    target: point
    sight: true
    do: {zone: {square: 5}, blocks: locks, rounds: 100}

  - name: Mage Hand
    level: 0
    school: conjuration
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute
    range: 30
    only_one: true
    ruling: The hand keeps beside the caster between tasks.
    options:
      - option: open
        target: point
        sight: true
        do:
          - work_door
          - &spectral_hand
            effect: mage-hand
            actions: {name: Use Mage Hand, target: point, range: 30, sight: true, do: work_door}
      - {option: wait, target: any, do: {to: self, do: *spectral_hand}}

  - name: Mending
    level: 0
    school: transmutation
    classes: [bard, cleric, druid, sorcerer, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    range: 5
    target: any
    ruling: What it mends is the armor or a weapon of its target that acid or rust has eaten.
    options:
      - {option: armor, if: {under: corroded-armor}, do: {end_effect: corroded-armor}}
      - {option: weapon, if: {under: &worn [corroded-weapon, rusted-weapon]}, do: {end_effect: *worn, oldest: true}}

  - name: Passwall
    level: 5
    school: transmutation
    classes: [wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 30
    target: point
    sight: true
    ruling: The passage is as deep as it needs to be, up to its limit. A section of a Wall of Stone stays broken.
    do:
      - {open_wall: 20, sections_of: wall-of-stone}
      - {zone: {cube: 15}, name: passage, on_end: {close_wall: 20}}

  - name: Prestidigitation
    level: 0
    school: transmutation
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 hour
    range: 10
    target: any
    options: *fire_play

  - name: Stone Shape
    level: 4
    school: transmutation
    classes: [cleric, druid, wizard]
    components: [v, s, m]
    range: 5
    target: point
    ruling: Every wall and door frame is stone.
    options:
      - option: passage
        do:
          - {open_wall: 5, sections_of: wall-of-stone}
          - {zone: {cube: 15}, name: passage, until: this_turn_ends}
      - {option: seal-door, do: {zone: {square: 5}, blocks: doors}}

  - name: Thaumaturgy
    level: 0
    school: transmutation
    classes: [cleric]
    components: [v]
    duration: 1 minute
    range: 30
    options:
      - {option: door, target: point, sight: true, do: work_door}
      - option: voice
        target: any
        do: {to: self, do: {effect: booming-voice, modifiers: {advantage: check, if: {skill: intimidation}}}}

  - name: Unseen Servant
    level: 1
    school: conjuration
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 60
    target: point
    free_space: medium
    do:
      summon: unseen-servant
      tags: the-servant
      while: {source: {within: 60}}
      on_end: end_spell
      then:
        - condition: invisible
        - zone: {emanation: 0}
          on_target: true
          actions:
            name: Command Servant
            cost: bonus
            once_a_round: true
            target: point
            from_zone: true
            options:
              - {option: open, range: 20, sight: true, do: [work_door, &walk {each_under: the-servant, do: send}]}
              - {option: move, range: 15, do: *walk}

creatures:
  - {name: Unseen Servant, unlisted: true, object: true, ac: 10, hp: 1, abilities: {str: 2}}
