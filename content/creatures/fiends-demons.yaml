features:
  - name: Demonic Restoration
    triggers: {when: dies, do: {to: self, do: destroy}}
    ruling: The fight is not on its home plane, so it leaves no body.

creatures:
  - name: Balor
    size: huge
    type: fiend
    tags: [demon]
    cr: 19
    ac: 19
    hp: 287
    hit_dice: 23d12+138
    speed: {walk: 40, fly: 80}
    initiative_bonus: 14
    abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
    saves: {con: 12, wis: 9}
    skills: {perception: 9}
    senses: {truesight: 120}
    resistances: [cold, lightning]
    damage_immunities: [fire, poison]
    condition_immunities: [charmed, frightened, poisoned]
    traits:
      - name: Death Throes
        triggers:
          when: dies
          do:
            - {each: {emanation: 30}, do: {save: dex, dc: 20, damage: [9d6 fire, 9d6 force], half: true}}
            - {to: self, do: destroy}
      - name: Fire Aura
        triggers: {when: turn_end, do: {each: {emanation: 5}, do: {damage: 3d8 fire}}}
      - {like: legendary-resistance, uses: 3}
      - magic-resistance
    multiattack: {flame-whip: 1, lightning-blade: 1}
    actions:
      - name: Flame Whip
        attack: melee
        to_hit: 14
        reach: 30
        damage: [3d6+8 force, 5d6 fire]
        on_hit: {if: {size_at_most: huge}, then: [{pull: 25, or_less: true}, {condition: prone}]}
      - name: Lightning Blade
        attack: melee
        to_hit: 14
        reach: 10
        damage: [3d8+8 force, 4d10 lightning]
        on_hit: {effect: shocked, until: source_turn_start, modifiers: {rule: no_reactions}}
    bonus_actions:
      - name: Teleport
        options:
          - {option: itself, target: point, range: 60, do: teleport}
          - option: demon
            range: 10
            sight: true
            if: [ally, {tag: demon}, {not: {rule: no_teleport}}]
            sends: 60
            do: send

  - name: Dretch
    size: small
    type: fiend
    tags: [demon]
    cr: 1/4
    ac: 11
    hp: 18
    hit_dice: 4d6+4
    speed: 20
    abilities: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
    senses: {darkvision: 60}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    actions:
      - {name: Rend, attack: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
      - name: Fetid Cloud
        uses: 1
        area: {emanation: 10}
        do:
          save: con
          dc: 11
          fail:
            condition: poisoned
            until: target_turn_end
            modifiers: [{rule: action_or_bonus}, {rule: no_reactions}]

  - name: Glabrezu
    size: large
    type: fiend
    tags: [demon]
    cr: 9
    ac: 17
    hp: 189
    hit_dice: 18d10+90
    speed: 40
    initiative_bonus: 6
    abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
    saves: {str: 9, con: 9, wis: 7, cha: 7}
    skills: {deception: 7, perception: 7}
    senses: {truesight: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: int, dc: 16}
    traits:
      - demonic-restoration
      - magic-resistance
    multiattack: {pincer: 2, pummel or spellcasting: 1}
    actions:
      - name: Pincer
        attack: melee
        to_hit: 9
        reach: 10
        damage: 2d10+5 slashing
        limbs: 2
        on_hit: {if: {size_at_most: medium}, then: {grapple: 15}}
      - name: Pummel
        range: 10
        if: held
        do: {save: dex, dc: 17, damage: 3d6+5 bludgeoning, half: true}
      - name: Spellcasting
        without: m
        casts:
          - darkness
          - detect-magic
          - dispel-magic
          - {spell: confusion, uses: 1}
          - {spell: fly, uses: 1}
          - {spell: power-word-stun, uses: 1}

  - name: Hezrou
    size: large
    type: fiend
    tags: [demon]
    cr: 8
    ac: 18
    hp: 157
    hit_dice: 15d10+75
    speed: 30
    initiative_bonus: 6
    abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
    saves: {str: 7, con: 8, wis: 4}
    senses: {darkvision: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - demonic-restoration
      - magic-resistance
      - name: Stench
        aura:
          zone: {emanation: 10}
          triggers: {when: turn_start, do: {save: con, dc: 16, fail: {condition: poisoned, until: target_turn_start}}}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 5, damage: [1d4+4 slashing, 2d8 poison]}
    bonus_actions:
      - leap

  - name: Marilith
    size: large
    type: fiend
    tags: [demon]
    cr: 16
    ac: 16
    hp: 220
    hit_dice: 21d10+105
    speed: {walk: 40, climb: 40}
    initiative_bonus: 10
    abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
    saves: {str: 9, con: 10, wis: 8, cha: 10}
    skills: {perception: 8}
    senses: {truesight: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - demonic-restoration
      - magic-resistance
      - {name: Reactive, modifiers: {rule: reacts_every_turn}}
    multiattack: {pact-blade: 6, constrict: 1}
    actions:
      - {name: Pact Blade, attack: melee, to_hit: 10, reach: 5, damage: [1d10+5 slashing, 2d6 necrotic]}
      - name: Constrict
        range: 5
        sight: true
        if: {size_at_most: medium}
        do: {save: str, dc: 17, damage: 2d10+4 bludgeoning, fail: {grapple: 14, also: restrained}}
    bonus_actions:
      - {name: Teleport, recharge: 5, target: point, range: 120, do: teleport}
    reactions:
      - {like: parry, do: {raise_ac: 5}}

  - name: Nalfeshnee
    size: large
    type: fiend
    tags: [demon]
    cr: 13
    ac: 18
    hp: 184
    hit_dice: 16d10+96
    speed: {walk: 20, fly: 30}
    initiative_bonus: 5
    abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
    saves: {con: 11, int: 9, wis: 6, cha: 7}
    senses: {truesight: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [frightened, poisoned]
    traits:
      - demonic-restoration
      - magic-resistance
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: [2d10+5 slashing, 2d10 force]}
      - {name: Teleport, target: point, range: 120, do: teleport}
    bonus_actions:
      - name: Horror Nimbus
        recharge: 5
        area: {emanation: 15}
        do:
          save: wis
          dc: 15
          damage: 8d6 psychic
          fail:
            condition: frightened
            rounds: 10
            ends_on: damaged
            triggers: {when: turn_end, if: {not: source_in_sight}, do: end}
          success: grow_immune
    reactions:
      - name: Pursuit
        when: moved
        whose: others
        if: [seen, {within: 120}]
        target: point
        range: 120
        beside: 10
        do: teleport

  - name: Quasit
    size: tiny
    type: fiend
    tags: [demon]
    cr: 1
    ac: 13
    hp: 25
    hit_dice: 10d4
    speed: 40
    abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
    skills: {stealth: 5}
    senses: {darkvision: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: cha}
    traits:
      - magic-resistance
    actions:
      - name: Rend
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d4+3 slashing
        on_hit: {condition: poisoned, until: source_turn_start}
      - {name: Invisibility, without: [v, s, m], casts: {spell: invisibility, target: self}}
      - name: Scare
        uses: 1
        range: 20
        do: {save: wis, dc: 10, fail: {condition: frightened, repeat_save: turn_end, rounds: 10}}
      - name: Shape-Shift
        requires: {not: {rule: no_shapeshift}}
        options:
          - option: bat
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers: [{loses_speed: walk}, {gains_speed: walk, feet: 10}, {gains_speed: fly, feet: 40}]
          - option: centipede
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers: {gains_speed: climb, feet: 40}
          - option: toad
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers: {gains_speed: swim, feet: 40}
          - {option: true-form, requires: {under: shape-shift}, do: {end_effect: shape-shift}}

  - name: Vrock
    size: large
    type: fiend
    tags: [demon]
    cr: 6
    ac: 15
    hp: 152
    hit_dice: 16d10+64
    speed: {walk: 40, fly: 60}
    abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
    saves: {dex: 5, wis: 4, cha: 2}
    senses: {darkvision: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - demonic-restoration
      - magic-resistance
    multiattack: {shred: 2}
    actions:
      - {name: Shred, attack: melee, to_hit: 6, reach: 5, damage: [2d6+3 piercing, 3d6 poison]}
      - name: Spores
        recharge: 6
        area: {emanation: 20}
        do:
          save: con
          dc: 15
          fail:
            condition: poisoned
            repeat_save: turn_end
            triggers: {when: turn_start, do: {damage: 1d10 poison}}
        ruling: "No built-in creature has Holy Water. A flask is a feature with the step `end_effect: spores`."
      - name: Stunning Screech
        uses: 1
        area: {emanation: 20}
        if: {not: {tag: demon}}
        do: {save: con, dc: 15, damage: 3d6 thunder, fail: {condition: stunned, until: source_turn_end}}
