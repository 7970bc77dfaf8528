features:
  - {id: ooze-split, name: Split, missing: dividing into two smaller oozes}

creatures:
  - name: Black Pudding
    size: large
    type: ooze
    cr: 4
    ac: 7
    hp: 68
    hit_dice: 8d10+24
    speed: {walk: 20, climb: 20}
    abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
    senses: {blindsight: 60}
    damage_immunities: [acid, cold, lightning, slashing]
    condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits:
      - amorphous
      - name: Corrosive Form
        triggers: {when: hit, if: melee, do: {damage: 1d8 acid}}
        missing: corroding weapons and ammunition
      - spider-climb
    actions:
      - {name: Dissolving Pseudopod, attack: melee, to_hit: 5, reach: 10, damage: 4d6+3 acid, missing: corroding armor}
    reactions:
      - ooze-split

  - name: Gelatinous Cube
    size: large
    type: ooze
    cr: 2
    ac: 6
    hp: 63
    hit_dice: 6d10+30
    speed: 15
    abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    senses: {blindsight: 60}
    damage_immunities: [acid]
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    traits:
      - {name: Ooze Cube, missing: 'entering the cube, being inside it and being pulled out'}
      - {name: Transparent, missing: going unnoticed until it moves}
    actions:
      - {name: Pseudopod, attack: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
      - {name: Engulf, missing: 'moving onto creatures and carrying them inside, and so all of its damage'}

  - name: Gray Ooze
    size: medium
    type: ooze
    cr: 1/2
    ac: 9
    hp: 22
    hit_dice: 3d8+9
    speed: {walk: 10, climb: 10}
    abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
    skills: {stealth: 2}
    senses: {blindsight: 60}
    resistances: [acid, cold, fire]
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits:
      - amorphous
      - {name: Corrosive Form, missing: corroding weapons and ammunition}
    actions:
      - {name: Pseudopod, attack: melee, to_hit: 3, reach: 5, damage: 2d8+1 acid, missing: corroding armor}

  - name: Ochre Jelly
    size: large
    type: ooze
    cr: 2
    ac: 8
    hp: 52
    hit_dice: 7d10+14
    speed: {walk: 20, climb: 20}
    abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
    senses: {blindsight: 60}
    resistances: [acid]
    damage_immunities: [lightning, slashing]
    condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits:
      - amorphous
      - spider-climb
    actions:
      - {name: Pseudopod, attack: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
    reactions:
      - ooze-split
