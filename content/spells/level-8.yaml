spells:
  - name: Animal Shapes
    level: 8
    school: transmutation
    classes: [druid]
    components: [v, s]
    duration: 24 hour
    range: 30

  - name: Antimagic Field
    level: 8
    school: abjuration
    classes: [cleric, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true

  - name: Antipathy/Sympathy
    level: 8
    school: enchantment
    classes: [bard, druid, wizard]
    components: [v, s, m]
    casting_time: 1 hour
    duration: 10 day
    range: 60

  - name: Befuddlement
    level: 8
    school: enchantment
    classes: [bard, druid, warlock, wizard]
    components: [v, s, m]
    range: 150

  - name: Dominate Monster
    level: 8
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true
    range: 60

  - name: Earthquake
    level: 8
    school: transmutation
    classes: [cleric, druid, sorcerer]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 500

  - name: Glibness
    level: 8
    school: enchantment
    classes: [bard, warlock]
    components: [v]
    duration: 1 hour

  - name: Holy Aura
    level: 8
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    duration: 1 minute
    concentration: true

  - name: Incendiary Cloud
    level: 8
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 150

  - name: Maze
    level: 8
    school: conjuration
    classes: [wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Mind Blank
    level: 8
    school: abjuration
    classes: [bard, wizard]
    components: [v, s]
    duration: 24 hour
    range: 5

  - name: Power Word Stun
    level: 8
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v]
    range: 60

  - name: Sunburst
    level: 8
    school: evocation
    classes: [cleric, druid, sorcerer, wizard]
    components: [v, s, m]
    range: 150

  - name: Tsunami
    level: 8
    school: conjuration
    classes: [druid]
    components: [v, s]
    casting_time: 1 minute
    duration: 6 round
    concentration: true
    range: 5280
