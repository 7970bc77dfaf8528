creatures:
  - name: Behir
    size: huge
    type: monstrosity
    cr: 11
    ac: 17
    hp: 168
    hit_dice: 16d12+64
    speed: {walk: 50, climb: 50}
    abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
    skills: {perception: 6, stealth: 7}
    senses: {darkvision: 90}
    damage_immunities: [lightning]
    multiattack: {bite: 1, constrict: 1}
    actions:
      - {name: Bite, attack: melee, to_hit: 10, reach: 10, damage: [2d12+6 piercing, 2d10 lightning]}
      - name: Constrict
        range: 5
        sight: true
        if: {size_at_most: large}
        do: {save: str, dc: 18, damage: 5d8+6 bludgeoning, fail: {grapple: 16, also: restrained}}
      - name: Lightning Breath
        recharge: 5
        area: {line: 90, width: 5}
        do: {save: dex, dc: 16, damage: 12d10 lightning, half: true}
    bonus_actions:
      - name: Swallow
        range: 10
        if: [held, {size_at_most: large}]
        requires: {not: {at_least: [{of: count, in: belly}, 1]}}
        do:
          save: dex
          dc: 18
          fail:
            - release
            - effect: swallowed
              condition: [blinded, restrained]
              carried: true
              modifiers: {rule: inside_source}
              while: {source: {within: 0}}
              triggers:
                - {when: source_turn_start, do: {damage: 6d6 acid}}
                - &tally {when: deals_damage, if: is_source, do: {count: damage}}
                - when: turn_end
                  whose: anyone
                  do:
                    - if: {at_least: [count, 30]}
                      then:
                        to: source
                        do: {save: con, dc: 14, fail: &retch {each_under: swallowed, do: {run: disgorge}}}
                    - &forget {count: {of: count, times: -1}}
              on_end:
                - &emptier {to: source, do: {count: -1, in: belly}}
                - if: {source: {not: alive}}
                  then: &crawl_15
                    - condition: prone
                    - if: its_turn
                      then: {spend_feet: 15}
                      else:
                        effect: crawling-out
                        modifiers: {rule: inside_source}
                        triggers: {when: turn_start, do: [{spend_feet: 15}, end]}
            - &fuller {to: self, do: {effect: belly, stacks: true, count: 1}}
        ruling: &carcass One inside it when it dies crawls out as soon as it has a turn.

  - name: Hydra
    size: huge
    type: monstrosity
    tags: no-language
    cr: 8
    ac: 15
    hp: 184
    hit_dice: 16d12+80
    speed: {walk: 40, swim: 40}
    initiative_bonus: 4
    abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
    skills: {perception: 6}
    senses: {darkvision: 60}
    condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
    traits:
      - hold-breath
      - name: Multiple Heads
        triggers:
          - {when: [start, turn_start], if: {not: {under: heads}}, do: {effect: heads, count: 5}}
          - {when: damaged, if: {damage_type: fire}, do: {to: self, do: {effect: seared}}}
          - when: damaged
            if: {self: {not: {under: maimed}}}
            do:
              to: self
              do:
                - {effect: fresh-wounds, stacks: true, count: damage, until: this_turn_ends}
                - if: [{under: heads}, {at_least: [{of: count, in: fresh-wounds}, 25]}]
                  then:
                    - {effect: maimed, until: this_turn_ends}
                    - {count: -1, in: heads}
                    - {effect: stumps, stacks: true, count: 1}
                    - {if: {at_least: [0, {of: count, in: heads}]}, then: kill}
          - when: turn_end
            do:
              - if: [{under: stumps}, {not: {under: seared}}]
                then: [{count: {of: count, in: stumps, times: 2}, in: heads}, {heal: 20}]
              - end_effect: [stumps, seared]
        ruling: It loses at most one head in a turn.
      - {name: Reactive Heads, modifiers: {reactions: {of: count, in: heads, plus: -1, at_least: 0}}}
    multiattack: {bite: {of: count, in: heads}}
    actions:
      - {name: Bite, attack: melee, to_hit: 8, reach: 10, damage: 1d10+5 piercing}

  - name: Kraken
    size: gargantuan
    type: monstrosity
    tags: [titan]
    cr: 23
    lair_xp: 62000
    ac: 18
    hp: 481
    hit_dice: 26d20+208
    speed: {walk: 30, swim: 120}
    initiative_bonus: 14
    abilities: {str: 30, dex: 11, con: 26, int: 22, wis: 18, cha: 20}
    saves: {str: 17, dex: 7, con: 15, wis: 11}
    skills: {history: 13, perception: 11}
    senses: {truesight: 120}
    damage_immunities: [cold, lightning]
    condition_immunities: [frightened, grappled, paralyzed, restrained]
    traits:
      - amphibious
      - {like: legendary-resistance, uses: 4, lair_uses: 5}
      - siege-monster
    multiattack: {tentacle: 2, fling or lightning-strike or swallow: 1}
    actions:
      - name: Tentacle
        attack: melee
        to_hit: 17
        reach: 30
        damage: 4d6+10 bludgeoning
        limbs: 10
        on_hit: {grapple: 20, also: restrained}
      - name: Fling
        range: 60
        sight: true
        remote: 120 # whoever it holds is this near to any point in range
        if: [held, {size_at_most: large}]
        do:
          - release
          - {effect: flung, modifiers: {rule: stops_in_spaces}}
          - send
          - {if: {not: underwater}, then: {rise: -100}}
          - each: {emanation: 0}
            around: target
            if: {not: {any: [is_source, {under: swallowed}]}}
            do: {save: dex, dc: 25, no_cover: true, damage: 4d8 bludgeoning, half: true, fail: {condition: prone}}
          - end_effect: flung
          - make_room
        ruling: One thrown at a square that is taken comes to rest in the nearest free one.
      - {name: Lightning Strike, range: 120, sight: true, do: {save: dex, dc: 23, damage: 6d10 lightning, half: true}}
      - name: Swallow
        range: 30
        if: held
        requires: {not: {at_least: [{of: count, in: belly}, 4]}}
        do:
          save: dex
          dc: 25
          damage: 3d8+10 piercing
          fail:
            if: [alive, {size_at_most: large}]
            then:
              - release
              - effect: swallowed
                also: restrained
                carried: true
                modifiers: {rule: inside_source}
                while: {source: {within: 0}}
                triggers:
                  - {when: turn_start, do: {damage: 7d6 acid}}
                  - *tally
                  - when: turn_end
                    whose: anyone
                    do:
                      - if: {at_least: [count, 50]}
                        then: {to: source, do: {save: con, dc: 25, fail: *retch}}
                      - *forget
                on_end:
                  - *emptier
                  - if: {source: {not: alive}}
                    then: *crawl_15
              - *fuller
        ruling: *carcass
    legendary_uses: 3
    lair_legendary_uses: 4
    legendary_actions:
      - {name: Storm Bolt, do: {use: lightning-strike}}
      - name: Toxic Ink
        once_a_round: true
        requires: underwater
        do:
          - each: {emanation: 15}
            do:
              save: con
              dc: 23
              fail:
                - {condition: [blinded, poisoned], until: source_turn_end}
                - {to: self, do: {effect: inked}} # one move, however many fail
          - if: {under: inked}
            then: [{end_effect: inked}, {move: {of: speed}, by: swim}]
        ruling: It moves only if someone fails the save.

  - name: Purple Worm
    size: gargantuan
    type: monstrosity
    tags: no-language
    cr: 15
    ac: 18
    hp: 247
    hit_dice: 15d20+90
    speed: {walk: 50, burrow: 50}
    initiative_bonus: 3
    abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
    saves: {con: 11, wis: 4}
    senses: {blindsight: 30, tremorsense: 60}
    traits:
      - tunneler
    multiattack: {bite: 1, tail-stinger: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 14
        reach: 10
        damage: 3d8+9 piercing
        on_hit: {if: {size_at_most: large}, then: {grapple: 19, also: restrained}}
      - {name: Tail Stinger, attack: melee, to_hit: 14, reach: 10, damage: [2d6+9 piercing, 10d6 poison]}
    bonus_actions:
      - name: Swallow
        range: 10
        if: [held, {size_at_most: large}]
        requires: {not: {at_least: [{of: count, in: belly}, 3]}}
        do:
          save: str
          dc: 19
          fail:
            - release
            - effect: swallowed
              condition: [blinded, restrained]
              carried: true
              modifiers: {rule: inside_source}
              while: {source: {within: 0}}
              triggers:
                - {when: source_turn_start, do: {damage: 5d6 acid}}
                - *tally
                - when: turn_end
                  whose: anyone
                  do:
                    - if: {at_least: [count, 30]}
                      then: {to: source, do: {save: con, dc: 21, fail: *retch}}
                    - *forget
              on_end:
                - *emptier
                - if: {source: {not: alive}}
                  then: &crawl_20
                    - condition: prone
                    - if: its_turn
                      then: {spend_feet: 20}
                      else:
                        effect: crawling-out
                        modifiers: {rule: inside_source}
                        triggers: {when: turn_start, do: [{spend_feet: 20}, end]}
            - *fuller
        ruling: *carcass

  - name: Remorhaz
    size: huge
    type: monstrosity
    tags: no-language
    cr: 11
    ac: 17
    hp: 195
    hit_dice: 17d12+85
    speed: {walk: 40, burrow: 30}
    initiative_bonus: 5
    abilities: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
    senses: {darkvision: 60, tremorsense: 60}
    damage_immunities: [cold, fire]
    traits:
      - {name: Heat Aura, triggers: {when: turn_end, do: {each: {emanation: 5}, do: {damage: 3d10 fire}}}}
    actions:
      - name: Bite
        attack: melee
        to_hit: 11
        reach: 10
        damage: [2d10+7 piercing, 4d6 fire]
        on_hit: {if: {size_at_most: large}, then: {grapple: 17, also: restrained}}
    bonus_actions:
      - name: Swallow
        range: 10
        if: [held, {size_at_most: large}]
        requires: {not: {at_least: [{of: count, in: belly}, 2]}}
        do:
          save: str
          dc: 19
          fail:
            - release
            - effect: swallowed
              condition: [blinded, restrained]
              carried: true
              modifiers: {rule: inside_source}
              while: {source: {within: 0}}
              triggers:
                - {when: source_turn_start, do: {damage: [3d6 acid, 3d6 fire]}}
                - *tally
                - when: turn_end
                  whose: anyone
                  do:
                    - if: {at_least: [count, 30]}
                      then: {to: source, do: {save: con, dc: 15, fail: *retch}}
                    - *forget
              on_end:
                - *emptier
                - if: {source: {not: alive}}
                  then: *crawl_15
            - *fuller
        ruling: *carcass

  - name: Roc
    size: gargantuan
    type: monstrosity
    tags: no-language
    cr: 11
    ac: 15
    hp: 248
    hit_dice: 16d20+80
    speed: {walk: 20, fly: 120}
    initiative_bonus: 8
    abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
    saves: {dex: 4, wis: 4}
    skills: {perception: 8}
    multiattack: {beak: 1, beak or talons: 1}
    actions:
      - {name: Beak, attack: melee, to_hit: 13, reach: 10, damage: 3d12+9 piercing}
      - name: Talons
        attack: melee
        to_hit: 13
        reach: 5
        damage: 4d6+9 slashing
        on_hit: {if: {size_at_most: huge}, then: {grapple: 19, also: restrained}}
    bonus_actions:
      - name: Swoop
        recharge: 5
        range: 5
        if: held
        do: [{move: {of: speed, over: 2}, by: fly, safely: true}, release]

  - name: Tarrasque
    size: gargantuan
    type: monstrosity
    tags: [titan, no-language]
    cr: 30
    ac: 25
    hp: 697
    hit_dice: 34d20+340
    speed: {walk: 60, climb: 60, burrow: 40}
    initiative_bonus: 18
    abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
    saves: {dex: 9, int: 5, wis: 9, cha: 9}
    skills: {perception: 9}
    senses: {blindsight: 120}
    resistances: [bludgeoning, piercing, slashing]
    damage_immunities: [fire, poison]
    condition_immunities: [charmed, deafened, frightened, paralyzed, poisoned]
    traits:
      - {like: legendary-resistance, uses: 6}
      - magic-resistance
      - name: Reflective Carapace
        triggers:
          when: targeted
          if: {any: [{using: magic-missile}, [spell, ranged]]}
          do: {table: 1d6, rows: {1: cancel, 6: reflect}}
      - siege-monster
    multiattack: {bite: 1, claw or tail: 3}
    actions:
      - name: Bite
        attack: melee
        to_hit: 19
        reach: 15
        damage: 4d12+10 piercing
        on_hit: {grapple: 20, also: restrained, modifiers: {rule: no_teleport}}
      - {name: Claw, attack: melee, to_hit: 19, reach: 15, damage: 4d8+10 slashing}
      - name: Tail
        attack: melee
        to_hit: 19
        reach: 30
        damage: 3d8+10 bludgeoning
        on_hit: {if: {size_at_most: huge}, then: {condition: prone}}
      - name: Thunderous Bellow
        recharge: 5
        area: {cone: 150}
        do:
          save: con
          dc: 27
          damage: 12d12 thunder
          half: true
          fail: {condition: [deafened, frightened], until: target_turn_end}
    bonus_actions:
      - name: Swallow
        range: 15
        if: [held, {size_at_most: large}]
        requires: {not: {at_least: [{of: count, in: belly}, 6]}}
        do:
          save: str
          dc: 27
          fail:
            - release
            - effect: swallowed
              condition: [blinded, restrained]
              carried: true
              modifiers: [{rule: inside_source}, {rule: no_teleport}]
              while: {source: {within: 0}}
              triggers:
                - {when: source_turn_start, do: {damage: 16d6 acid}}
                - *tally
                - when: turn_end
                  whose: anyone
                  do:
                    - if: {at_least: [count, 60]}
                      then: {to: source, do: {save: con, dc: 20, fail: *retch}}
                    - *forget
              on_end:
                - *emptier
                - if: {source: {not: alive}}
                  then: *crawl_20
            - *fuller
        ruling: *carcass
    legendary_uses: 3
    legendary_actions:
      - {name: Onslaught, do: [{move: {of: speed, over: 2}}, {use: [claw, tail]}]}
      - name: World-Shaking Movement
        once_a_round: true
        do:
          - move: {of: speed}
          - each: {emanation: 60}
            do: [break_concentration, {if: {size_at_most: medium}, then: {condition: prone}}]
