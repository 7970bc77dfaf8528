creatures:
  - name: Swarm of Bats
    size: large
    type: beast
    cr: 1/4
    ac: 12
    hp: 11
    hit_dice: 2d10
    speed: {walk: 5, fly: 30}
    abilities: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
    senses: {blindsight: 60}
    resistances: [bludgeoning, piercing, slashing]
    condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits:
      - swarm
    actions:
      - name: Bites
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d4 piercing
        on_hit: {if: {self: {not: bloodied}}, then: {damage: 1d4 piercing}}

  - name: Swarm of Insects
    size: medium
    type: beast
    cr: 1/2
    ac: 11
    hp: 19
    hit_dice: 3d8+6
    speed: 20
    abilities: {str: 3, dex: 13, con: 14, int: 1, wis: 7, cha: 1}
    senses: {blindsight: 30}
    resistances: [bludgeoning, piercing, slashing]
    condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits:
      - like: spider-climb
        requires: {not: {has_speed: fly}}
        modifiers: [{gains_speed: climb, feet: 20}, {rule: climbs_ceilings}]
        ruling: 'The swarm climbs. For one that flies instead, give the member `speed: {fly: 20}`.'
      - swarm
    actions:
      - name: Bites
        attack: melee
        to_hit: 3
        reach: 5
        damage: 1d4+1 poison
        on_hit: {if: {self: {not: bloodied}}, then: {damage: 1d4 poison}}

  - name: Swarm of Piranhas
    formerly: swarm-of-quippers
    size: medium
    type: beast
    cr: 1
    ac: 13
    hp: 28
    hit_dice: 8d8-8
    speed: {walk: 5, swim: 40}
    abilities: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    senses: {darkvision: 60}
    resistances: [bludgeoning, piercing, slashing]
    condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits:
      - swarm
      - gills
    actions:
      - name: Bites
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d4+3 piercing
        advantage_if: wounded
        on_hit: {if: {self: {not: bloodied}}, then: {damage: 1d4 piercing}}

  - name: Swarm of Rats
    size: medium
    type: beast
    cr: 1/4
    ac: 10
    hp: 14
    hit_dice: 4d8-4
    speed: {walk: 30, climb: 30}
    abilities: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
    saves: {dex: 2}
    senses: {darkvision: 30}
    resistances: [bludgeoning, piercing, slashing]
    condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits:
      - swarm
    actions:
      - name: Bites
        attack: melee
        to_hit: 2
        reach: 5
        damage: 1d4 piercing
        on_hit: {if: {self: {not: bloodied}}, then: {damage: 1d4 piercing}}

  - name: Swarm of Ravens
    size: medium
    type: beast
    cr: 1/4
    ac: 12
    hp: 11
    hit_dice: 2d8+2
    speed: {walk: 10, fly: 50}
    abilities: {str: 6, dex: 14, con: 12, int: 5, wis: 12, cha: 6}
    skills: {perception: 5}
    resistances: [bludgeoning, piercing, slashing]
    condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits:
      - swarm
    actions:
      - name: Beaks
        attack: melee
        to_hit: 4
        reach: 5
        damage: 0 piercing
        # Water hinders an attack unless its own `damage` is Piercing, hence the 0.
        on_hit: {if: {self: bloodied}, then: {damage: 1d4 piercing}, else: {damage: 1d6+2 piercing}}
      - name: Cacophony
        recharge: 6
        target: other
        do:
          save: wis
          dc: 10
          fail: {condition: deafened, until: source_turn_start, modifiers: {disadvantage: [attack, check]}}

  - name: Swarm of Venomous Snakes
    formerly: swarm-of-poisonous-snakes
    size: medium
    type: beast
    cr: 2
    ac: 14
    hp: 36
    hit_dice: 8d8
    speed: {walk: 30, swim: 30}
    abilities: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
    senses: {blindsight: 10}
    resistances: [bludgeoning, piercing, slashing]
    condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits:
      - swarm
    actions:
      - name: Bites
        attack: melee
        to_hit: 6
        reach: 5
        damage: 3d6 poison
        on_hit: {if: {self: bloodied}, then: {damage: 1d4+4 piercing}, else: {damage: 1d8+4 piercing}}
