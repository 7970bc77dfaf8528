creatures:
  - name: Ape
    size: medium
    type: beast
    cr: 1/2
    ac: 12
    hp: 19
    hit_dice: 3d8+6
    speed: {walk: 30, climb: 30}
    abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
    skills: {athletics: 5, perception: 3}
    multiattack: {fist: 2}
    actions:
      - {name: Fist, attack: melee, to_hit: 5, reach: 5, damage: 1d4+3 bludgeoning}
      - {name: Rock, attack: ranged, to_hit: 5, range: [25, 50], damage: 2d6+3 bludgeoning, recharge: 6}

  - name: Baboon
    size: small
    type: beast
    cr: 0
    ac: 12
    hp: 3
    hit_dice: 1d6
    speed: {walk: 30, climb: 30}
    abilities: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
    traits:
      - pack-tactics
    actions:
      - {name: Bite, attack: melee, to_hit: 1, reach: 5, damage: 1d4-1 piercing}

  - name: Badger
    size: tiny
    type: beast
    cr: 0
    ac: 11
    hp: 5
    hit_dice: 1d4+3
    speed: {walk: 20, burrow: 5}
    abilities: {str: 10, dex: 11, con: 16, int: 2, wis: 12, cha: 5}
    skills: {perception: 3}
    senses: {darkvision: 30}
    resistances: [poison]
    actions:
      - {name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1 piercing}

  - name: Bat
    size: tiny
    type: beast
    cr: 0
    ac: 12
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 5, fly: 30}
    abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
    senses: {blindsight: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1 piercing}

  - name: Black Bear
    size: medium
    type: beast
    cr: 1/2
    ac: 11
    hp: 19
    hit_dice: 3d8+6
    speed: {walk: 30, swim: 30, climb: 30}
    abilities: {str: 15, dex: 12, con: 14, int: 2, wis: 12, cha: 7}
    skills: {perception: 5}
    senses: {darkvision: 60}
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: 1d6+2 slashing}

  - name: Blood Hawk
    size: small
    type: beast
    cr: 1/8
    ac: 12
    hp: 7
    hit_dice: 2d6
    speed: {walk: 10, fly: 60}
    abilities: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
    skills: {perception: 6}
    traits:
      - pack-tactics
    actions:
      - name: Beak
        attack: melee
        to_hit: 4
        reach: 5
        damage: 2 piercing
        # Water hinders an attack unless its own `damage` is Piercing, so the flat part stays there.
        on_hit: {if: bloodied, then: {damage: 1d8 piercing}, else: {damage: 1d4 piercing}}

  - name: Boar
    size: medium
    type: beast
    cr: 1/4
    ac: 11
    hp: 13
    hit_dice: 2d8+4
    speed: 40
    abilities: {str: 13, dex: 11, con: 14, int: 2, wis: 9, cha: 5}
    traits:
      - {name: Bloodied Fury, modifiers: {advantage: attack, if: {self: bloodied}}}
    actions:
      - name: Gore
        attack: melee
        to_hit: 3
        reach: 5
        damage: 1d6+1 piercing
        on_hit:
          if: {size_at_most: medium, charged: 20}
          then: [{damage: 1d6 piercing}, {condition: prone}]

  - name: Brown Bear
    size: large
    type: beast
    cr: 1
    ac: 11
    hp: 22
    hit_dice: 3d10+6
    speed: {walk: 40, climb: 30}
    abilities: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}
    skills: {perception: 3}
    senses: {darkvision: 60}
    multiattack: {bite: 1, claw: 1}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing}
      - name: Claw
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d4+3 slashing
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}

  - name: Camel
    size: large
    type: beast
    cr: 1/8
    ac: 10
    hp: 17
    hit_dice: 2d10+6
    speed: 50
    trained: true
    abilities: {str: 15, dex: 8, con: 17, int: 2, wis: 11, cha: 5}
    saves: {con: 5}
    senses: {darkvision: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

  - name: Cat
    size: tiny
    type: beast
    cr: 0
    ac: 12
    hp: 2
    hit_dice: 1d4
    speed: {walk: 40, climb: 40}
    abilities: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
    saves: {dex: 4}
    skills: {perception: 3, stealth: 4}
    senses: {darkvision: 60}
    traits:
      - jumper
    actions:
      - {name: Scratch, attack: melee, to_hit: 4, reach: 5, damage: 1 slashing}

  - name: Constrictor Snake
    size: large
    type: beast
    cr: 1/4
    ac: 13
    hp: 13
    hit_dice: 2d10+2
    speed: {walk: 30, swim: 30}
    abilities: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    skills: {perception: 2, stealth: 4}
    senses: {blindsight: 10}
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}
      - name: Constrict
        range: 5
        sight: true
        if: {size_at_most: medium}
        do: {save: str, dc: 12, damage: 3d4 bludgeoning, fail: {grapple: 12}}

  - name: Crab
    size: tiny
    type: beast
    cr: 0
    ac: 11
    hp: 3
    hit_dice: 1d4+1
    speed: {walk: 20, swim: 20}
    abilities: {str: 6, dex: 11, con: 12, int: 1, wis: 8, cha: 2}
    skills: {stealth: 2}
    senses: {blindsight: 30}
    traits:
      - amphibious
    actions:
      - {name: Claw, attack: melee, to_hit: 2, reach: 5, damage: 1 bludgeoning}

  - name: Crocodile
    size: large
    type: beast
    cr: 1/2
    ac: 12
    hp: 13
    hit_dice: 2d10+2
    speed: {walk: 20, swim: 30}
    abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    saves: {con: 3}
    skills: {stealth: 2}
    traits:
      - hold-breath
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d8+2 piercing
        on_hit: {if: {size_at_most: medium}, then: {grapple: 12, also: restrained}}

  - name: Deer
    size: medium
    type: beast
    cr: 0
    ac: 13
    hp: 4
    hit_dice: 1d8
    speed: 50
    abilities: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
    skills: {perception: 4}
    senses: {darkvision: 60}
    traits:
      - agile
    actions:
      - {name: Ram, attack: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

  - name: Dire Wolf
    size: large
    type: beast
    cr: 1
    ac: 14
    hp: 22
    hit_dice: 3d10+6
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    skills: {perception: 5, stealth: 4}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d10+3 piercing
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}

  - name: Draft Horse
    size: large
    type: beast
    cr: 1/4
    ac: 10
    hp: 15
    hit_dice: 2d10+4
    speed: 40
    trained: true
    abilities: {str: 18, dex: 10, con: 15, int: 2, wis: 11, cha: 7}
    actions:
      - {name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 1d4+4 bludgeoning}

  - name: Eagle
    size: small
    type: beast
    cr: 0
    ac: 12
    hp: 4
    hit_dice: 1d6+1
    speed: {walk: 10, fly: 60}
    abilities: {str: 6, dex: 15, con: 12, int: 2, wis: 14, cha: 7}
    skills: {perception: 6}
    actions:
      - {name: Talons, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}

  - name: Elephant
    size: huge
    type: beast
    cr: 4
    ac: 12
    hp: 76
    hit_dice: 8d12+24
    speed: 40
    abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
    multiattack: {gore: 2}
    actions:
      - name: Gore
        attack: melee
        to_hit: 8
        reach: 5
        damage: 2d8+6 piercing
        on_hit:
          if: {size_at_most: huge, charged: 20}
          then: {condition: prone}
    bonus_actions:
      - {name: Trample, range: 5, if: {has: prone}, do: {save: dex, dc: 16, damage: 2d10+6 bludgeoning, half: true}}

  - name: Elk
    size: large
    type: beast
    cr: 1/4
    ac: 10
    hp: 11
    hit_dice: 2d10
    speed: 50
    abilities: {str: 16, dex: 10, con: 11, int: 2, wis: 10, cha: 6}
    skills: {perception: 2}
    senses: {darkvision: 60}
    actions:
      - name: Ram
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d6+3 bludgeoning
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: [{damage: 1d6 bludgeoning}, {condition: prone}]

  - name: Frog
    size: tiny
    type: beast
    cr: 0
    ac: 11
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 20, swim: 20}
    abilities: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
    skills: {perception: 1, stealth: 3}
    senses: {darkvision: 30}
    traits:
      - amphibious
      - {like: standing-leap, modifiers: [{long_jump: 10}, {high_jump: 5}, {rule: jumps_without_run}]}
    actions:
      - {name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1 piercing}
