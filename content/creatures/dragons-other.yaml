# For a half-dragon's `gains`.
features:
  - {name: Acid Origin, modifiers: {resistance: acid}}
  - {name: Cold Origin, modifiers: {resistance: cold}}
  - {name: Lightning Origin, modifiers: {resistance: lightning}}
  - {name: Poison Origin, modifiers: {resistance: poison}}

creatures:
  - name: Dragon Turtle
    size: gargantuan
    type: dragon
    cr: 17
    ac: 20
    hp: 356
    hit_dice: 23d20+115
    speed: {walk: 20, swim: 50}
    initiative_bonus: 6
    abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
    saves: {con: 11, wis: 7}
    senses: {darkvision: 120}
    resistances: [fire]
    traits:
      - amphibious
    multiattack: {bite: 2, bite or tail: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 13
        reach: 15
        damage: [3d10+7 piercing, 2d6 fire]
        burns_underwater: true
      - name: Tail
        attack: melee
        to_hit: 13
        reach: 15
        damage: 2d10+7 bludgeoning
        on_hit: {if: {size_at_most: huge}, then: {condition: prone}}
      - name: Steam Breath
        recharge: 5
        area: {cone: 60}
        burns_underwater: true
        do: {save: con, dc: 19, damage: 16d6 fire, half: true}

  - name: Half-Dragon
    formerly: half-red-dragon-veteran
    size: medium
    type: dragon
    cr: 5
    ac: 18
    hp: 105
    hit_dice: 14d8+42
    speed: 40
    initiative_bonus: 5
    abilities: {str: 19, dex: 14, con: 16, int: 10, wis: 15, cha: 14}
    saves: {dex: 5, wis: 5}
    skills: {athletics: 7, perception: 5, stealth: 5}
    senses: {blindsight: 10, darkvision: 60}
    traits:
      - name: Draconic Origin
        requires: &fiery {not: {carries: [acid-origin, cold-origin, lightning-origin, poison-origin]}}
        modifiers: {resistance: fire}
        ruling: Fire, unless the member `gains` acid-origin, cold-origin, lightning-origin or poison-origin
    multiattack: {claw: 2}
    actions:
      - name: Claw
        attack: melee
        to_hit: 7
        reach: 10
        damage: [1d4+4 slashing, 2d6 chosen]
        options: &origins
          - {option: fire, requires: *fiery}
          - {option: acid, requires: {carries: acid-origin}}
          - {option: cold, requires: {carries: cold-origin}}
          - {option: lightning, requires: {carries: lightning-origin}}
          - {option: poison, requires: {carries: poison-origin}}
      - name: Dragon's Breath
        recharge: 5
        area: {cone: 30}
        options: *origins
        do: {save: dex, dc: 14, damage: 8d6 chosen, half: true}
    bonus_actions:
      - leap

  - name: Kobold Warrior
    formerly: kobold
    size: small
    type: dragon
    cr: 1/8
    ac: 14
    hp: 7
    hit_dice: 3d6-3
    speed: 30
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
      - sunlight-sensitivity
    actions:
      - {name: Dagger, attack: melee_or_ranged, to_hit: 4, reach: 5, range: [20, 60], damage: 1d4+2 piercing}

  - name: Pseudodragon
    size: tiny
    type: dragon
    cr: 1/4
    ac: 14
    hp: 10
    hit_dice: 3d4+3
    speed: {walk: 15, fly: 60}
    abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
    skills: {perception: 5, stealth: 4}
    senses: {blindsight: 10, darkvision: 60}
    traits:
      - magic-resistance
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
      - name: Sting
        range: 5
        sight: true
        do:
          save: con
          dc: 12
          damage: 2d4 poison
          fail:
            - {effect: sting-venom, condition: poisoned, rounds: 600}
            - if: [{failed_by: 5}, {under: sting-venom}]
              then:
                condition: unconscious
                while: {under: sting-venom}
                ends_on: damaged
                escape: 0
                helpers_only: true

  - name: Wyvern
    size: large
    type: dragon
    tags: no-language
    cr: 6
    ac: 14
    hp: 127
    hit_dice: 15d10+45
    speed: {walk: 30, fly: 80}
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
    skills: {perception: 4}
    senses: {darkvision: 120}
    multiattack: {bite: 1, sting: 1}
    actions:
      - {name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 2d8+4 piercing}
      - name: Sting
        attack: melee
        to_hit: 7
        reach: 10
        damage: [2d6+4 piercing, 7d6 poison]
        on_hit: {condition: poisoned, until: source_turn_start}
