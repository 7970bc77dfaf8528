spells:
  - name: Arcane Sword
    level: 7
    school: evocation
    classes: [bard, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90

  - name: Conjure Celestial
    level: 7
    school: conjuration
    classes: [cleric]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 90

  - name: Delayed Blast Fireball
    level: 7
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 150

  - name: Divine Word
    level: 7
    school: evocation
    classes: [cleric]
    components: [v]
    cost: bonus
    range: 30

  - name: Etherealness
    level: 7
    school: conjuration
    classes: [bard, cleric, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 8 hour

  - name: Finger of Death
    level: 7
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    range: 60

  - name: Fire Storm
    level: 7
    school: evocation
    classes: [cleric, druid, sorcerer]
    components: [v, s]
    range: 150

  - name: Forcecage
    level: 7
    school: evocation
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 100

  - name: Mirage Arcane
    level: 7
    school: illusion
    classes: [bard, druid, wizard]
    components: [v, s]
    casting_time: 10 minute
    duration: 10 day
    range: 10000

  - name: Plane Shift
    level: 7
    school: conjuration
    classes: [cleric, druid, sorcerer, warlock, wizard]
    components: [v, s, m]
    range: 5

  - name: Prismatic Spray
    level: 7
    school: evocation
    classes: [bard, sorcerer, wizard]
    components: [v, s]

  - name: Regenerate
    level: 7
    school: transmutation
    classes: [bard, cleric, druid]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 1 hour
    range: 5

  - name: Reverse Gravity
    level: 7
    school: transmutation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 100

  - name: Sequester
    level: 7
    school: transmutation
    classes: [wizard]
    components: [v, s, m]
    duration: 60 days
    range: 5

  - name: Simulacrum
    level: 7
    school: illusion
    classes: [wizard]
    components: [v, s, m]
    casting_time: 12 hour
    duration: 60 days
    range: 5

  - name: Symbol
    level: 7
    school: abjuration
    classes: [bard, cleric, druid, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 60 days
    range: 5

  - name: Teleport
    level: 7
    school: conjuration
    classes: [bard, sorcerer, wizard]
    components: [v]
    range: 10
