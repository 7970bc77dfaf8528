features:
  - id: metallic-pounce
    name: Pounce
    do: [{move: {of: speed, over: 2}}, {use: rend}]

creatures:
  - name: Adult Brass Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 13
    ac: 18
    hp: 172
    hit_dice: 15d12+75
    speed: {walk: 40, fly: 80, burrow: 30}
    initiative_bonus: 10
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
    saves: {dex: 5, wis: 6}
    skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or sleep-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d10+6 slashing, 1d8 fire]}
      - name: Fire Breath
        recharge: 5
        area: {line: 60, width: 5}
        do: {save: dex, dc: 18, damage: 10d8 fire, half: true}
      - name: Sleep Breath
        area: {cone: 60}
        do:
          save: con
          dc: 18
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: unconscious, rounds: 100, ends_on: damaged, escape: 0, helpers_only: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Blazing Light, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}
      - name: Scorching Sands
        once_a_round: true
        range: 120
        sight: true
        do:
          save: dex
          dc: 16
          damage: 6d8 fire
          fail: {effect: scorching-sands, until: target_turn_end, modifiers: {rule: speed_halved}}

  - name: Adult Bronze Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 15
    ac: 18
    hp: 212
    hit_dice: 17d12+102
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 10
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
    saves: {dex: 5, wis: 7}
    skills: {insight: 7, perception: 12, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [lightning]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or repulsion-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 12, reach: 10, damage: [2d8+7 slashing, 1d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 90, width: 5}
        do: {save: dex, dc: 19, damage: 10d10 lightning, half: true}
      - name: Repulsion Breath
        area: {cone: 30}
        do: {save: str, dc: 19, fail: [{push: 60}, {condition: prone}]}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Guiding Light, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}
      - name: Thunderclap
        area: {sphere: 20}
        range: 90
        sight: true
        do: {save: con, dc: 17, damage: 3d6 thunder, fail: {condition: deafened, until: target_turn_end}}

  - name: Adult Copper Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 14
    ac: 18
    hp: 184
    hit_dice: 16d12+80
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 11
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
    saves: {dex: 6, wis: 7}
    skills: {deception: 9, perception: 12, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [acid]
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or slowing-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 11, reach: 10, damage: [2d10+6 slashing, 1d8 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 60, width: 5}
        do: {save: dex, dc: 18, damage: 12d8 acid, half: true}
      - name: Slowing Breath
        area: {cone: 60}
        do:
          save: con
          dc: 18
          fail:
            effect: slowing-breath
            until: target_turn_end
            modifiers: [{rule: no_reactions}, {rule: speed_halved}, {rule: action_or_bonus}]
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - name: Giggling Magic
        once_a_round: true
        range: 90
        sight: true
        do:
          save: cha
          dc: 17
          damage: 7d6 psychic
          fail: {effect: giggling-magic, until: target_turn_end, modifiers: {bonus: -1d6, to: [attack, check]}}
      - {name: Mind Jolt, once_a_round: true, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}

  - name: Adult Gold Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 17
    ac: 19
    hp: 243
    hit_dice: 18d12+126
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 14
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
    saves: {dex: 8, wis: 8}
    skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or weakening-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 14, reach: 10, damage: [2d8+8 slashing, 1d8 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 60}
        do: {save: dex, dc: 21, damage: 12d10 fire, half: true}
      - {name: Spellcasting, missing: spells are not run}
      - name: Weakening Breath
        area: {cone: 60}
        if: {not: {under: weakening-breath}}
        do:
          save: str
          dc: 21
          fail:
            effect: weakening-breath
            repeat_save: turn_end
            rounds: 10
            modifiers:
              - {disadvantage: [save, check], if: {ability: str}}
              - {bonus: -1d6, to: damage}
        missing: Disadvantage on attack rolls that use Strength
    legendary_uses: 3
    legendary_actions:
      - name: Banish
        once_a_round: true
        range: 120
        sight: true
        do: {save: cha, dc: 21, damage: 3d6 force}
        missing: sending the target away Incapacitated, and placing it on its return
      - {name: Guiding Light, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}

  - name: Adult Silver Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 16
    ac: 19
    hp: 216
    hit_dice: 16d12+112
    speed: {walk: 40, fly: 80}
    initiative_bonus: 10
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 22}
    saves: {dex: 5, wis: 6}
    skills: {history: 8, perception: 11, stealth: 5}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [cold]
    traits:
      - {like: legendary-resistance, uses: 3}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or paralyzing-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 13, reach: 10, damage: [2d8+8 slashing, 1d8 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 60}
        do: {save: con, dc: 20, damage: 12d8 cold, half: true}
      - name: Paralyzing Breath
        area: {cone: 60}
        do:
          save: con
          dc: 20
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: paralyzed, repeat_save: turn_end, rounds: 10}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Chill, once_a_round: true, missing: spells are not run}
      - name: Cold Gale
        once_a_round: true
        area: {line: 60, width: 10}
        do: {save: dex, dc: 19, damage: 4d6 cold, half: true, fail: {push: 30}}
      - {like: metallic-pounce, name: Pounce}

  - name: Ancient Brass Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 20
    ac: 20
    hp: 332
    hit_dice: 19d20+133
    speed: {walk: 40, fly: 80, burrow: 40}
    initiative_bonus: 12
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 22}
    saves: {dex: 6, wis: 8}
    skills: {history: 9, perception: 14, persuasion: 12, stealth: 6}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or sleep-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 14, reach: 15, damage: [2d10+8 slashing, 2d6 fire]}
      - name: Fire Breath
        recharge: 5
        area: {line: 90, width: 5}
        do: {save: dex, dc: 21, damage: 13d8 fire, half: true}
      - name: Sleep Breath
        area: {cone: 90}
        do:
          save: con
          dc: 21
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: unconscious, rounds: 100, ends_on: damaged, escape: 0, helpers_only: true}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Blazing Light, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}
      - name: Scorching Sands
        once_a_round: true
        range: 120
        sight: true
        do:
          save: dex
          dc: 20
          damage: 8d8 fire
          fail: {effect: scorching-sands, until: target_turn_end, modifiers: {rule: speed_halved}}

  - name: Ancient Bronze Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 22
    ac: 22
    hp: 444
    hit_dice: 24d20+192
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 14
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
    saves: {dex: 7, wis: 10}
    skills: {insight: 10, perception: 17, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [lightning]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or repulsion-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 16, reach: 15, damage: [2d8+9 slashing, 2d8 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 120, width: 10}
        do: {save: dex, dc: 23, damage: 15d10 lightning, half: true}
      - name: Repulsion Breath
        area: {cone: 30}
        do: {save: str, dc: 23, fail: [{push: 60}, {condition: prone}]}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Guiding Light, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}
      - name: Thunderclap
        area: {sphere: 20}
        range: 120
        sight: true
        do: {save: con, dc: 22, damage: 3d8 thunder, fail: {condition: deafened, until: target_turn_end}}

  - name: Ancient Copper Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 21
    ac: 21
    hp: 367
    hit_dice: 21d20+147
    speed: {walk: 40, fly: 80, climb: 40}
    initiative_bonus: 15
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
    saves: {dex: 8, wis: 10}
    skills: {deception: 13, perception: 17, stealth: 8}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [acid]
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or slowing-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 15, reach: 15, damage: [2d10+8 slashing, 2d8 acid]}
      - name: Acid Breath
        recharge: 5
        area: {line: 90, width: 10}
        do: {save: dex, dc: 22, damage: 14d8 acid, half: true}
      - name: Slowing Breath
        area: {cone: 90}
        do:
          save: con
          dc: 22
          fail:
            effect: slowing-breath
            until: target_turn_end
            modifiers: [{rule: no_reactions}, {rule: speed_halved}, {rule: action_or_bonus}]
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - name: Giggling Magic
        once_a_round: true
        range: 120
        sight: true
        do:
          save: cha
          dc: 21
          damage: 9d6 psychic
          fail: {effect: giggling-magic, until: target_turn_end, modifiers: {bonus: -1d8, to: [attack, check]}}
      - {name: Mind Jolt, once_a_round: true, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}

  - name: Ancient Gold Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 24
    ac: 22
    hp: 546
    hit_dice: 28d20+252
    speed: {walk: 40, fly: 80, swim: 40}
    initiative_bonus: 16
    abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
    saves: {dex: 9, wis: 10}
    skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [fire]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or weakening-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 2d8 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 90}
        do: {save: dex, dc: 24, damage: 13d10 fire, half: true}
      - {name: Spellcasting, missing: spells are not run}
      - name: Weakening Breath
        area: {cone: 90}
        if: {not: {under: weakening-breath}}
        do:
          save: str
          dc: 24
          fail:
            effect: weakening-breath
            repeat_save: turn_end
            rounds: 10
            modifiers:
              - {disadvantage: [save, check], if: {ability: str}}
              - {bonus: -1d10, to: damage}
        missing: Disadvantage on attack rolls that use Strength
    legendary_uses: 3
    legendary_actions:
      - name: Banish
        once_a_round: true
        range: 120
        sight: true
        do: {save: cha, dc: 24, damage: 7d6 force}
        missing: sending the target away Incapacitated, and placing it on its return
      - {name: Guiding Light, missing: spells are not run}
      - {like: metallic-pounce, name: Pounce}

  - name: Ancient Silver Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 23
    ac: 22
    hp: 468
    hit_dice: 24d20+216
    speed: {walk: 40, fly: 80}
    initiative_bonus: 14
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 26}
    saves: {dex: 7, wis: 9}
    skills: {history: 11, perception: 16, stealth: 7}
    senses: {blindsight: 60, darkvision: 120}
    damage_immunities: [cold]
    traits:
      - {like: legendary-resistance, uses: 4}
    actions:
      - {name: Multiattack, attacks: {rend: 2, rend or paralyzing-breath: 1}, missing: a spell in place of an attack}
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 2d8 cold]}
      - name: Cold Breath
        recharge: 5
        area: {cone: 90}
        do: {save: con, dc: 24, damage: 15d8 cold, half: true}
      - name: Paralyzing Breath
        area: {cone: 90}
        do:
          save: con
          dc: 24
          fail:
            condition: incapacitated
            repeat_save: turn_end
            repeat_fail: {condition: paralyzed, repeat_save: turn_end, rounds: 10}
      - {name: Spellcasting, missing: spells are not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Chill, once_a_round: true, missing: spells are not run}
      - name: Cold Gale
        once_a_round: true
        area: {line: 60, width: 10}
        do: {save: dex, dc: 23, damage: 4d6 cold, half: true, fail: {push: 30}}
      - {like: metallic-pounce, name: Pounce}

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
        do: {save: str, dc: 12, fail: [{push: 30}, {condition: prone}]}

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
              - {disadvantage: [save, check], if: {ability: str}}
              - {bonus: -1d4, to: damage}
        missing: Disadvantage on attack rolls that use Strength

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
        do: {save: str, dc: 15, fail: [{push: 40}, {condition: prone}]}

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
              - {disadvantage: [save, check], if: {ability: str}}
              - {bonus: -1d6, to: damage}
        missing: Disadvantage on attack rolls that use Strength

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
