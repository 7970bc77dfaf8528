spells:
  - name: Foresight
    level: 9
    school: divination
    classes: [bard, druid, warlock, wizard]
    components: [v, s, m]
    casting_time: 1 minute
    duration: 8 hours
    range: 5
    target: any
    if: ally
    only_one: true
    do: {effect: foresight, modifiers: [{advantage: [attack, save, check]}, {disadvantage: attacked}]}

  - name: Gate
    level: 9
    school: conjuration
    classes: [cleric, sorcerer, warlock, wizard]
    components: [v, s, m]
    costly: true
    duration: 1 minute
    concentration: true
    range: 60
    target: point
    sight: true
    free_space: medium
    requires: {not: {rule: no_planar_travel}}
    ruling: >-
      The portal lies face up, and whoever enters it leaves the fight. With `call`, the command's `form` names a
      creature of the scenario that is in reserve, banished or ethereal. It comes through, and keeps to its own side.
    options:
      - {option: feet-10, do: {zone: {square: 10}, triggers: &swallows {when: enters, do: leave}}}
      - {option: feet-5, do: {zone: {square: 5}, triggers: *swallows}}
      - {option: feet-15, do: {zone: {square: 15}, triggers: *swallows}}
      - {option: feet-20, do: {zone: {square: 20}, triggers: *swallows}}
      - {option: call, form: {}, do: [call_across, {zone: {square: 5}, triggers: *swallows}]}

  - name: Imprisonment
    level: 9
    school: abjuration
    classes: [warlock, wizard]
    components: [v, s, m]
    costly: true
    casting_time: 1 minute
    duration: 60 days
    range: 30
    sight: true
    if: {not: {under: never-imprisoned}}
    ruling: A globe, a demiplane or a gem is out of everyone's reach.
    options: [burial, chaining, hedged-prison, minimus-containment, slumber]
    do:
      save: wis
      success: {effect: never-imprisoned, rounds: 14400, outlasts: true}
      fail:
        - effect: imprisoned
          firm: true
          modifiers: [{rule: no_teleport}, {rule: breathes_water}]
          triggers:
            - {when: targeted, if: {school: divination}, do: cancel}
            - {when: targeted, if: [{using: dispel-magic}, {spell_level_at_least: 9}], do: end_spell}
        - if: {option: chaining}
          then: {effect: chained, also: restrained, modifiers: {rule: immovable}, firm: true}
        - {if: {option: slumber}, then: {condition: unconscious, defeats: true, firm: true}}
        - if: {option: [burial, hedged-prison, minimus-containment]}
          then: {effect: shut-away, modifiers: {rule: away}, defeats: true, firm: true}

  - name: Mass Heal
    level: 9
    school: abjuration
    classes: [cleric]
    components: [v, s]
    range: 60
    target: any
    targets: 32
    sight: true
    ruling: Each gets all that it needs, or the command's `amount`, in the order named.
    do: [{heal: 700, shared: true}, {remove: [blinded, deafened, poisoned]}]

  - name: Meteor Swarm
    level: 9
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s]
    range: 5280
    objects: true
    area: {sphere: 40}
    areas: 4
    sight: true
    do: {save: dex, half: true, damage: [20d6 fire, 20d6 bludgeoning]}

  - name: Power Word Heal
    level: 9
    school: enchantment
    classes: [bard, cleric]
    components: [v]
    range: 60
    target: any
    sight: true
    ruling: A Prone target stands if it can.
    do:
      - heal: missing_hp
      - remove: [charmed, frightened, paralyzed, poisoned, stunned]
      - if: [{has: prone}, can_react, can_move, {not: {rule: no_standing}}]
        then: [{spend: reaction}, {remove: prone}]

  - name: Power Word Kill
    level: 9
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v]
    range: 60
    sight: true
    do: {if: {hp_at_most: 100}, then: kill, else: {damage: 12d12 psychic}}

  - name: Prismatic Wall
    level: 9
    school: abjuration
    classes: [bard, wizard]
    components: [v, s]
    duration: 10 minutes
    range: 60
    target: point
    ruling: >-
      The caster's side is spared. A layer is attacked at a section of the wall, where the damage adds up.
    # Its zones outlast the spell so that neither dispelling nor antimagic touches them.
    options:
      - option: wall
        do:
          - {zone: &sheet {wall: 90, height: 30}, sections: prismatic-section, rounds: 100, outlasts: true}
          # What Dispel Magic can end, once the violet layer is the last.
          - &anchor
            each_inside: {effect: violet-anchor, on_end: {end_zones: prismatic-wall}}
            if: {creature: prismatic-section}
          - {zone: {wall: 90, height: 30, margin: 100}, bright: true, dim: 100, rounds: 100, outlasts: true}
          - zone: {wall: 90, height: 30, margin: 20}
            affects: enemy
            rounds: 100
            outlasts: true
            triggers: &glare
              when: [enters, turn_start]
              if: {not: {rule: no_sight}}
              do: {save: con, fail: {condition: blinded, rounds: 10}}
          - zone: *sheet
            name: red-layer
            blocks: [missiles, rays]
            rounds: 100
            outlasts: true
            triggers: &red
              when: enters
              if: {source: enemy}
              do: {save: dex, no_cover: true, half: true, damage: 12d6 fire}
          - zone: *sheet
            name: orange-layer
            rounds: 100
            outlasts: true
            triggers: &orange
              when: enters
              if: {source: enemy}
              do: {save: dex, no_cover: true, half: true, damage: 12d6 acid}
          - zone: *sheet
            name: orange-layer
            affects: {any: [{weapon_is: magic}, {not: weapon}]}
            blocks: [missiles, rays]
            rounds: 100
            outlasts: true
          - zone: *sheet
            name: yellow-layer
            rounds: 100
            outlasts: true
            triggers: &yellow
              when: enters
              if: {source: enemy}
              do: {save: dex, no_cover: true, half: true, damage: 12d6 lightning}
          - zone: *sheet
            name: green-layer
            rounds: 100
            outlasts: true
            triggers: &green
              when: enters
              if: {source: enemy}
              do: {save: dex, no_cover: true, half: true, damage: 12d6 poison}
          - zone: *sheet
            name: blue-layer
            rounds: 100
            outlasts: true
            triggers: &blue
              when: enters
              if: {source: enemy}
              do: {save: dex, no_cover: true, half: true, damage: 12d6 cold}
          - zone: *sheet
            name: indigo-layer
            blocks: spells
            rounds: 100
            outlasts: true
            triggers: &indigo
              when: enters
              if: {source: enemy}
              do:
                save: dex
                no_cover: true
                fail:
                  condition: restrained
                  repeat_save: turn_end
                  repeat_with: con
                  saves_needed: 3
                  repeat_fail: {condition: petrified}
          - zone: *sheet
            name: violet-layer
            blocks: sight
            rounds: 100
            outlasts: true
            triggers: &violet
              - {when: start, if: {not: object}, do: {end_zones: prismatic-wall}}
              - when: enters
                if: {source: enemy}
                do:
                  save: dex
                  no_cover: true
                  fail:
                    - {condition: blinded, until: source_turn_start}
                    - effect: violet-layer
                      until: source_turn_start
                      on_end: {if: expired, then: {save: wis, fail: leave}}
      - option: globe
        do:
          - zone: &globe {ring: 15, height: 30, roofed: true}
            sections: prismatic-section
            rounds: 100
            outlasts: true
          - *anchor
          - {zone: {sphere: 115}, bright: true, dim: 100, rounds: 100, outlasts: true}
          - {zone: {ring: 15, height: 30, margin: 20}, affects: enemy, rounds: 100, outlasts: true, triggers: *glare}
          - zone: *globe
            name: red-layer
            blocks: [missiles, rays]
            rounds: 100
            outlasts: true
            triggers: *red
          - zone: *globe
            name: orange-layer
            rounds: 100
            outlasts: true
            triggers: *orange
          - zone: *globe
            name: orange-layer
            affects: {any: [{weapon_is: magic}, {not: weapon}]}
            blocks: [missiles, rays]
            rounds: 100
            outlasts: true
          - zone: *globe
            name: yellow-layer
            rounds: 100
            outlasts: true
            triggers: *yellow
          - zone: *globe
            name: green-layer
            rounds: 100
            outlasts: true
            triggers: *green
          - zone: *globe
            name: blue-layer
            rounds: 100
            outlasts: true
            triggers: *blue
          - zone: *globe
            name: indigo-layer
            blocks: spells
            rounds: 100
            outlasts: true
            triggers: *indigo
          - zone: *globe
            name: violet-layer
            blocks: sight
            rounds: 100
            outlasts: true
            triggers: *violet

  - name: Shapechange
    level: 9
    school: transmutation
    classes: [druid, wizard]
    components: [v, s, m]
    costly: true
    duration: 1 hour
    concentration: true
    form: &any_living_form
      cr: self
      type: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
    ruling: >-
      It keeps its equipment. Armor counts if it beats the form's AC, as does a score that an item gives.
      Only a Humanoid form wields weapons.
    do:
      effect: shapechange
      become: form
      form_hp: true
      modifiers: [{rule: keeps_mind}, {rule: keeps_spells}, {rule: keeps_proficiencies}, {rule: keeps_gear}]
      actions: {name: Change Shape Again, form: *any_living_form, do: {effect: later-form, become: form}}

  - name: Storm of Vengeance
    level: 9
    school: conjuration
    classes: [druid]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 5280
    objects: true
    target: point
    ruling: The cloud is 1,000 feet up, and unless the caster aims its bolts, they strike the first six foes listed.
    do:
      zone: &under_the_cloud {cylinder: 300, height: 1000}
      count: 1
      actions:
        name: Aim Bolts
        cost: free
        requires: {under: bolts-gathered}
        range: 10000
        targets: 6
        if: {in_zone_of: storm-of-vengeance}
        do:
          - &bolt {save: dex, no_cover: true, half: true, damage: 10d6 lightning}
          - {to: self, do: {end_effect: bolts-gathered}}
      triggers:
        - {when: start, do: {save: con, damage: 2d6 thunder, fail: {condition: deafened}}}
        - when: source_turn_start
          do:
            - count: 1
            - table: count
              rows:
                2: {each_inside: {damage: 4d6 acid}}
                3:
                  - {effect: bolts-gathered, until: this_turn_ends}
                  - use: aim-bolts
                  - if: {under: bolts-gathered}
                    then:
                      - end_effect: bolts-gathered
                      - each_inside: *bolt
                        if: enemy
                        at_most: 6
                4: {each_inside: {damage: 2d6 bludgeoning}}
                5:
                  - zone: *under_the_cloud
                    difficult: true
                    obscured: heavily
                    modifiers: [{rule: no_missiles}, {fails: [attack, attacked], if: [weapon, ranged]}]
                  - end_zones: [gas, fog]
                  - each_inside: {damage: 1d6 cold}

  - name: Time Stop
    level: 9
    school: transmutation
    classes: [sorcerer, wizard]
    components: [v]
    ruling: >-
      The turns come after the one in which it is cast. A creature is affected when it is targeted, damaged or healed,
      or fails a save.
    do:
      - effect: stopped-time
        count: 1d4+1
        while: {near_start: 1000}
        modifiers: [{rule: stops_time}, {rule: never_provokes}]
        triggers:
          - {when: turn_start, do: {count: -1}}
          - {when: turn_end, if: {at_least: [0, count]}, do: end}
          - {when: [targeted, taking_damage, healed, fails_save], whose: others, if: {other: is_source}, do: end}
      - zone: {emanation: 2000}
        affects: {not: is_source}
        while: {under: stopped-time}
        modifiers: {rule: no_reactions}

  - name: True Polymorph
    level: 9
    school: transmutation
    classes: [bard, warlock, wizard]
    components: [v, s, m]
    duration: 1 hour
    concentration: true
    range: 30
    ruling: >-
      A creature made an object is a stone figurine, and returns when that breaks. The objects that lie about are Medium
      at most, and a creature made of one stays friendly.
    sight: true
    options:
      - option: creature
        target: any
        form: {cr: target}
        do:
          save: wis
          fails_if: ally
          fail:
            effect: true-polymorph
            become: form
            form_hp: true
            permanent: true
            modifiers: [{rule: no_spells}, {rule: no_verbal}, {rule: takes_form_type}]
      - option: into-object
        do:
          save: wis
          fails_if: ally
          fail: {effect: true-polymorph, also: incapacitated, become: stone-figurine, form_hp: true, while: has_temp_hp,
                 permanent: true}
      - {option: from-object, target: point, form: {cr: 9, size_at_most: medium}, do: {summon: form, permanent: true}}

  - name: Weird
    level: 9
    school: illusion
    classes: [warlock, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 120
    area: {sphere: 30}
    choose: foes
    do:
      save: wis
      half: true
      damage: 10d10 psychic
      fail:
        condition: frightened
        triggers: {when: turn_end, do: {save: wis, damage: 5d10 psychic, success: end}}

  - name: Wish
    level: 9
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v]
    ruling: >-
      `duplicate` lets the caster cast one spell, at its own level, for nothing in that turn. `spell-immunity` is to
      the spell in the command's `then`. A wish to reshape reality fails.
    missing: redoing any roll but a failed save whose effect still lasts; changing a feat; making an object
    requires: {not: {under: wish-lost}}
    options:
      - option: duplicate
        do:
          effect: wishing
          until: this_turn_ends
          actions:
            name: Wished Spell
            cost: free
            uses: 1
            without: [v, s, m]
            at_once: true
            casts: [
              acid-splash, chill-touch, dancing-lights, eldritch-blast, fire-bolt, guidance, light, poison-spray,
              produce-flame, ray-of-frost, resistance, sacred-flame, shillelagh, shocking-grasp, sorcerous-burst,
              spare-the-dying, starry-wisp, true-strike, vicious-mockery, animal-friendship, bane, bless,
              burning-hands, charm-person, chromatic-orb, color-spray, command, cure-wounds, dissonant-whispers,
              divine-favor, ensnaring-strike, entangle, expeditious-retreat, faerie-fire, false-life, feather-fall,
              find-familiar, fog-cloud, goodberry, grease, guiding-bolt, healing-word, hellish-rebuke, heroism, hex,
              hideous-laughter, hunters-mark, ice-knife, inflict-wounds, jump, longstrider, mage-armor, magic-missile,
              protection-from-evil-and-good, ray-of-sickness, sanctuary, searing-smite, shield-of-faith, sleep,
              thunderwave, acid-arrow, aid, alter-self, barkskin, blindness-deafness, blur, calm-emotions,
              continual-flame, darkness, darkvision, dragons-breath, enhance-ability, enlarge-reduce, find-steed,
              flame-blade, flaming-sphere, gust-of-wind, heat-metal, hold-person, invisibility, lesser-restoration,
              levitate, magic-weapon, mind-spike, mirror-image, misty-step, moonbeam, pass-without-trace,
              phantasmal-force, protection-from-poison, ray-of-enfeeblement, rope-trick, scorching-ray,
              see-invisibility, shatter, shining-smite, silence, spider-climb, spike-growth, spiritual-weapon,
              suggestion, warding-bond, web, animate-dead, beacon-of-hope, bestow-curse, blink, call-lightning,
              conjure-animals, daylight, dispel-magic, fear, fireball, fly, gaseous-form, glyph-of-warding, haste,
              hypnotic-pattern, lightning-bolt, magic-circle, mass-healing-word, meld-into-stone, phantom-steed,
              plant-growth, protection-from-energy, remove-curse, revivify, sleet-storm, slow, speak-with-plants,
              spirit-guardians, stinking-cloud, tiny-hut, vampiric-touch, water-breathing, water-walk, wind-wall,
              aura-of-life, banishment, black-tentacles, blight, charm-monster, compulsion, confusion,
              conjure-minor-elementals, conjure-woodland-beings, control-water, death-ward, dimension-door,
              dominate-beast, faithful-hound, fire-shield, freedom-of-movement, giant-insect, greater-invisibility,
              guardian-of-faith, ice-storm, phantasmal-killer, polymorph, private-sanctum, resilient-sphere, stoneskin,
              vitriolic-sphere, wall-of-fire, animate-objects, antilife-shell, arcane-hand, cloudkill, cone-of-cold,
              conjure-elemental, contagion, dispel-evil-and-good, dominate-person, flame-strike, greater-restoration,
              hallow, hold-monster, insect-plague, mass-cure-wounds, mislead, modify-memory, summon-dragon,
              telekinesis, tree-stride, wall-of-force, wall-of-stone, blade-barrier, chain-lightning, circle-of-death,
              conjure-fey, contingency, create-undead, disintegrate, eyebite, flesh-to-stone, forbiddance,
              freezing-sphere, globe-of-invulnerability, guards-and-wards, harm, heal, heroes-feast,
              irresistible-dance, magic-jar, mass-suggestion, sunbeam, true-seeing, wall-of-ice, wall-of-thorns,
              wind-walk, word-of-recall, arcane-sword, conjure-celestial, delayed-blast-fireball, divine-word,
              etherealness, finger-of-death, fire-storm, forcecage, mirage-arcane, plane-shift, prismatic-spray,
              regenerate, reverse-gravity, sequester, simulacrum, symbol, teleport, animal-shapes, antimagic-field,
              antipathy-sympathy, befuddlement, dominate-monster, earthquake, glibness, holy-aura, incendiary-cloud,
              maze, mind-blank, power-word-stun, sunburst, tsunami, prayer-of-healing, arcane-lock,
              create-or-destroy-water, knock, passwall, stone-shape, gentle-repose, nondetection, geas, raise-dead,
              resurrection, unseen-servant, druidcraft, mage-hand, prestidigitation, thaumaturgy, mending]
      - option: instant-health
        range: 10000
        target: any
        targets: 20
        sight: true
        do:
          - &restore
            to: target
            do:
              - restore_max_hp
              - heal: missing_hp
              - remove: [charmed, petrified]
              - end_effect: [curse, befuddlement, ability-drain]
          - {if: {not: is_source}, then: {exhaust: -1}}
          - to: self
            do:
              - *restore
              - if: {not: {under: wished-well}}
                then: [{effect: wished-well, until: this_turn_ends}, {exhaust: -1}]
          - &stress
            to: self
            do:
              if: {not: {under: just-wished}}
              then:
                - {effect: just-wished, until: this_turn_ends}
                - if: {not: {under: wish-weakness}}
                  then: {effect: wish-weakness, count: {plus: 3, less: str_score}, modifiers: {str_score: count}}
                - if: {not: {under: wish-stress}}
                  then:
                    effect: wish-stress
                    tags: until-long-rest
                    triggers:
                      when: casts
                      do:
                        - {if: {spell_level_at_least: 1}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 2}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 3}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 4}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 5}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 6}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 7}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 8}, then: {lose_hp: 1d10}}
                        - {if: {spell_level_at_least: 9}, then: {lose_hp: 1d10}}
                - {table: 1d100, rows: {1: {effect: wish-lost}, 34: []}}
      - option: spell-immunity
        range: 10000
        target: any
        targets: 10
        sight: true
        do: [{ward_named: 4800}, *stress]
      - {option: roll-redo, range: 10000, target: any, do: [save_again, *stress]}
      - option: acid
        range: 10000
        target: any
        targets: 10
        sight: true
        do: &resist [{effect: wished-resistance, modifiers: {resistance: chosen}}, *stress]
      - {option: bludgeoning, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: cold, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: fire, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: force, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: lightning, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: necrotic, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: piercing, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: poison, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: psychic, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: radiant, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: slashing, range: 10000, target: any, targets: 10, sight: true, do: *resist}
      - {option: thunder, range: 10000, target: any, targets: 10, sight: true, do: *resist}

creatures:
  - name: Stone Figurine
    unlisted: true
    object: true
    size: tiny
    ac: 17
    hp: 5
    speed: 0
    damage_immunities: [poison, psychic]

  - name: Prismatic Section
    unlisted: true
    object: true
    ac: 10
    hp: 1
    damage_immunities: all
    traits:
      name: Layers
      modifiers: {rule: immovable}
      # From the innermost out, so that one blow or spell destroys one layer.
      triggers:
        - {when: targeted, if: [{using: dispel-magic}, {self: {in_zone_of: indigo-layer}}], do: cancel}
        - {when: targeted, if: {using: disintegrate}, do: cancel}
        - when: [casts, uses]
          whose: others
          if: {self: [{in_zone_of: daylight}, {not: {in_zone_of: blue-layer}}]}
          do: {to: self, do: {end_zones: indigo-layer}}
        - when: taking_damage
          if: [{damage_type: fire}, {self: [{in_zone_of: blue-layer}, {not: {in_zone_of: green-layer}}]}]
          do:
            to: self
            do:
              - {effect: blue-worn, stacks: true, count: {of: damage, type: fire}}
              - {if: {at_least: [{of: count, in: blue-worn}, 25]}, then: {end_zones: blue-layer}}
        - when: [casts, uses]
          whose: others
          if: {self: [{in_zone_of: passage}, {not: {in_zone_of: yellow-layer}}], using: passwall}
          do: {to: self, do: {end_zones: green-layer}}
        - when: taking_damage
          if: [{damage_type: force}, {self: [{in_zone_of: yellow-layer}, {not: {in_zone_of: orange-layer}}]}]
          do:
            to: self
            do:
              - {effect: yellow-worn, stacks: true, count: {of: damage, type: force}}
              - {if: {at_least: [{of: count, in: yellow-worn}, 60]}, then: {end_zones: yellow-layer}}
        - when: [casts, uses]
          whose: others
          if: {self: [{in_zone_of: [gust-of-wind, wind-wall]}, {not: {in_zone_of: red-layer}}]}
          do: {to: self, do: {end_zones: orange-layer}}
        - when: taking_damage
          if: [{damage_type: cold}, {self: [{in_zone_of: red-layer}]}]
          do:
            to: self
            do:
              - {effect: red-worn, stacks: true, count: {of: damage, type: cold}}
              - {if: {at_least: [{of: count, in: red-worn}, 25]}, then: {end_zones: red-layer}}
