features:
  - id: chromatic-pounce
    name: Pounce
    do: [{move: {of: speed, over: 2}}, {use: rend}]

creatures:
  - name: Adult Black Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 14
    lair_xp: 13000
    ac: 19
    hp: 195
    hit_dice: 17d12+85
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 12
    abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 19}
    saves: {dex: 7, wis: 6}
    skills: {perception: 11, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [acid]
    spellcasting: {ability: cha, dc: 17, to_hit: 9}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or acid-arrow: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d6+6 slashing, 1d8 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 60, width: 5}
        do: {save: dex, dc: 18, damage: 12d8 acid, half: true}
      - name: Spellcasting
        without: m
        casts: [{spell: acid-arrow, slot: 3}, detect-magic, fear, {spell: speak-with-dead, uses: 1},
                {spell: vitriolic-sphere, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Cloud of Insects
        once_a_round: true
        range: 120
        sight: true
        do:
          save: dex
          dc: 17
          damage: 4d10 poison
          fail: {effect: cloud-of-insects, until: target_turn_end, modifiers: {disadvantage: concentration}}
      - {name: Frightful Presence, once_a_round: true, without: m, casts: fear}
      - {like: chromatic-pounce, name: Pounce}

  - name: Adult Blue Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 16
    lair_xp: 18000
    ac: 19
    hp: 212
    hit_dice: 17d12+102
    speed: {walk: 40, fly: 80, burrow: 30}
    initiative_bonus: 10
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
    saves: {dex: 5, wis: 7}
    skills: {perception: 12, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [lightning]
    spellcasting: {ability: cha, dc: 18}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or shatter: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 12, reach: 10, damage: [2d8+7 slashing, 1d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 90, width: 5}
        do: {save: dex, dc: 19, damage: 11d10 lightning, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, invisibility, mage-hand, shatter, {spell: scrying, uses: 1}, {spell: sending, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Cloaked Flight
        once_a_round: true
        without: m
        casts: {spell: invisibility, target: self}
        do: [{use: cloaked-flight}, {move: {of: speed, over: 2}, by: fly}]
      - {name: Sonic Boom, once_a_round: true, without: m, casts: shatter}
      - {name: Tail Swipe, do: {use: rend}}

  - name: Adult Green Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 15
    lair_xp: 15000
    ac: 19
    hp: 207
    hit_dice: 18d12+90
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 11
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
    saves: {dex: 6, wis: 7}
    skills: {deception: 9, perception: 12, persuasion: 9, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: cha, dc: 17}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or mind-spike: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d8+6 slashing, 2d6 poison]}
      - name: Poison Breath
        recharge: 5
        area: {cone: 60}
        do: {save: con, dc: 18, damage: 16d6 poison, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: mind-spike, slot: 3}, {spell: geas, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Mind Invasion, without: m, casts: {spell: mind-spike, slot: 3}}
      - name: Noxious Miasma
        once_a_round: true
        area: {sphere: 20}
        range: 90
        sight: true
        do:
          save: con
          dc: 17
          damage: 2d6 poison
          fail: {effect: noxious-miasma, until: target_turn_end, modifiers: {ac: -2}}
      - {like: chromatic-pounce, name: Pounce}

  - name: Adult Red Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 17
    lair_xp: 20000
    ac: 19
    hp: 256
    hit_dice: 19d12+133
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 12
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 23}
    saves: {dex: 6, wis: 7}
    skills: {perception: 13, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    spellcasting: {ability: cha, dc: 20, to_hit: 12}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or scorching-ray: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 14, reach: 10, damage: [1d10+8 slashing, 2d4 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 60}
        do: {save: dex, dc: 21, damage: 17d6 fire, half: true}
      - name: Spellcasting
        without: m
        casts: [{spell: command, slot: 2}, detect-magic, scorching-ray, {spell: fireball, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Commanding Presence, once_a_round: true, without: m, casts: {spell: command, slot: 2}}
      - {name: Fiery Rays, once_a_round: true, without: m, casts: scorching-ray}
      - {like: chromatic-pounce, name: Pounce}

  - name: Adult White Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 13
    lair_xp: 11500
    ac: 18
    hp: 200
    hit_dice: 16d12+96
    speed: {walk: 40, fly: 80, swim: 40, burrow: 30}
    initiative_bonus: 10
    abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
    saves: {dex: 5, wis: 6}
    skills: {perception: 11, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [cold]
    spellcasting: {ability: cha, dc: 14}
    traits:
      - ice-walk
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d6+6 slashing, 1d8 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 60}
        do: {save: con, dc: 19, damage: 12d8 cold, half: true}
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Freezing Burst
        once_a_round: true
        area: {sphere: 30}
        range: 120
        sight: true
        do:
          save: con
          dc: 14
          damage: 2d6 cold
          fail: {effect: freezing-burst, until: target_turn_end, modifiers: {rule: speed_zero}}
      - {name: Frightful Presence, once_a_round: true, without: m, casts: fear}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient Black Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 21
    lair_xp: 41000
    ac: 22
    hp: 367
    hit_dice: 21d20+147
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 16
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 22}
    saves: {dex: 9, wis: 9}
    skills: {perception: 16, stealth: 9}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [acid]
    spellcasting: {ability: cha, dc: 21, to_hit: 13}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or acid-arrow: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 15, reach: 15, damage: [2d8+8 slashing, 2d8 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 90, width: 10}
        do: {save: dex, dc: 22, damage: 15d8 acid, half: true}
      - name: Spellcasting
        without: m
        casts: [{spell: acid-arrow, slot: 4}, detect-magic, fear, {spell: create-undead, uses: 1},
                {spell: speak-with-dead, uses: 1}, {spell: vitriolic-sphere, slot: 5, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Cloud of Insects
        once_a_round: true
        range: 120
        sight: true
        do:
          save: dex
          dc: 21
          damage: 6d10 poison
          fail: {effect: cloud-of-insects, until: target_turn_end, modifiers: {disadvantage: concentration}}
      - {name: Frightful Presence, once_a_round: true, without: m, casts: fear}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient Blue Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 23
    lair_xp: 62000
    ac: 22
    hp: 481
    hit_dice: 26d20+208
    speed: {walk: 40, fly: 80, burrow: 40}
    initiative_bonus: 14
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
    saves: {dex: 7, wis: 10}
    skills: {perception: 17, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [lightning]
    spellcasting: {ability: cha, dc: 22}
    traits:
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or shatter: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 16, reach: 15, damage: [2d8+9 slashing, 2d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 120, width: 10}
        do: {save: dex, dc: 23, damage: 16d10 lightning, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, invisibility, mage-hand, {spell: shatter, slot: 3}, {spell: scrying, uses: 1},
                {spell: sending, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Cloaked Flight
        once_a_round: true
        without: m
        casts: {spell: invisibility, target: self}
        do: [{use: cloaked-flight}, {move: {of: speed, over: 2}, by: fly}]
      - {name: Sonic Boom, once_a_round: true, without: m, casts: {spell: shatter, slot: 3}}
      - {name: Tail Swipe, do: {use: rend}}

  - name: Ancient Green Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 22
    lair_xp: 50000
    ac: 21
    hp: 402
    hit_dice: 23d20+161
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 15
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
    saves: {dex: 8, wis: 10}
    skills: {deception: 13, perception: 17, persuasion: 13, stealth: 8}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: cha, dc: 21}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or mind-spike: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 15, reach: 15, damage: [2d8+8 slashing, 3d6 poison]}
      - name: Poison Breath
        recharge: 5
        area: {cone: 90}
        do: {save: con, dc: 22, damage: 22d6 poison, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: mind-spike, slot: 5}, {spell: geas, uses: 1}, {spell: modify-memory, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Mind Invasion, without: m, casts: {spell: mind-spike, slot: 5}}
      - name: Noxious Miasma
        once_a_round: true
        area: {sphere: 30}
        range: 90
        sight: true
        do:
          save: con
          dc: 21
          damage: 5d6 poison
          fail: {effect: noxious-miasma, until: target_turn_end, modifiers: {ac: -2}}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient Red Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 24
    lair_xp: 75000
    ac: 22
    hp: 507
    hit_dice: 26d20+234
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 14
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 27}
    saves: {dex: 7, wis: 9}
    skills: {perception: 16, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    spellcasting: {ability: cha, dc: 23, to_hit: 15}
    traits:
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or scorching-ray: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 3d6 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 90}
        do: {save: dex, dc: 24, damage: 26d6 fire, half: true}
      - name: Spellcasting
        without: m
        casts: [{spell: command, slot: 2}, detect-magic, {spell: scorching-ray, slot: 3},
                {spell: fireball, slot: 6, uses: 1}, {spell: scrying, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Commanding Presence, once_a_round: true, without: m, casts: {spell: command, slot: 2}}
      - {name: Fiery Rays, once_a_round: true, without: m, casts: {spell: scorching-ray, slot: 3}}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient White Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 20
    lair_xp: 33000
    ac: 20
    hp: 333
    hit_dice: 18d20+144
    speed: {walk: 40, fly: 80, swim: 40, burrow: 40}
    initiative_bonus: 12
    abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 18}
    saves: {dex: 6, wis: 7}
    skills: {perception: 13, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [cold]
    spellcasting: {ability: cha, dc: 18}
    traits:
      - ice-walk
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 14, reach: 15, damage: [2d8+8 slashing, 2d6 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 90}
        do: {save: con, dc: 22, damage: 14d8 cold, half: true}
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Freezing Burst
        once_a_round: true
        area: {sphere: 30}
        range: 120
        sight: true
        do:
          save: con
          dc: 20
          damage: 4d6 cold
          fail: {effect: freezing-burst, until: target_turn_end, modifiers: {rule: speed_zero}}
      - {name: Frightful Presence, once_a_round: true, without: m, casts: fear}
      - {like: chromatic-pounce, name: Pounce}
