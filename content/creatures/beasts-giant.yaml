creatures:
  - name: Giant Ape
    size: huge
    type: beast
    cr: 7
    ac: 12
    hp: 168
    hit_dice: 16d12+64
    speed: {walk: 40, climb: 40}
    initiative_bonus: 5
    abilities: {str: 23, dex: 14, con: 18, int: 5, wis: 12, cha: 7}
    skills: {athletics: 9, perception: 4, survival: 4}
    multiattack: {fist: 2}
    actions:
      - {name: Fist, attack: melee, to_hit: 9, reach: 10, damage: 3d10+6 bludgeoning}
      - name: Boulder Toss
        recharge: 6
        range: 90
        sight: true
        area: {sphere: 5}
        do:
          save: dex
          dc: 17
          damage: 7d6 bludgeoning
          half: true
          fail: {if: {size_at_most: large}, then: {condition: prone}}
    bonus_actions:
      - leap

  - name: Giant Badger
    size: medium
    type: beast
    cr: 1/4
    ac: 13
    hp: 15
    hit_dice: 2d8+6
    speed: {walk: 30, burrow: 10}
    abilities: {str: 13, dex: 10, con: 17, int: 2, wis: 12, cha: 5}
    skills: {perception: 3}
    senses: {darkvision: 60}
    resistances: [poison]
    actions:
      - {name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 2d4+1 piercing}

  - name: Giant Bat
    size: large
    type: beast
    cr: 1/4
    ac: 13
    hp: 22
    hit_dice: 4d10
    speed: {walk: 10, fly: 60}
    abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
    senses: {blindsight: 120}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}

  - name: Giant Boar
    size: large
    type: beast
    cr: 2
    ac: 13
    hp: 42
    hit_dice: 5d10+15
    speed: 40
    abilities: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
    saves: {str: 5}
    traits:
      - {name: Bloodied Fury, modifiers: {advantage: attack, if: [melee, {self: bloodied}]}}
    actions:
      - name: Gore
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d6+3 piercing
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: [{damage: 2d6 piercing}, {condition: prone}]

  - name: Giant Centipede
    size: small
    type: beast
    cr: 1/4
    ac: 14
    hp: 9
    hit_dice: 2d6+2
    speed: {walk: 30, climb: 30}
    abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
    senses: {blindsight: 30}
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d4+2 piercing
        on_hit: {condition: poisoned, until: source_turn_start}

  - name: Giant Constrictor Snake
    size: huge
    type: beast
    cr: 2
    ac: 12
    hp: 60
    hit_dice: 8d12+8
    speed: {walk: 30, swim: 30}
    abilities: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    skills: {perception: 2}
    senses: {blindsight: 10}
    multiattack: {bite: 1, constrict: 1}
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 10, damage: 2d6+4 piercing}
      - name: Constrict
        range: 10
        sight: true
        if: {size_at_most: large}
        do: {save: str, dc: 14, damage: 2d8+4 bludgeoning, fail: {grapple: 14}}

  - name: Giant Crab
    size: medium
    type: beast
    cr: 1/8
    ac: 15
    hp: 13
    hit_dice: 3d8
    speed: {walk: 30, swim: 30}
    abilities: {str: 13, dex: 13, con: 11, int: 1, wis: 9, cha: 3}
    skills: {stealth: 3}
    senses: {blindsight: 30}
    traits:
      - amphibious
    actions:
      - name: Claw
        attack: melee
        to_hit: 3
        reach: 5
        damage: 1d6+1 bludgeoning
        limbs: 2
        on_hit: {if: {size_at_most: medium}, then: {grapple: 11}}

  - name: Giant Crocodile
    size: huge
    type: beast
    cr: 5
    ac: 14
    hp: 85
    hit_dice: 9d12+27
    speed: {walk: 30, swim: 50}
    abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
    skills: {stealth: 5}
    traits:
      - hold-breath
    multiattack: {bite: 1, tail: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 8
        reach: 5
        damage: 3d10+5 piercing
        on_hit: {if: {size_at_most: large}, then: {grapple: 15, also: restrained}}
      - name: Tail
        attack: melee
        to_hit: 8
        reach: 10
        damage: 3d8+5 bludgeoning
        if: {not: held}
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}

  - name: Giant Fire Beetle
    size: small
    type: beast
    cr: 0
    ac: 13
    hp: 4
    hit_dice: 1d6+1
    speed: {walk: 30, climb: 30}
    abilities: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
    senses: {blindsight: 30}
    resistances: [fire]
    traits:
      - {name: Illumination, aura: {zone: {emanation: 10}, bright: true, dim: 10}}
    actions:
      - {name: Bite, attack: melee, to_hit: 1, reach: 5, damage: 1 fire}

  - name: Giant Frog
    size: medium
    type: beast
    cr: 1/4
    ac: 11
    hp: 18
    hit_dice: 4d8
    speed: {walk: 30, swim: 30}
    abilities: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
    skills: {perception: 2, stealth: 4}
    senses: {darkvision: 30}
    traits:
      - amphibious
      - standing-leap
    actions:
      - name: Bite
        attack: melee
        to_hit: 3
        reach: 5
        damage: 1d6+2 piercing
        requires: &empty {not: {anyone: {put_under: swallowed}}}
        on_hit: {if: {size_at_most: medium}, then: {grapple: 11}}
      - name: Swallow
        range: 5
        if: [held, {size_at_most: small}]
        do:
          - release
          - effect: swallowed
            condition: [blinded, restrained]
            carried: true
            modifiers: {rule: inside_source}
            while: {source: {within: 0}}
            until: source_turn_end
            on_end:
              - {if: expired, then: [{damage: 2d4 acid}, {condition: prone}]}
              - &from_carcass
                if: {source: {not: alive}}
                then:
                  - condition: prone
                  - if: its_turn
                    then: {spend_feet: 5}
                    else:
                      effect: crawling-out
                      modifiers: {rule: inside_source}
                      triggers: {when: turn_start, do: [{spend_feet: 5}, end]}
        ruling: &carcass One inside it when it dies crawls out as soon as it has a turn.

  - name: Giant Goat
    size: large
    type: beast
    cr: 1/2
    ac: 11
    hp: 19
    hit_dice: 3d10+3
    speed: {walk: 40, climb: 30}
    abilities: {str: 17, dex: 13, con: 12, int: 3, wis: 12, cha: 6}
    saves: {str: 5}
    skills: {perception: 3}
    senses: {darkvision: 60}
    actions:
      - name: Ram
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d6+3 bludgeoning
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: [{damage: 2d4 bludgeoning}, {condition: prone}]

  - name: Giant Hyena
    size: large
    type: beast
    cr: 1
    ac: 12
    hp: 45
    hit_dice: 6d10+12
    speed: 50
    abilities: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
    skills: {perception: 3}
    senses: {darkvision: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 piercing}
    bonus_actions:
      - name: Rampage
        uses: 1
        when: deals_damage
        if: was_bloodied
        do: [{move: {of: speed, over: 2}}, {use: bite}]

  - name: Giant Lizard
    size: large
    type: beast
    cr: 1/4
    ac: 12
    hp: 19
    hit_dice: 3d10+3
    speed: {walk: 40, climb: 40}
    abilities: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    saves: {dex: 3}
    senses: {darkvision: 60}
    traits:
      - spider-climb
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}

  - name: Giant Octopus
    size: large
    type: beast
    cr: 1
    ac: 11
    hp: 45
    hit_dice: 7d10+7
    speed: {walk: 10, swim: 60}
    abilities: {str: 17, dex: 13, con: 13, int: 5, wis: 10, cha: 4}
    skills: {perception: 4, stealth: 5}
    senses: {darkvision: 60}
    traits:
      - {name: Water Breathing, modifiers: {rule: breathes_water}}
    actions:
      - name: Tentacles
        attack: melee
        to_hit: 5
        reach: 10
        damage: 2d6+3 bludgeoning
        on_hit: {if: {size_at_most: medium}, then: {grapple: 13, also: restrained}}
    reactions:
      - name: Ink Cloud
        uses: 1
        when: damaged
        if: {self: underwater}
        do:
          - {zone: {cube: 10}, obscured: heavily, rounds: 10, tags: gas}
          - {move: {of: speed}, by: swim}
        ruling: What scatters a gas scatters the ink.

  - name: Giant Rat
    size: small
    type: beast
    cr: 1/8
    ac: 13
    hp: 7
    hit_dice: 2d6
    speed: {walk: 30, climb: 30}
    abilities: {str: 7, dex: 16, con: 11, int: 2, wis: 10, cha: 4}
    saves: {dex: 5}
    skills: {perception: 2}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}

  - name: Giant Scorpion
    size: large
    type: beast
    cr: 3
    ac: 15
    hp: 52
    hit_dice: 7d10+14
    speed: 40
    abilities: {str: 16, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
    senses: {blindsight: 60}
    multiattack: {claw: 2, sting: 1}
    actions:
      - name: Claw
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d6+3 bludgeoning
        limbs: 2
        on_hit: {if: {size_at_most: large}, then: {grapple: 13}}
      - {name: Sting, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 piercing, 2d10 poison]}

  - name: Giant Seahorse
    formerly: giant-sea-horse
    size: large
    type: beast
    cr: 1/2
    ac: 14
    hp: 16
    hit_dice: 3d10
    speed: {walk: 5, swim: 40}
    abilities: {str: 15, dex: 12, con: 11, int: 2, wis: 12, cha: 5}
    traits:
      - gills
    actions:
      - name: Ram
        attack: melee
        to_hit: 4
        reach: 5
        on_hit: {if: {charged: 20}, then: {damage: 2d8+2 bludgeoning}, else: {damage: 2d6+2 bludgeoning}}
    bonus_actions:
      - {name: Bubble Dash, requires: underwater, do: {move: {of: speed, over: 2}, by: swim, safely: true}}

  - name: Giant Shark
    size: huge
    type: beast
    cr: 5
    ac: 13
    hp: 92
    hit_dice: 8d12+40
    speed: {walk: 5, swim: 60}
    initiative_bonus: 3
    abilities: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
    skills: {perception: 3}
    senses: {blindsight: 60}
    traits:
      - gills
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 9, reach: 5, damage: 3d10+6 piercing, advantage_if: wounded}

  - name: Giant Spider
    size: large
    type: beast
    cr: 1
    ac: 14
    hp: 26
    hit_dice: 4d10+4
    speed: {walk: 30, climb: 30}
    abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
    skills: {perception: 4, stealth: 7}
    senses: {darkvision: 60}
    traits:
      - spider-climb
      - web-walker
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 piercing, 2d6 poison]}
      - name: Web
        recharge: 5
        range: 60
        sight: true
        do: {save: dex, dc: 13, fail: {condition: restrained, object: giant-spider-web}}

  - name: Giant Spider Web
    object: true
    unlisted: true
    ac: 10
    hp: 5
    speed: 0
    damage_immunities: [poison, psychic]
    vulnerabilities: [fire]

  - name: Giant Toad
    size: large
    type: beast
    cr: 1
    ac: 11
    hp: 39
    hit_dice: 6d10+6
    speed: {walk: 30, swim: 30}
    abilities: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
    senses: {darkvision: 60}
    traits:
      - amphibious
      - standing-leap
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: [1d6+2 piercing, 2d4 poison]
        requires: *empty
        on_hit: {if: {size_at_most: medium}, then: {grapple: 12}}
      - name: Swallow
        range: 5
        if: [held, {size_at_most: medium}]
        requires: *empty
        do:
          - release
          - effect: swallowed
            condition: [blinded, restrained]
            carried: true
            modifiers: {rule: inside_source}
            while: {source: {within: 0}}
            triggers: {when: source_turn_end, do: {damage: 3d6 acid}}
            on_end: *from_carcass
        ruling: *carcass

  - name: Giant Venomous Snake
    formerly: giant-poisonous-snake
    size: medium
    type: beast
    cr: 1/4
    ac: 14
    hp: 11
    hit_dice: 2d8+2
    speed: {walk: 40, swim: 40}
    abilities: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
    skills: {perception: 2}
    senses: {blindsight: 10}
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 10, damage: [1d4+4 piercing, 1d8 poison]}

  - name: Giant Wasp
    size: medium
    type: beast
    cr: 1/2
    ac: 13
    hp: 22
    hit_dice: 5d8
    speed: {walk: 10, fly: 50}
    abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
    traits:
      - flyby
    actions:
      - {name: Sting, attack: melee, to_hit: 4, reach: 5, damage: [1d6+2 piercing, 2d4 poison]}

  - name: Giant Weasel
    size: medium
    type: beast
    cr: 1/8
    ac: 13
    hp: 9
    hit_dice: 2d8
    speed: {walk: 40, climb: 30}
    abilities: {str: 11, dex: 17, con: 10, int: 4, wis: 12, cha: 5}
    skills: {acrobatics: 5, perception: 3, stealth: 5}
    senses: {darkvision: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}

  - name: Giant Wolf Spider
    size: medium
    type: beast
    cr: 1/4
    ac: 13
    hp: 11
    hit_dice: 2d8+2
    speed: {walk: 40, climb: 40}
    abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
    skills: {perception: 3, stealth: 7}
    senses: {blindsight: 10, darkvision: 60}
    traits:
      - spider-climb
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d4+3 piercing, 2d4 poison]}
