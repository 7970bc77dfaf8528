creatures:
  - name: Awakened Shrub
    size: small
    type: plant
    cr: 0
    ac: 9
    hp: 10
    hit_dice: 3d6
    speed: 20
    abilities: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
    resistances: [piercing]
    vulnerabilities: [fire]
    actions:
      - {name: Rake, attack: melee, to_hit: 1, reach: 5, damage: 1 slashing}

  - name: Awakened Tree
    size: huge
    type: plant
    cr: 2
    ac: 13
    hp: 59
    hit_dice: 7d12+14
    speed: 20
    abilities: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
    resistances: [bludgeoning, piercing]
    vulnerabilities: [fire]
    actions:
      - {name: Slam, attack: melee, to_hit: 6, reach: 10, damage: 3d6+4 bludgeoning}

  - name: Shambling Mound
    size: large
    type: plant
    tags: no-language
    cr: 5
    ac: 15
    hp: 110
    hit_dice: 13d10+39
    speed: {walk: 30, swim: 20}
    abilities: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
    skills: {stealth: 3}
    senses: {blindsight: 60}
    resistances: [cold, fire]
    damage_immunities: [lightning]
    condition_immunities: [deafened, exhaustion]
    traits:
      - name: Lightning Absorption
        triggers:
          when: taking_damage
          if: {damage_type: lightning}
          do: {to: self, do: {heal: {of: damage, type: lightning}}}
    multiattack: {charged-tendril: 2, charged-tendril or engulf: 1}
    actions:
      - name: Charged Tendril
        attack: melee
        to_hit: 7
        reach: 10
        damage: [1d6+4 bludgeoning, 2d4 lightning]
        on_hit: {if: {size_at_most: medium}, then: {pull: 5}}
      - name: Engulf
        range: 5
        if: {size_at_most: medium}
        modifiers: {rule: drags_freely, if: {anyone: {put_under: engulf}}}
        do:
          save: str
          dc: 15
          fail:
            grapple: 14
            also: [blinded, restrained]
            carried: true
            triggers: {when: turn_start, do: {damage: 3d6 lightning}}

  - name: Shrieker Fungus
    formerly: shrieker
    size: medium
    type: plant
    tags: no-language
    cr: 0
    xp: 0
    ac: 5
    hp: 13
    hit_dice: 3d8
    speed: 5
    abilities: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    senses: {blindsight: 30}
    condition_immunities: [blinded, charmed, deafened, frightened]
    reactions:
      - {name: Shriek, support: no_combat_effect}

  - name: Treant
    size: huge
    type: plant
    cr: 9
    ac: 16
    hp: 138
    hit_dice: 12d12+60
    speed: 30
    initiative_bonus: 3
    abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
    resistances: [bludgeoning, piercing]
    vulnerabilities: [fire]
    traits:
      - siege-monster
    multiattack: {slam: 2}
    actions:
      - {name: Slam, attack: melee, to_hit: 10, reach: 5, damage: 3d6+6 bludgeoning}
      - {name: Hail of Bark, attack: ranged, to_hit: 10, range: 180, damage: 4d10+6 piercing}
      - name: Animate Trees
        uses: 1
        magical: true
        target: point
        range: 60
        sight: true
        do: {summon: animated-tree, number: 2, while: {source: [alive, {within: 120}]}}
        ruling: Two trees are taken to stand at the point that it picks.

  - name: Animated Tree
    unlisted: true
    size: huge
    type: plant
    cr: 9
    ac: 16
    hp: 138
    hit_dice: 12d12+60
    speed: 30
    initiative_bonus: 3
    abilities: {str: 23, dex: 8, con: 21, int: 1, wis: 16, cha: 1}
    resistances: [bludgeoning, piercing]
    vulnerabilities: [fire]
    traits:
      - siege-monster
    multiattack: {slam: 2}
    actions:
      - {name: Slam, attack: melee, to_hit: 10, reach: 5, damage: 3d6+6 bludgeoning}
      - {name: Hail of Bark, attack: ranged, to_hit: 10, range: 180, damage: 4d10+6 piercing}

  - name: Violet Fungus
    size: medium
    type: plant
    tags: no-language
    cr: 1/4
    ac: 5
    hp: 18
    hit_dice: 4d8
    speed: 5
    abilities: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    senses: {blindsight: 30}
    condition_immunities: [blinded, charmed, deafened, frightened]
    multiattack: {rotting-touch: 2}
    actions:
      - {name: Rotting Touch, attack: melee, to_hit: 2, reach: 10, damage: 1d8 necrotic}
