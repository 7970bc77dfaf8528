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
    lair_xp: 11500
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
    spellcasting: {ability: cha, dc: 16}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or sleep-breath or scorching-ray: 1}
    actions:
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
      - name: Spellcasting
        without: m
        casts:
          - detect-magic
          - minor-illusion
          - scorching-ray
          - &change_shape
            spell: shapechange
            concentration: false
            form: {type: [beast, humanoid], cr: self}
            do:
              effect: shapechange
              become: form
              modifiers: [{rule: keeps_mind}, {rule: keeps_spells}, {rule: keeps_proficiencies}]
              actions: {name: Dismiss Shapechange, cost: free, requires: {not: {has: incapacitated}}, do: end}
          - speak-with-animals
          - {spell: detect-thoughts, uses: 1}
          - {spell: control-weather, uses: 1}
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Blazing Light, without: m, casts: scorching-ray}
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
    lair_xp: 15000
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
    spellcasting: {ability: cha, dc: 17, to_hit: 10}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or repulsion-breath or guiding-bolt: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 12, reach: 10, damage: [2d8+7 slashing, 1d10 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 90, width: 5}
        do: {save: dex, dc: 19, damage: 10d10 lightning, half: true}
      - name: Repulsion Breath
        area: {cone: 30}
        do: {save: str, dc: 19, fail: [{push: 60, or_less: true}, {condition: prone}]}
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: guiding-bolt, slot: 2}, *change_shape, speak-with-animals, thaumaturgy,
                {spell: detect-thoughts, uses: 1}, {spell: water-breathing, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Guiding Light, without: m, casts: {spell: guiding-bolt, slot: 2}}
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
    lair_xp: 13000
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
    spellcasting: {ability: cha, dc: 17}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or slowing-breath or mind-spike: 1}
    actions:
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
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: mind-spike, slot: 4}, minor-illusion, *change_shape,
                {spell: greater-restoration, uses: 1}, {spell: major-image, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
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
      - {name: Mind Jolt, once_a_round: true, without: m, casts: {spell: mind-spike, slot: 4}}
      - {like: metallic-pounce, name: Pounce}

  - name: Adult Gold Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 17
    lair_xp: 20000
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
    spellcasting: {ability: cha, dc: 21, to_hit: 13}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or weakening-breath or guiding-bolt: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 14, reach: 10, damage: [2d8+8 slashing, 1d8 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 60}
        do: {save: dex, dc: 21, damage: 12d10 fire, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: guiding-bolt, slot: 2}, *change_shape, {spell: flame-strike, uses: 1},
                {spell: zone-of-truth, uses: 1}]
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
              - {disadvantage: [attack, save, check], if: {ability: str}}
              - {bonus: -1d6, to: damage}
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Banish
        once_a_round: true
        range: 120
        sight: true
        do:
          save: cha
          dc: 21
          damage: 3d6 force
          fail: &banished
            # `ends_on` comes after the dragon's choice; `until` serves if the dragon is dead.
            - effect: in-demiplane
              condition: incapacitated
              modifiers: {rule: away}
              ends_on: source_turn_start
              until: source_turn_end
            - to: self
              do:
                effect: banishing
                until: source_turn_end
                actions:
                  name: Place Banished
                  cost: free
                  when: turn_start
                  target: point
                  range: 120
                  do: {each_under: in-demiplane, do: send}
      - {name: Guiding Light, without: m, casts: {spell: guiding-bolt, slot: 2}}
      - {like: metallic-pounce, name: Pounce}

  - name: Adult Silver Dragon
    size: huge
    type: dragon
    tags: [metallic]
    cr: 16
    lair_xp: 18000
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
    spellcasting: {ability: cha, dc: 19, to_hit: 11}
    traits:
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
    multiattack: {rend: 2, rend or paralyzing-breath or ice-knife: 1}
    actions:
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
      - name: Spellcasting
        without: m
        casts: [detect-magic, hold-monster, ice-knife, *change_shape, {spell: ice-storm, slot: 5, uses: 1},
                {spell: zone-of-truth, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Chill, once_a_round: true, without: m, casts: hold-monster}
      - name: Cold Gale
        once_a_round: true
        area: {line: 60, width: 10}
        do: {save: dex, dc: 19, damage: 4d6 cold, half: true, fail: {push: 30, or_less: true}}
      - {like: metallic-pounce, name: Pounce}

  - name: Ancient Brass Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 20
    lair_xp: 33000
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
    spellcasting: {ability: cha, dc: 20}
    traits:
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or sleep-breath or scorching-ray: 1}
    actions:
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
      - name: Spellcasting
        without: m
        casts: [detect-magic, minor-illusion, {spell: scorching-ray, slot: 3}, *change_shape, speak-with-animals,
                {spell: control-weather, uses: 1}, {spell: detect-thoughts, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Blazing Light, without: m, casts: {spell: scorching-ray, slot: 3}}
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
    lair_xp: 50000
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
    spellcasting: {ability: cha, dc: 22, to_hit: 14}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or repulsion-breath or guiding-bolt: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 16, reach: 15, damage: [2d8+9 slashing, 2d8 lightning]}
      - name: Lightning Breath
        recharge: 5
        area: {line: 120, width: 10}
        do: {save: dex, dc: 23, damage: 15d10 lightning, half: true}
      - name: Repulsion Breath
        area: {cone: 30}
        do: {save: str, dc: 23, fail: [{push: 60, or_less: true}, {condition: prone}]}
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: guiding-bolt, slot: 2}, *change_shape, speak-with-animals, thaumaturgy,
                {spell: detect-thoughts, uses: 1}, {spell: control-water, uses: 1}, {spell: scrying, uses: 1},
                {spell: water-breathing, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Guiding Light, without: m, casts: {spell: guiding-bolt, slot: 2}}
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
    lair_xp: 41000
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
    spellcasting: {ability: cha, dc: 21}
    traits:
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or slowing-breath or mind-spike: 1}
    actions:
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
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: mind-spike, slot: 5}, minor-illusion, *change_shape,
                {spell: greater-restoration, uses: 1}, {spell: major-image, uses: 1}, {spell: project-image, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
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
      - {name: Mind Jolt, once_a_round: true, without: m, casts: {spell: mind-spike, slot: 5}}
      - {like: metallic-pounce, name: Pounce}

  - name: Ancient Gold Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 24
    lair_xp: 75000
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
    spellcasting: {ability: cha, dc: 24, to_hit: 16}
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or weakening-breath or guiding-bolt: 1}
    actions:
      - {name: Rend, attack: melee, to_hit: 17, reach: 15, damage: [2d8+10 slashing, 2d8 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 90}
        do: {save: dex, dc: 24, damage: 13d10 fire, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, {spell: guiding-bolt, slot: 4}, *change_shape, {spell: flame-strike, slot: 6, uses: 1},
                {spell: word-of-recall, uses: 1}, {spell: zone-of-truth, uses: 1}]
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
              - {disadvantage: [attack, save, check], if: {ability: str}}
              - {bonus: -1d10, to: damage}
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - name: Banish
        once_a_round: true
        range: 120
        sight: true
        do: {save: cha, dc: 24, damage: 7d6 force, fail: *banished}
      - {name: Guiding Light, without: m, casts: {spell: guiding-bolt, slot: 4}}
      - {like: metallic-pounce, name: Pounce}

  - name: Ancient Silver Dragon
    size: gargantuan
    type: dragon
    tags: [metallic]
    cr: 23
    lair_xp: 62000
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
    spellcasting: {ability: cha, dc: 23, to_hit: 15}
    traits:
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
    multiattack: {rend: 2, rend or paralyzing-breath or ice-knife: 1}
    actions:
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
      - name: Spellcasting
        without: m
        casts: [detect-magic, hold-monster, {spell: ice-knife, slot: 2}, *change_shape,
                {spell: control-weather, uses: 1}, {spell: ice-storm, slot: 7, uses: 1}, {spell: teleport, uses: 1},
                {spell: zone-of-truth, uses: 1}]
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Chill, once_a_round: true, without: m, casts: hold-monster}
      - name: Cold Gale
        once_a_round: true
        area: {line: 60, width: 10}
        do: {save: dex, dc: 23, damage: 4d6 cold, half: true, fail: {push: 30, or_less: true}}
      - {like: metallic-pounce, name: Pounce}
