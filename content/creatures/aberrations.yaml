creatures:
  - name: Aboleth
    size: large
    type: aberration
    cr: 10
    lair_xp: 7200
    ac: 17
    hp: 150
    hit_dice: 20d10+40
    speed: {walk: 10, swim: 40}
    initiative_bonus: 7
    abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
    saves: {dex: 3, con: 6, int: 8, wis: 6}
    skills: {history: 12, perception: 10}
    senses: {darkvision: 120}
    traits:
      - amphibious
      - {name: Eldritch Restoration, support: no_combat_effect}
      - {like: legendary-resistance, uses: 3, lair_uses: 4}
      - name: Mucus Cloud
        requires: underwater
        triggers:
          when: turn_end
          do:
            each: {emanation: 5}
            do:
              save: con
              dc: 14
              fail:
                effect: mucus-curse
                tags: curse
                modifiers: [{rule: breathes_water}, {rule: no_healing, if: {self: {not: underwater}}}]
                triggers:
                  when: turn_end
                  do:
                    - {if: underwater, then: {count: {of: count, times: -1}}, else: {count: 1}}
                    - {if: {at_least: [count, 100]}, then: [{damage: 1d12 acid}, {count: -100}]}
      - {name: Probing Telepathy, support: no_combat_effect}
    multiattack: {tentacle: 2, consume-memories or dominate-mind: 1}
    actions:
      - name: Tentacle
        attack: melee
        to_hit: 9
        reach: 15
        damage: 2d6+5 bludgeoning
        limbs: 4
        on_hit: {if: {size_at_most: large}, then: {grapple: 14}}
      - name: Consume Memories
        range: 30
        if: {any: [held, {given: charmed}]}
        do: &consume {save: int, dc: 16, damage: 3d6 psychic, half: true}
      - name: Dominate Mind
        uses: 2
        range: 30
        sight: true
        do:
          save: wis
          dc: 16
          fail:
            condition: charmed
            while: {source: [alive, {within: 10000}]} # `within` fails across planes
            repeat_save: damaged
            defeats: true
            modifiers: {rule: obeys_source, if: {source: {within: 60}}}
        ruling: A thrall counts as beaten when the end of the fight is tested.
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Lash, do: {use: tentacle}}
      - name: Psychic Drain
        range: 30
        if: {any: [held, {given: charmed}]}
        do: [*consume, {to: self, do: {heal: 1d10}}]

  - name: Chuul
    size: large
    type: aberration
    cr: 4
    ac: 16
    hp: 76
    hit_dice: 9d10+27
    speed: {walk: 30, swim: 30}
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
    skills: {perception: 4}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - amphibious
      - {name: Sense Magic, support: no_combat_effect}
    multiattack: {pincer: 2, paralyzing-tentacles: 1}
    actions:
      - name: Pincer
        attack: melee
        to_hit: 6
        reach: 10
        damage: 1d10+4 bludgeoning
        limbs: 2
        on_hit: {if: {size_at_most: large}, then: {grapple: 14}}
      - name: Paralyzing Tentacles
        range: 10
        if: held
        do: {save: con, dc: 13, fail: {condition: poisoned, also: paralyzed, repeat_save: turn_end, rounds: 10}}

  - name: Cloaker
    size: large
    type: aberration
    cr: 8
    ac: 14
    hp: 91
    hit_dice: 14d10+14
    speed: {walk: 10, fly: 40}
    initiative_bonus: 5
    abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 14, cha: 7}
    skills: {stealth: 5}
    senses: {darkvision: 120}
    condition_immunities: [frightened]
    spellcasting: {ability: wis}
    traits:
      - name: Light Sensitivity
        modifiers: {disadvantage: attack, if: {self: {in_light: bright}}}
        # This belongs to Phantasms, but a feature with no use left hears nothing.
        triggers: {when: [turn_start, turn_end], if: {in_light: bright}, do: {end_effect: mirror-image}}
    multiattack: {attach: 1, tail: 2}
    actions:
      - name: Attach
        attack: melee
        to_hit: 6
        reach: 5
        damage: 3d6+3 piercing
        if: {any: [{put_under: cloaked}, {self: {not: {under: clinging}}}]}
        on_hit:
          if: [alive, {size_at_most: large}]
          then:
            - effect: cloaked
              also: blinded
              clings: true
              while: &holds_on {source: [{under: clinging}, {within: 5}]}
              escape: 14
              escape_with: athletics
              helpers: true
            - to: self
              do:
                effect: clinging
                while: {anyone: {put_under: cloaked}}
                modifiers: {rule: no_moving}
                actions: {like: detach, cost: free}
                triggers:
                  when: taking_damage
                  do:
                    - halve_damage
                    - if: {at_least: [damage, 2]}
                      then: {each_under: cloaked, do: {damage: {of: damage, over: 2, type: same}}}
        ruling: The target's share has the first type of the damage.
      - {name: Tail, attack: melee, to_hit: 6, reach: 10, damage: 1d10+3 slashing}
    bonus_actions:
      - name: Moan
        area: {emanation: 60}
        do: {save: wis, dc: 13, fail: {condition: frightened, until: source_turn_end}, success: grow_immune}
      - {name: Phantasms, uses: 1, recovers: short, without: [v, s, m], casts: mirror-image}

  - name: Darkmantle
    size: small
    type: aberration
    tags: no-language
    cr: 1/2
    ac: 11
    hp: 22
    hit_dice: 5d6+5
    speed: {walk: 10, fly: 30}
    initiative_bonus: 3
    abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    skills: {stealth: 3}
    senses: {blindsight: 60}
    actions:
      - name: Crush
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d6+3 bludgeoning
        if: {any: [{put_under: crushed}, {self: {not: {under: clinging}}}]}
        on_hit:
          if: alive
          then:
            - {effect: crushed, clings: true, while: *holds_on, escape: 13, escape_with: athletics}
            - to: self
              do:
                effect: clinging
                while: {anyone: {put_under: crushed}}
                modifiers:
                  - rule: speed_zero
                  - advantage: attack
                  - {fails: attack, if: {not: {put_under: crushed}}}
                actions: {like: detach, cost: free}
            - if: [{size_at_most: medium}, had_advantage]
              then:
                - effect: hooded
                  also: blinded
                  while: *holds_on
                  on_end: {if: {not: {under: hooded}}, then: {end_effect: suffocating}}
                - run: suffocating
      - name: Darkness Aura
        uses: 1
        magical: true
        do: {zone: {emanation: 15}, darkness: true, concentration: true, rounds: 100}

  - name: Gibbering Mouther
    size: medium
    type: aberration
    tags: no-language
    cr: 2
    ac: 9
    hp: 52
    hit_dice: 7d8+21
    speed: {walk: 20, swim: 20}
    abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
    senses: {darkvision: 60}
    condition_immunities: [prone]
    traits:
      - {name: Aberrant Ground, aura: {zone: {emanation: 10}, difficult: true, affects: on_ground}}
      - name: Gibbering
        requires: {not: {has: incapacitated}}
        triggers:
          when: turn_start
          whose: others
          if: {within: 20}
          do:
            save: wis
            dc: 10
            fail:
              - table: 1d8
                rows: {5: {compel: wander}, 7: {compel: lash_out}}
              - spend: [action, bonus, movement]
        ruling: A d4 gives the random direction.
    actions:
      - name: Bite
        attack: melee
        to_hit: 2
        reach: 5
        damage: 2d6 piercing
        on_hit: {if: {size_at_most: medium}, then: {condition: prone}}
        triggers: {when: deals_damage, if: [dropped, {using: bite}, {hp_at_most: 0}], do: destroy}
      - name: Blinding Spittle
        recharge: 5
        area: {sphere: 10}
        range: 30
        do: {save: dex, dc: 10, damage: 2d6 radiant, fail: {condition: blinded, until: source_turn_end}}

  - name: Grick
    size: medium
    type: aberration
    tags: no-language
    cr: 2
    ac: 14
    hp: 54
    hit_dice: 12d8
    speed: {walk: 30, climb: 30}
    abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    skills: {stealth: 4}
    senses: {darkvision: 60}
    multiattack: {beak: 1, tentacles: 1}
    actions:
      - {name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 2d6+2 piercing}
      - name: Tentacles
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d10+2 slashing
        on_hit: {if: {size_at_most: medium}, then: {grapple: 12}}

  - name: Grimlock
    size: medium
    type: aberration
    tags: no-language
    cr: 1/4
    ac: 11
    hp: 11
    hit_dice: 2d8+2
    speed: {walk: 30, climb: 30}
    abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
    skills: {athletics: 5, perception: 3, stealth: 5}
    senses: {blindsight: 30}
    actions:
      - {name: Bone Cudgel, attack: melee, to_hit: 5, reach: 5, damage: [1d6+3 bludgeoning, 1d4 psychic]}

  - name: Otyugh
    size: large
    type: aberration
    cr: 5
    ac: 14
    hp: 104
    hit_dice: 11d10+44
    speed: 30
    abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
    saves: {con: 7}
    senses: {darkvision: 120}
    multiattack: {bite: 1, tentacle: 2}
    actions:
      - name: Bite
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d8+3 piercing
        on_hit:
          condition: poisoned
          modifiers: {rule: max_hp_stays_low}
          triggers:
            when: uses
            if: {using: long-rest}
            do: {to: self, do: {save: con, dc: 15, against: poisoned, success: end, fail: {lower_max_hp: 1d10}}}
      - name: Tentacle
        attack: melee
        to_hit: 6
        reach: 10
        damage: 2d8+3 piercing
        limbs: 2
        on_hit: {if: {size_at_most: medium}, then: {grapple: 13}}
      - name: Tentacle Slam
        area: {emanation: 10}
        if: held
        do:
          save: con
          dc: 14
          damage: 3d8+3 bludgeoning
          half: true
          fail: {condition: stunned, until: source_turn_start}

  - name: Roper
    size: large
    type: aberration
    tags: no-language
    cr: 5
    ac: 20
    hp: 93
    hit_dice: 11d10+33
    speed: {walk: 10, climb: 20}
    initiative_bonus: 5
    abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
    skills: {perception: 6, stealth: 5}
    senses: {darkvision: 60}
    traits:
      - spider-climb
    multiattack: {tentacle: 2, reel: 1, bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 3d8+4 piercing}
      - name: Tentacle
        attack: melee
        to_hit: 7
        reach: 60
        limbs: 6
        on_hit: {if: {not: held}, then: {grapple: 14, also: poisoned, object: roper-tentacle}}
        ruling: One tentacle holds each creature, and is attacked where that creature is.
      - {name: Reel, area: {emanation: 60}, if: held, do: {pull: 30, or_less: true}}

  - name: Roper Tentacle
    object: true
    unlisted: true
    ac: 20
    hp: 10
    speed: 0
    damage_immunities: [poison, psychic]
