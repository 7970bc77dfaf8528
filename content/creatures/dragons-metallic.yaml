creatures:
  - name: Adult Brass Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 13
    ac: 18
    hp: 172
    hit_dice: 15d12+75
    speed: {walk: 40, fly: 80, burrow: 30}
    initiative_bonus: 10
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
    saves: {dex: 5, wis: 6}
    skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d10+6 slashing, 1d8 fire]}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Sleep Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Blazing Light, missing: not written yet}
      - {name: Pounce, missing: not written yet}
      - {name: Scorching Sands, missing: not written yet}

  - name: Adult Bronze Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 15
    ac: 18
    hp: 212
    hit_dice: 17d12+102
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 10
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
    saves: {dex: 5, wis: 7}
    skills: {insight: 7, perception: 12, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [lightning]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 12, reach: 10, damage: [2d8+7 slashing, 1d10 lightning]}
      - {name: Lightning Breath, recharge: 5, missing: not written yet}
      - {name: Repulsion Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Guiding Light, missing: not written yet}
      - {name: Pounce, missing: not written yet}
      - {name: Thunderclap, missing: not written yet}

  - name: Adult Copper Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 14
    ac: 18
    hp: 184
    hit_dice: 16d12+80
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 11
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
    saves: {dex: 6, wis: 7}
    skills: {deception: 9, perception: 12, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [acid]
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d10+6 slashing, 1d8 acid]}
      - {name: Acid Breath, recharge: 5, missing: not written yet}
      - {name: Slowing Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Giggling Magic, missing: not written yet}
      - {name: Mind Jolt, missing: not written yet}
      - {name: Pounce, missing: not written yet}

  - name: Adult Gold Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 17
    ac: 19
    hp: 243
    hit_dice: 18d12+126
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 14
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
    saves: {dex: 8, wis: 8}
    skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 14, reach: 10, damage: [2d8+8 slashing, 1d8 fire]}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
      - {name: Weakening Breath, missing: not written yet}
    legendary_uses: 3
    legendary_actions:
      - {name: Banish, missing: not written yet}
      - {name: Guiding Light, missing: not written yet}
      - {name: Pounce, missing: not written yet}

  - name: Adult Silver Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 16
    ac: 19
    hp: 216
    hit_dice: 16d12+112
    speed: {walk: 40, fly: 80}
    initiative_bonus: 10
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 22}
    saves: {dex: 5, wis: 6}
    skills: {history: 8, perception: 11, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [cold]
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 13, reach: 10, damage: [2d8+8 slashing, 1d8 cold]}
      - {name: Cold Breath, recharge: 5, missing: not written yet}
      - {name: Paralyzing Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Chill, missing: not written yet}
      - {name: Cold Gale, missing: not written yet}
      - {name: Pounce, missing: not written yet}

  - name: Ancient Brass Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 20
    ac: 20
    hp: 332
    hit_dice: 19d20+133
    speed: {walk: 40, fly: 80, burrow: 40}
    initiative_bonus: 12
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 22}
    saves: {dex: 6, wis: 8}
    skills: {history: 9, perception: 14, persuasion: 12, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 14, reach: 15, damage: [2d10+8 slashing, 2d6 fire]}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Sleep Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Blazing Light, missing: not written yet}
      - {name: Pounce, missing: not written yet}
      - {name: Scorching Sands, missing: not written yet}

  - name: Ancient Bronze Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 22
    ac: 22
    hp: 444
    hit_dice: 24d20+192
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 14
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
    saves: {dex: 7, wis: 10}
    skills: {insight: 10, perception: 17, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [lightning]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 16, reach: 15, damage: [2d8+9 slashing, 2d8 lightning]}
      - {name: Lightning Breath, recharge: 5, missing: not written yet}
      - {name: Repulsion Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Guiding Light, missing: not written yet}
      - {name: Pounce, missing: not written yet}
      - {name: Thunderclap, missing: not written yet}

  - name: Ancient Copper Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 21
    ac: 21
    hp: 367
    hit_dice: 21d20+147
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 15
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
    saves: {dex: 8, wis: 10}
    skills: {deception: 13, perception: 17, stealth: 8}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [acid]
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 15, reach: 15, damage: [2d10+8 slashing, 2d8 acid]}
      - {name: Acid Breath, recharge: 5, missing: not written yet}
      - {name: Slowing Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Giggling Magic, missing: not written yet}
      - {name: Mind Jolt, missing: not written yet}
      - {name: Pounce, missing: not written yet}

  - name: Ancient Gold Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 24
    ac: 22
    hp: 546
    hit_dice: 28d20+252
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 16
    abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
    saves: {dex: 9, wis: 10}
    skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 2d8 fire]}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
      - {name: Weakening Breath, missing: not written yet}
    legendary_uses: 3
    legendary_actions:
      - {name: Banish, missing: not written yet}
      - {name: Guiding Light, missing: not written yet}
      - {name: Pounce, missing: not written yet}

  - name: Ancient Silver Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 23
    ac: 22
    hp: 468
    hit_dice: 24d20+216
    speed: {walk: 40, fly: 80}
    initiative_bonus: 14
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 26}
    saves: {dex: 7, wis: 9}
    skills: {history: 11, perception: 16, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [cold]
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 2d8 cold]}
      - {name: Cold Breath, recharge: 5, missing: not written yet}
      - {name: Paralyzing Breath, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Chill, missing: not written yet}
      - {name: Cold Gale, missing: not written yet}
      - {name: Pounce, missing: not written yet}

  - name: Brass Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 1
    ac: 15
    hp: 22
    hit_dice: 4d8+4
    speed: {walk: 30, fly: 60, burrow: 15}
    initiative_bonus: 2
    abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [fire]
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Sleep Breath, missing: not written yet}

  - name: Bronze Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 2
    ac: 15
    hp: 39
    hit_dice: 6d8+12
    speed: {walk: 30, fly: 60, swim: 30}
    initiative_bonus: 2
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [lightning]
    traits:
      - amphibious
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: 1d10+3 slashing}
      - {name: Lightning Breath, recharge: 5, missing: not written yet}
      - {name: Repulsion Breath, missing: not written yet}

  - name: Copper Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 1
    ac: 16
    hp: 22
    hit_dice: 4d8+4
    speed: {walk: 30, fly: 60, climb: 30}
    initiative_bonus: 3
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: 3, wis: 2}
    skills: {perception: 4, stealth: 3}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [acid]
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
      - {name: Acid Breath, recharge: 5, missing: not written yet}
      - {name: Slowing Breath, missing: not written yet}

  - name: Gold Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 3
    ac: 17
    hp: 60
    hit_dice: 8d8+24
    speed: {walk: 30, fly: 60, swim: 30}
    initiative_bonus: 4
    abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
    saves: {dex: 4, wis: 2}
    skills: {perception: 4, stealth: 4}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [fire]
    traits:
      - amphibious
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: 1d10+4 slashing}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Weakening Breath, missing: not written yet}

  - name: Silver Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 2
    ac: 17
    hp: 45
    hit_dice: 6d8+18
    speed: {walk: 30, fly: 60}
    initiative_bonus: 2
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [cold]
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: 1d10+4 piercing}
      - {name: Cold Breath, recharge: 5, missing: not written yet}
      - {name: Paralyzing Breath, missing: not written yet}

  - name: Young Brass Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 6
    ac: 17
    hp: 110
    hit_dice: 13d10+39
    speed: {walk: 40, fly: 80, burrow: 20}
    initiative_bonus: 3
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 3, wis: 3}
    skills: {perception: 6, persuasion: 5, stealth: 3}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [fire]
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Sleep Breath, missing: not written yet}

  - name: Young Bronze Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 8
    ac: 17
    hp: 142
    hit_dice: 15d10+60
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 3
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 3, wis: 4}
    skills: {insight: 4, perception: 7, stealth: 3}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [lightning]
    traits:
      - amphibious
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 8, reach: 10, damage: 2d10+5 slashing}
      - {name: Lightning Breath, recharge: 5, missing: not written yet}
      - {name: Repulsion Breath, missing: not written yet}

  - name: Young Copper Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 7
    ac: 17
    hp: 119
    hit_dice: 14d10+42
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 4
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, wis: 4}
    skills: {deception: 5, perception: 7, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [acid]
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
      - {name: Acid Breath, recharge: 5, missing: not written yet}
      - {name: Slowing Breath, missing: not written yet}

  - name: Young Gold Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 10
    ac: 18
    hp: 178
    hit_dice: 17d10+85
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 6
    abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
    saves: {dex: 6, wis: 5}
    skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - amphibious
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: 2d10+6 slashing}
      - {name: Fire Breath, recharge: 5, missing: not written yet}
      - {name: Weakening Breath, missing: not written yet}

  - name: Young Silver Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 9
    ac: 18
    hp: 168
    hit_dice: 16d10+80
    speed: {walk: 40, fly: 80}
    initiative_bonus: 4
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, wis: 4}
    skills: {history: 6, perception: 8, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [cold]
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: 2d8+6 slashing}
      - {name: Cold Breath, recharge: 5, missing: not written yet}
      - {name: Paralyzing Breath, missing: not written yet}
