features:
  - id: chromatic-pounce
    name: Pounce
    do: [{move: {of: speed, over: 2}}, {use: rend}]
  - {id: chromatic-ice-walk, name: Ice Walk, missing: maps do not tell ice or snow from other ground}

creatures:
  - name: Adult Black Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 14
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
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d6+6 slashing, 1d8 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 60, width: 5}
        do: {save: dex, dc: 18, damage: 12d8 acid, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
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
      - {name: Frightful Presence, once_a_round: true, missing: spells are not run}
      - {like: chromatic-pounce, name: Pounce}

  - name: Adult Blue Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 16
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
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 12, reach: 10, damage: [2d8+7 slashing, 1d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 90, width: 5}
        do: {save: dex, dc: 19, damage: 11d10 lightning, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - name: Cloaked Flight
        once_a_round: true
        do: {move: {of: speed, over: 2}, by: fly}
        missing: the Invisibility spell
      - {name: Sonic Boom, once_a_round: true, missing: spells are not run}
      - {name: Tail Swipe, do: {use: rend}}

  - name: Adult Green Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 15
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
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d8+6 slashing, 2d6 poison]}
      - name: Poison Breath
        recharge: 5
        area: {cone: 60}
        do: {save: con, dc: 18, damage: 16d6 poison, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Mind Invasion, missing: spells are not run}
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
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 14, reach: 10, damage: [1d10+8 slashing, 2d4 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 60}
        do: {save: dex, dc: 21, damage: 17d6 fire, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Commanding Presence, once_a_round: true, missing: spells are not run}
      - {name: Fiery Rays, once_a_round: true, missing: spells are not run}
      - {like: chromatic-pounce, name: Pounce}

  - name: Adult White Dragon
    size: huge
    type: dragon
    tags: [chromatic]
    cr: 13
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
    traits:
      - {like: chromatic-ice-walk, name: Ice Walk}
      - {like: legendary-resistance, uses: 3}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d6+6 slashing, 1d8 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 60}
        do: {save: con, dc: 19, damage: 12d8 cold, half: true}
    legendary_uses: 3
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
      - {name: Frightful Presence, once_a_round: true, missing: spells are not run}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient Black Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 21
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
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 15, reach: 15, damage: [2d8+8 slashing, 2d8 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 90, width: 10}
        do: {save: dex, dc: 22, damage: 15d8 acid, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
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
      - {name: Frightful Presence, once_a_round: true, missing: spells are not run}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient Blue Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 23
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
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 16, reach: 15, damage: [2d8+9 slashing, 2d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 120, width: 10}
        do: {save: dex, dc: 23, damage: 16d10 lightning, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - name: Cloaked Flight
        once_a_round: true
        do: {move: {of: speed, over: 2}, by: fly}
        missing: the Invisibility spell
      - {name: Sonic Boom, once_a_round: true, missing: spells are not run}
      - {name: Tail Swipe, do: {use: rend}}

  - name: Ancient Green Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 22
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
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 15, reach: 15, damage: [2d8+8 slashing, 3d6 poison]}
      - name: Poison Breath
        recharge: 5
        area: {cone: 90}
        do: {save: con, dc: 22, damage: 22d6 poison, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Mind Invasion, missing: spells are not run}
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
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 3}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 3d6 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 90}
        do: {save: dex, dc: 24, damage: 26d6 fire, half: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Commanding Presence, once_a_round: true, missing: spells are not run}
      - {name: Fiery Rays, once_a_round: true, missing: spells are not run}
      - {like: chromatic-pounce, name: Pounce}

  - name: Ancient White Dragon
    size: gargantuan
    type: dragon
    tags: [chromatic]
    cr: 20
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
    traits:
      - {like: chromatic-ice-walk, name: Ice Walk}
      - {like: legendary-resistance, uses: 4}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 14, reach: 15, damage: [2d8+8 slashing, 2d6 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 90}
        do: {save: con, dc: 22, damage: 14d8 cold, half: true}
    legendary_uses: 3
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
      - {name: Frightful Presence, once_a_round: true, missing: spells are not run}
      - {like: chromatic-pounce, name: Pounce}

  - name: Black Dragon Wyrmling
    size: medium
    type: dragon
    tags: [chromatic]
    cr: 2
    ac: 17
    hp: 33
    hit_dice: 6d8+6
    speed: {walk: 30, fly: 60, swim: 30}
    initiative_bonus: 4
    abilities: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: 4, wis: 2}
    skills: {perception: 4, stealth: 4}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [acid]
    traits:
      - amphibious
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: [1d6+2 slashing, 1d4 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 15, width: 5}
        do: {save: dex, dc: 11, damage: 5d8 acid, half: true}

  - name: Blue Dragon Wyrmling
    size: medium
    type: dragon
    tags: [chromatic]
    cr: 3
    ac: 17
    hp: 65
    hit_dice: 10d8+20
    speed: {walk: 30, fly: 60, burrow: 15}
    initiative_bonus: 2
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [lightning]
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: [1d10+3 slashing, 1d6 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 30, width: 5}
        do: {save: dex, dc: 12, damage: 6d6 lightning, half: true}

  - name: Green Dragon Wyrmling
    size: medium
    type: dragon
    tags: [chromatic]
    cr: 2
    ac: 17
    hp: 38
    hit_dice: 7d8+7
    speed: {walk: 30, fly: 60, swim: 30}
    initiative_bonus: 3
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: 3, wis: 2}
    skills: {perception: 4, stealth: 3}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - amphibious
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: [1d10+2 slashing, 1d6 poison]}
      - name: Poison Breath
        recharge: 5
        area: {cone: 15}
        do: {save: con, dc: 11, damage: 6d6 poison, half: true}

  - name: Red Dragon Wyrmling
    size: medium
    type: dragon
    tags: [chromatic]
    cr: 4
    ac: 17
    hp: 75
    hit_dice: 10d8+30
    speed: {walk: 30, fly: 60, climb: 30}
    initiative_bonus: 2
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [fire]
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: [1d10+4 slashing, 1d6 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 15}
        do: {save: dex, dc: 13, damage: 7d6 fire, half: true}

  - name: White Dragon Wyrmling
    size: medium
    type: dragon
    tags: [chromatic]
    cr: 2
    ac: 16
    hp: 32
    hit_dice: 5d8+10
    speed: {walk: 30, fly: 60, swim: 30, burrow: 15}
    initiative_bonus: 2
    abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [cold]
    traits:
      - {like: chromatic-ice-walk, name: Ice Walk}
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: [1d8+2 slashing, 1d4 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 15}
        do: {save: con, dc: 12, damage: 5d8 cold, half: true}

  - name: Young Black Dragon
    size: large
    type: dragon
    tags: [chromatic]
    cr: 7
    ac: 18
    hp: 127
    hit_dice: 15d10+45
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 5
    abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 5, wis: 3}
    skills: {perception: 6, stealth: 5}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [acid]
    traits:
      - amphibious
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: [2d4+4 slashing, 1d6 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 30, width: 5}
        do: {save: dex, dc: 14, damage: 14d6 acid, half: true}

  - name: Young Blue Dragon
    size: large
    type: dragon
    tags: [chromatic]
    cr: 9
    ac: 18
    hp: 152
    hit_dice: 16d10+64
    speed: {walk: 40, fly: 80, burrow: 20}
    initiative_bonus: 4
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 4, wis: 5}
    skills: {perception: 9, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [lightning]
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 9, reach: 10, damage: [2d6+5 slashing, 1d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 60, width: 5}
        do: {save: dex, dc: 16, damage: 10d10 lightning, half: true}

  - name: Young Green Dragon
    size: large
    type: dragon
    tags: [chromatic]
    cr: 8
    ac: 18
    hp: 136
    hit_dice: 16d10+48
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 4
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, wis: 4}
    skills: {deception: 5, perception: 7, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - amphibious
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: [2d6+4 slashing, 2d6 poison]}
      - name: Poison Breath
        recharge: 5
        area: {cone: 30}
        do: {save: con, dc: 14, damage: 12d6 poison, half: true}

  - name: Young Red Dragon
    size: large
    type: dragon
    tags: [chromatic]
    cr: 10
    ac: 18
    hp: 178
    hit_dice: 17d10+85
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 4
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, wis: 4}
    skills: {perception: 8, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [fire]
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: [2d6+6 slashing, 1d6 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 30}
        do: {save: dex, dc: 17, damage: 16d6 fire, half: true}

  - name: Young White Dragon
    size: large
    type: dragon
    tags: [chromatic]
    cr: 6
    ac: 17
    hp: 123
    hit_dice: 13d10+52
    speed: {walk: 40, fly: 80, swim: 40, burrow: 20}
    initiative_bonus: 3
    abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
    saves: {dex: 3, wis: 3}
    skills: {perception: 6, stealth: 3}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [cold]
    traits:
      - {like: chromatic-ice-walk, name: Ice Walk}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: [2d4+4 slashing, 1d4 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 30}
        do: {save: con, dc: 15, damage: 9d8 cold, half: true}
