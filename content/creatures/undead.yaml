creatures:
  - name: Ghast
    size: medium
    type: undead
    cr: 2
    ac: 13
    hp: 36
    hit_dice: 8d8
    speed: 30
    abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
    saves: {wis: 2}
    senses: {darkvision: 60}
    resistances: [necrotic]
    damage_immunities: [poison]
    condition_immunities: [charmed, exhaustion, poisoned]
    traits:
      - {name: Stench, missing: not written yet}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 piercing, 2d8 necrotic]}
      - {name: Claw, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing, missing: not written yet}

  - name: Ghost
    size: medium
    type: undead
    cr: 4
    ac: 11
    hp: 45
    hit_dice: 10d8
    speed: {walk: 5, fly: 40}
    hover: true
    abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    senses: {darkvision: 60}
    resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits:
      - {name: Ethereal Sight, missing: not written yet}
      - incorporeal-movement
    multiattack: {withering-touch: 2}
    actions:
      - {name: Withering Touch, attack: melee, to_hit: 5, reach: 5, damage: 3d10+3 necrotic}
      - {name: Etherealness, missing: not written yet}
      - {name: Horrific Visage, missing: not written yet}
      - {name: Possession, recharge: 6, missing: not written yet}

  - name: Ghoul
    size: medium
    type: undead
    cr: 1
    ac: 12
    hp: 22
    hit_dice: 5d8
    speed: 30
    abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [charmed, exhaustion, poisoned]
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1d6+2 piercing, 1d6 necrotic]}
      - {name: Claw, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing, missing: not written yet}

  - name: Lich
    size: medium
    type: undead
    tags: [wizard]
    cr: 21
    ac: 20
    hp: 315
    hit_dice: 42d8+126
    speed: 30
    initiative_bonus: 17
    abilities: {str: 11, dex: 16, con: 16, int: 21, wis: 14, cha: 16}
    saves: {dex: 10, con: 10, int: 12, wis: 9}
    skills: {arcana: 19, history: 12, insight: 9, perception: 9}
    senses: {truesight: 120}
    resistances: [cold, lightning]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    traits:
      - {like: legendary-resistance, uses: 4}
      - {name: Spirit Jar, missing: not written yet}
    multiattack: {eldritch-burst or paralyzing-touch: 3}
    actions:
      - {name: Eldritch Burst, attack: melee_or_ranged, to_hit: 12, reach: 5, range: 120, damage: 4d12+5 force}
      - {name: Paralyzing Touch, attack: melee, to_hit: 12, reach: 5, damage: 3d6+5 cold, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    reactions:
      - {name: Protective Magic, missing: not written yet}
    legendary_uses: 3
    legendary_actions:
      - {name: Deathly Teleport, missing: not written yet}
      - {name: Disrupt Life, missing: not written yet}
      - {name: Frightening Gaze, missing: not written yet}

  - name: Minotaur Skeleton
    size: large
    type: undead
    cr: 2
    ac: 12
    hp: 45
    hit_dice: 6d10+12
    speed: 40
    abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
    senses: {darkvision: 60}
    vulnerabilities: [bludgeoning]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    actions:
      - {name: Gore, attack: melee, to_hit: 6, reach: 5, damage: 2d6+4 piercing, missing: not written yet}
      - {name: Slam, attack: melee, to_hit: 6, reach: 5, damage: 2d10+4 bludgeoning}

  - name: Mummy
    size: medium
    type: undead
    cr: 3
    ac: 11
    hp: 58
    hit_dice: 9d8+18
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
    saves: {wis: 3}
    senses: {darkvision: 60}
    vulnerabilities: [fire]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rotting Fist, attack: melee, to_hit: 5, reach: 5, damage: [1d10+3 bludgeoning, 3d6 necrotic], missing: not written yet}
      - {name: Dreadful Glare, missing: not written yet}

  - name: Mummy Lord
    size: medium
    type: undead
    tags: [cleric]
    cr: 15
    ac: 17
    hp: 187
    hit_dice: 25d8+75
    speed: 30
    initiative_bonus: 10
    abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 19, cha: 16}
    saves: {int: 5, wis: 9}
    skills: {history: 5, perception: 9, religion: 5}
    senses: {truesight: 60}
    vulnerabilities: [fire]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    traits:
      - {like: legendary-resistance, uses: 3}
      - magic-resistance
      - {name: Undead Restoration, missing: not written yet}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Rotting Fist, attack: melee, to_hit: 9, reach: 5, damage: [2d10+4 bludgeoning, 3d6 necrotic], missing: not written yet}
      - {name: Channel Negative Energy, attack: ranged, to_hit: 9, range: 60, damage: 6d6+4 necrotic}
      - {name: Dreadful Glare, missing: not written yet}
      - {name: Spellcasting, missing: spells are not run}
    reactions:
      - {name: Whirlwind of Sand, missing: not written yet}
    legendary_uses: 3
    legendary_actions:
      - {name: Dread Command, missing: not written yet}
      - {name: Glare, missing: not written yet}
      - {name: Necrotic Strike, missing: not written yet}

  - name: Ogre Zombie
    size: large
    type: undead
    cr: 2
    ac: 8
    hp: 85
    hit_dice: 9d10+36
    speed: 30
    abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
    saves: {wis: 0}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    traits:
      - undead-fortitude
    actions:
      - {name: Slam, attack: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning}

  - name: Shadow
    size: medium
    type: undead
    cr: 1/2
    ac: 12
    hp: 27
    hit_dice: 5d8+5
    speed: 40
    abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
    skills: {stealth: 6}
    senses: {darkvision: 60}
    resistances: [acid, cold, fire, lightning, thunder]
    vulnerabilities: [radiant]
    damage_immunities: [necrotic, poison]
    condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - amorphous
      - {name: Sunlight Weakness, missing: not written yet}
    actions:
      - {name: Draining Swipe, attack: melee, to_hit: 4, reach: 5, damage: 1d6+2 necrotic, missing: not written yet}
    bonus_actions:
      - {name: Shadow Stealth, missing: not written yet}

  - name: Skeleton
    size: medium
    type: undead
    cr: 1/4
    ac: 14
    hp: 13
    hit_dice: 2d8+4
    speed: 30
    abilities: {str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5}
    senses: {darkvision: 60}
    vulnerabilities: [bludgeoning]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    actions:
      - {name: Shortsword, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}
      - {name: Shortbow, attack: ranged, to_hit: 5, range: [80, 320], damage: 1d6+3 piercing}

  - name: Specter
    size: medium
    type: undead
    cr: 1
    ac: 12
    hp: 22
    hit_dice: 5d8
    speed: {walk: 30, fly: 50}
    hover: true
    abilities: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
    senses: {darkvision: 60}
    resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - incorporeal-movement
      - sunlight-sensitivity
    actions:
      - {name: Life Drain, attack: melee, to_hit: 4, reach: 5, damage: 2d6 necrotic, missing: not written yet}

  - name: Swarm of Crawling Claws
    size: medium
    type: undead
    cr: 3
    ac: 12
    hp: 49
    hit_dice: 11d8
    speed: {walk: 30, climb: 30}
    abilities: {str: 14, dex: 14, con: 11, int: 5, wis: 10, cha: 4}
    senses: {blindsight: 30}
    resistances: [bludgeoning, piercing, slashing]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned]
    traits:
      - swarm
    actions:
      - {name: Swarm of Grasping Hands, attack: melee, to_hit: 4, reach: 5, damage: 4d8+2 necrotic, missing: not written yet}

  - name: Vampire
    size: medium
    type: undead
    cr: 13
    ac: 16
    hp: 195
    hit_dice: 23d8+92
    speed: {walk: 40, climb: 40}
    initiative_bonus: 14
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
    saves: {dex: 9, con: 9, wis: 7, cha: 9}
    skills: {perception: 7, stealth: 9}
    senses: {darkvision: 120}
    resistances: [necrotic]
    traits:
      - {like: legendary-resistance, uses: 3}
      - {name: Misty Escape, missing: not written yet}
      - spider-climb
      - {name: Vampire Weakness, missing: not written yet}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Grave Strike, attack: melee, to_hit: 9, reach: 5, damage: [1d8+4 bludgeoning, 2d6 necrotic], missing: not written yet}
      - {name: Bite, missing: not written yet}
    bonus_actions:
      - {name: Charm, recharge: 5, missing: not written yet}
      - {name: Shape-Shift, missing: not written yet}
    legendary_uses: 3
    legendary_actions:
      - {name: Beguile, missing: not written yet}
      - {name: Deathless Strike, missing: not written yet}

  - name: Vampire Spawn
    size: medium
    type: undead
    cr: 5
    ac: 16
    hp: 90
    hit_dice: 12d8+36
    speed: 30
    abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
    saves: {dex: 6, wis: 3}
    skills: {perception: 3, stealth: 6}
    senses: {darkvision: 60}
    resistances: [necrotic]
    traits:
      - spider-climb
      - {name: Vampire Weakness, missing: not written yet}
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 2d4+3 slashing, missing: not written yet}
      - {name: Bite, missing: not written yet}
    bonus_actions:
      - {name: Deathless Agility, missing: not written yet}

  - name: Warhorse Skeleton
    size: large
    type: undead
    cr: 1/2
    ac: 13
    hp: 22
    hit_dice: 3d10+6
    speed: 60
    trained: true
    abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
    senses: {darkvision: 60}
    vulnerabilities: [bludgeoning]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    actions:
      - {name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 1d6+4 bludgeoning, missing: not written yet}

  - name: Wight
    size: medium
    type: undead
    cr: 3
    ac: 14
    hp: 82
    hit_dice: 11d8+33
    speed: 30
    initiative_bonus: 4
    abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
    skills: {perception: 3, stealth: 4}
    senses: {darkvision: 60}
    resistances: [necrotic]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    traits:
      - sunlight-sensitivity
    actions:
      - {name: Multiattack, missing: not written yet}
      - {name: Necrotic Sword, attack: melee, to_hit: 4, reach: 5, damage: [1d8+2 slashing, 1d8 necrotic]}
      - {name: Necrotic Bow, attack: ranged, to_hit: 4, range: [150, 600], damage: [1d8+2 piercing, 1d8 necrotic]}
      - {name: Life Drain, missing: not written yet}

  - name: Will-o'-Wisp
    size: tiny
    type: undead
    cr: 2
    ac: 19
    hp: 27
    hit_dice: 11d4
    speed: {walk: 5, fly: 50}
    hover: true
    abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
    senses: {darkvision: 120}
    resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
    damage_immunities: [lightning, poison]
    condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - {name: Ephemeral, missing: not written yet}
      - {name: Illumination, missing: not written yet}
      - incorporeal-movement
    actions:
      - {name: Shock, attack: melee, to_hit: 4, reach: 5, damage: 2d8+2 lightning}
    bonus_actions:
      - {name: Consume Life, missing: not written yet}
      - {name: Vanish, missing: not written yet}

  - name: Wraith
    size: medium
    type: undead
    cr: 5
    ac: 13
    hp: 67
    hit_dice: 9d8+27
    speed: {walk: 5, fly: 60}
    hover: true
    abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
    senses: {darkvision: 60}
    resistances: [acid, bludgeoning, cold, fire, piercing, slashing]
    damage_immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - incorporeal-movement
      - sunlight-sensitivity
    actions:
      - {name: Life Drain, attack: melee, to_hit: 6, reach: 5, damage: 4d8+3 necrotic, missing: not written yet}
      - {name: Create Specter, missing: not written yet}

  - name: Zombie
    size: medium
    type: undead
    cr: 1/4
    ac: 8
    hp: 15
    hit_dice: 2d8+6
    speed: 20
    abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
    saves: {wis: 0}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    traits:
      - undead-fortitude
    actions:
      - {name: Slam, attack: melee, to_hit: 3, reach: 5, damage: 1d8+1 bludgeoning}
