spells:
  - name: Animal Friendship
    level: 1
    school: enchantment
    classes: [bard, druid, ranger]
    components: [v, s, m]
    duration: 24 hour
    range: 30

  - name: Bane
    level: 1
    school: enchantment
    classes: [bard, cleric, warlock]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Bless
    level: 1
    school: enchantment
    classes: [cleric, paladin]
    components: [v, s, m]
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

  - name: Charm Person
    level: 1
    school: enchantment
    classes: [bard, druid, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 hour
    range: 30

  - name: Chromatic Orb
    level: 1
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 90

  - name: Color Spray
    level: 1
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]

  - name: Command
    level: 1
    school: enchantment
    classes: [bard, cleric, paladin]
    components: [v]
    range: 60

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

  - name: Divine Favor
    level: 1
    school: transmutation
    classes: [paladin]
    components: [v, s]
    cost: bonus
    duration: 1 minute

  - name: Divine Smite
    level: 1
    school: evocation
    classes: [paladin]
    components: [v]
    cost: bonus
    when: hitting
    if: [melee, {any: [weapon, unarmed]}]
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

  - name: Entangle
    level: 1
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 90

  - name: Expeditious Retreat
    level: 1
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    cost: bonus
    duration: 10 minute
    concentration: true

  - name: Faerie Fire
    level: 1
    school: evocation
    classes: [bard, druid]
    components: [v]
    duration: 1 minute
    concentration: true
    range: 60

  - name: False Life
    level: 1
    school: necromancy
    classes: [sorcerer, wizard]
    components: [v, s, m]

  - name: Feather Fall
    level: 1
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v, m]
    duration: 1 minute
    range: 60

  - name: Find Familiar
    level: 1
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    casting_time: 1 hour
    range: 10

  - name: Fog Cloud
    level: 1
    school: conjuration
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true
    range: 120

  - name: Goodberry
    level: 1
    school: conjuration
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 24 hour

  - name: Grease
    level: 1
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    range: 60

  - name: Guiding Bolt
    level: 1
    school: evocation
    classes: [cleric]
    components: [v, s]
    duration: 1 round
    range: 120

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

  - name: Heroism
    level: 1
    school: enchantment
    classes: [bard, paladin]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5

  - name: Hex
    level: 1
    school: enchantment
    classes: [warlock]
    components: [v, s, m]
    cost: bonus
    duration: 1 hour
    concentration: true
    range: 90

  - name: Hideous Laughter
    level: 1
    school: enchantment
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Hunter's Mark
    level: 1
    school: divination
    classes: [ranger]
    components: [v]
    cost: bonus
    duration: 1 hour
    concentration: true
    range: 90

  - name: Ice Knife
    level: 1
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [s, m]
    range: 60

  - name: Inflict Wounds
    level: 1
    school: necromancy
    classes: [cleric]
    components: [v, s]
    range: 5

  - name: Jump
    level: 1
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    range: 5

  - name: Longstrider
    level: 1
    school: transmutation
    classes: [bard, druid, ranger, wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 5

  - name: Mage Armor
    level: 1
    school: abjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 8 hour
    range: 5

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
    duration: 10 minute
    concentration: true
    range: 5

  - name: Ray of Sickness
    level: 1
    school: necromancy
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 60

  - name: Sanctuary
    level: 1
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    range: 30

  - name: Searing Smite
    level: 1
    school: evocation
    classes: [paladin]
    components: [v]
    cost: bonus
    duration: 1 minute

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
    duration: 10 minute
    concentration: true
    range: 60

  - name: Sleep
    level: 1
    school: enchantment
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Thunderwave
    level: 1
    school: evocation
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s]
