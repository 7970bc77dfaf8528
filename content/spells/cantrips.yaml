spells:
  - name: Acid Splash
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 60

  - name: Chill Touch
    level: 0
    school: necromancy
    classes: [sorcerer, warlock, wizard]
    components: [v, s]
    range: 5

  - name: Dancing Lights
    level: 0
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Eldritch Blast
    level: 0
    school: evocation
    classes: [warlock]
    components: [v, s]
    range: 120

  - name: Fire Bolt
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 120
    do: {spell_attack: ranged, damage: {amount: 1d10, cantrip: 1d10, type: fire}}

  - name: Guidance
    level: 0
    school: divination
    classes: [cleric, druid]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5

  - name: Light
    level: 0
    school: evocation
    classes: [bard, cleric, sorcerer, wizard]
    components: [v, m]
    duration: 1 hour
    range: 5

  - name: Poison Spray
    level: 0
    school: necromancy
    classes: [druid, sorcerer, warlock, wizard]
    components: [v, s]
    range: 30

  - name: Produce Flame
    level: 0
    school: conjuration
    classes: [druid]
    components: [v, s]
    cost: bonus
    duration: 10 minute

  - name: Ray of Frost
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 60

  - name: Resistance
    level: 0
    school: abjuration
    classes: [cleric, druid]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5

  - name: Sacred Flame
    level: 0
    school: evocation
    classes: [cleric]
    components: [v, s]
    range: 60
    sight: true
    do: {save: dex, no_cover: true, damage: {amount: 1d8, cantrip: 1d8, type: radiant}}

  - name: Shillelagh
    level: 0
    school: transmutation
    classes: [druid]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute

  - name: Shocking Grasp
    level: 0
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 5

  - name: Sorcerous Burst
    level: 0
    school: evocation
    classes: [sorcerer]
    components: [v, s]
    range: 120

  - name: Spare the Dying
    level: 0
    school: necromancy
    classes: [cleric, druid]
    components: [v, s]
    range: 15

  - name: Starry Wisp
    level: 0
    school: evocation
    classes: [bard, druid]
    components: [v, s]
    range: 60

  - name: True Strike
    level: 0
    school: divination
    classes: [bard, sorcerer, warlock, wizard]
    components: [s, m]

  - name: Vicious Mockery
    level: 0
    school: enchantment
    classes: [bard]
    components: [v]
    range: 60
