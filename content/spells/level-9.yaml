spells:
  - name: Foresight
    level: 9
    school: divination
    classes: [bard, druid, warlock, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 8 hour
    range: 5

  - name: Gate
    level: 9
    school: conjuration
    classes: [cleric, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Imprisonment
    level: 9
    school: abjuration
    classes: [warlock, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 60 days
    range: 30

  - name: Mass Heal
    level: 9
    school: abjuration
    classes: [cleric]
    components: [v, s]
    range: 60

  - name: Meteor Swarm
    level: 9
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 5280

  - name: Power Word Heal
    level: 9
    school: enchantment
    classes: [bard, cleric]
    components: [v]
    range: 60

  - name: Power Word Kill
    level: 9
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v]
    range: 60

  - name: Prismatic Wall
    level: 9
    school: abjuration
    classes: [bard, wizard]
    components: [v, s]
    duration: 10 minute
    range: 60

  - name: Shapechange
    level: 9
    school: transmutation
    classes: [druid, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true

  - name: Storm of Vengeance
    level: 9
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5280

  - name: Time Stop
    level: 9
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v]

  - name: True Polymorph
    level: 9
    school: transmutation
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 30

  - name: Weird
    level: 9
    school: illusion
    classes: [warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Wish
    level: 9
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v]
