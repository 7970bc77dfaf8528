creatures:
- name: Marsh Lurker
  size: large
  type: monstrosity
  cr: 2
  xp: 450
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  speed: {walk: 20, swim: 40}
  initiative_bonus: 1
  abilities: {str: 17, dex: 12, con: 15, int: 3, wis: 12, cha: 5}
  senses: {darkvision: 60}
  passive_perception: 11
  actions:
  - {name: Multiattack, attacks: {tendril: 2}}
  - name: Tendril
    attack: melee
    to_hit: 5
    reach: 10
    damage: 1d8+3 bludgeoning
    on_hit: {if: {size_at_most: medium}, then: {grapple: 13}}
- name: Lantern Hag
  size: medium
  type: fey
  cr: 3
  xp: 700
  ac: 15
  hp: 66
  hit_dice: 12d8+12
  speed: 30
  initiative_bonus: 2
  abilities: {str: 12, dex: 14, con: 13, int: 14, wis: 13, cha: 16}
  senses: {darkvision: 60}
  passive_perception: 11
  actions:
  - {name: Hook, attack: melee, to_hit: 4, damage: 2d6+2 slashing}
  - name: Sickly Glare
    recharge: 5
    area: {cone: 15}
    do:
      save: con
      dc: 13
      damage: 3d6 poison
      half: true
      fail: {condition: poisoned, until: target_turn_end}
