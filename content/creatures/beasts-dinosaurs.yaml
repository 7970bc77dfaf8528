creatures:
  - name: Allosaurus
    size: large
    type: beast
    tags: [dinosaur]
    cr: 2
    ac: 13
    hp: 51
    hit_dice: 6d10+18
    speed: 60
    abilities: {str: 19, dex: 13, con: 17, int: 2, wis: 12, cha: 5}
    skills: {perception: 5}
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 2d10+4 piercing}
      - name: Claws
        attack: melee
        to_hit: 6
        reach: 5
        damage: 1d8+4 slashing
        on_hit:
          if: {size_at_most: large, charged: 30}
          then: [{condition: prone}, {use: bite, same_target: true}]

  - name: Ankylosaurus
    size: huge
    type: beast
    tags: [dinosaur]
    cr: 3
    ac: 15
    hp: 68
    hit_dice: 8d12+16
    speed: 30
    abilities: {str: 19, dex: 11, con: 15, int: 2, wis: 12, cha: 5}
    saves: {str: 6}
    multiattack: {tail: 2}
    actions:
      - name: Tail
        attack: melee
        to_hit: 6
        reach: 10
        damage: 1d10+4 bludgeoning
        on_hit: {if: {size_at_most: huge}, then: {condition: prone}}

  - name: Archelon
    size: huge
    type: beast
    tags: [dinosaur]
    cr: 4
    ac: 17
    hp: 90
    hit_dice: 12d12+12
    speed: {walk: 20, swim: 80}
    abilities: {str: 18, dex: 16, con: 13, int: 4, wis: 14, cha: 6}
    skills: {stealth: 5}
    traits:
      - amphibious
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 3d6+4 piercing}

  - name: Plesiosaurus
    size: large
    type: beast
    tags: [dinosaur]
    cr: 2
    ac: 13
    hp: 68
    hit_dice: 8d10+24
    speed: {walk: 20, swim: 40}
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
    skills: {perception: 3, stealth: 4}
    traits:
      - hold-breath
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 10, damage: 2d6+4 piercing}

  - name: Pteranodon
    size: medium
    type: beast
    tags: [dinosaur]
    cr: 1/4
    ac: 13
    hp: 13
    hit_dice: 3d8
    speed: {walk: 10, fly: 60}
    abilities: {str: 12, dex: 15, con: 10, int: 2, wis: 9, cha: 5}
    skills: {perception: 1}
    traits:
      - flyby
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}

  - name: Triceratops
    size: huge
    type: beast
    tags: [dinosaur]
    cr: 5
    ac: 14
    hp: 114
    hit_dice: 12d12+36
    speed: 50
    abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
    multiattack: {gore: 2}
    actions:
      - name: Gore
        attack: melee
        to_hit: 9
        reach: 5
        damage: 2d12+6 piercing
        on_hit:
          if: {size_at_most: huge, charged: 20}
          then: [{damage: 2d8 piercing}, {condition: prone}]

  - name: Tyrannosaurus Rex
    size: huge
    type: beast
    tags: [dinosaur]
    cr: 8
    ac: 13
    hp: 136
    hit_dice: 13d12+52
    speed: 50
    initiative_bonus: 3
    abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
    saves: {str: 10, wis: 4}
    skills: {perception: 4}
    multiattack: {bite: 1, tail: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 10
        reach: 10
        damage: 4d12+7 piercing
        on_hit: {if: {size_at_most: large}, then: {grapple: 17, also: restrained}}
      - name: Tail
        attack: melee
        to_hit: 10
        reach: 15
        damage: 4d8+7 bludgeoning
        if: {not: held}
        on_hit: {if: {size_at_most: huge}, then: {condition: prone}}
