features:
  - {name: Ice Walk, modifiers: {rule: walks_on_ice}}

creatures:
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
      - ice-walk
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
      - ice-walk
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: [2d4+4 slashing, 1d4 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 30}
        do: {save: con, dc: 15, damage: 9d8 cold, half: true}
