features:
  - name: Exalted Restoration
    triggers: {when: dies, do: {to: self, do: destroy}}
    ruling: the fight is not on its home plane, so it leaves no body
  - id: sphinx-arcane-prowl
    name: Arcane Prowl
    options:
      - {option: teleport, target: point, range: 30, do: [teleport, {use: claw}]}
      - {option: stay, do: {use: claw}}
  - id: sphinx-weight-of-years
    name: Weight of Years
    once_a_round: true
    range: 120
    sight: true
    do: {save: con, dc: 16, fail: {exhaust: 1}}

creatures:
  - name: Couatl
    size: medium
    type: celestial
    cr: 4
    ac: 19
    hp: 60
    hit_dice: 8d8+24
    speed: {walk: 30, fly: 90}
    abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
    saves: {con: 5, wis: 7}
    senses: {truesight: 120}
    resistances: [bludgeoning, piercing, slashing]
    damage_immunities: [psychic, radiant]
    spellcasting: {ability: wis, dc: 15}
    traits:
      - {name: Shielded Mind, support: no_combat_effect}
    actions:
      - name: Bite
        attack: melee
        to_hit: 7
        reach: 5
        damage: 1d12+5 piercing
        on_hit: {condition: poisoned, until: source_turn_end}
      - name: Constrict
        range: 5
        sight: true
        if: {size_at_most: medium}
        do: {save: str, dc: 15, damage: 1d6+5 bludgeoning, fail: {grapple: 13, also: restrained}}
      - name: Spellcasting
        without: [v, s, m]
        casts:
          - detect-evil-and-good
          - detect-magic
          - detect-thoughts
          - &change_shape
            spell: shapechange
            concentration: false
            form: {type: [beast, humanoid], cr: self}
            do:
              effect: shapechange
              become: form
              modifiers: [{rule: keeps_mind}, {rule: keeps_spells}, {rule: keeps_proficiencies}]
              actions: {name: Dismiss Shapechange, cost: free, requires: {not: {has: incapacitated}}, do: end}
          - {spell: create-food-and-water, uses: 1}
          - {spell: dream, uses: 1}
          - {spell: greater-restoration, uses: 1}
          - {spell: scrying, uses: 1}
          - {spell: sleep, uses: 1}
    bonus_actions:
      - name: Divine Aid
        uses: 2
        requires: {not: shifted}
        without: [v, s, m]
        casts: [bless, lesser-restoration, sanctuary]

  - name: Deva
    size: medium
    type: celestial
    tags: [angel]
    cr: 10
    ac: 17
    hp: 229
    hit_dice: 27d8+108
    speed: {walk: 30, fly: 90}
    hover: true
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
    saves: {wis: 9, cha: 9}
    skills: {insight: 9, perception: 9}
    senses: {darkvision: 120}
    resistances: [radiant]
    condition_immunities: [charmed, exhaustion, frightened]
    spellcasting: {ability: cha, dc: 17}
    traits:
      - exalted-restoration
      - magic-resistance
    multiattack: {holy-mace: 2}
    actions:
      - {name: Holy Mace, attack: melee, to_hit: 8, reach: 5, damage: [1d6+4 bludgeoning, 4d8 radiant]}
      - name: Spellcasting
        without: m
        casts: [detect-evil-and-good, *change_shape, {spell: commune, uses: 1}, {spell: raise-dead, uses: 1}]
    bonus_actions:
      - {name: Divine Aid, uses: 2, requires: {not: shifted}, casts: [cure-wounds, lesser-restoration, remove-curse]}

  - name: Giant Eagle
    size: large
    type: celestial
    cr: 1
    ac: 13
    hp: 26
    hit_dice: 4d10+4
    speed: {walk: 10, fly: 80}
    abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
    skills: {perception: 6}
    resistances: [necrotic, radiant]
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: [1d4+3 slashing, 1d6 radiant]}

  - name: Giant Elk
    size: huge
    type: celestial
    cr: 2
    ac: 14
    hp: 42
    hit_dice: 5d12+10
    speed: 60
    initiative_bonus: 6
    abilities: {str: 19, dex: 18, con: 14, int: 7, wis: 14, cha: 10}
    saves: {str: 6, dex: 6}
    skills: {perception: 4}
    senses: {darkvision: 90}
    resistances: [necrotic, radiant]
    actions:
      - name: Ram
        attack: melee
        to_hit: 6
        reach: 10
        damage: [2d6+4 bludgeoning, 2d4 radiant]
        on_hit:
          if: {size_at_most: huge, charged: 20}
          then: [{damage: 2d4 bludgeoning}, {condition: prone}]

  - name: Giant Owl
    size: large
    type: celestial
    cr: 1/4
    ac: 12
    hp: 19
    hit_dice: 3d10+3
    speed: {walk: 5, fly: 60}
    abilities: {str: 13, dex: 15, con: 12, int: 10, wis: 14, cha: 10}
    saves: {wis: 4}
    skills: {perception: 6, stealth: 6}
    senses: {darkvision: 120}
    resistances: [necrotic, radiant]
    spellcasting: {ability: wis}
    traits:
      - flyby
    actions:
      - {name: Talons, attack: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
      - name: Spellcasting
        without: [v, s, m]
        casts: [detect-evil-and-good, detect-magic, {spell: clairvoyance, uses: 1}]

  - name: Guardian Naga
    size: large
    type: celestial
    cr: 10
    ac: 18
    hp: 136
    hit_dice: 16d10+48
    speed: {walk: 40, swim: 40, climb: 40}
    abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
    saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
    skills: {arcana: 11, history: 11, religion: 11}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [charmed, paralyzed, poisoned, restrained]
    spellcasting: {ability: wis, dc: 16}
    traits:
      - {name: Celestial Restoration, support: no_combat_effect}
    multiattack: {bite or poisonous-spittle: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 8, reach: 10, damage: [2d12+4 piercing, 4d10 poison]}
      - name: Poisonous Spittle
        range: 60
        sight: true
        do: {save: con, dc: 16, damage: 7d8 poison, half: true, fail: {condition: blinded, until: source_turn_start}}
      - name: Spellcasting
        without: [s, m]
        casts: [thaumaturgy, {spell: clairvoyance, uses: 1}, {spell: cure-wounds, slot: 6, uses: 1},
                {spell: flame-strike, slot: 6, uses: 1}, {spell: geas, uses: 1}, {spell: true-seeing, uses: 1}]

  - name: Pegasus
    size: large
    type: celestial
    cr: 2
    ac: 12
    hp: 59
    hit_dice: 7d10+21
    speed: {walk: 60, fly: 90}
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
    saves: {dex: 4, con: 5, wis: 4, cha: 3}
    skills: {perception: 6}
    actions:
      - {name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: [1d6+4 bludgeoning, 2d4 radiant]}

  - name: Planetar
    size: large
    type: celestial
    tags: [angel]
    cr: 16
    ac: 19
    hp: 262
    hit_dice: 21d10+147
    speed: {walk: 40, fly: 120}
    hover: true
    initiative_bonus: 10
    abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
    saves: {str: 12, con: 12, wis: 11, cha: 12}
    skills: {perception: 11}
    senses: {truesight: 120}
    resistances: [radiant]
    condition_immunities: [charmed, exhaustion, frightened]
    spellcasting: {ability: cha, dc: 20}
    traits:
      - {name: Divine Awareness, support: no_combat_effect}
      - exalted-restoration
      - magic-resistance
    multiattack: [{radiant-sword: 3}, {holy-burst: 2}]
    actions:
      - {name: Radiant Sword, attack: melee, to_hit: 12, reach: 10, damage: [2d6+7 slashing, 4d8 radiant]}
      - name: Holy Burst
        area: {sphere: 20}
        range: 120
        sight: true
        if: enemy
        do: {save: dex, dc: 20, damage: 7d6 radiant, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-evil-and-good, {spell: commune, uses: 1}, {spell: control-weather, uses: 1},
                {spell: dispel-evil-and-good, uses: 1}, {spell: raise-dead, uses: 1}]
    bonus_actions:
      - {name: Divine Aid, uses: 2, casts: [cure-wounds, invisibility, lesser-restoration, remove-curse]}

  - name: Solar
    size: large
    type: celestial
    tags: [angel]
    cr: 21
    ac: 21
    hp: 297
    hit_dice: 22d10+176
    speed: {walk: 50, fly: 150}
    hover: true
    initiative_bonus: 20
    abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
    skills: {perception: 14}
    senses: {truesight: 120}
    damage_immunities: [poison, radiant]
    condition_immunities: [charmed, exhaustion, frightened, poisoned]
    spellcasting: {ability: cha, dc: 25}
    traits:
      - {name: Divine Awareness, support: no_combat_effect}
      - exalted-restoration
      - {like: legendary-resistance, uses: 4}
      - magic-resistance
    multiattack: {flying-sword: 1, flying-sword or slaying-bow: 1}
    actions:
      - name: Flying Sword
        attack: melee_or_ranged
        to_hit: 15
        reach: 10
        range: 120
        damage: [4d6+8 slashing, 8d8 radiant]
      - name: Slaying Bow
        range: 600
        sight: true
        do:
          save: dex
          dc: 21
          fail: {if: {hp_at_most: 100}, then: kill, else: {damage: [4d8+6 piercing, 8d8 radiant]}}
      - name: Spellcasting
        without: m
        casts: [detect-evil-and-good, {spell: commune, uses: 1}, {spell: control-weather, uses: 1},
                {spell: dispel-evil-and-good, uses: 1}, {spell: resurrection, uses: 1}]
    bonus_actions:
      - {name: Divine Aid, uses: 3, casts: [{spell: cure-wounds, slot: 2}, lesser-restoration, remove-curse]}
    legendary_uses: 3
    legendary_actions:
      - name: Blinding Gaze
        once_a_round: true
        range: 120
        sight: true
        do: {save: con, dc: 25, fail: {condition: blinded, rounds: 10}}
      - name: Radiant Teleport
        target: point
        range: 60
        do:
          - teleport
          - {each: {emanation: 10}, do: {save: dex, dc: 25, damage: 2d10 radiant, half: true}}

  - name: Sphinx of Lore
    formerly: gynosphinx
    size: large
    type: celestial
    cr: 11
    lair_xp: 8400
    ac: 17
    hp: 170
    hit_dice: 20d10+60
    speed: {walk: 40, fly: 60}
    initiative_bonus: 10
    abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
    skills: {arcana: 12, history: 12, perception: 8, religion: 12}
    senses: {truesight: 120}
    resistances: [necrotic, radiant]
    damage_immunities: [psychic]
    condition_immunities: [charmed, frightened]
    spellcasting: {ability: int, dc: 16}
    traits:
      - {name: Inscrutable, support: no_combat_effect}
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {claw: 3}
    actions:
      - {name: Claw, attack: melee, to_hit: 8, reach: 5, damage: 3d6+4 slashing}
      - name: Mind-Rending Roar
        recharge: 5
        area: {emanation: 300}
        if: enemy
        do: {save: wis, dc: 16, damage: 10d6 psychic, fail: {condition: incapacitated, until: source_turn_start}}
      - name: Spellcasting
        without: m
        casts: [detect-magic, identify, mage-hand, minor-illusion, prestidigitation, {spell: dispel-magic, uses: 1},
                {spell: legend-lore, uses: 1}, {spell: locate-object, uses: 1}, {spell: plane-shift, uses: 1},
                {spell: remove-curse, uses: 1}, {spell: tongues, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {like: sphinx-arcane-prowl, name: Arcane Prowl}
      - {like: sphinx-weight-of-years, name: Weight of Years}

  - name: Sphinx of Valor
    formerly: androsphinx
    size: large
    type: celestial
    cr: 17
    lair_xp: 20000
    ac: 17
    hp: 199
    hit_dice: 19d10+95
    speed: {walk: 40, fly: 60}
    initiative_bonus: 12
    abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 23, cha: 18}
    saves: {dex: 6, con: 11, int: 9, wis: 12}
    skills: {arcana: 9, perception: 12, religion: 15}
    senses: {truesight: 120}
    resistances: [necrotic, radiant]
    damage_immunities: [psychic]
    condition_immunities: [charmed, frightened]
    spellcasting: {ability: wis, dc: 20}
    traits:
      - {name: Inscrutable, support: no_combat_effect}
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {claw: 2, roar: 1}
    actions:
      - {name: Claw, attack: melee, to_hit: 12, reach: 5, damage: 4d6+6 slashing}
      - name: Roar
        uses: 3
        magical: true
        do:
          - if: {under: roared-twice}
            then:
              each: {emanation: 500}
              if: enemy
              do: {save: con, dc: 20, damage: 8d10 thunder, half: true, fail: {condition: prone}}
            else:
              if: {under: roared-once}
              then:
                - each: {emanation: 500}
                  if: enemy
                  do: {save: wis, dc: 20, fail: {condition: paralyzed, repeat_save: turn_end, rounds: 10}}
                - {effect: roared-twice, tags: until-long-rest}
              else:
                - each: {emanation: 500}
                  if: enemy
                  do: {save: wis, dc: 20, fail: {condition: frightened, rounds: 10}}
                - {effect: roared-once, tags: until-long-rest}
      - name: Spellcasting
        without: m
        casts: [detect-evil-and-good, thaumaturgy, {spell: detect-magic, uses: 1}, {spell: dispel-magic, uses: 1},
                {spell: greater-restoration, uses: 1}, {spell: heroes-feast, uses: 1}, {spell: zone-of-truth, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {like: sphinx-arcane-prowl, name: Arcane Prowl}
      - {like: sphinx-weight-of-years, name: Weight of Years}

  - name: Sphinx of Wonder
    size: tiny
    type: celestial
    cr: 1
    ac: 13
    hp: 24
    hit_dice: 7d4+7
    speed: {walk: 20, fly: 40}
    abilities: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}
    skills: {arcana: 4, religion: 4, stealth: 5}
    senses: {darkvision: 60}
    resistances: [necrotic, psychic, radiant]
    traits:
      - magic-resistance
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: [1d4+3 slashing, 2d6 radiant]}
    reactions:
      - name: Burst of Ingenuity
        uses: 2
        when: fails_roll
        whose: anyone
        if: [ally, {within: 30}, {not: {any: [melee, ranged, {failed_by: 3}]}}]
        do: {add_to_roll: 2}
        ruling: it is used only on a roll that 2 more would turn into a success

  - name: Unicorn
    size: large
    type: celestial
    cr: 5
    ac: 12
    hp: 97
    hit_dice: 13d10+26
    speed: 50
    initiative_bonus: 8
    abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [charmed, paralyzed, poisoned]
    spellcasting: {ability: cha, dc: 14}
    traits:
      - {like: legendary-resistance, uses: 3}
      - magic-resistance
    multiattack: {hooves: 1, radiant-horn: 1}
    actions:
      - {name: Hooves, attack: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
      - {name: Radiant Horn, attack: melee, to_hit: 7, reach: 5, damage: 1d10+4 radiant}
      - name: Spellcasting
        without: [v, s, m]
        casts: [detect-evil-and-good, druidcraft, {spell: calm-emotions, uses: 1},
                {spell: dispel-evil-and-good, uses: 1}, {spell: entangle, uses: 1},
                {spell: pass-without-trace, uses: 1}, {spell: word-of-recall, uses: 1}]
    bonus_actions:
      - name: Unicorn's Blessing
        uses: 3
        casts: [{spell: cure-wounds, target: other}, {spell: lesser-restoration, target: other}]
    legendary_uses: 3
    legendary_actions:
      - name: Charging Horn
        do: [{move: {of: speed, over: 2}, safely: true}, {use: radiant-horn}]
      - name: Shimmering Shield
        once_a_round: true
        target: any
        range: 60
        sight: true
        do: [{temp_hp: 3d6}, {effect: shimmering-shield, until: source_turn_end, modifiers: {ac: 2}}]
