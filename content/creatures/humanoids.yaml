creatures:
  - name: Archmage
    size: medium
    type: humanoid
    tags: [wizard]
    cr: 12
    ac: 17
    hp: 170
    hit_dice: 31d8+31
    speed: 30
    initiative_bonus: 7
    abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
    saves: {int: 9, wis: 6}
    skills: {arcana: 13, history: 9, perception: 6}
    conditional_damage_immunities: [psychic] # by its Mind Blank
    conditional_condition_immunities: [charmed]
    spellcasting: {ability: int, dc: 17}
    traits:
      - magic-resistance
    multiattack: {arcane-burst: 4}
    actions:
      - {name: Arcane Burst, attack: melee_or_ranged, not_a_weapon: true, to_hit: 9, reach: 5, range: 150,
         damage: 4d10+5 force}
      - name: Spellcasting
        casts: [detect-magic, detect-thoughts, disguise-self, invisibility, light, {spell: mage-armor, precast: true},
                mage-hand, prestidigitation, {spell: fly, uses: 2}, {spell: lightning-bolt, slot: 7, uses: 2},
                {spell: cone-of-cold, slot: 9, uses: 1}, {spell: mind-blank, uses: 1, precast: true},
                {spell: scrying, uses: 1}, {spell: teleport, uses: 1}]
        # The printed AC counts Mage Armor.
        modifiers: &unarmored {ac: -3, if: {not: {under: mage-armor}}}
    bonus_actions:
      - {name: Misty Step, uses: 3, casts: misty-step}
    reactions:
      - {name: Protective Magic, uses: 3, casts: [counterspell, shield]}

  - name: Assassin
    size: medium
    type: humanoid
    cr: 8
    ac: 16
    armor: studded-leather-armor
    hp: 97
    hit_dice: 15d8+30
    speed: 30
    initiative_bonus: 10
    abilities: {str: 11, dex: 18, con: 14, int: 16, wis: 11, cha: 10}
    saves: {dex: 7, int: 6}
    skills: {acrobatics: 7, perception: 6, stealth: 10}
    resistances: [poison]
    traits:
      - evasion
    multiattack: {shortsword or light-crossbow: 3}
    actions:
      - name: Shortsword
        attack: melee
        to_hit: 7
        reach: 5
        damage: [1d6+4 piercing, 5d6 poison]
        on_hit: {condition: poisoned, until: source_turn_start}
      - {name: Light Crossbow, attack: ranged, to_hit: 7, range: [80, 320], damage: [1d8+4 piercing, 6d6 poison]}
    bonus_actions:
      - cunning-action

  - name: Bandit
    size: medium
    type: humanoid
    cr: 1/8
    ac: 12
    armor: leather-armor
    hp: 11
    hit_dice: 2d8+2
    speed: 30
    abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    actions:
      - {name: Scimitar, attack: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
      - {name: Light Crossbow, attack: ranged, to_hit: 3, range: [80, 320], damage: 1d8+1 piercing}

  - name: Bandit Captain
    size: medium
    type: humanoid
    cr: 2
    ac: 15
    armor: studded-leather-armor
    hp: 52
    hit_dice: 8d8+16
    speed: 30
    abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
    saves: {str: 4, dex: 5, wis: 2}
    skills: {athletics: 4, deception: 4}
    multiattack: {scimitar or pistol: 2}
    actions:
      - {name: Scimitar, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
      - {name: Pistol, attack: ranged, to_hit: 5, range: [30, 90], damage: 1d10+3 piercing}
    reactions:
      - parry

  - name: Berserker
    size: medium
    type: humanoid
    cr: 2
    ac: 13
    armor: hide-armor
    hp: 67
    hit_dice: 9d8+27
    speed: 30
    abilities: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
    traits:
      - {name: Bloodied Frenzy, modifiers: {advantage: [attack, save], if: {self: bloodied}}}
    actions:
      - {name: Greataxe, attack: melee, to_hit: 5, reach: 5, damage: 1d12+3 slashing}

  - name: Commoner
    size: medium
    type: humanoid
    cr: 0
    ac: 10
    hp: 4
    hit_dice: 1d8
    speed: 30
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    traits:
      - {name: Training, support: no_combat_effect, ruling: the skill is one of its trade and no use in a fight}
    actions:
      - {name: Club, attack: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

  - name: Cultist
    size: medium
    type: humanoid
    cr: 1/8
    ac: 12
    armor: leather-armor
    hp: 9
    hit_dice: 2d8
    speed: 30
    abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    saves: {wis: 2}
    skills: {deception: 2, religion: 2}
    actions:
      - {name: Ritual Sickle, attack: melee, to_hit: 3, reach: 5, damage: [1d4+1 slashing, 1 necrotic]}

  - name: Cultist Fanatic
    formerly: cult-fanatic
    size: medium
    type: humanoid
    cr: 2
    ac: 13
    armor: leather-armor
    hp: 44
    hit_dice: 8d8+8
    speed: 30
    abilities: {str: 11, dex: 14, con: 12, int: 10, wis: 14, cha: 13}
    saves: {wis: 4}
    skills: {deception: 3, persuasion: 3, religion: 2}
    spellcasting: {ability: wis, dc: 12, to_hit: 4}
    actions:
      - {name: Pact Blade, attack: melee, to_hit: 4, reach: 5, damage: [1d8+2 slashing, 2d6 necrotic]}
      - name: Spellcasting
        casts: [light, thaumaturgy, {spell: command, uses: 2}, {spell: hold-person, uses: 1}]
    bonus_actions:
      - {name: Spiritual Weapon, uses: 2, casts: spiritual-weapon}

  - name: Druid
    size: medium
    type: humanoid
    tags: [druid]
    cr: 2
    ac: 13
    armor: studded-leather-armor
    hp: 44
    hit_dice: 8d8+8
    speed: 30
    abilities: {str: 10, dex: 12, con: 13, int: 12, wis: 16, cha: 11}
    skills: {medicine: 5, nature: 3, perception: 5}
    spellcasting: {ability: wis, dc: 13}
    multiattack: {vine-staff or verdant-wisp: 2}
    actions:
      - {name: Vine Staff, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 bludgeoning, 1d4 poison]}
      - {name: Verdant Wisp, attack: ranged, not_a_weapon: true, to_hit: 5, range: 90, damage: 3d6 radiant}
      - name: Spellcasting
        casts: [druidcraft, speak-with-animals, {spell: entangle, uses: 2}, {spell: thunderwave, uses: 2},
                {spell: animal-messenger, uses: 1}, {spell: longstrider, uses: 1}, {spell: moonbeam, uses: 1}]

  - name: Gladiator
    size: medium
    type: humanoid
    cr: 5
    ac: 16
    armor: studded-leather-armor
    shield: true
    hp: 112
    hit_dice: 15d8+45
    speed: 30
    initiative_bonus: 5
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
    saves: {str: 7, dex: 5, con: 6, wis: 4}
    skills: {athletics: 10, performance: 5}
    multiattack: {spear: 2, spear or shield-bash: 1}
    actions:
      - {name: Spear, attack: melee_or_ranged, to_hit: 7, reach: 5, range: [20, 60], damage: 2d6+4 piercing}
      - name: Shield Bash
        range: 5
        sight: true
        do:
          save: str
          dc: 15
          damage: 2d4+4 bludgeoning
          fail: {if: {size_at_most: medium}, then: {condition: prone}}
    reactions:
      - {like: parry, do: {raise_ac: 3}}

  - name: Guard
    size: medium
    type: humanoid
    cr: 1/8
    ac: 16
    armor: chain-shirt
    shield: true
    hp: 11
    hit_dice: 2d8+2
    speed: 30
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
    skills: {perception: 2}
    actions:
      - {name: Spear, attack: melee_or_ranged, to_hit: 3, reach: 5, range: [20, 60], damage: 1d6+1 piercing}

  - name: Guard Captain
    size: medium
    type: humanoid
    cr: 4
    ac: 18
    armor: breastplate
    shield: true
    hp: 75
    hit_dice: 10d8+30
    speed: 30
    initiative_bonus: 4
    abilities: {str: 18, dex: 14, con: 16, int: 12, wis: 14, cha: 13}
    skills: {athletics: 6, perception: 4}
    multiattack: {javelin or longsword: 2}
    actions:
      - {name: Javelin, attack: melee_or_ranged, to_hit: 6, reach: 5, range: [30, 120], damage: 3d6+4 piercing}
      - {name: Longsword, attack: melee, to_hit: 6, reach: 5, damage: 2d10+4 slashing}

  - name: Knight
    size: medium
    type: humanoid
    cr: 3
    ac: 18
    armor: plate-armor
    hp: 52
    hit_dice: 8d8+16
    speed: 30
    abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
    saves: {con: 4, wis: 2}
    condition_immunities: [frightened]
    multiattack: {greatsword or heavy-crossbow: 2}
    actions:
      - {name: Greatsword, attack: melee, to_hit: 5, reach: 5, damage: [2d6+3 slashing, 1d8 radiant]}
      - {name: Heavy Crossbow, attack: ranged, to_hit: 2, range: [100, 400], damage: [2d10 piercing, 1d8 radiant]}
    reactions:
      - parry

  - name: Mage
    size: medium
    type: humanoid
    tags: [wizard]
    cr: 6
    ac: 15
    hp: 81
    hit_dice: 18d8
    speed: 30
    abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
    saves: {int: 6, wis: 4}
    skills: {arcana: 6, history: 6, perception: 4}
    spellcasting: {ability: int, dc: 14}
    multiattack: {arcane-burst: 3}
    actions:
      - {name: Arcane Burst, attack: melee_or_ranged, not_a_weapon: true, to_hit: 6, reach: 5, range: 120,
         damage: 3d8+3 force}
      - name: Spellcasting
        casts: [detect-magic, light, {spell: mage-armor, precast: true}, mage-hand, prestidigitation,
                {spell: fireball, slot: 4, uses: 2}, {spell: invisibility, uses: 2}, {spell: cone-of-cold, uses: 1},
                {spell: fly, uses: 1}]
        modifiers: *unarmored
    bonus_actions:
      - {name: Misty Step, uses: 3, casts: misty-step}
    reactions:
      - {name: Protective Magic, uses: 3, casts: [counterspell, shield]}

  - name: Noble
    size: medium
    type: humanoid
    cr: 1/8
    ac: 15
    armor: breastplate
    hp: 9
    hit_dice: 2d8
    speed: 30
    abilities: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
    skills: {deception: 5, insight: 4, persuasion: 5}
    actions:
      - {name: Rapier, attack: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
    reactions:
      - parry

  - name: Pirate
    size: medium
    type: humanoid
    cr: 1
    ac: 14
    armor: leather-armor
    hp: 33
    hit_dice: 6d8+6
    speed: 30
    initiative_bonus: 5
    abilities: {str: 10, dex: 16, con: 12, int: 8, wis: 12, cha: 14}
    saves: {dex: 5, cha: 4}
    multiattack: {dagger: 1, dagger or enthralling-panache: 1}
    actions:
      - {name: Dagger, attack: melee_or_ranged, to_hit: 5, reach: 5, range: [20, 60], damage: 1d4+3 piercing}
      - name: Enthralling Panache
        range: 30
        sight: true
        do: {save: wis, dc: 12, fail: {condition: charmed, until: source_turn_start}}

  - name: Pirate Captain
    size: medium
    type: humanoid
    cr: 6
    ac: 17
    hp: 84
    hit_dice: 13d8+26
    speed: 30
    initiative_bonus: 7
    abilities: {str: 10, dex: 18, con: 14, int: 10, wis: 14, cha: 17}
    saves: {str: 3, dex: 7, wis: 5, cha: 6}
    skills: {acrobatics: 7, perception: 5}
    multiattack: {rapier or pistol: 3}
    actions:
      - name: Rapier
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d8+4 piercing
        on_hit:
          to: self
          do: {effect: pressing, until: this_turn_ends, ends_on: attacks, modifiers: {advantage: attack}}
      - {name: Pistol, attack: ranged, to_hit: 7, range: [30, 90], damage: 2d10+4 piercing}
    bonus_actions:
      - name: Captain's Charm
        range: 30
        sight: true
        do: {save: wis, dc: 14, fail: {condition: charmed, until: source_turn_start}}
    reactions:
      - name: Riposte
        requires: [{not: {rule: no_weapons}}, {in_hand: melee}]
        when: hit
        if: melee
        do:
          - raise_ac: 3
          - {if: missed, then: {use: rapier, same_target: true}}

  - name: Priest
    size: medium
    type: humanoid
    tags: [cleric]
    cr: 2
    ac: 13
    armor: chain-shirt
    hp: 38
    hit_dice: 7d8+7
    speed: 30
    abilities: {str: 16, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
    skills: {medicine: 7, perception: 5, religion: 5}
    spellcasting: {ability: wis, dc: 13}
    multiattack: {mace or radiant-flame: 2}
    actions:
      - {name: Mace, attack: melee, to_hit: 5, reach: 5, damage: [1d6+3 bludgeoning, 2d4 radiant]}
      - {name: Radiant Flame, attack: ranged, not_a_weapon: true, to_hit: 5, range: 60, damage: 2d10 radiant}
      - name: Spellcasting
        casts: [light, thaumaturgy, {spell: spirit-guardians, uses: 1}]
    bonus_actions:
      - {name: Divine Aid, uses: 3, casts: [bless, dispel-magic, healing-word, lesser-restoration]}

  - name: Priest Acolyte
    formerly: acolyte
    size: medium
    type: humanoid
    tags: [cleric]
    cr: 1/4
    ac: 13
    armor: chain-shirt
    hp: 11
    hit_dice: 2d8+2
    speed: 30
    abilities: {str: 14, dex: 10, con: 12, int: 10, wis: 14, cha: 11}
    skills: {medicine: 4, religion: 2}
    spellcasting: {ability: wis}
    actions:
      - {name: Mace, attack: melee, to_hit: 4, reach: 5, damage: [1d6+2 bludgeoning, 1d4 radiant]}
      - {name: Radiant Flame, attack: ranged, not_a_weapon: true, to_hit: 4, range: 60, damage: 2d6 radiant}
      - name: Spellcasting
        casts: [light, thaumaturgy]
    bonus_actions:
      - {name: Divine Aid, uses: 1, casts: [bless, healing-word, sanctuary]}

  - name: Scout
    size: medium
    type: humanoid
    cr: 1/2
    ac: 13
    armor: leather-armor
    hp: 16
    hit_dice: 3d8+3
    speed: 30
    abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
    skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
    multiattack: {shortsword or longbow: 2}
    actions:
      - {name: Shortsword, attack: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
      - {name: Longbow, attack: ranged, to_hit: 4, range: [150, 600], damage: 1d8+2 piercing}

  - name: Spy
    size: medium
    type: humanoid
    cr: 1
    ac: 12
    hp: 27
    hit_dice: 6d8
    speed: {walk: 30, climb: 30}
    initiative_bonus: 4
    abilities: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
    skills: {deception: 5, insight: 4, investigation: 5, perception: 6, sleight-of-hand: 4, stealth: 6}
    actions:
      - {name: Shortsword, attack: melee, to_hit: 4, reach: 5, damage: [1d6+2 piercing, 2d6 poison]}
      - {name: Hand Crossbow, attack: ranged, to_hit: 4, range: [30, 120], damage: [1d6+2 piercing, 2d6 poison]}
    bonus_actions:
      - cunning-action

  - name: Tough
    formerly: thug
    size: medium
    type: humanoid
    cr: 1/2
    ac: 12
    armor: leather-armor
    hp: 32
    hit_dice: 5d8+10
    speed: 30
    abilities: {str: 15, dex: 12, con: 14, int: 10, wis: 10, cha: 11}
    traits:
      - pack-tactics
    actions:
      - {name: Mace, attack: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}
      - {name: Heavy Crossbow, attack: ranged, to_hit: 3, range: [100, 400], damage: 1d10+1 piercing}

  - name: Tough Boss
    size: medium
    type: humanoid
    cr: 4
    ac: 16
    armor: chain-mail
    hp: 82
    hit_dice: 11d8+33
    speed: 30
    abilities: {str: 17, dex: 14, con: 16, int: 11, wis: 10, cha: 11}
    saves: {str: 5, con: 5, cha: 2}
    traits:
      - pack-tactics
    multiattack: {warhammer or heavy-crossbow: 2}
    actions:
      - name: Warhammer
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d8+3 bludgeoning
        options:
          - {option: push-10, on_hit: {if: {size_at_most: large}, then: {push: 10}}}
          - {option: push-5, on_hit: {if: {size_at_most: large}, then: {push: 5}}}
          - no-push
      - {name: Heavy Crossbow, attack: ranged, to_hit: 4, range: [100, 400], damage: 2d10+2 piercing}

  - name: Vampire Familiar
    size: medium
    type: humanoid
    cr: 3
    ac: 15
    hp: 65
    hit_dice: 10d8+20
    speed: {walk: 30, climb: 30}
    initiative_bonus: 5
    abilities: {str: 17, dex: 16, con: 15, int: 10, wis: 10, cha: 14}
    saves: {dex: 5, wis: 2}
    skills: {perception: 4, persuasion: 4, stealth: 7}
    senses: {darkvision: 60}
    resistances: [necrotic]
    condition_immunities: [charmed]
    traits:
      - {name: Vampiric Connection, support: no_combat_effect}
    multiattack: {umbral-dagger: 2}
    actions:
      - name: Umbral Dagger
        attack: melee_or_ranged
        to_hit: 5
        reach: 5
        range: [20, 60]
        damage: [1d4+3 piercing, 3d4 necrotic]
        triggers:
          when: deals_damage
          if: [dropped, {using: umbral-dagger}, {hp_at_most: 0}]
          do: [stabilize, {condition: poisoned, also: paralyzed, rounds: 600}]
        ruling: a creature that dies at 0 Hit Points, or of massive damage, still dies
    bonus_actions:
      - {name: Deathless Agility, grants: [dash, disengage]}

  - name: Warrior Infantry
    formerly: tribal-warrior
    size: medium
    type: humanoid
    cr: 1/8
    ac: 13
    armor: chain-shirt
    hp: 9
    hit_dice: 2d8
    speed: 30
    abilities: {str: 13, dex: 11, con: 11, int: 8, wis: 11, cha: 8}
    traits:
      - pack-tactics
    actions:
      - {name: Spear, attack: melee_or_ranged, to_hit: 3, reach: 5, range: [20, 60], damage: 1d6+1 piercing}

  - name: Warrior Veteran
    formerly: veteran
    size: medium
    type: humanoid
    cr: 3
    ac: 17
    armor: splint-armor
    hp: 65
    hit_dice: 10d8+20
    speed: 30
    initiative_bonus: 3
    abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: {athletics: 5, perception: 2}
    multiattack: {greatsword or heavy-crossbow: 2}
    actions:
      - {name: Greatsword, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
      - {name: Heavy Crossbow, attack: ranged, to_hit: 3, range: [100, 400], damage: 2d10+1 piercing}
    reactions:
      - parry
