creatures:
  - name: Cloud Giant
    size: huge
    type: giant
    cr: 9
    ac: 14
    hp: 200
    hit_dice: 16d12+96
    speed: {walk: 40, fly: 20}
    hover: true
    initiative_bonus: 4
    abilities: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
    saves: {con: 10, wis: 7}
    skills: {insight: 7, perception: 11}
    spellcasting: {ability: cha, dc: 15}
    multiattack: {thunderous-mace or thundercloud: 1, thunderous-mace or thundercloud or fog-cloud: 1}
    actions:
      - {name: Thunderous Mace, attack: melee, to_hit: 12, reach: 10, damage: [3d8+8 bludgeoning, 2d6 thunder]}
      - name: Thundercloud
        attack: ranged
        not_a_weapon: true
        to_hit: 12
        range: 240
        damage: 3d6+8 thunder
        on_hit: {condition: incapacitated, until: target_turn_end}
      - name: Spellcasting
        without: m
        casts: [detect-magic, fog-cloud, light, {spell: control-weather, uses: 1}, {spell: gaseous-form, uses: 1},
                {spell: telekinesis, uses: 1}]
    bonus_actions:
      - {name: Misty Step, casts: misty-step}

  - name: Ettin
    size: large
    type: giant
    cr: 4
    ac: 12
    hp: 85
    hit_dice: 10d10+30
    speed: 40
    abilities: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
    skills: {perception: 4}
    senses: {darkvision: 60}
    condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
    multiattack: {battleaxe: 1, morningstar: 1}
    actions:
      - name: Battleaxe
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d8+5 slashing
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}
      - name: Morningstar
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d8+5 piercing
        on_hit: {effect: morningstar, until: target_turn_end, ends_on: attacks, modifiers: {disadvantage: attack}}

  - name: Fire Giant
    size: huge
    type: giant
    cr: 9
    ac: 18
    hp: 162
    hit_dice: 13d12+78
    speed: 30
    initiative_bonus: 3
    abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
    saves: {dex: 3, con: 10, cha: 5}
    skills: {athletics: 11, perception: 6}
    damage_immunities: [fire]
    multiattack: {flame-sword or hammer-throw: 2}
    actions:
      - {name: Flame Sword, attack: melee, to_hit: 11, reach: 10, damage: [4d6+7 slashing, 3d6 fire]}
      - name: Hammer Throw
        attack: ranged
        to_hit: 11
        range: [60, 240]
        damage: [3d10+7 bludgeoning, 1d8 fire]
        on_hit:
          - {push: 15, or_less: true}
          - {effect: hammer-throw, until: target_turn_end, ends_on: attacks, modifiers: {disadvantage: attack}}

  - name: Frost Giant
    size: huge
    type: giant
    cr: 8
    ac: 15
    hp: 149
    hit_dice: 13d12+65
    speed: 40
    initiative_bonus: 2
    abilities: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
    saves: {con: 8, wis: 3, cha: 4}
    skills: {athletics: 9, perception: 3}
    damage_immunities: [cold]
    multiattack: {frost-axe or great-bow: 2}
    actions:
      - {name: Frost Axe, attack: melee, to_hit: 9, reach: 10, damage: [2d12+6 slashing, 2d8 cold]}
      - name: Great Bow
        attack: ranged
        to_hit: 9
        range: [150, 600]
        damage: [2d10+6 piercing, 2d6 cold]
        on_hit: {effect: great-bow, until: target_turn_end, modifiers: {speed: -10}}
    bonus_actions:
      - name: War Cry
        recharge: 5
        target: any
        range: 1000 # the book sets no limit
        if: {any: [is_source, sees, {not: {has: [deafened, unconscious]}}]}
        do:
          - temp_hp: 2d10+5
          - {effect: war-cry, until: source_turn_start, modifiers: {advantage: attack}}

  - name: Hill Giant
    size: huge
    type: giant
    cr: 5
    ac: 13
    hp: 105
    hit_dice: 10d12+40
    speed: 40
    initiative_bonus: 2
    abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
    skills: {perception: 2}
    multiattack: {tree-club or trash-lob: 2}
    actions:
      - name: Tree Club
        attack: melee
        to_hit: 8
        reach: 10
        damage: 3d8+5 bludgeoning
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}
      - name: Trash Lob
        attack: ranged
        to_hit: 8
        range: [60, 240]
        damage: 2d10+5 bludgeoning
        on_hit: {condition: poisoned, until: target_turn_end}

  - name: Ogre
    size: large
    type: giant
    cr: 2
    ac: 11
    hp: 68
    hit_dice: 8d10+24
    speed: 40
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    senses: {darkvision: 60}
    actions:
      - {name: Greatclub, attack: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning}
      - {name: Javelin, attack: melee_or_ranged, to_hit: 6, reach: 5, range: [30, 120], damage: 2d6+4 piercing}

  - name: Stone Giant
    size: huge
    type: giant
    cr: 7
    ac: 17
    hp: 126
    hit_dice: 11d12+55
    speed: 40
    initiative_bonus: 5
    abilities: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
    saves: {dex: 5, con: 8, wis: 4}
    skills: {athletics: 12, perception: 4, stealth: 5}
    senses: {darkvision: 60}
    multiattack: {stone-club or boulder: 2}
    actions:
      - {name: Stone Club, attack: melee, to_hit: 9, reach: 15, damage: 3d10+6 bludgeoning}
      - name: Boulder
        attack: ranged
        to_hit: 9
        range: [60, 240]
        damage: 2d8+6 bludgeoning
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}
    reactions:
      - name: Deflect Missile
        recharge: 5
        when: taking_damage
        if: [ranged, {damage_type: [bludgeoning, piercing, slashing]}]
        do:
          - reduce_damage: 1d10+6
          # The effect is still there at the end of the attack only if no damage got through.
          - to: self
            do:
              effect: deflecting
              ends_on: [damaged, targeted]
              until: this_turn_ends
              actions:
                name: Redirect Force
                cost: free
                when: attacked
                range: 60
                sight: true
                do: {save: dex, dc: 17, damage: 1d10+6 force}

  - name: Storm Giant
    size: huge
    type: giant
    cr: 13
    ac: 16
    hp: 230
    hit_dice: 20d12+100
    speed: {walk: 50, fly: 25, swim: 50}
    hover: true
    initiative_bonus: 7
    abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 20, cha: 18}
    saves: {str: 14, con: 10, wis: 10, cha: 9}
    skills: {arcana: 8, athletics: 14, history: 8, perception: 10}
    senses: {darkvision: 120, truesight: 30}
    resistances: [cold]
    damage_immunities: [lightning, thunder]
    spellcasting: {ability: wis, dc: 18}
    traits:
      - amphibious
    multiattack: {storm-sword or thunderbolt: 2}
    actions:
      - {name: Storm Sword, attack: melee, to_hit: 14, reach: 10, damage: [4d6+9 slashing, 3d8 lightning]}
      - name: Thunderbolt
        attack: ranged
        not_a_weapon: true
        to_hit: 14
        range: 500
        damage: 2d12+9 lightning
        on_hit: {condition: [blinded, deafened], until: source_turn_start}
      - name: Lightning Storm
        recharge: 5
        area: {cylinder: 10, height: 40}
        range: 500
        sight: true
        do: {save: dex, dc: 18, damage: 10d10 lightning, half: true}
      - name: Spellcasting
        without: m
        casts: [detect-magic, light, {spell: control-weather, uses: 1}]

  - name: Troll
    size: large
    type: giant
    cr: 5
    ac: 15
    hp: 94
    hit_dice: 9d10+45
    speed: 30
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    skills: {perception: 5}
    senses: {darkvision: 60}
    traits:
      - name: Loathsome Limbs
        uses: 4
        triggers:
          when: turn_end
          whose: anyone
          if: {self: [bloodied, {under: slashed}, {at_least: [{of: count, in: slashed}, 15]}]}
          do:
            to: self
            do:
              - end_effect: slashed
              - summon: troll-limb
              - {effect: maimed, stacks: true, count: 1, ends_on: healed, on_end: {exhaust: {of: count, times: -1}}}
              - exhaust: 1
      - name: Regeneration
        modifiers: {rule: lingers}
        triggers:
          - &seared {when: damaged, if: {damage_type: [acid, fire]}, do: {to: self, do: {effect: seared}}}
          - when: turn_start
            do:
              - {if: {under: seared}, then: {end_effect: seared}, else: {heal: 15}}
              - {if: {hp_at_most: 0}, then: kill}
          # The tally for Loathsome Limbs, where each trigger would spend a use.
          - when: damaged
            if: {damage_type: slashing}
            do:
              to: self
              do:
                effect: slashed
                stacks: true
                count: {of: damage, type: slashing}
                triggers: {when: turn_start, whose: anyone, do: end}
        ruling: &at_zero it is Unconscious at 0 Hit Points, and what kills outright still kills it
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 10, damage: 2d6+4 slashing}
    bonus_actions:
      - {name: Charge, do: {move: {of: speed, over: 2}, toward_enemy: true}}

  - name: Troll Limb
    size: small
    type: giant
    tags: no-language
    cr: 1/2
    ac: 13
    hp: 14
    hit_dice: 4d6
    speed: 20
    abilities: {str: 18, dex: 12, con: 10, int: 1, wis: 9, cha: 1}
    senses: {darkvision: 60}
    traits:
      - name: Regeneration
        modifiers: {rule: lingers}
        triggers:
          - *seared
          - when: turn_start
            do:
              - {if: {under: seared}, then: {end_effect: seared}, else: {heal: 5}}
              - {if: {hp_at_most: 0}, then: kill}
        ruling: *at_zero
      - {name: Troll Spawn, support: no_combat_effect}
    actions:
      - {name: Rend, attack: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}
