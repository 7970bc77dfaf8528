features:
  - id: golem-berserk
    name: Berserk
    ruling: While berserk, it does nothing on its turn but close in and attack.
    triggers:
      when: turn_start
      if: bloodied
      do:
        - {if: {not: {under: berserk}}, then: {table: 1d6, rows: {6: {effect: berserk, while: bloodied}}}}
        - if: [{under: berserk}, {not: {under: command}}]
          then: [{compel: rampage}, {spend: [action, bonus, movement]}]
  - {id: golem-immutable-form, name: Immutable Form, modifiers: {rule: no_shapeshift}}

  # For a member's `gains`: a Flesh Golem's creator, and the wearer of a Shield Guardian's amulet.
  - name: Calm Golem
    cost: action
    range: 60
    if: [{creature: flesh-golem}, {under: berserk}, {not: {has: deafened}}]
    do: {check: persuasion, dc: 15, success: {end_effect: berserk}}
  - name: Guardian Amulet
    triggers: {when: start, do: {effect: guardian-amulet}}

creatures:
  - name: Animated Armor
    size: medium
    type: construct
    tags: no-language
    cr: 1
    ac: 18
    hp: 33
    hit_dice: 6d8+6
    speed: 25
    initiative_bonus: 2
    abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
    senses: {blindsight: 60}
    damage_immunities: [poison, psychic]
    condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    multiattack: {slam: 2}
    actions:
      - {name: Slam, attack: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}

  - name: Animated Flying Sword
    formerly: flying-sword
    size: small
    type: construct
    tags: no-language
    cr: 1/4
    ac: 17
    hp: 14
    hit_dice: 4d6
    speed: {walk: 5, fly: 50}
    hover: true
    initiative_bonus: 4
    abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
    saves: {dex: 4}
    senses: {blindsight: 60}
    damage_immunities: [poison, psychic]
    condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    actions:
      - {name: Slash, attack: melee, to_hit: 4, reach: 5, damage: 1d8+2 slashing}

  - name: Animated Rug of Smothering
    formerly: rug-of-smothering
    size: large
    type: construct
    tags: no-language
    cr: 2
    ac: 12
    hp: 27
    hit_dice: 5d10
    speed: 10
    initiative_bonus: 4
    abilities: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
    senses: {blindsight: 60}
    damage_immunities: [poison, psychic]
    condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    actions:
      - name: Smother
        attack: melee
        to_hit: 5
        reach: 5
        requires: {not: {anyone: held}}
        options:
          - {option: crush, damage: 2d6+3 bludgeoning}
          - option: wrap
            if: {size_at_most: medium}
            on_hit:
              - grapple: 13
                also: [blinded, restrained]
                tags: smothered
                triggers: {when: turn_start, do: {damage: 2d6+3 bludgeoning}}
                on_end: {end_effect: suffocating}
              - if: held
                then:
                  - run: suffocating
                  - to: self
                    do:
                      effect: smothering
                      while: {anyone: held}
                      modifiers: {resistance: all}
                      triggers:
                        when: [damaged, dropping]
                        if: {any: [{at: dropping}, {not: dropped}]}
                        do: {each_under: smothered, do: {damage: {of: damage, type: same}}}

  - name: Clay Golem
    size: large
    type: construct
    cr: 9
    ac: 14
    hp: 123
    hit_dice: 13d10+52
    speed: 30
    initiative_bonus: 3
    abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
    senses: {darkvision: 60}
    resistances: [bludgeoning, piercing, slashing]
    damage_immunities: [acid, poison, psychic]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits:
      - name: Acid Absorption
        triggers: {when: taking_damage, if: {damage_type: acid}, do: {to: self, do: {heal: {of: damage, type: acid}}}}
      - golem-berserk
      - golem-immutable-form
      - magic-resistance
    multiattack: [{slam: 2}, {slam: 3, if: {under: hastened}}]
    actions:
      - name: Slam
        attack: melee
        to_hit: 9
        reach: 5
        damage: [1d10+5 bludgeoning, 1d12 acid]
        on_hit: {lower_max_hp: {of: dealt, type: acid}}
    bonus_actions:
      - name: Hasten
        recharge: 5
        do: [dash, {effect: hastened, until: this_turn_ends, modifiers: {rule: never_provokes}}]

  - name: Flesh Golem
    size: medium
    type: construct
    cr: 5
    ac: 9
    hp: 127
    hit_dice: 15d8+60
    speed: 30
    abilities: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
    senses: {darkvision: 60}
    damage_immunities: [lightning, poison]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits:
      - name: Aversion to Fire
        triggers:
          when: damaged
          if: {damage_type: fire}
          do: {to: self, do: {effect: fire-shy, until: target_turn_end, modifiers: {disadvantage: [attack, check]}}}
      - like: golem-berserk
        ruling: While berserk, it only closes in and attacks. Its creator is the member that gains `calm-golem`.
      - golem-immutable-form
      - name: Lightning Absorption
        triggers:
          when: taking_damage
          if: {damage_type: lightning}
          do: {to: self, do: {heal: {of: damage, type: lightning}}}
      - magic-resistance
    multiattack: {slam: 2}
    actions:
      - {name: Slam, attack: melee, to_hit: 7, reach: 5, damage: [2d8+4 bludgeoning, 1d8 lightning]}

  - name: Gorgon
    size: large
    type: construct
    tags: no-language
    cr: 5
    ac: 19
    hp: 114
    hit_dice: 12d10+48
    speed: 40
    abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
    skills: {perception: 7}
    senses: {darkvision: 60}
    condition_immunities: [exhaustion, petrified]
    actions:
      - name: Gore
        attack: melee
        to_hit: 8
        reach: 5
        damage: 2d12+5 piercing
        on_hit: {if: [{size_at_most: large}, {charged: 20}], then: {condition: prone}}
      - name: Petrifying Breath
        recharge: 5
        area: {cone: 30}
        do:
          save: con
          dc: 15
          fail: {condition: restrained, repeat_save: turn_end, repeat_fail: {condition: petrified}}
    bonus_actions:
      - {name: Trample, range: 5, if: {has: prone}, do: {save: dex, dc: 16, damage: 2d10+5 bludgeoning, half: true}}

  - name: Homunculus
    size: tiny
    type: construct
    cr: 0
    ac: 13
    hp: 4
    hit_dice: 1d4+2
    speed: {walk: 20, fly: 40}
    abilities: {str: 4, dex: 15, con: 14, int: 10, wis: 10, cha: 7}
    saves: {wis: 2, cha: 0}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [charmed, poisoned]
    traits:
      - {name: Telepathic Bond, support: no_combat_effect}
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1 piercing
        on_hit:
          save: con
          dc: 12
          fail:
            if: {failed_by: 5}
            then:
              - {effect: homunculus-venom, condition: poisoned, rounds: 10}
              - {condition: unconscious, while: {under: homunculus-venom}, ends_on: damaged}
            else: {condition: poisoned, until: source_turn_end}

  - name: Iron Golem
    size: large
    type: construct
    cr: 16
    ac: 20
    hp: 252
    hit_dice: 24d10+120
    speed: 30
    initiative_bonus: 9
    abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    senses: {darkvision: 120}
    damage_immunities: [fire, poison, psychic]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits:
      - name: Fire Absorption
        triggers: {when: taking_damage, if: {damage_type: fire}, do: {to: self, do: {heal: {of: damage, type: fire}}}}
      - golem-immutable-form
      - magic-resistance
    multiattack: {bladed-arm or fiery-bolt: 2}
    actions:
      - {name: Bladed Arm, attack: melee, to_hit: 12, reach: 10, damage: [3d8+7 slashing, 3d6 fire]}
      - {name: Fiery Bolt, attack: ranged, not_a_weapon: true, to_hit: 10, range: 120, damage: 8d8 fire}
      - {name: Poison Breath, recharge: 6, area: {cone: 60}, do: {save: con, dc: 18, damage: 10d10 poison, half: true}}

  - name: Shield Guardian
    size: large
    type: construct
    cr: 7
    ac: 17
    hp: 142
    hit_dice: 15d10+60
    speed: 30
    abilities: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits:
      - name: Bound
        ruling: Its amulet is worn by the ally that gains `guardian-amulet`.
        triggers:
          when: taking_damage
          whose: others
          if: [ally, {carries: guardian-amulet}, {within: 60}]
          do: take_half
      - {name: Regeneration, triggers: {when: turn_start, if: {not: {hp_at_most: 0}}, do: {heal: 10}}}
      - name: Spell Storing
        ruling: It is offered as the wearer casts a spell. For one stored before the fight, give the guardian `spells`.
        modifiers: {rule: no_components}
        when: casting
        whose: others
        if: [ally, {carries: guardian-amulet}, {within: 5}, {not: {spell_level_at_least: 5}}]
        do: store_spell
    multiattack: {fist: 2}
    actions:
      - {name: Fist, attack: melee, to_hit: 7, reach: 10, damage: [2d6+4 bludgeoning, 2d6 force]}
    reactions:
      - name: Protection
        when: hit
        whose: others
        if: [ally, {carries: guardian-amulet}, {within: 5}]
        do: [{raise_ac: 5}, {effect: protected, until: source_turn_start, modifiers: {ac: 5}}]

  - name: Stone Golem
    size: large
    type: construct
    cr: 10
    ac: 18
    hp: 220
    hit_dice: 21d10+105
    speed: 30
    initiative_bonus: 3
    abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    senses: {darkvision: 120}
    damage_immunities: [poison, psychic]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    spellcasting: {ability: con, dc: 17}
    traits:
      - golem-immutable-form
      - magic-resistance
    multiattack: {slam or force-bolt: 2}
    actions:
      - {name: Slam, attack: melee, to_hit: 10, reach: 5, damage: [2d8+6 bludgeoning, 2d8 force]}
      - {name: Force Bolt, attack: ranged, not_a_weapon: true, to_hit: 9, range: 120, damage: 4d10 force}
    bonus_actions:
      - {name: Slow, recharge: 5, without: [v, s, m], casts: slow}
