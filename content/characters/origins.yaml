species:
  - name: Human
    also: [variant human]
    with:
      - gives: {skills: 1, origin_feats: 1}
      - &either_size {pick: size, from: [medium, small], with: {gives: {size: chosen}}}
      - name: Heroic Inspiration
        uses: 1
        when: [fails_roll, rolls_dice]
        ruling: >-
          It is offered for a failed D20 Test or a low die, as Heroic Damage for a low die of damage, and as Heroic
          Gamble for any other die that could do better.
        options:
          - {option: failure, if: {at: fails_roll}, do: {reroll: 0}}
          - {option: low-die, if: low_die, do: reroll_die}
      - {name: Heroic Damage, spends: heroic-inspiration, when: rolls_damage, if: low_die, do: reroll_die}
      - {name: Heroic Gamble, spends: heroic-inspiration, when: rolls_dice, if: {not: low_die}, do: gamble}

  - name: Dragonborn
    with:
      - gives: {senses: {darkvision: 60}}
      - pick: draconic-ancestry
        from:
          - name: Red
            with: &fire
              name: Breath Weapon
              gives: {resistances: fire}
              kind: action
              replaces_attack: true
              magical: true
              uses: proficiency
              options: &shapes [{option: cone, area: {cone: 15}}, {option: line, area: {line: 30, width: 5}}]
              do:
                save: dex
                dc: &breath_dc {of: [con, proficiency], plus: 8}
                damage: {by: level, rows: &breath {1: 1d10, 5: 2d10, 11: 3d10, 17: 4d10}, type: fire}
                half: true
          - {name: Brass, with: *fire}
          - {name: Gold, with: *fire}
          - name: Black
            with: &acid
              name: Breath Weapon
              gives: {resistances: acid}
              kind: action
              replaces_attack: true
              magical: true
              uses: proficiency
              options: *shapes
              do: {save: dex, dc: *breath_dc, damage: {by: level, rows: *breath, type: acid}, half: true}
          - {name: Copper, with: *acid}
          - name: Blue
            with: &lightning
              name: Breath Weapon
              gives: {resistances: lightning}
              kind: action
              replaces_attack: true
              magical: true
              uses: proficiency
              options: *shapes
              do: {save: dex, dc: *breath_dc, damage: {by: level, rows: *breath, type: lightning}, half: true}
          - {name: Bronze, with: *lightning}
          - name: White
            with: &cold
              name: Breath Weapon
              gives: {resistances: cold}
              kind: action
              replaces_attack: true
              magical: true
              uses: proficiency
              options: *shapes
              do: {save: dex, dc: *breath_dc, damage: {by: level, rows: *breath, type: cold}, half: true}
          - {name: Silver, with: *cold}
          - name: Green
            with:
              name: Breath Weapon
              gives: {resistances: poison}
              kind: action
              replaces_attack: true
              magical: true
              uses: proficiency
              options: *shapes
              do: {save: dex, dc: *breath_dc, damage: {by: level, rows: *breath, type: poison}, half: true}
      - name: Draconic Flight
        from_level: 5
        kind: bonus_action
        uses: 1
        magical: true
        do:
          effect: draconic-flight
          rounds: 100
          while: {not: {has: incapacitated}}
          modifiers: {gains_speed: fly}
          actions: {name: Retract Wings, cost: free, do: end}

  - name: Dwarf
    also: [hill dwarf, mountain dwarf]
    with:
      - name: Dwarven Resilience
        gives: {senses: {darkvision: 120}, resistances: poison}
        modifiers: {advantage: save, if: {against: poisoned}}
      - {name: Dwarven Toughness, gives: {hp: level}}
      - name: Stonecunning
        kind: bonus_action
        uses: proficiency
        ruling: The map's ground and walls are stone.
        do:
          effect: stonecunning
          rounds: 100
          modifiers: {sense: tremorsense, feet: 60, if: {self: {any: [on_ground, by_a_wall]}}}

  - name: Elf
    with:
      - gives: {tags: elf, senses: {darkvision: 60}}
      - pick: elven-lineage
        from:
          - name: High Elf
            gives: {learns: {lists: wizard, cantrips: 1, defaults: [prestidigitation, fire-bolt, ray-of-frost]}}
            with:
              - {from_level: 3, gives: {spells: [{spell: detect-magic, uses: 1}, detect-magic]}}
              - {from_level: 5, gives: {spells: [{spell: misty-step, uses: 1}, misty-step]}}
          - name: Wood Elf
            gives: {speed: 5, spells: [druidcraft]}
            with:
              - {from_level: 3, gives: {spells: [{spell: longstrider, uses: 1}, longstrider]}}
              - {from_level: 5, gives: {spells: [{spell: pass-without-trace, uses: 1}, pass-without-trace]}}
          - name: Drow
            also: [dark elf]
            gives: {senses: {darkvision: 120}, spells: [dancing-lights]}
            with:
              - {from_level: 3, gives: {spells: [{spell: faerie-fire, uses: 1}, faerie-fire]}}
              - {from_level: 5, gives: {spells: [{spell: darkness, uses: 1}, darkness]}}
      - name: Fey Ancestry
        modifiers: {advantage: save, if: {against: charmed}}
      - {pick: keen-senses, from: [perception, insight, survival], with: {gives: {proficient: chosen}}}
      - name: Trance
        ruling: A dragon's Sleep Breath is not magic.
        modifiers: {wards_off: unconscious, if: [magical, {not: {using: sequester}}]}

  - name: Gnome
    with:
      - gives: {size: small, senses: {darkvision: 60}}
      - name: Gnomish Cunning
        modifiers: {advantage: save, if: {ability: [int, wis, cha]}}
      - pick: gnomish-lineage
        from:
          - name: Forest Gnome
            gives: {spells: [minor-illusion, {spell: speak-with-animals, uses: proficiency}, speak-with-animals]}
          - name: Rock Gnome
            gives: {spells: [mending, prestidigitation]}

  - name: Goliath
    with:
      - gives: {speed: 5}
      - pick: giant-ancestry
        from:
          - name: Stone
            with:
              id: stones-endurance
              name: Stone's Endurance
              kind: reaction
              uses: proficiency
              when: taking_damage
              do: {reduce_damage: {amount: 1d12, of: con}}
          - name: Cloud
            with:
              id: clouds-jaunt
              name: Cloud's Jaunt
              kind: bonus_action
              uses: proficiency
              magical: true
              target: point
              range: 30
              do: teleport
          - name: Fire
            with:
              id: fires-burn
              name: Fire's Burn
              uses: proficiency
              when: hitting
              if: &deals_damage {at_least: [damage, 1]}
              ruling: &part_of_the_hit The damage joins the hit's, so a Critical Hit doubles it.
              do: {extra_damage: 1d10 fire}
          - name: Frost
            with:
              id: frosts-chill
              name: Frost's Chill
              uses: proficiency
              when: hitting
              if: *deals_damage
              ruling: *part_of_the_hit
              do: [{extra_damage: 1d6 cold}, {effect: chilled, until: source_turn_start, modifiers: {speed: -10}}]
          - name: Hill
            with:
              id: hills-tumble
              name: Hill's Tumble
              uses: proficiency
              when: hits
              if: [*deals_damage, alive, {size_at_most: large}, {not: {has: prone}}]
              do: {condition: prone}
          - name: Storm
            with:
              id: storms-thunder
              name: Storm's Thunder
              kind: reaction
              uses: proficiency
              when: damaged
              if: [{within: 60}, {not: is_self}]
              do: {damage: 1d8 thunder}
      - name: Large Form
        from_level: 5
        kind: bonus_action
        uses: 1
        requires: {room_for: large}
        do:
          effect: large-form
          rounds: 100
          modifiers: [{size: 1}, {speed: 10}, {advantage: check, if: {ability: str}}]
          actions: {name: End Large Form, cost: free, do: end}
      - name: Powerful Build
        modifiers: {advantage: check, if: {against: grappled}}

  - name: Halfling
    also: [lightfoot halfling, stout halfling]
    with:
      - gives: {size: small}
      - {name: Brave, modifiers: {advantage: save, if: {against: frightened}}}
      - {name: Halfling Nimbleness, modifiers: {rule: passes_larger}}
      - {name: Luck, modifiers: {rule: rerolls_ones}}
      - {name: Naturally Stealthy, modifiers: {rule: hides_behind_creatures}}

  - name: Orc
    also: [half-orc]
    with:
      - gives: {senses: {darkvision: 120}}
      - name: Adrenaline Rush
        kind: bonus_action
        uses: proficiency
        recovers: short
        do: [dash, {temp_hp: proficiency}]
      - name: Relentless Endurance
        uses: 1
        when: dropping
        if: {not: outright}
        do: {survive: 1}

  - name: Tiefling
    with:
      - gives: {senses: {darkvision: 60}, spells: [thaumaturgy]}
      - *either_size
      - pick: fiendish-legacy
        from:
          - name: Infernal
            gives: {resistances: fire, spells: [fire-bolt]}
            with:
              - {from_level: 3, gives: {spells: [{spell: hellish-rebuke, uses: 1}, hellish-rebuke]}}
              - {from_level: 5, gives: {spells: [{spell: darkness, uses: 1}, darkness]}}
          - name: Abyssal
            gives: {resistances: poison, spells: [poison-spray]}
            with:
              - {from_level: 3, gives: {spells: [{spell: ray-of-sickness, uses: 1}, ray-of-sickness]}}
              - {from_level: 5, gives: {spells: [{spell: hold-person, uses: 1}, hold-person]}}
          - name: Chthonic
            gives: {resistances: necrotic, spells: [chill-touch]}
            with:
              - {from_level: 3, gives: {spells: [{spell: false-life, uses: 1}, false-life]}}
              - {from_level: 5, gives: {spells: [{spell: ray-of-enfeeblement, uses: 1}, ray-of-enfeeblement]}}

backgrounds:
  - name: Acolyte
    abilities: [int, wis, cha]
    feat: magic-initiate
    choices: {magic-initiate: cleric}
    with: {gives: {origin_feats: 1, proficient: [insight, religion]}}
  - name: Criminal
    abilities: [dex, con, int]
    feat: alert
    with: {gives: {origin_feats: 1, proficient: [sleight-of-hand, stealth]}}
  - name: Sage
    abilities: [con, int, wis]
    feat: magic-initiate
    choices: {magic-initiate: wizard}
    with: {gives: {origin_feats: 1, proficient: [arcana, history]}}
  - name: Soldier
    abilities: [str, dex, con]
    feat: savage-attacker
    with: {gives: {origin_feats: 1, proficient: [athletics, intimidation]}}
