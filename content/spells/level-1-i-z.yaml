spells:
  - name: Ice Knife
    level: 1
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [s, m]
    range: 60
    do:
      - {spell_attack: ranged, damage: 1d10 piercing}
      - each: {emanation: 5}
        around: target
        do: {save: dex, damage: {amount: 2d6, upcast: 1d6, type: cold}}

  - name: Inflict Wounds
    level: 1
    school: necromancy
    classes: [cleric]
    components: [v, s]
    range: 5
    do: {save: con, damage: {amount: 2d10, upcast: 1d10, type: necrotic}, half: true}

  - name: Jump
    level: 1
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    range: 5
    target: any
    targets: {of: upcast, plus: 1}
    if: ally
    do:
      effect: jump
      actions: {name: Magic Jump, cost: free, once_a_round: true, target: point, range: 30, do: {leap: 10}}

  - name: Longstrider
    level: 1
    school: transmutation
    classes: [bard, druid, ranger, wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 5
    target: any
    targets: {of: upcast, plus: 1}
    do: {effect: longstrider, modifiers: {speed: 10}}

  - name: Mage Armor
    level: 1
    school: abjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 8 hours
    range: 5
    target: any
    if: [ally, {not: {wears: [light, medium, heavy]}}]
    do: {effect: mage-armor, modifiers: {base_ac: {amount: 13, of: dex}}}

  - name: Magic Missile
    level: 1
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 120
    target: any
    sight: true
    targets: {of: upcast, plus: 3}
    repeat: true
    do: {damage: 1d4+1 force}

  - name: Protection from Evil and Good
    level: 1
    school: abjuration
    classes: [cleric, druid, paladin, warlock, wizard]
    components: [v, s, m]
    costly: true
    duration: 10 minutes
    concentration: true
    range: 5
    target: any
    if: ally
    ruling: An attempt at possession fails as if the save had been made.
    do:
      effect: protection-from-evil-and-good
      modifiers:
        - {disadvantage: attacked, if: &otherworldly {type: [aberration, celestial, elemental, fey, fiend, undead]}}
        - {wards_off: [charmed, frightened], if: *otherworldly}
        - {succeeds: save, if: [*otherworldly, {using: possession}]}
        - advantage: save
          if: [*otherworldly, {against: [charmed, frightened]}, {self: {given: [charmed, frightened]}}]

  - name: Ray of Sickness
    level: 1
    school: necromancy
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 60
    do:
      spell_attack: ranged
      damage: {amount: 2d8, upcast: 1d8, type: poison}
      on_hit: {condition: poisoned, until: source_turn_end}

  - name: Sanctuary
    level: 1
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    range: 30
    target: any
    do:
      effect: sanctuary
      ends_on: [attacks, casting, deals_damage]
      triggers: {when: targeted, if: {any: [harmful, {roll: attack}]}, do: {save: wis, fail: retarget}}

  - name: Searing Smite
    level: 1
    school: evocation
    classes: [paladin]
    components: [v]
    cost: bonus
    duration: 1 minute
    when: hitting
    if: {any: [{weapon_is: melee}, {all: [melee, {any: [weapon, unarmed]}]}]}
    target: cause
    do:
      - extra_damage: &searing {amount: 1d6, upcast: 1d6, type: fire}
      - effect: searing-smite
        triggers: {when: turn_start, do: [{damage: *searing}, {save: con, success: end}]}

  - name: Shield
    level: 1
    school: abjuration
    classes: [sorcerer, wizard]
    components: [v, s]
    cost: reaction
    duration: 1 round
    when: [hit, targeted]
    if: {any: [{at: hit}, {using: magic-missile}]}
    do:
      - {if: {at: hit}, then: {raise_ac: 5}, else: cancel}
      - effect: shield
        until: source_turn_start
        modifiers: {ac: 5}
        triggers: {when: targeted, if: {using: magic-missile}, do: cancel}

  - name: Shield of Faith
    level: 1
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s, m]
    cost: bonus
    duration: 10 minutes
    concentration: true
    range: 60
    target: any
    do: {effect: shield-of-faith, modifiers: {ac: 2}}

  - name: Sleep
    level: 1
    school: enchantment
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    area: {sphere: 5}
    choose: foes
    do:
      save: wis
      succeeds_if: {any: [{tag: [elf, sleepless]}, {immune_to: exhaustion}]}
      fail:
        condition: incapacitated
        ends_on: damaged
        escape: 0
        helpers_only: true
        repeat_save: turn_end
        repeat_fail: {condition: unconscious, ends_on: damaged, escape: 0, helpers_only: true}

  - name: Thunderwave
    level: 1
    school: evocation
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s]
    area: {cube: 15}
    do: {save: con, damage: {amount: 2d8, upcast: 1d8, type: thunder}, half: true, fail: {push: 10}}
