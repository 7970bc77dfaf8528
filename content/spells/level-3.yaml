spells:
  - name: Animate Dead
    level: 3
    school: necromancy
    classes: [cleric, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    range: 10

  - name: Beacon of Hope
    level: 3
    school: abjuration
    classes: [cleric]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Bestow Curse
    level: 3
    school: necromancy
    classes: [bard, cleric, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5

  - name: Blink
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 1 minute

  - name: Call Lightning
    level: 3
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 120

  - name: Conjure Animals
    level: 3
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Counterspell
    level: 3
    school: abjuration
    classes: [sorcerer, warlock, wizard]
    components: [s]
    cost: reaction
    range: 60
    when: casting
    whose: others
    if: [enemy, {component: [v, s, m]}]
    target: cause
    sight: true
    do: {save: con, fail: counter}

  - name: Daylight
    level: 3
    school: evocation
    classes: [cleric, druid, paladin, ranger, sorcerer]
    components: [v, s]
    duration: 1 hour
    range: 60

  - name: Dispel Magic
    level: 3
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
    components: [v, s]
    range: 120

  - name: Fear
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true

  - name: Fireball
    level: 3
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 150
    area: {sphere: 20}
    do: {save: dex, half: true, damage: {amount: 8d6, upcast: 1d6, type: fire}}

  - name: Fly
    level: 3
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 5

  - name: Gaseous Form
    level: 3
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5

  - name: Glyph of Warding
    level: 3
    school: abjuration
    classes: [bard, cleric, wizard]
    components: [v, s, m]
    casting_time: 1 hour
    duration: 60 days
    range: 5

  - name: Haste
    level: 3
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Hypnotic Pattern
    level: 3
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [s, m]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Lightning Bolt
    level: 3
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]

  - name: Magic Circle
    level: 3
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 1 hour
    range: 10

  - name: Mass Healing Word
    level: 3
    school: abjuration
    classes: [bard, cleric]
    components: [v]
    cost: bonus
    range: 60

  - name: Meld into Stone
    level: 3
    school: transmutation
    classes: [cleric, druid, ranger]
    components: [v, s]
    duration: 8 hour
    range: 5

  - name: Phantom Steed
    level: 3
    school: illusion
    classes: [wizard]
    components: [v, s]
    casting_time: 1 minute
    duration: 1 hour
    range: 30

  - name: Plant Growth
    level: 3
    school: transmutation
    classes: [bard, druid, ranger]
    components: [v, s]
    range: 150

  - name: Protection from Energy
    level: 3
    school: abjuration
    classes: [cleric, druid, ranger, sorcerer, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true
    range: 5

  - name: Remove Curse
    level: 3
    school: abjuration
    classes: [cleric, paladin, warlock, wizard]
    components: [v, s]
    range: 5

  - name: Revivify
    level: 3
    school: necromancy
    classes: [cleric, druid, paladin, ranger]
    components: [v, s, m]
    range: 5

  - name: Sleet Storm
    level: 3
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 150

  - name: Slow
    level: 3
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Speak with Plants
    level: 3
    school: transmutation
    classes: [bard, druid, ranger]
    components: [v, s]
    duration: 10 minute

  - name: Spirit Guardians
    level: 3
    school: conjuration
    classes: [cleric]
    components: [v, s, m]
    duration: 10 minute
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

  - name: Tiny Hut
    level: 3
    school: evocation
    classes: [bard, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 8 hour

  - name: Vampiric Touch
    level: 3
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true

  - name: Water Breathing
    level: 3
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 24 hour
    range: 30

  - name: Water Walk
    level: 3
    school: transmutation
    classes: [cleric, druid, ranger, sorcerer]
    components: [v, s, m]
    duration: 1 hour
    range: 30

  - name: Wind Wall
    level: 3
    school: evocation
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
