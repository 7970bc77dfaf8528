spells:
  - name: Animate Objects
    level: 5
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Antilife Shell
    level: 5
    school: abjuration
    classes: [druid]
    components: [v, s]
    duration: 1 hour
    concentration: true

  - name: Arcane Hand
    level: 5
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Cloudkill
    level: 5
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 120

  - name: Cone of Cold
    level: 5
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]

  - name: Conjure Elemental
    level: 5
    school: conjuration
    classes: [druid, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Contagion
    level: 5
    school: necromancy
    classes: [cleric, druid]
    components: [v, s]
    duration: 7 day
    range: 5

  - name: Dispel Evil and Good
    level: 5
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s, m]
    duration: 1 minute
    concentration: true

  - name: Dominate Person
    level: 5
    school: enchantment
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Flame Strike
    level: 5
    school: evocation
    classes: [cleric]
    components: [v, s, m]
    range: 60

  - name: Greater Restoration
    level: 5
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s, m]
    range: 5

  - name: Hallow
    level: 5
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    casting_time: 24 hour
    duration: 60 days
    range: 5

  - name: Hold Monster
    level: 5
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90

  - name: Insect Plague
    level: 5
    school: conjuration
    classes: [cleric, druid, sorcerer]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 300

  - name: Mass Cure Wounds
    level: 5
    school: abjuration
    classes: [bard, cleric, druid]
    components: [v, s]
    range: 60

  - name: Mislead
    level: 5
    school: illusion
    classes: [bard, warlock, wizard]
    components: [s]
    duration: 1 hour
    concentration: true

  - name: Modify Memory
    level: 5
    school: enchantment
    classes: [bard, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Summon Dragon
    level: 5
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 60

  - name: Telekinesis
    level: 5
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Tree Stride
    level: 5
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 1 minute
    concentration: true

  - name: Wall of Force
    level: 5
    school: evocation
    classes: [wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120

  - name: Wall of Stone
    level: 5
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120
