spells:
  - name: Aura of Life
    level: 4
    school: abjuration
    classes: [cleric, paladin]
    components: [v]
    duration: 10 minute
    concentration: true

  - name: Banishment
    level: 4
    school: abjuration
    classes: [cleric, paladin, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Black Tentacles
    level: 4
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90

  - name: Blight
    level: 4
    school: necromancy
    classes: [druid, sorcerer, warlock, wizard]
    components: [v, s]
    range: 30

  - name: Charm Monster
    level: 4
    school: enchantment
    classes: [bard, druid, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 hour
    range: 30

  - name: Compulsion
    level: 4
    school: enchantment
    classes: [bard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Confusion
    level: 4
    school: enchantment
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90

  - name: Conjure Minor Elementals
    level: 4
    school: conjuration
    classes: [druid, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true

  - name: Conjure Woodland Beings
    level: 4
    school: conjuration
    classes: [druid, ranger]
    components: [v, s]
    duration: 10 minute
    concentration: true

  - name: Control Water
    level: 4
    school: transmutation
    classes: [cleric, druid, wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 300

  - name: Death Ward
    level: 4
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s]
    duration: 8 hour
    range: 5

  - name: Dimension Door
    level: 4
    school: conjuration
    classes: [bard, sorcerer, warlock, wizard]
    components: [v]
    range: 500

  - name: Dominate Beast
    level: 4
    school: enchantment
    classes: [druid, ranger, sorcerer]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Faithful Hound
    level: 4
    school: conjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 8 hour
    range: 30

  - name: Fire Shield
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 10 minute

  - name: Freedom of Movement
    level: 4
    school: abjuration
    classes: [bard, cleric, druid, ranger]
    components: [v, s, m]
    duration: 1 hour
    range: 5

  - name: Giant Insect
    level: 4
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Greater Invisibility
    level: 4
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5

  - name: Guardian of Faith
    level: 4
    school: conjuration
    classes: [cleric]
    components: [v]
    duration: 8 hour
    range: 30

  - name: Ice Storm
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    range: 300

  - name: Phantasmal Killer
    level: 4
    school: illusion
    classes: [bard, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Polymorph
    level: 4
    school: transmutation
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 60
    target: any
    sight: true
    form: {type: beast, cr: target}
    do:
      save: wis
      fails_if: ally
      fail:
        effect: polymorph
        become: form
        form_hp: true
        while: has_temp_hp
        modifiers: {rule: no_spells}

  - name: Private Sanctum
    level: 4
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    casting_time: 10 minute
    duration: 24 hour
    range: 120

  - name: Resilient Sphere
    level: 4
    school: abjuration
    classes: [wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Stoneskin
    level: 4
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5

  - name: Vitriolic Sphere
    level: 4
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    range: 150

  - name: Wall of Fire
    level: 4
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
