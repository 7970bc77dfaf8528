creatures:
  - name: Goat
    size: medium
    type: beast
    cr: 0
    ac: 10
    hp: 4
    hit_dice: 1d8
    speed: {walk: 40, climb: 30}
    abilities: {str: 11, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
    saves: {str: 2}
    skills: {perception: 2}
    senses: {darkvision: 60}
    actions:
      - name: Ram
        attack: melee
        to_hit: 2
        reach: 5
        on_hit: {if: {charged: 20}, then: {damage: 1d4 bludgeoning}, else: {damage: 1 bludgeoning}}

  - name: Hawk
    size: tiny
    type: beast
    cr: 0
    ac: 13
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 10, fly: 60}
    abilities: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
    skills: {perception: 6}
    actions:
      - {name: Talons, attack: melee, to_hit: 5, reach: 5, damage: 1 slashing}

  - name: Hippopotamus
    size: large
    type: beast
    cr: 4
    ac: 14
    hp: 82
    hit_dice: 11d10+22
    speed: {walk: 30, swim: 30}
    abilities: {str: 21, dex: 7, con: 15, int: 2, wis: 12, cha: 4}
    saves: {str: 7}
    skills: {perception: 3}
    traits:
      - hold-breath
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 2d10+5 piercing}

  - name: Hunter Shark
    size: large
    type: beast
    cr: 2
    ac: 12
    hp: 45
    hit_dice: 6d10+12
    speed: {walk: 5, swim: 40}
    abilities: {str: 18, dex: 14, con: 15, int: 1, wis: 10, cha: 4}
    skills: {perception: 2}
    senses: {blindsight: 60}
    traits:
      - gills
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 3d6+4 piercing, advantage_if: wounded}

  - name: Hyena
    size: medium
    type: beast
    cr: 0
    ac: 11
    hp: 5
    hit_dice: 1d8+1
    speed: 50
    abilities: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
    skills: {perception: 3}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
    actions:
      - {name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1d6 piercing}

  - name: Jackal
    size: small
    type: beast
    cr: 0
    ac: 12
    hp: 3
    hit_dice: 1d6
    speed: 40
    abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
    skills: {perception: 5, stealth: 4}
    senses: {darkvision: 90}
    actions:
      - {name: Bite, attack: melee, to_hit: 1, reach: 5, damage: 1d4-1 piercing}

  - name: Killer Whale
    size: huge
    type: beast
    cr: 3
    ac: 12
    hp: 90
    hit_dice: 12d12+12
    speed: {walk: 5, swim: 60}
    abilities: {str: 19, dex: 14, con: 13, int: 3, wis: 12, cha: 7}
    skills: {perception: 3, stealth: 4}
    senses: {blindsight: 120}
    traits:
      - hold-breath
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 5d6+4 piercing}

  - name: Lion
    size: large
    type: beast
    cr: 1
    ac: 12
    hp: 22
    hit_dice: 4d10
    speed: 50
    abilities: {str: 17, dex: 15, con: 11, int: 3, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 4}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
      - running-leap
    multiattack: {rend: 1, rend or roar: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}
      - {name: Roar, range: 15, do: {save: wis, dc: 11, fail: {condition: frightened, until: source_turn_start}}}

  - name: Lizard
    size: tiny
    type: beast
    cr: 0
    ac: 10
    hp: 2
    hit_dice: 1d4
    speed: {walk: 20, climb: 20}
    abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
    senses: {darkvision: 30}
    traits:
      - spider-climb
    actions:
      - {name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1 piercing}

  - name: Mammoth
    size: huge
    type: beast
    cr: 6
    ac: 13
    hp: 126
    hit_dice: 11d12+55
    speed: 50
    initiative_bonus: 2
    abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
    saves: {str: 10, con: 8}
    multiattack: {gore: 2}
    actions:
      - name: Gore
        attack: melee
        to_hit: 10
        reach: 10
        damage: 2d10+7 piercing
        on_hit:
          if: {size_at_most: huge, charged: 20}
          then: {condition: prone}
    bonus_actions:
      - {name: Trample, range: 5, if: {has: prone}, do: {save: dex, dc: 18, damage: 4d10+7 bludgeoning, half: true}}

  - name: Mastiff
    size: medium
    type: beast
    cr: 1/8
    ac: 12
    hp: 5
    hit_dice: 1d8+1
    speed: 40
    abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
    saves: {wis: 3}
    skills: {perception: 5}
    senses: {darkvision: 60}
    actions:
      - name: Bite
        attack: melee
        to_hit: 3
        reach: 5
        damage: 1d6+1 piercing
        on_hit: {if: {size_at_most: medium}, then: {condition: prone}}

  - name: Mule
    size: medium
    type: beast
    cr: 1/8
    ac: 10
    hp: 11
    hit_dice: 2d8+2
    speed: 40
    trained: true
    abilities: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    saves: {str: 4}
    traits:
      - {name: Beast of Burden, support: no_combat_effect}
    actions:
      - {name: Hooves, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

  - name: Octopus
    size: small
    type: beast
    cr: 0
    ac: 12
    hp: 3
    hit_dice: 1d6
    speed: {walk: 5, swim: 30}
    abilities: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
    skills: {perception: 2, stealth: 6}
    senses: {darkvision: 30}
    traits:
      - {name: Compression, modifiers: {rule: fits_any_gap}}
      - gills
    actions:
      - {name: Tentacles, attack: melee, to_hit: 4, reach: 5, damage: 1 bludgeoning}
    reactions:
      - name: Ink Cloud
        uses: 1
        when: turn_end
        whose: others
        if: [{within: 5}, {self: underwater}]
        do:
          - {zone: {cube: 5}, obscured: heavily, rounds: 10, tags: gas}
          - {move: {of: speed}, by: swim}
        ruling: What scatters a gas scatters the ink.

  - name: Owl
    size: tiny
    type: beast
    cr: 0
    ac: 11
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 5, fly: 60}
    abilities: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
    skills: {perception: 5, stealth: 5}
    senses: {darkvision: 120}
    traits:
      - flyby
    actions:
      - {name: Talons, attack: melee, to_hit: 3, reach: 5, damage: 1 slashing}

  - name: Panther
    size: medium
    type: beast
    cr: 1/4
    ac: 13
    hp: 13
    hit_dice: 3d8
    speed: {walk: 50, climb: 40}
    abilities: {str: 14, dex: 16, con: 10, int: 3, wis: 14, cha: 7}
    skills: {perception: 4, stealth: 7}
    senses: {darkvision: 60}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    bonus_actions:
      - nimble-escape

  - name: Piranha
    formerly: quipper
    size: tiny
    type: beast
    cr: 0
    ac: 13
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 5, swim: 40}
    abilities: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    senses: {darkvision: 60}
    traits:
      - gills
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1 piercing, advantage_if: wounded}

  - name: Polar Bear
    size: large
    type: beast
    cr: 2
    ac: 12
    hp: 42
    hit_dice: 5d10+15
    speed: {walk: 40, swim: 40}
    abilities: {str: 20, dex: 14, con: 16, int: 2, wis: 13, cha: 7}
    skills: {perception: 5, stealth: 4}
    senses: {darkvision: 60}
    resistances: [cold]
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 5, damage: 1d8+5 slashing}

  - name: Pony
    size: medium
    type: beast
    cr: 1/8
    ac: 10
    hp: 11
    hit_dice: 2d8+2
    speed: 40
    trained: true
    abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
    saves: {str: 4}
    actions:
      - {name: Hooves, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

  - name: Rat
    size: tiny
    type: beast
    cr: 0
    ac: 10
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 20, climb: 20}
    abilities: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
    skills: {perception: 2}
    senses: {darkvision: 30}
    traits:
      - agile
    actions:
      - {name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1 piercing}

  - name: Raven
    size: tiny
    type: beast
    cr: 0
    ac: 12
    hp: 2
    hit_dice: 1d4
    speed: {walk: 10, fly: 50}
    abilities: {str: 2, dex: 14, con: 10, int: 5, wis: 13, cha: 6}
    skills: {perception: 3}
    traits:
      - {name: Mimicry, support: no_combat_effect}
    actions:
      - {name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 1 piercing}

  - name: Reef Shark
    size: medium
    type: beast
    cr: 1/2
    ac: 12
    hp: 22
    hit_dice: 4d8+4
    speed: {walk: 5, swim: 30}
    abilities: {str: 14, dex: 15, con: 13, int: 1, wis: 10, cha: 4}
    skills: {perception: 2}
    senses: {blindsight: 30}
    traits:
      - pack-tactics
      - gills
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 2d4+2 piercing}

  - name: Rhinoceros
    size: large
    type: beast
    cr: 2
    ac: 13
    hp: 45
    hit_dice: 6d10+12
    speed: 40
    abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
    actions:
      - name: Gore
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d8+5 piercing
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: [{damage: 2d8 piercing}, {condition: prone}]

  - name: Riding Horse
    size: large
    type: beast
    cr: 1/4
    ac: 11
    hp: 13
    hit_dice: 2d10+2
    speed: 60
    trained: true
    abilities: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}
    actions:
      - {name: Hooves, attack: melee, to_hit: 5, reach: 5, damage: 1d8+3 bludgeoning}

  - name: Saber-Toothed Tiger
    size: large
    type: beast
    cr: 2
    ac: 13
    hp: 52
    hit_dice: 7d10+14
    speed: 40
    abilities: {str: 18, dex: 17, con: 15, int: 3, wis: 12, cha: 8}
    saves: {str: 6, dex: 5}
    skills: {perception: 5, stealth: 7}
    senses: {darkvision: 60}
    traits:
      - running-leap
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: 2d6+4 slashing}
    bonus_actions:
      - nimble-escape

  - name: Scorpion
    size: tiny
    type: beast
    cr: 0
    ac: 11
    hp: 1
    hit_dice: 1d4-1
    speed: 10
    abilities: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
    senses: {blindsight: 10}
    actions:
      - {name: Sting, attack: melee, to_hit: 2, reach: 5, damage: [1 piercing, 1d6 poison]}

  - name: Seahorse
    formerly: sea-horse
    size: tiny
    type: beast
    cr: 0
    xp: 0
    ac: 12
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 5, swim: 20}
    abilities: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
    skills: {perception: 2, stealth: 5}
    traits:
      - gills
    actions:
      - {name: Bubble Dash, requires: underwater, do: {move: {of: speed}, by: swim, safely: true}}

  - name: Spider
    size: tiny
    type: beast
    cr: 0
    ac: 12
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 20, climb: 20}
    abilities: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
    skills: {stealth: 4}
    senses: {darkvision: 30}
    traits:
      - spider-climb
      - web-walker
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1 piercing, 1d4 poison]}

  - name: Tiger
    size: large
    type: beast
    cr: 1
    ac: 13
    hp: 30
    hit_dice: 4d10+8
    speed: 40
    abilities: {str: 17, dex: 16, con: 14, int: 3, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 7}
    senses: {darkvision: 60}
    actions:
      - name: Rend
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d6+3 slashing
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}
    bonus_actions:
      - nimble-escape

  - name: Venomous Snake
    formerly: poisonous-snake
    size: tiny
    type: beast
    cr: 1/8
    ac: 12
    hp: 5
    hit_dice: 2d4
    speed: {walk: 30, swim: 30}
    abilities: {str: 2, dex: 15, con: 11, int: 1, wis: 10, cha: 3}
    senses: {blindsight: 10}
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1d4+2 piercing, 1d6 poison]}

  - name: Vulture
    size: medium
    type: beast
    cr: 0
    ac: 10
    hp: 5
    hit_dice: 1d8+1
    speed: {walk: 10, fly: 50}
    abilities: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
    skills: {perception: 3}
    traits:
      - pack-tactics
    actions:
      - {name: Beak, attack: melee, to_hit: 2, reach: 5, damage: 1d4 piercing}

  - name: Warhorse
    size: large
    type: beast
    cr: 1/2
    ac: 11
    hp: 19
    hit_dice: 3d10+3
    speed: 60
    trained: true
    abilities: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
    saves: {wis: 3}
    actions:
      - name: Hooves
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d4+4 bludgeoning
        on_hit:
          if: {size_at_most: large, charged: 20}
          then: [{damage: 2d4 bludgeoning}, {condition: prone}]

  - name: Weasel
    size: tiny
    type: beast
    cr: 0
    ac: 13
    hp: 1
    hit_dice: 1d4-1
    speed: {walk: 30, climb: 30}
    abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
    skills: {acrobatics: 5, perception: 3, stealth: 5}
    senses: {darkvision: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1 piercing}

  - name: Wolf
    size: medium
    type: beast
    cr: 1/4
    ac: 12
    hp: 11
    hit_dice: 2d8+2
    speed: 40
    abilities: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    skills: {perception: 5, stealth: 4}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d6+2 piercing
        on_hit: {if: {size_at_most: medium}, then: {condition: prone}}
