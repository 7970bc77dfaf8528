spells:
  - name: Blade Barrier
    level: 6
    school: evocation
    classes: [cleric]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 90

  - name: Chain Lightning
    level: 6
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 150

  - name: Circle of Death
    level: 6
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    range: 150

  - name: Conjure Fey
    level: 6
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Contingency
    level: 6
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    casting_time: 10 minute
    duration: 10 day

  - name: Create Undead
    level: 6
    school: necromancy
    classes: [cleric, warlock, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    range: 10

  - name: Disintegrate
    level: 6
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 60

  - name: Eyebite
    level: 6
    school: necromancy
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true

  - name: Flesh to Stone
    level: 6
    school: transmutation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Forbiddance
    level: 6
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    casting_time: 10 minute
    duration: 1 day
    range: 5

  - name: Freezing Sphere
    level: 6
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 300

  - name: Globe of Invulnerability
    level: 6
    school: abjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true

  - name: Guards and Wards
    level: 6
    school: abjuration
    classes: [bard, wizard]
    components: [v, s, m]
    casting_time: 1 hour
    duration: 24 hour
    range: 5

  - name: Harm
    level: 6
    school: necromancy
    classes: [cleric]
    components: [v, s]
    range: 60

  - name: Heal
    level: 6
    school: abjuration
    classes: [cleric, druid]
    components: [v, s]
    range: 60

  - name: Heroes' Feast
    level: 6
    school: conjuration
    classes: [bard, cleric, druid]
    components: [v, s, m]
    casting_time: 10 minute

  - name: Irresistible Dance
    level: 6
    school: enchantment
    classes: [bard, wizard]
    components: [v]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Magic Jar
    level: 6
    school: necromancy
    classes: [wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 60 days

  - name: Mass Suggestion
    level: 6
    school: enchantment
    classes: [bard, sorcerer, wizard]
    components: [v, m]
    duration: 24 hour
    range: 60

  - name: Sunbeam
    level: 6
    school: evocation
    classes: [cleric, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true

  - name: True Seeing
    level: 6
    school: divination
    classes: [bard, cleric, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 5

  - name: Wall of Ice
    level: 6
    school: evocation
    classes: [wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120

  - name: Wall of Thorns
    level: 6
    school: conjuration
    classes: [druid]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 120

  - name: Wind Walk
    level: 6
    school: transmutation
    classes: [druid]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 8 hour
    range: 30

  - name: Word of Recall
    level: 6
    school: conjuration
    classes: [cleric]
    components: [v]
    range: 5
