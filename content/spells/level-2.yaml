spells:
  - name: Acid Arrow
    level: 2
    school: evocation
    classes: [wizard]
    components: [v, s, m]
    range: 90

  - name: Aid
    level: 2
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s, m]
    duration: 8 hour
    range: 30

  - name: Alter Self
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 1 hour
    concentration: true

  - name: Barkskin
    level: 2
    school: transmutation
    classes: [druid, ranger]
    components: [v, s, m]
    cost: bonus
    duration: 1 hour
    range: 5

  - name: Blindness/Deafness
    level: 2
    school: transmutation
    classes: [bard, cleric, sorcerer, wizard]
    components: [v]
    duration: 1 minute
    range: 120

  - name: Blur
    level: 2
    school: illusion
    classes: [sorcerer, wizard]
    components: [v]
    duration: 1 minute
    concentration: true

  - name: Calm Emotions
    level: 2
    school: enchantment
    classes: [bard, cleric]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Continual Flame
    level: 2
    school: evocation
    classes: [cleric, druid, wizard]
    components: [v, s, m]
    duration: 60 days
    range: 5

  - name: Darkness
    level: 2
    school: evocation
    classes: [sorcerer, warlock, wizard]
    components: [v, m]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Darkvision
    level: 2
    school: transmutation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 8 hour
    range: 5

  - name: Dragon's Breath
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    cost: bonus
    duration: 1 minute
    concentration: true
    range: 5

  - name: Enhance Ability
    level: 2
    school: transmutation
    classes: [bard, cleric, druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5

  - name: Enlarge/Reduce
    level: 2
    school: transmutation
    classes: [bard, druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 30

  - name: Find Steed
    level: 2
    school: conjuration
    classes: [paladin]
    components: [v, s]
    range: 30

  - name: Flame Blade
    level: 2
    school: evocation
    classes: [druid, sorcerer]
    components: [v, s, m]
    cost: bonus
    duration: 10 minute
    concentration: true

  - name: Flaming Sphere
    level: 2
    school: conjuration
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Gust of Wind
    level: 2
    school: evocation
    classes: [druid, ranger, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true

  - name: Heat Metal
    level: 2
    school: transmutation
    classes: [bard, druid]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Hold Person
    level: 2
    school: enchantment
    classes: [bard, cleric, druid, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60
    sight: true
    targets: {of: upcast, plus: 1}
    if: {type: humanoid}
    do: {save: wis, fail: {condition: paralyzed, repeat_save: turn_end}}

  - name: Invisibility
    level: 2
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5

  - name: Lesser Restoration
    level: 2
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s]
    cost: bonus
    range: 5

  - name: Levitate
    level: 2
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 60

  - name: Magic Weapon
    level: 2
    school: transmutation
    classes: [paladin, ranger, sorcerer, wizard]
    components: [v, s]
    cost: bonus
    duration: 1 hour
    range: 5

  - name: Mind Spike
    level: 2
    school: divination
    classes: [sorcerer, warlock, wizard]
    components: [s]
    duration: 1 hour
    concentration: true
    range: 120

  - name: Mirror Image
    level: 2
    school: illusion
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s]
    duration: 1 minute

  - name: Misty Step
    level: 2
    school: conjuration
    classes: [sorcerer, warlock, wizard]
    components: [v]
    cost: bonus
    target: point
    range: 30
    do: teleport

  - name: Moonbeam
    level: 2
    school: evocation
    classes: [druid]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120

  - name: Pass without Trace
    level: 2
    school: abjuration
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 1 hour
    concentration: true

  - name: Phantasmal Force
    level: 2
    school: illusion
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Protection from Poison
    level: 2
    school: abjuration
    classes: [cleric, druid, paladin, ranger]
    components: [v, s]
    duration: 1 hour
    range: 5

  - name: Ray of Enfeeblement
    level: 2
    school: necromancy
    classes: [warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 60

  - name: Rope Trick
    level: 2
    school: transmutation
    classes: [wizard]
    components: [v, s, m]
    duration: 1 hour
    range: 5

  - name: Scorching Ray
    level: 2
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 120

  - name: See Invisibility
    level: 2
    school: divination
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour

  - name: Shatter
    level: 2
    school: evocation
    classes: [bard, sorcerer, wizard]
    components: [v, s, m]
    range: 60

  - name: Shining Smite
    level: 2
    school: transmutation
    classes: [paladin]
    components: [v]
    cost: bonus
    duration: 1 minute
    concentration: true

  - name: Silence
    level: 2
    school: illusion
    classes: [bard, cleric, ranger]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 120

  - name: Spider Climb
    level: 2
    school: transmutation
    classes: [sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 5

  - name: Spike Growth
    level: 2
    school: transmutation
    classes: [druid, ranger]
    components: [v, s, m]
    duration: 10 minute
    concentration: true
    range: 150

  - name: Spiritual Weapon
    level: 2
    school: evocation
    classes: [cleric]
    components: [v, s]
    cost: bonus
    duration: 1 minute
    concentration: true
    range: 60
    remote: 5
    do:
      - zone: {square: 5}
        actions:
          name: Spiritual Weapon Strike
          cost: bonus
          requires: {at_least: [round, {of: count, plus: 1}]}
          range: 20
          from_zone: true
          remote: 5
          do: [move_zone, &weapon_strike {spell_attack: melee, damage: {amount: 1d8, upcast: 1d8, of: spell_mod, type: force}}]
        count: round
      - *weapon_strike

  - name: Suggestion
    level: 2
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, m]
    duration: 8 hour
    concentration: true
    range: 30

  - name: Warding Bond
    level: 2
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s, m]
    duration: 1 hour
    range: 5

  - name: Web
    level: 2
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 60
