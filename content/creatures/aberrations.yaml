creatures:
  - name: Aboleth
    size: large
    type: aberration
    cr: 10
    ac: 17
    hp: 150
    hit_dice: 20d10+40
    speed: {walk: 10, swim: 40}
    initiative_bonus: 7
    abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
    saves: {dex: 3, con: 6, int: 8, wis: 6}
    skills: {history: 12, perception: 10}
    senses: {darkvision: 120}
    traits:
      - amphibious
      - {name: Eldritch Restoration, missing: not written yet}
      - {like: legendary-resistance, uses: 3}
      - {name: Mucus Cloud, missing: not written yet}
      - {name: Probing Telepathy, missing: not written yet}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Tentacle, attack: melee, to_hit: 9, reach: 15, damage: 2d6+5 bludgeoning, missing: not written yet}
      - {name: Consume Memories, missing: not written yet}
      - {name: Dominate Mind, uses: 2, missing: not written yet}
    legendary_uses: 3
    legendary_actions:
      - {name: Lash, missing: not written yet}
      - {name: Psychic Drain, missing: not written yet}

  - name: Chuul
    size: large
    type: aberration
    cr: 4
    ac: 16
    hp: 76
    hit_dice: 9d10+27
    speed: {walk: 30, swim: 30}
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
    skills: {perception: 4}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - amphibious
      - {name: Sense Magic, missing: not written yet}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Pincer, attack: melee, to_hit: 6, reach: 10, damage: 1d10+4 bludgeoning, missing: not written yet}
      - {name: Paralyzing Tentacles, missing: not written yet}

  - name: Cloaker
    size: large
    type: aberration
    cr: 8
    ac: 14
    hp: 91
    hit_dice: 14d10+14
    speed: {walk: 10, fly: 40}
    initiative_bonus: 5
    abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 14, cha: 7}
    skills: {stealth: 5}
    senses: {darkvision: 120}
    condition_immunities: [frightened]
    traits:
      - {name: Light Sensitivity, missing: not written yet}
    multiattack: {attach: 1, tail: 2}
    actions:
      - {name: Attach, attack: melee, to_hit: 6, reach: 5, damage: 3d6+3 piercing, missing: not written yet}
      - {name: Tail, attack: melee, to_hit: 6, reach: 10, damage: 1d10+3 slashing}
    bonus_actions:
      - {name: Moan, missing: not written yet}
      - {name: Phantasms, missing: not written yet}

  - name: Darkmantle
    size: small
    type: aberration
    cr: 1/2
    ac: 11
    hp: 22
    hit_dice: 5d6+5
    speed: {walk: 10, fly: 30}
    initiative_bonus: 3
    abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    skills: {stealth: 3}
    senses: {blindsight: 60}
    actions:
      - {name: Crush, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning, missing: not written yet}
      - {name: Darkness Aura, uses: 1, missing: not written yet}

  - name: Gibbering Mouther
    size: medium
    type: aberration
    cr: 2
    ac: 9
    hp: 52
    hit_dice: 7d8+21
    speed: {walk: 20, swim: 20}
    abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
    senses: {darkvision: 60}
    condition_immunities: [prone]
    traits:
      - {name: Aberrant Ground, missing: not written yet}
      - {name: Gibbering, missing: not written yet}
    actions:
      - {name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 2d6 piercing, missing: not written yet}
      - {name: Blinding Spittle, recharge: 5, missing: not written yet}

  - name: Grick
    size: medium
    type: aberration
    cr: 2
    ac: 14
    hp: 54
    hit_dice: 12d8
    speed: {walk: 30, climb: 30}
    abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    skills: {stealth: 4}
    senses: {darkvision: 60}
    multiattack: {beak: 1, tentacles: 1}
    actions:
      - {name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 2d6+2 piercing}
      - {name: Tentacles, attack: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing, missing: not written yet}

  - name: Grimlock
    size: medium
    type: aberration
    cr: 1/4
    ac: 11
    hp: 11
    hit_dice: 2d8+2
    speed: {walk: 30, climb: 30}
    abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
    skills: {athletics: 5, perception: 3, stealth: 5}
    senses: {blindsight: 30}
    actions:
      - {name: Bone Cudgel, attack: melee, to_hit: 5, reach: 5, damage: [1d6+3 bludgeoning, 1d4 psychic]}

  - name: Otyugh
    size: large
    type: aberration
    cr: 5
    ac: 14
    hp: 104
    hit_dice: 11d10+44
    speed: 30
    abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
    saves: {con: 7}
    senses: {darkvision: 120}
    multiattack: {bite: 1, tentacle: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 2d8+3 piercing, missing: not written yet}
      - {name: Tentacle, attack: melee, to_hit: 6, reach: 10, damage: 2d8+3 piercing, missing: not written yet}
      - {name: Tentacle Slam, missing: not written yet}

  - name: Roper
    size: large
    type: aberration
    cr: 5
    ac: 20
    hp: 93
    hit_dice: 11d10+33
    speed: {walk: 10, climb: 20}
    initiative_bonus: 5
    abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
    skills: {perception: 6, stealth: 5}
    senses: {darkvision: 60}
    traits:
      - spider-climb
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 3d8+4 piercing}
      - {name: Tentacle, attack: melee, to_hit: 7, reach: 60, missing: not written yet}
      - {name: Reel, missing: not written yet}
