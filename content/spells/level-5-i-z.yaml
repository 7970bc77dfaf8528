spells:
  - name: Insect Plague
    level: 5
    school: conjuration
    classes: [cleric, druid, sorcerer]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 300
    target: point
    do:
      zone: {sphere: 20}
      obscured: lightly
      difficult: true
      once_a_turn: true
      triggers:
        when: [start, enters, turn_end]
        do: {save: con, half: true, damage: {amount: 4d10, upcast: 1d10, type: piercing}}

  - name: Mass Cure Wounds
    level: 5
    school: abjuration
    classes: [bard, cleric, druid]
    components: [v, s]
    range: 60
    sight: true
    area: {sphere: 30}
    choose: allies
    targets: 6
    if: wounded
    do: {heal: {amount: 5d8, upcast: 1d8, of: spell_mod}}

  - name: Mislead
    level: 5
    school: illusion
    classes: [bard, warlock, wizard]
    components: [s]
    duration: 1 hour
    concentration: true
    ruling: The double is an object that anyone may attack in vain. Tactics are not taken in by it.
    do:
      - summon: illusory-double
        tags: the-double
        modifiers: {rule: lends_senses}
        then:
          zone: {emanation: 0}
          on_target: true
          actions:
            name: Move Double
            target: point
            from_zone: true
            do: {each_under: the-double, do: send}
            options:
              - {option: speed-5, range: 10, requires: [{at_least: [speed, 5]}, {at_least: [9, speed]}]}
              - {option: speed-10, range: 20, requires: [{at_least: [speed, 10]}, {at_least: [14, speed]}]}
              - {option: speed-15, range: 30, requires: [{at_least: [speed, 15]}, {at_least: [19, speed]}]}
              - {option: speed-20, range: 40, requires: [{at_least: [speed, 20]}, {at_least: [24, speed]}]}
              - {option: speed-25, range: 50, requires: [{at_least: [speed, 25]}, {at_least: [29, speed]}]}
              - {option: speed-30, range: 60, requires: [{at_least: [speed, 30]}, {at_least: [34, speed]}]}
              - {option: speed-35, range: 70, requires: [{at_least: [speed, 35]}, {at_least: [39, speed]}]}
              - {option: speed-40, range: 80, requires: [{at_least: [speed, 40]}, {at_least: [44, speed]}]}
              - {option: speed-45, range: 90, requires: [{at_least: [speed, 45]}, {at_least: [49, speed]}]}
              - {option: speed-50, range: 100, requires: [{at_least: [speed, 50]}, {at_least: [59, speed]}]}
              - {option: speed-60, range: 120, requires: [{at_least: [speed, 60]}, {at_least: [69, speed]}]}
              - {option: speed-70, range: 140, requires: [{at_least: [speed, 70]}, {at_least: [79, speed]}]}
              - {option: speed-80, range: 160, requires: {at_least: [speed, 80]}}
      - {effect: illusory-double, modifiers: {rule: sees_by_summons}}
      - {condition: invisible, ends_on: [attacks, deals_damage, casts]}

  - name: Modify Memory
    level: 5
    school: enchantment
    classes: [bard, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 30
    sight: true
    ruling: The new memory does not change whose side the creature is on.
    do:
      save: wis
      advantage_if: enemy
      fail:
        condition: charmed
        also: incapacitated
        modifiers: {rule: no_sight}
        ends_on: damaged
        triggers: {when: targeted, if: spell, do: end}

  - name: Raise Dead
    level: 5
    school: necromancy
    classes: [bard, cleric, paladin]
    components: [v, s, m]
    costly: true
    casting_time: 1 hour
    range: 5
    corpse: true
    if: {not: {type: undead}}
    do:
      - revive: 1
      - effect: ordeal
        count: 4
        modifiers: {bonus: {of: count, times: -1}, to: [attack, save, check]}
        triggers: {when: uses, if: {using: long-rest}, do: [{count: -1}, {if: {at_least: [0, count]}, then: end}]}

  - name: Summon Dragon
    level: 5
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    costly: true
    duration: 1 hour
    concentration: true
    range: 60
    target: point
    sight: true
    options: &elements [fire, acid, cold, lightning, poison]
    ruling: The option is the breath's type, and the shared Resistance unless the caster picks another on that turn.
    do:
      - summon: draconic-spirit
        hp: {amount: 50, upcast: 10}
        modifiers: {ac: slot}
        triggers: {when: dies, do: {to: self, do: destroy}}
        then:
          - {if: {option: fire}, then: {effect: fire-spirit}}
          - {if: {option: acid}, then: {effect: acid-spirit}}
          - {if: {option: cold}, then: {effect: cold-spirit}}
          - {if: {option: lightning}, then: {effect: lightning-spirit}}
          - {if: {option: poison}, then: {effect: poison-spirit}}
      - to: self
        do:
          - &share {effect: shared-resistance, modifiers: {resistance: chosen}}
          - effect: picking-resistance
            until: this_turn_ends
            actions:
              name: Pick Shared Resistance
              cost: free
              options: *elements
              do: [{end_effect: shared-resistance}, *share, end]

  - name: Telekinesis
    level: 5
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60
    sight: true
    sends: 30
    if: &can_be_gripped
      any: [{all: [{option: creature}, {size_at_most: huge}]}, {all: [{option: weapon}, {in_hand: [simple, martial]}]}]
    do:
      - &lends_the_will
        to: self
        do:
          effect: telekinesis
          actions:
            - name: Exert Telekinesis
              range: 60
              sight: true
              sends: 30
              options: [creature, weapon]
              if: *can_be_gripped
              do:
                - {effect: minded, until: this_turn_ends}
                - {each_under: mind-grip, do: {if: {not: {under: minded}}, then: {end_effect: mind-grip}}}
                - end_effect: minded
                - &exert_will
                  save: str
                  fails_if: object
                  fail:
                    if: {option: creature}
                    then:
                      - {effect: mind-grip, until: source_turn_end, modifiers: {rule: hovers}, also: restrained}
                      - send
                    else: {disarm: [simple, martial], to_point: true}
            - name: Work Door By Thought
              target: point
              range: 60
              sight: true
              do: [work_door, {each_under: mind-grip, do: {end_effect: mind-grip}}]
      - *exert_will
    options: [creature, weapon, {option: door, target: point, do: [work_door, *lends_the_will]}]

  - name: Tree Stride
    level: 5
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 1 minute
    concentration: true
    ruling: A tree is an object that the scenario places, tagged or named tree. All are alive and of one kind.
    do:
      - &find_tree
        each: {emanation: 5}
        if: &big_tree [object, {any: [{tag: tree}, {creature: tree}]}, {self: {near_size: 0}}]
        do: {to: self, do: {effect: by-a-tree, while: {near_start: 0}}}
      - effect: tree-stride
        triggers: {when: [turn_start, steps, moved], do: *find_tree}
        actions:
          name: Step Through Trees
          cost: free
          once_a_turn: true
          requires: {under: by-a-tree}
          target: point
          range: 500
          unseen: true
          beside: 5
          target_if: *big_tree
          do: [{spend_feet: 10}, teleport]

  - name: Wall of Force
    level: 5
    school: evocation
    classes: [wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120
    target: point
    ruling: >-
      A wall fills its squares, and each of its panels faces the command's direction, or else away from the caster.
      A creature in its way is pushed in that direction, or with none given, to the nearest free space.
    options:
      - {option: wall, do: {zone: {wall: 100, height: 10}, blocks: [entry, effects], both_planes: true, firm: true}}
      - {option: tall-wall, do: {zone: {wall: 50, height: 20}, blocks: [entry, effects], both_planes: true, firm: true}}
      - option: dome
        do: {zone: {sphere: 10, or_less: true}, blocks: [entry, exit, effects], both_planes: true, firm: true}
      - option: panels
        area: &panel {wall: 10, height: 10}
        areas: 10
        touching: true
        do: {zone: *panel, blocks: [entry, effects], both_planes: true, firm: true}
      - option: level-panels
        area: &slab {wall: 10, height: 5, width: 10}
        areas: 10
        touching: true
        do: {zone: *slab, blocks: [entry, effects], both_planes: true, firm: true}

  - name: Wall of Stone
    level: 5
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120
    grounded: true
    target: point
    ruling: >-
      A wall fills its squares, and each of its panels faces the command's direction, or else away from the caster.
      A creature in its way is pushed in that direction, or with none given, to the nearest free space. A foe is
      surrounded when it is left less than 30 feet to go.
    options:
      - option: wall
        do:
          zone: {wall: 100, height: 10}
          blocks: &solid [entry, effects, sight]
          sections: stone-panel
          permanent: true
          hardens: true
          on_enclosing: &dart_out
            if: [enemy, can_react, can_move]
            then: {save: dex, no_cover: true, success: [{spend: reaction}, slip_out]}
      - option: thin-wall
        do: {zone: {wall: 100, height: 20}, blocks: *solid, sections: thin-stone-panel, permanent: true, hardens: true,
             on_enclosing: *dart_out}
      - option: ring
        do: {zone: {ring: 10, height: 10}, blocks: *solid, sections: stone-panel, permanent: true, hardens: true,
             on_enclosing: *dart_out}
      - option: panels
        area: *panel
        areas: 10
        touching: true
        do: {zone: *panel, blocks: *solid, sections: stone-panel, permanent: true, hardens: true, on_enclosing: *dart_out}

creatures:
  - {name: Staff Tree, unlisted: true, object: true, tags: tree, ac: 15, hp: 18, damage_immunities: [poison, psychic],
     traits: {name: Fixed, modifiers: {rule: immovable}}}
  - {name: Illusory Double, unlisted: true, object: true, ac: 10, hp: 1, damage_immunities: all}
  - {name: Stone Panel, unlisted: true, object: true, ac: 15, hp: 180, damage_immunities: [poison, psychic],
     traits: &fixed {name: Fixed, modifiers: {rule: immovable}}}
  - {name: Thin Stone Panel, unlisted: true, object: true, ac: 15, hp: 90, damage_immunities: [poison, psychic],
     traits: *fixed}

  - name: Draconic Spirit
    unlisted: true
    size: large
    type: dragon
    ac: 14
    hp: 50
    speed: {walk: 30, fly: 60, swim: 30}
    abilities: {str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14}
    resistances: [acid, cold, fire, lightning, poison]
    condition_immunities: [charmed, frightened, poisoned]
    senses: {blindsight: 30, darkvision: 60}
    multiattack: {rend: {of: slot, over: 2}, breath-weapon: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: spell_attack, reach: 10, damage: {amount: 1d6+4, of: slot, type: piercing}}
      - name: Breath Weapon
        options:
          - {option: fire, requires: {under: fire-spirit}}
          - {option: acid, requires: {under: acid-spirit}}
          - {option: cold, requires: {under: cold-spirit}}
          - {option: lightning, requires: {under: lightning-spirit}}
          - {option: poison, requires: {under: poison-spirit}}
        area: {cone: 30}
        do: {save: dex, dc: spell_dc, half: true, damage: {amount: 2d6, type: chosen}}
