creatures:
  - name: Brass Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 1
    ac: 15
    hp: 22
    hit_dice: 4d8+4
    speed: {walk: 30, fly: 60, burrow: 15}
    initiative_bonus: 2
    abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [fire]
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
      - name: Fire Breath
        recharge: 5
        area: {line: 20, width: 5}
        do: {save: dex, dc: 11, damage: 4d6 fire, half: true}
      - name: Sleep Breath
        area: {cone: 15}
        do:
          save: con
          dc: 11
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: unconscious, rounds: 10, ends_on: damaged, escape: 0, helpers_only: true}

  - name: Bronze Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 2
    ac: 15
    hp: 39
    hit_dice: 6d8+12
    speed: {walk: 30, fly: 60, swim: 30}
    initiative_bonus: 2
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [lightning]
    traits:
      - amphibious
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: 1d10+3 slashing}
      - name: Lightning Breath
        recharge: 5
        area: {line: 40, width: 5}
        do: {save: dex, dc: 12, damage: 3d10 lightning, half: true}
      - name: Repulsion Breath
        area: {cone: 30}
        do: {save: str, dc: 12, fail: [{push: 30, or_less: true}, {condition: prone}]}

  - name: Copper Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 1
    ac: 16
    hp: 22
    hit_dice: 4d8+4
    speed: {walk: 30, fly: 60, climb: 30}
    initiative_bonus: 3
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: 3, wis: 2}
    skills: {perception: 4, stealth: 3}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [acid]
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
      - name: Acid Breath
        recharge: 5
        area: {line: 20, width: 5}
        do: {save: dex, dc: 11, damage: 4d8 acid, half: true}
      - name: Slowing Breath
        area: {cone: 15}
        do:
          save: con
          dc: 11
          fail:
            effect: slowing-breath
            until: target_turn_end
            modifiers: [{rule: no_reactions}, {rule: speed_halved}, {rule: action_or_bonus}]

  - name: Gold Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 3
    ac: 17
    hp: 60
    hit_dice: 8d8+24
    speed: {walk: 30, fly: 60, swim: 30}
    initiative_bonus: 4
    abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
    saves: {dex: 4, wis: 2}
    skills: {perception: 4, stealth: 4}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [fire]
    traits:
      - amphibious
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: 1d10+4 slashing}
      - name: Fire Breath
        recharge: 5
        area: {cone: 15}
        do: {save: dex, dc: 13, damage: 4d10 fire, half: true}
      - name: Weakening Breath
        area: {cone: 15}
        if: {not: {under: weakening-breath}}
        do:
          save: str
          dc: 13
          fail:
            effect: weakening-breath
            repeat_save: turn_end
            rounds: 10
            modifiers:
              - {disadvantage: [attack, save, check], if: {ability: str}}
              - {bonus: -1d4, to: damage}

  - name: Silver Dragon Wyrmling
    size: medium
    type: dragon
    tags: [metallic]
    cr: 2
    ac: 17
    hp: 45
    hit_dice: 6d8+18
    speed: {walk: 30, fly: 60}
    initiative_bonus: 2
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 2, wis: 2}
    skills: {perception: 4, stealth: 2}
    senses: {blindsight: 10, darkvision: 60}
    damage_immunities: [cold]
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: 1d10+4 piercing}
      - name: Cold Breath
        recharge: 5
        area: {cone: 15}
        do: {save: con, dc: 13, damage: 4d8 cold, half: true}
      - name: Paralyzing Breath
        area: {cone: 15}
        do:
          save: con
          dc: 13
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: paralyzed, repeat_save: turn_end, rounds: 10}

  - name: Young Brass Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 6
    ac: 17
    hp: 110
    hit_dice: 13d10+39
    speed: {walk: 40, fly: 80, burrow: 20}
    initiative_bonus: 3
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: 3, wis: 3}
    skills: {perception: 6, persuasion: 5, stealth: 3}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [fire]
    multiattack: [{rend: 3}, {rend: 1, sleep-breath: 1}]
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
      - name: Fire Breath
        recharge: 5
        area: {line: 40, width: 5}
        do: {save: dex, dc: 14, damage: 11d6 fire, half: true}
      - name: Sleep Breath
        area: {cone: 30}
        do:
          save: con
          dc: 14
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: unconscious, rounds: 10, ends_on: damaged, escape: 0, helpers_only: true}

  - name: Young Bronze Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 8
    ac: 17
    hp: 142
    hit_dice: 15d10+60
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 3
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: 3, wis: 4}
    skills: {insight: 4, perception: 7, stealth: 3}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [lightning]
    traits:
      - amphibious
    multiattack: {rend: 2, rend or repulsion-breath: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 8, reach: 10, damage: 2d10+5 slashing}
      - name: Lightning Breath
        recharge: 5
        area: {line: 60, width: 5}
        do: {save: dex, dc: 15, damage: 9d10 lightning, half: true}
      - name: Repulsion Breath
        area: {cone: 30}
        do: {save: str, dc: 15, fail: [{push: 40, or_less: true}, {condition: prone}]}

  - name: Young Copper Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 7
    ac: 17
    hp: 119
    hit_dice: 14d10+42
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 4
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: 4, wis: 4}
    skills: {deception: 5, perception: 7, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [acid]
    multiattack: {rend: 2, rend or slowing-breath: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
      - name: Acid Breath
        recharge: 5
        area: {line: 40, width: 5}
        do: {save: dex, dc: 14, damage: 9d8 acid, half: true}
      - name: Slowing Breath
        area: {cone: 30}
        do:
          save: con
          dc: 14
          fail:
            effect: slowing-breath
            until: target_turn_end
            modifiers: [{rule: no_reactions}, {rule: speed_halved}, {rule: action_or_bonus}]

  - name: Young Gold Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 10
    ac: 18
    hp: 178
    hit_dice: 17d10+85
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 6
    abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
    saves: {dex: 6, wis: 5}
    skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - amphibious
    multiattack: {rend: 2, rend or weakening-breath: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: 2d10+6 slashing}
      - name: Fire Breath
        recharge: 5
        area: {cone: 30}
        do: {save: dex, dc: 17, damage: 10d10 fire, half: true}
      - name: Weakening Breath
        area: {cone: 30}
        if: {not: {under: weakening-breath}}
        do:
          save: str
          dc: 17
          fail:
            effect: weakening-breath
            repeat_save: turn_end
            rounds: 10
            modifiers:
              - {disadvantage: [attack, save, check], if: {ability: str}}
              - {bonus: -1d6, to: damage}

  - name: Young Silver Dragon
    size: large
    type: dragon
    tags: [metallic]
    cr: 9
    ac: 18
    hp: 168
    hit_dice: 16d10+80
    speed: {walk: 40, fly: 80}
    initiative_bonus: 4
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: 4, wis: 4}
    skills: {history: 6, perception: 8, stealth: 4}
    senses: {blindsight: 30, darkvision: 120}
    damage_immunities: [cold]
    multiattack: {rend: 2, rend or paralyzing-breath: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: 2d8+6 slashing}
      - name: Cold Breath
        recharge: 5
        area: {cone: 30}
        do: {save: con, dc: 17, damage: 11d8 cold, half: true}
      - name: Paralyzing Breath
        area: {cone: 30}
        do:
          save: con
          dc: 17
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: paralyzed, repeat_save: turn_end, rounds: 10}
