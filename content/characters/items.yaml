# Potions, and other magic items that are used up.
items:
  # Potions.
  - name: Potion of Healing
    with:
      name: Potion of Healing
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {heal: 2d4+2}
  - name: Potion of Healing (greater)
    with:
      name: Potion of Healing (greater)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {heal: 4d4+4}
  - name: Potion of Healing (superior)
    with:
      name: Potion of Healing (superior)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {heal: 8d4+8}
  - name: Potion of Healing (supreme)
    with:
      name: Potion of Healing (supreme)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {heal: 10d4+20}
  - name: Potion of Giant Strength (hill)
    with:
      name: Potion of Giant Strength (hill)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        if: {not: {at_least: [str_score, 21]}}
        then:
          - end_effect: giant-strength
          - {effect: giant-strength, rounds: 600, count: {plus: 21, less: str_score}, modifiers: {str_score: count}}
  - name: Potion of Giant Strength (frost)
    with:
      name: Potion of Giant Strength (frost)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        if: {not: {at_least: [str_score, 23]}}
        then:
          - end_effect: giant-strength
          - {effect: giant-strength, rounds: 600, count: {plus: 23, less: str_score}, modifiers: {str_score: count}}
  - name: Potion of Giant Strength (stone)
    with:
      name: Potion of Giant Strength (stone)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        if: {not: {at_least: [str_score, 23]}}
        then:
          - end_effect: giant-strength
          - {effect: giant-strength, rounds: 600, count: {plus: 23, less: str_score}, modifiers: {str_score: count}}
  - name: Potion of Giant Strength (fire)
    with:
      name: Potion of Giant Strength (fire)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        if: {not: {at_least: [str_score, 25]}}
        then:
          - end_effect: giant-strength
          - {effect: giant-strength, rounds: 600, count: {plus: 25, less: str_score}, modifiers: {str_score: count}}
  - name: Potion of Giant Strength (cloud)
    with:
      name: Potion of Giant Strength (cloud)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        if: {not: {at_least: [str_score, 27]}}
        then:
          - end_effect: giant-strength
          - {effect: giant-strength, rounds: 600, count: {plus: 27, less: str_score}, modifiers: {str_score: count}}
  - name: Potion of Giant Strength (storm)
    with:
      name: Potion of Giant Strength (storm)
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        if: {not: {at_least: [str_score, 29]}}
        then:
          - end_effect: giant-strength
          - {effect: giant-strength, rounds: 600, count: {plus: 29, less: str_score}, modifiers: {str_score: count}}
  - name: Elixir of Health
    with:
      name: Elixir of Health
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: [{end_effect: contagion}, {remove: [blinded, deafened, paralyzed, poisoned]}]
  - name: Potion of Animal Friendship
    with:
      name: Potion of Animal Friendship
      kind: bonus_action
      uses: 1
      recovers: never
      without: [v, s, m]
      casts: {spell: animal-friendship, slot: 3, dc: 13}
  - name: Potion of Climbing
    with:
      name: Potion of Climbing
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {effect: climbing, rounds: 600, modifiers: {gains_speed: climb}}
  - name: Potion of Diminution
    with:
      name: Potion of Diminution
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        table: 1d4 # hours
        rows:
          1:
            effect: reduced
            rounds: 600
            modifiers: &diminished
              - {size: -1, if: &not_reduced {self: {not: {under: reduce-spell}}}}
              - {disadvantage: [check, save], if: {ability: str}}
              - {bonus: -1d4, to: damage, if: [&armed_or_not {any: [weapon, unarmed]}, *not_reduced]}
              - {least_total: 1, to: damage, if: *armed_or_not}
          2: {effect: reduced, rounds: 1200, modifiers: *diminished}
          3: {effect: reduced, rounds: 1800, modifiers: *diminished}
          4: {effect: reduced, rounds: 2400, modifiers: *diminished}
  - name: Potion of Flying
    with:
      name: Potion of Flying
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {effect: flying, rounds: 600, modifiers: [{gains_speed: fly}, {rule: hovers}]}
  - name: Potion of Gaseous Form
    with:
      name: Potion of Gaseous Form
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: [ally, {not: {rule: no_shapeshift}}]
      do:
        effect: gaseous-form
        rounds: 600
        tags: shape-shift
        while: {not: {hp_at_most: 0}}
        modifiers:
          - loses_speed: [walk, fly, swim, climb, burrow]
          - {gains_speed: fly, feet: 10}
          - resistance: [bludgeoning, piercing, slashing]
          - condition_immunity: prone
          - {advantage: save, if: {ability: [str, dex, con]}}
          - rule: hovers
          - rule: stops_in_spaces
          - rule: fits_any_gap
          - rule: walks_on_water
          - rule: no_attacks
          - rule: no_spells
          - rule: no_objects
        actions: {name: End Gaseous Form, cost: bonus, do: end}
  - name: Potion of Growth
    with:
      name: Potion of Growth
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        effect: enlarged
        rounds: 100
        modifiers:
          - {size: 1, if: &not_enlarged {self: {not: {under: enlarge-spell}}}}
          - {advantage: [check, save], if: {ability: str}}
        triggers: {when: hitting, if: [*armed_or_not, *not_enlarged], do: {extra_damage: 1d4 same}}
  - name: Potion of Heroism
    with:
      name: Potion of Heroism
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        - temp_hp: 10
        - {effect: heroic, rounds: 600, modifiers: {bonus: 1d4, to: [attack, save], if: {self: {not: {under: bless}}}}}
  - name: Potion of Invisibility
    with:
      name: Potion of Invisibility
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {condition: invisible, rounds: 600, ends_on: [attacks, deals_damage, casts]}
  - name: Potion of Invulnerability
    with:
      name: Potion of Invulnerability
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {effect: invulnerable, rounds: 10, modifiers: {resistance: all}}
  - name: Potion of Poison
    with:
      name: Potion of Poison
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: [{damage: 4d6 poison}, {save: con, dc: 13, fail: {condition: poisoned, rounds: 600}}]
  - name: Potion of Resistance
    with:
      pick: potion-of-resistance
      from: [fire, acid, cold, force, lightning, necrotic, poison, psychic, radiant, thunder]
      with:
        name: Potion of Resistance
        kind: bonus_action
        uses: 1
        recovers: never
        target: any
        range: 5
        if: ally
        do: {effect: resistant, rounds: 600, modifiers: {resistance: chosen}}
  - name: Potion of Speed
    with:
      name: Potion of Speed
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do:
        - end_effect: speed-potion
        - effect: haste
          tags: speed-potion
          rounds: 10
          modifiers:
            - rule: speed_doubled
            - {ac: 2, if: &unhasted {not: {under: haste-spell}}}
            - {advantage: save, if: {ability: dex}}
          actions:
            name: Hasted Action
            cost: free
            once_a_round: true
            requires: *unhasted
            grants: [attack, dash, disengage, hide, utilize]
  - name: Potion of Vitality
    with:
      name: Potion of Vitality
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: [{exhaust: -6}, {remove: poisoned}, {effect: vital, rounds: 14400, modifiers: {highest: hit_dice}}]
  - name: Potion of Water Breathing
    with:
      name: Potion of Water Breathing
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      if: ally
      do: {effect: water-breathing, rounds: 14400, modifiers: {rule: breathes_water}}

  # Others.
  - name: Dust of Disappearance
    with:
      name: Dust of Disappearance
      kind: action
      uses: 1
      recovers: never
      do:
        table: 2d4 # minutes
        rows:
          2:
            - &vanish_2 {condition: invisible, rounds: 20, ends_on: &given_away [attacks, deals_damage, casts]}
            - {each: {emanation: 10}, do: *vanish_2}
          3:
            - &vanish_3 {condition: invisible, rounds: 30, ends_on: *given_away}
            - {each: {emanation: 10}, do: *vanish_3}
          4:
            - &vanish_4 {condition: invisible, rounds: 40, ends_on: *given_away}
            - {each: {emanation: 10}, do: *vanish_4}
          5:
            - &vanish_5 {condition: invisible, rounds: 50, ends_on: *given_away}
            - {each: {emanation: 10}, do: *vanish_5}
          6:
            - &vanish_6 {condition: invisible, rounds: 60, ends_on: *given_away}
            - {each: {emanation: 10}, do: *vanish_6}
          7:
            - &vanish_7 {condition: invisible, rounds: 70, ends_on: *given_away}
            - {each: {emanation: 10}, do: *vanish_7}
          8:
            - &vanish_8 {condition: invisible, rounds: 80, ends_on: *given_away}
            - {each: {emanation: 10}, do: *vanish_8}
  - name: Elemental Gem (blue sapphire)
    with:
      name: Elemental Gem (blue sapphire)
      kind: action
      uses: 1
      recovers: never
      do:
        summon: air-elemental
        rounds: 600
        actions: &dismissal {name: Dismiss Elemental, cost: bonus, do: end}
        triggers: &no_body {when: dies, do: {to: self, do: destroy}}
  - name: Elemental Gem (emerald)
    with:
      name: Elemental Gem (emerald)
      kind: action
      uses: 1
      recovers: never
      do: {summon: water-elemental, rounds: 600, actions: *dismissal, triggers: *no_body}
  - name: Elemental Gem (red corundum)
    with:
      name: Elemental Gem (red corundum)
      kind: action
      uses: 1
      recovers: never
      do: {summon: fire-elemental, rounds: 600, actions: *dismissal, triggers: *no_body}
  - name: Elemental Gem (yellow diamond)
    with:
      name: Elemental Gem (yellow diamond)
      kind: action
      uses: 1
      recovers: never
      do: {summon: earth-elemental, rounds: 600, actions: *dismissal, triggers: *no_body}
  - name: Necklace of Fireballs
    with:
      - {name: Necklace of Fireballs, uses: 6, recovers: never}
      - name: Necklace of Fireballs Spells
        ruling: It has 6 beads.
        without: [v, s, m]
        dc: 15
        casts:
          - {spell: fireball, range: 60, spends: necklace-of-fireballs}
          - {spell: fireball, range: 60, slot: 4, spends: necklace-of-fireballs, points: 2}
          - {spell: fireball, range: 60, slot: 5, spends: necklace-of-fireballs, points: 3}
          - {spell: fireball, range: 60, slot: 6, spends: necklace-of-fireballs, points: 4}
          - {spell: fireball, range: 60, slot: 7, spends: necklace-of-fireballs, points: 5}
  - name: Ring of Three Wishes
    with: {name: Ring of Three Wishes, uses: 3, recovers: never, charges: true, without: [v, s, m], casts: wish}

  # A character names one by its spell, which gives it its DC and its attack bonus.
  - name: Spell Scroll
    scroll: {name: Spell Scroll, uses: 1, recovers: never, without: m, casts: chosen}
    difficult:
      name: Difficult Scroll
      triggers:
        when: casting
        if: &from_the_scroll [of_item, {using: chosen}, {component: [v, s]}]
        do: {casting_check: &reading_dc {of: slot, plus: 10}}
    foreign:
      name: Foreign Scroll
      triggers: {when: casting, if: *from_the_scroll, do: {check: arcana, dc: *reading_dc, fail: cancel}}

  # Books, already studied. What they taught is no longer magic.
  - name: Manual of Bodily Health
    mundane: true
    with: {name: Manual of Bodily Health, gives: {raises: {con: 2}, up_to: 30}}
  - name: Manual of Gainful Exercise
    mundane: true
    with: {name: Manual of Gainful Exercise, gives: {raises: {str: 2}, up_to: 30}}
  - name: Manual of Quickness of Action
    mundane: true
    with: {name: Manual of Quickness of Action, gives: {raises: {dex: 2}, up_to: 30}}
  - name: Tome of Clear Thought
    mundane: true
    with: {name: Tome of Clear Thought, gives: {raises: {int: 2}, up_to: 30}}
  - name: Tome of Leadership and Influence
    mundane: true
    with: {name: Tome of Leadership and Influence, gives: {raises: {cha: 2}, up_to: 30}}
  - name: Tome of Understanding
    mundane: true
    with: {name: Tome of Understanding, gives: {raises: {wis: 2}, up_to: 30}}
