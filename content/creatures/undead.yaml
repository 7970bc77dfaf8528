features:
  - id: undead-vampire-weakness
    name: Vampire Weakness
    ruling: All water on the map is running. No part of the map is a residence or its resting place.
    modifiers: {disadvantage: [attack, check], if: {self: {in_light: sunlight}}}
    triggers:
      - &sunburn {when: turn_start, if: {in_light: sunlight}, do: {damage: 20 radiant}}
      - &running_water {when: turn_end, if: underwater, do: {damage: 20 acid}}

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
    lair_xp: 41000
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
    spellcasting: {ability: int, dc: 20}
    traits:
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
      - {name: Spirit Jar, support: no_combat_effect}
    multiattack: {eldritch-burst or paralyzing-touch: 3}
    actions:
      - {name: Eldritch Burst, attack: melee_or_ranged, not_a_weapon: true, to_hit: 12, reach: 5, range: 120,
         damage: 4d12+5 force}
      - name: Paralyzing Touch
        attack: melee
        to_hit: 12
        reach: 5
        damage: 3d6+5 cold
        on_hit: {condition: paralyzed, until: source_turn_start}
      - name: Spellcasting
        casts:
          - detect-magic
          - detect-thoughts
          - dispel-magic
          - {spell: fireball, slot: 5}
          - invisibility
          - {spell: lightning-bolt, slot: 5}
          - mage-hand
          - prestidigitation
          - {spell: animate-dead, uses: 2}
          - {spell: dimension-door, uses: 2}
          - {spell: plane-shift, uses: 2}
          - {spell: chain-lightning, uses: 1}
          - {spell: finger-of-death, uses: 1}
          - {spell: power-word-kill, uses: 1}
          - {spell: scrying, uses: 1}
    reactions:
      - {name: Protective Magic, casts: [counterspell, shield]}
    legendary_uses: 3
    lair_legendary_uses: 4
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
      - {name: Frightening Gaze, once_a_round: true, casts: fear}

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
        damage: [1d10+3 bludgeoning, 3d6 necrotic]
        ruling: &a_day A day passes with each Long Rest.
        on_hit:
          effect: mummy-rot
          tags: curse
          modifiers: [{rule: no_healing}, {rule: max_hp_stays_low}]
          triggers: &rots {when: uses, if: {using: long-rest}, do: {to: self, do: {lower_max_hp: 3d6}}}
        triggers: {when: deals_damage, if: [{using: rotting-fist}, dropped, {hp_at_most: 0}], do: destroy}
      - name: Dreadful Glare
        range: 60
        sight: true
        do: {save: wis, dc: 11, fail: {condition: frightened, until: source_turn_end}, success: grow_immune}

  - name: Mummy Lord
    size: medium
    type: undead
    tags: [cleric]
    cr: 15
    lair_xp: 15000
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
    spellcasting: {ability: wis, dc: 17, to_hit: 9}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
      - magic-resistance
      - {name: Undead Restoration, support: no_combat_effect}
    multiattack: {rotting-fist or channel-negative-energy: 1, dreadful-glare: 1}
    actions:
      - name: Rotting Fist
        attack: melee
        to_hit: 9
        reach: 5
        damage: [2d10+4 bludgeoning, 3d6 necrotic]
        ruling: *a_day
        on_hit: {effect: mummy-rot, tags: curse, modifiers: [{rule: no_healing}, {rule: no_long_rest}], triggers: *rots}
        triggers: {when: deals_damage, if: [{using: rotting-fist}, dropped, {hp_at_most: 0}], do: destroy}
      - {name: Channel Negative Energy, attack: ranged, not_a_weapon: true, to_hit: 9, range: 60,
         damage: 6d6+4 necrotic}
      - name: Dreadful Glare
        range: 60
        sight: true
        do: {save: wis, dc: 17, damage: 6d6+4 psychic, fail: {condition: paralyzed, until: source_turn_end}}
      - name: Spellcasting
        without: m
        casts:
          - dispel-magic
          - thaumaturgy
          - {spell: animate-dead, uses: 1}
          - {spell: harm, uses: 1}
          - {spell: insect-plague, slot: 7, uses: 1}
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
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Dread Command, once_a_round: true, casts: {spell: command, slot: 2}}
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
    lair_xp: 11500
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
    spellcasting: {ability: cha, dc: 17}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
      - name: Misty Escape
        ruling: Its resting place is off the map, so as mist with 0 Hit Points it leaves the fight.
        requires: &can_shift {not: {any: [{in_light: sunlight}, underwater, {rule: no_shapeshift}]}}
        triggers: {when: dropping, do: {to: self, do: leave}}
      - spider-climb
      - undead-vampire-weakness
    actions:
      - {name: Multiattack, requires: &true_form {not: {under: shape-shift}}, attacks: {grave-strike: 2, bite: 1}}
      - name: Grave Strike
        requires: *true_form
        attack: melee
        to_hit: 9
        reach: 5
        damage: [1d8+4 bludgeoning, 2d6 necrotic]
        limbs: 2
        on_hit: {if: {size_at_most: large}, then: {grapple: 14}}
      - name: Bite
        range: 5
        if: {any: [{has: [grappled, incapacitated, restrained]}, ally, {put_under: charm-person}]}
        do:
          save: con
          dc: 17
          damage: [1d4+4 piercing, 3d8 necrotic]
          fail:
            - lower_max_hp: {of: dealt, type: necrotic}
            - {to: self, do: {heal: {of: dealt, type: necrotic}}}
    bonus_actions:
      - name: Charm
        recharge: 5
        requires: {not: {under: mist}}
        without: [v, s, m]
        casts:
          spell: charm-person
          duration: 24 hours
          do:
            save: wis
            advantage_if: enemy
            fail:
              condition: charmed
              triggers: {when: damaged, if: [{source: ally}, {not: [is_source, {using: bite}]}], do: end}
      - name: Shape-Shift
        ruling: As mist it can still change shape. Mist that enters water stops there.
        requires: *can_shift
        options:
          - option: bat
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers:
                  - {size: -2}
                  - {loses_speed: [walk, climb]}
                  - {gains_speed: walk, feet: 5}
                  - {gains_speed: fly, feet: 30}
                  - {rule: no_verbal}
          - option: mist
            do:
              - end_effect: shape-shift
              - {each: {emanation: 5}, if: held, do: release}
              - effect: shape-shift
                tags: mist
                modifiers:
                  - {loses_speed: [walk, climb]}
                  - {gains_speed: walk, feet: 5}
                  - {gains_speed: fly, feet: 20}
                  - {rule: hovers}
                  - {rule: no_actions}
                  - {rule: no_objects}
                  - {rule: no_reactions}
                  - {rule: stops_in_spaces}
                  - {rule: fits_any_gap}
                  - {rule: speed_zero, if: underwater}
                  - {resistance: all, if: {not: [{using: undead-vampire-weakness}, {damage_type: radiant}]}}
          - {option: true-form, requires: [{under: shape-shift}, {all: *can_shift}], do: {end_effect: shape-shift}}
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Beguile, once_a_round: true, without: [v, s, m], casts: command}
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
      - like: undead-vampire-weakness
        ruling: >-
          All water on the map is running, and no part of the map is a residence. While it is Incapacitated, a melee
          hit with a Piercing weapon finds its heart.
        triggers:
          - *sunburn
          - *running_water
          - when: struck
            if: [melee, weapon, {damage_type: piercing}, {self: {has: incapacitated}}]
            do: {to: self, do: kill}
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
        if: {any: [{has: [grappled, incapacitated, restrained]}, ally]}
        do:
          save: con
          dc: 14
          damage: [1d4+3 piercing, 3d6 necrotic]
          fail:
            - lower_max_hp: {of: dealt, type: necrotic}
            - {to: self, do: {heal: {of: dealt, type: necrotic}}}
    bonus_actions:
      - {name: Deathless Agility, grants: [dash, disengage]}

  - name: Warhorse Skeleton
    size: large
    type: undead
    tags: no-language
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
    armor: studded-leather-armor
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
