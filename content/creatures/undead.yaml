features:
  - id: undead-vampire-weakness
    name: Vampire Weakness
    modifiers: {disadvantage: [attack, check], if: {self: {in_light: sunlight}}}
    triggers: {when: turn_start, if: {in_light: sunlight}, do: {damage: 20 radiant}}
    missing: running water, a stake to the heart, and needing an invitation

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
      - name: Stench
        aura:
          zone: {emanation: 5}
          triggers:
            when: turn_start
            do:
              save: con
              dc: 10
              fail: {condition: poisoned, until: target_turn_start}
              success: grow_immune
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 piercing, 2d8 necrotic]}
      - name: Claw
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d6+3 slashing
        on_hit:
          if: {not: {type: undead}}
          then: {save: con, dc: 10, fail: {condition: paralyzed, until: target_turn_end}}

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
    condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed,
                           petrified, poisoned, prone, restrained]
    traits:
      - {name: Ethereal Sight, missing: the Ethereal Plane is not run}
      - incorporeal-movement
    multiattack: {withering-touch: 2}
    actions:
      - {name: Withering Touch, attack: melee, to_hit: 5, reach: 5, damage: 3d10+3 necrotic}
      - {name: Etherealness, missing: spells are not run}
      - name: Horrific Visage
        area: {cone: 60}
        if: [sees, {not: {type: undead}}]
        do:
          save: wis
          dc: 13
          damage: 2d6+3 psychic
          fail: {condition: frightened, until: source_turn_start}
          success: grow_immune
      - {name: Possession, recharge: 6, missing: taking over another creature's body}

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
      - name: Claw
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d4+2 slashing
        on_hit:
          if: {not: {any: [{type: undead}, {tag: elf}]}}
          then: {save: con, dc: 10, fail: {condition: paralyzed, until: target_turn_end}}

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
      - {name: Spirit Jar, support: no_combat_effect}
    multiattack: {eldritch-burst or paralyzing-touch: 3}
    actions:
      - {name: Eldritch Burst, attack: melee_or_ranged, to_hit: 12, reach: 5, range: 120, damage: 4d12+5 force}
      - name: Paralyzing Touch
        attack: melee
        to_hit: 12
        reach: 5
        damage: 3d6+5 cold
        on_hit: {condition: paralyzed, until: source_turn_start}
      - {name: Spellcasting, missing: spells are not run}
    reactions:
      - {name: Protective Magic, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - name: Deathly Teleport
        target: point
        range: 60
        sight: true
        # The damage comes first, while the lich is still in the space that it leaves.
        do:
          - {each: {emanation: 10}, do: {damage: 2d10 necrotic}}
          - teleport
      - name: Disrupt Life
        once_a_round: true
        area: {emanation: 20}
        if: {not: {type: undead}}
        do: {save: con, dc: 20, damage: 9d6 necrotic, half: true}
      - {name: Frightening Gaze, once_a_round: true, missing: spells are not run}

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
      - name: Gore
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d6+4 piercing
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: [{damage: 2d8 piercing}, {condition: prone}]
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
    multiattack: {rotting-fist: 2, dreadful-glare: 1}
    actions:
      - name: Rotting Fist
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d10+3 bludgeoning
        # The Necrotic damage is under the `if` so that the test sees the target before the blow.
        on_hit:
          - if: {hp_at_most: 0}
            then: {damage: 3d6 necrotic}
            else: [{damage: 3d6 necrotic}, {if: {hp_at_most: 0}, then: kill}]
          - {effect: mummy-curse, modifiers: {rule: no_healing}}
      - name: Dreadful Glare
        range: 60
        sight: true
        do: {save: wis, dc: 11, fail: {condition: frightened, until: source_turn_end}, success: grow_immune}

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
      - {name: Undead Restoration, support: no_combat_effect}
    multiattack: {rotting-fist or channel-negative-energy: 1, dreadful-glare: 1}
    actions:
      - name: Rotting Fist
        attack: melee
        to_hit: 9
        reach: 5
        damage: 2d10+4 bludgeoning
        # The Necrotic damage is under the `if` so that the test sees the target before the blow.
        on_hit:
          - if: {hp_at_most: 0}
            then: {damage: 3d6 necrotic}
            else: [{damage: 3d6 necrotic}, {if: {hp_at_most: 0}, then: kill}]
          - {effect: mummy-curse, modifiers: {rule: no_healing}}
      - {name: Channel Negative Energy, attack: ranged, to_hit: 9, range: 60, damage: 6d6+4 necrotic}
      - name: Dreadful Glare
        range: 60
        sight: true
        do: {save: wis, dc: 17, damage: 6d6+4 psychic, fail: {condition: paralyzed, until: source_turn_end}}
      - {name: Spellcasting, missing: spells are not run}
    reactions:
      - name: Whirlwind of Sand
        when: hit
        target: point
        range: 60
        do:
          - teleport
          - raise_ac: 2
          - {each: {emanation: 5}, if: [enemy, seen], do: {condition: blinded, until: source_turn_end}}
    legendary_uses: 3
    legendary_actions:
      - {name: Dread Command, once_a_round: true, missing: spells are not run}
      - {name: Glare, once_a_round: true, do: {use: dreadful-glare}}
      - {name: Necrotic Strike, do: {use: [rotting-fist, channel-negative-energy]}}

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
    condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified,
                           poisoned, prone, restrained, unconscious]
    traits:
      - amorphous
      - name: Sunlight Weakness
        modifiers: {disadvantage: [attack, save, check], if: {self: {in_light: sunlight}}}
    actions:
      - name: Draining Swipe
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d6+2 necrotic
        missing: the loss of Strength, and death at Strength 0
    bonus_actions:
      - {name: Shadow Stealth, requires: {in_light: [dim, dark]}, grants: hide}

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
    condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified,
                           poisoned, prone, restrained, unconscious]
    traits:
      - incorporeal-movement
      - sunlight-sensitivity
    actions:
      - name: Life Drain
        attack: melee
        to_hit: 4
        reach: 5
        damage: 2d6 necrotic
        on_hit: {lower_max_hp: {of: dealt}}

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
    condition_immunities: [charmed, exhaustion, frightened, grappled, incapacitated, paralyzed,
                           petrified, poisoned, prone, restrained, stunned]
    traits:
      - swarm
    actions:
      - name: Swarm of Grasping Hands
        attack: melee
        to_hit: 4
        reach: 5
        damage: 2d8+2 necrotic
        on_hit:
          - {if: {self: {not: bloodied}}, then: {damage: 2d8 necrotic}}
          - {if: {size_at_most: medium}, then: {condition: prone}}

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
      - {name: Misty Escape, missing: turning to mist at 0 Hit Points instead of dying}
      - spider-climb
      - undead-vampire-weakness
    multiattack: {grave-strike: 2, bite: 1}
    actions:
      - name: Grave Strike
        attack: melee
        to_hit: 9
        reach: 5
        damage: [1d8+4 bludgeoning, 2d6 necrotic]
        limbs: 2
        on_hit: {if: {size_at_most: large}, then: {grapple: 14}}
      - name: Bite
        range: 5
        if: {has: [grappled, incapacitated, restrained]}
        do:
          save: con
          dc: 17
          damage: [1d4+4 piercing, 3d8 necrotic]
          fail:
            - lower_max_hp: {of: dealt, type: necrotic}
            - {to: self, do: {heal: {of: dealt, type: necrotic}}}
        missing: biting a creature that is merely willing
    bonus_actions:
      - {name: Charm, recharge: 5, missing: spells are not run}
      - {name: Shape-Shift, missing: the bat and mist forms}
    legendary_uses: 3
    legendary_actions:
      - {name: Beguile, once_a_round: true, missing: spells are not run}
      - {name: Deathless Strike, do: [{move: {of: speed, over: 2}}, {use: grave-strike}]}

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
      - undead-vampire-weakness
    multiattack: {claw: 2, bite: 1}
    actions:
      - name: Claw
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d4+3 slashing
        limbs: 2
        on_hit: {if: {size_at_most: medium}, then: {grapple: 13}}
      - name: Bite
        range: 5
        if: {has: [grappled, incapacitated, restrained]}
        do:
          save: con
          dc: 14
          damage: [1d4+3 piercing, 3d6 necrotic]
          fail:
            - lower_max_hp: {of: dealt, type: necrotic}
            - {to: self, do: {heal: {of: dealt, type: necrotic}}}
        missing: biting a creature that is merely willing
    bonus_actions:
      - {name: Deathless Agility, grants: [dash, disengage]}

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
      - name: Hooves
        attack: melee
        to_hit: 6
        reach: 5
        damage: 1d6+4 bludgeoning
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: {condition: prone}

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
    multiattack: {necrotic-sword or necrotic-bow: 1, necrotic-sword or necrotic-bow or life-drain: 1}
    actions:
      - {name: Necrotic Sword, attack: melee, to_hit: 4, reach: 5, damage: [1d8+2 slashing, 1d8 necrotic]}
      - {name: Necrotic Bow, attack: ranged, to_hit: 4, range: [150, 600], damage: [1d8+2 piercing, 1d8 necrotic]}
      - name: Life Drain
        range: 5
        do: {save: con, dc: 13, damage: 1d8+2 necrotic, fail: {lower_max_hp: {of: dealt}}}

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
      - {name: Ephemeral, support: no_combat_effect}
      - {name: Illumination, aura: {zone: {emanation: 20}, bright: true, dim: 20}}
      - incorporeal-movement
    actions:
      - {name: Shock, attack: melee, to_hit: 4, reach: 5, damage: 2d8+2 lightning}
    bonus_actions:
      - name: Consume Life
        range: 5
        sight: true
        if: {hp_at_most: 0}
        do:
          - {save: con, dc: 10, fail: [kill, {to: self, do: {heal: 3d6}}]}
          - {to: self, do: {end_effect: vanish}}
      - name: Vanish
        do: {condition: invisible, concentration: true, ends_on: attacks}
        missing: its light vanishing with it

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
    condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified,
                           poisoned, prone, restrained, unconscious]
    traits:
      - incorporeal-movement
      - sunlight-sensitivity
    actions:
      - name: Life Drain
        attack: melee
        to_hit: 6
        reach: 5
        damage: 4d8+3 necrotic
        on_hit: {lower_max_hp: {of: dealt}}
      - {name: Create Specter, missing: raising a corpse as a new creature}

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
