creatures:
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
    spellcasting: {ability: cha}
    traits:
      - {name: Ethereal Sight, modifiers: {rule: sees_ethereal, if: {apart_at_most: 60}}}
      - incorporeal-movement
    multiattack: {withering-touch: 2}
    actions:
      - {name: Withering Touch, attack: melee, to_hit: 5, reach: 5, damage: 3d10+3 necrotic}
      - name: Etherealness
        without: [v, s, m]
        casts: etherealness
        modifiers: {rule: seen_across_planes, if: {self: {rule: ethereal}}}
      - name: Horrific Visage
        area: {cone: 60}
        if: [sees, {not: {type: undead}}]
        do:
          save: wis
          dc: 13
          damage: 2d6+3 psychic
          fail: {condition: frightened, until: source_turn_start}
          success: grow_immune
      - name: Possession
        recharge: 6
        requires: {not: {under: possessing}}
        range: 5
        sight: true
        if: [{type: humanoid}, {not: {under: possessed}}]
        do:
          save: cha
          dc: 13
          success: {if: {not: {under: protection-from-evil-and-good}}, then: grow_immune}
          fail:
            - effect: possessed
              condition: incapacitated
              carried: true
              while: {not: {hp_at_most: 0}}
              modifiers: {rule: no_moving}
              on_end: [grow_immune, {to: source, do: {end_effect: possessing}}]
            - to: self
              do:
                effect: possessing
                while: {anyone: {put_under: possessed}}
                actions: {name: Leave Body, cost: bonus, do: {each_under: possessed, do: {end_effect: possessed}}}
                modifiers:
                  - {rule: borrows_body}
                  - {immunity: all, if: &not_for_undead {not: {using: [turn-undead, dismissal]}}}
                  - {succeeds: save, if: *not_for_undead}
                triggers: {when: targeted, if: *not_for_undead, do: cancel}

  - name: Shadow
    size: medium
    type: undead
    tags: no-language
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
        on_hit:
          - {effect: ability-drain, stacks: true, count: 1d4, modifiers: {str_score: {of: count, times: -1}}}
          - {if: {not: {at_least: [str_score, 1]}}, then: kill}
    bonus_actions:
      - {name: Shadow Stealth, requires: {in_light: [dim, dark]}, grants: hide}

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
        do:
          - end_effect: illumination
          - condition: invisible
            concentration: true
            ends_on: attacks
            on_end: {zone: {emanation: 20}, name: illumination, bright: true, dim: 20}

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
      - name: Create Specter
        ruling: The corpse is used up, so it cannot be revived or raised again.
        requires: {not: {at_least: [{of: count, in: specters}, 7]}}
        corpse: true
        range: 10
        if: [{type: humanoid}, {died_within: 10}, {not: {in_zone_of: gentle-repose}}]
        do:
          - {summon: specter, at_target: true, on_end: {to: source, do: {count: -1, in: specters}}}
          - destroy
          - {to: self, do: {effect: specters, stacks: true, count: 1}}
