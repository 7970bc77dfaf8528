creatures:
  - name: Ankheg
    size: large
    type: monstrosity
    tags: no-language
    cr: 2
    ac: 14
    hp: 45
    hit_dice: 6d10+12
    speed: {walk: 30, burrow: 10}
    abilities: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}
    senses: {darkvision: 60, tremorsense: 60}
    traits:
      - tunneler
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: [2d6+3 slashing, 1d6 acid]
        advantage_if: held
        on_hit: {if: {size_at_most: large}, then: {grapple: 13}}
      - name: Acid Spray
        recharge: 6
        area: {line: 30, width: 5}
        do: {save: dex, dc: 12, damage: 4d6 acid, half: true}

  - name: Axe Beak
    size: large
    type: monstrosity
    tags: no-language
    cr: 1/4
    ac: 11
    hp: 19
    hit_dice: 3d10+3
    speed: 50
    abilities: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
    actions:
      - {name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 1d8+2 slashing}

  - name: Basilisk
    size: medium
    type: monstrosity
    tags: no-language
    cr: 3
    ac: 15
    hp: 52
    hit_dice: 8d8+16
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
    senses: {darkvision: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [2d6+3 piercing, 2d6 poison]}
    bonus_actions:
      - name: Petrifying Gaze
        recharge: 4
        area: {cone: 30}
        do:
          save: con
          dc: 12
          fail: {condition: restrained, repeat_save: turn_end, repeat_fail: {condition: petrified}}

  - name: Bulette
    size: large
    type: monstrosity
    tags: no-language
    cr: 5
    ac: 17
    hp: 94
    hit_dice: 9d10+45
    speed: {walk: 40, burrow: 40}
    abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
    skills: {perception: 6}
    senses: {darkvision: 60, tremorsense: 120}
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 2d12+4 piercing}
      - name: Deadly Leap
        target: point
        range: 15
        beside: 1
        target_if: {size_at_most: large}
        requires: [can_move, {not: {has: prone}}]
        do:
          - {effect: plunging, modifiers: {rule: stops_in_spaces}, triggers: {when: steps, do: {effect: landed}}}
          - leap: 5
          - end_effect: plunging
          - each: {emanation: 0}
            if: {self: {under: landed}}
            do: {save: dex, dc: 15, damage: 3d12 bludgeoning, half: true, fail: {condition: prone}, success: {push: 5}}
          - end_effect: landed
    bonus_actions:
      - leap

  - name: Chimera
    size: large
    type: monstrosity
    cr: 6
    ac: 14
    hp: 114
    hit_dice: 12d10+48
    speed: {walk: 30, fly: 60}
    abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
    skills: {perception: 8}
    senses: {darkvision: 60}
    multiattack: {ram: 1, bite: 1, claw or fire-breath: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d6+4 piercing
        on_hit: {if: had_advantage, then: {damage: 2d6 piercing}}
      - {name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 1d6+4 slashing}
      - name: Ram
        attack: melee
        to_hit: 7
        reach: 5
        damage: 1d12+4 bludgeoning
        on_hit: {if: {size_at_most: medium}, then: {condition: prone}}
      - {name: Fire Breath, recharge: 5, area: {cone: 15}, do: {save: dex, dc: 15, damage: 7d8 fire, half: true}}

  - name: Cockatrice
    size: small
    type: monstrosity
    tags: no-language
    cr: 1/2
    ac: 11
    hp: 22
    hit_dice: 5d6+5
    speed: {walk: 20, fly: 40}
    abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
    senses: {darkvision: 60}
    condition_immunities: [petrified]
    actions:
      - name: Petrifying Bite
        attack: melee
        to_hit: 3
        reach: 5
        damage: 1d4+1 piercing
        on_hit:
          save: con
          dc: 11
          fail:
            if: {not: its_turn}
            then: {condition: restrained, repeat_save: turn_end, repeat_fail: &for_a_day {condition: petrified, rounds: 14400}}
            else: # after an Opportunity Attack, `repeat_save` would come a turn too soon
              condition: restrained
              triggers:
                when: turn_start
                do:
                  - end
                  - condition: restrained
                    triggers: {when: turn_end, do: [end, {save: con, dc: 11, fail: *for_a_day}]}

  - name: Death Dog
    size: medium
    type: monstrosity
    tags: no-language
    cr: 1
    ac: 12
    hp: 39
    hit_dice: 6d8+12
    speed: 40
    abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
    skills: {perception: 5, stealth: 4}
    senses: {darkvision: 120}
    condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
    multiattack: {bite: 2}
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d4+2 piercing
        ruling: Only the daily save can lower the Hit Point maximum. A day passes with each Long Rest.
        on_hit:
          save: con
          dc: 12
          fail:
            condition: poisoned
            modifiers: {rule: max_hp_stays_low}
            triggers:
              when: uses
              if: {using: long-rest}
              do: {to: self, do: {save: con, dc: 12, against: poisoned, success: end, fail: {lower_max_hp: 1d10}}}

  - name: Drider
    size: large
    type: monstrosity
    cr: 6
    ac: 19
    hp: 123
    hit_dice: 13d10+52
    speed: {walk: 30, climb: 30}
    abilities: {str: 16, dex: 19, con: 18, int: 13, wis: 16, cha: 12}
    skills: {perception: 6, stealth: 10}
    senses: {darkvision: 120}
    spellcasting: {ability: wis, dc: 14}
    traits:
      - spider-climb
      - sunlight-sensitivity
      - web-walker
    multiattack: {foreleg or poison-burst: 3}
    actions:
      - {name: Foreleg, attack: melee, to_hit: 7, reach: 10, damage: 2d8+4 piercing}
      - {name: Poison Burst, attack: ranged, not_a_weapon: true, to_hit: 6, range: 120, damage: 3d6+3 poison}
    bonus_actions:
      - {name: Magic of the Spider Queen, recharge: 5, without: m, casts: [darkness, faerie-fire, web]}

  - name: Ettercap
    size: medium
    type: monstrosity
    tags: no-language
    cr: 2
    ac: 13
    hp: 44
    hit_dice: 8d8+8
    speed: {walk: 30, climb: 30}
    abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 4, survival: 3}
    senses: {darkvision: 60}
    traits:
      - spider-climb
      - web-walker
    multiattack: {bite: 1, claw: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: [1d6+2 piercing, 1d4 poison]
        on_hit: {condition: poisoned, until: source_turn_start}
      - {name: Claw, attack: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}
      - name: Web Strand
        recharge: 5
        range: 30
        sight: true
        if: {size_at_most: large}
        do: {save: dex, dc: 12, fail: {condition: restrained, object: ettercap-web}}
    bonus_actions:
      - {name: Reel, range: 30, if: {put_under: web-strand}, do: {pull: 25, or_less: true}}

  - name: Ettercap Web
    object: true
    unlisted: true
    ac: 10
    hp: 5
    speed: 0
    damage_immunities: [bludgeoning, poison, psychic]
    vulnerabilities: [fire]

  - name: Flying Snake
    size: tiny
    type: monstrosity
    tags: no-language
    cr: 1/8
    ac: 14
    hp: 5
    hit_dice: 2d4
    speed: {walk: 30, fly: 60, swim: 30}
    abilities: {str: 4, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
    senses: {blindsight: 10}
    traits:
      - flyby
    actions:
      - {name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1 piercing, 2d4 poison]}

  - name: Giant Vulture
    size: large
    type: monstrosity
    cr: 1
    ac: 10
    hp: 25
    hit_dice: 3d10+9
    speed: {walk: 10, fly: 60}
    abilities: {str: 15, dex: 10, con: 16, int: 6, wis: 12, cha: 7}
    skills: {perception: 3}
    senses: {darkvision: 60}
    resistances: [necrotic]
    traits:
      - pack-tactics
    actions:
      - name: Gouge
        attack: melee
        to_hit: 4
        reach: 5
        damage: 2d6+2 piercing
        on_hit: {condition: poisoned, until: target_turn_end}

  - name: Griffon
    size: large
    type: monstrosity
    tags: no-language
    cr: 2
    ac: 12
    hp: 59
    hit_dice: 7d10+21
    speed: {walk: 30, fly: 80}
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
    skills: {perception: 5}
    senses: {darkvision: 60}
    multiattack: {rend: 2}
    actions:
      - name: Rend
        attack: melee
        to_hit: 6
        reach: 5
        damage: 1d8+4 piercing
        on_hit: {if: {size_at_most: medium}, then: {grapple: 14}}

  - name: Harpy
    size: medium
    type: monstrosity
    cr: 1
    ac: 11
    hp: 38
    hit_dice: 7d8+7
    speed: {walk: 20, fly: 40}
    abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
    actions:
      - {name: Claw, attack: melee, to_hit: 3, reach: 5, damage: 2d4+1 slashing}
      - name: Luring Song
        magical: true
        area: {emanation: 300}
        if: [{type: [humanoid, giant]}, {not: {under: luring-song}}]
        do:
          save: wis
          dc: 11
          success: grow_immune
          fail:
            condition: charmed
            also: incapacitated
            concentration: true
            triggers: # not `repeat_save`, since these successes give the immunity too
              - {when: turn_start, do: [{compel: beeline}, {if: {under: luring-song}, then: {spend: movement}}]}
              - {when: [turn_end, enters], do: {save: wis, dc: 11, success: [end, grow_immune]}}
              - when: damaged
                if: {not: is_source}
                do: {to: self, do: {save: wis, dc: 11, success: [end, grow_immune]}}

  - name: Hippogriff
    size: large
    type: monstrosity
    tags: no-language
    cr: 1
    ac: 11
    hp: 26
    hit_dice: 4d10+4
    speed: {walk: 40, fly: 60}
    abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
    skills: {perception: 5}
    traits:
      - flyby
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}

  - name: Manticore
    size: large
    type: monstrosity
    cr: 3
    ac: 14
    hp: 68
    hit_dice: 8d10+24
    speed: {walk: 30, fly: 50}
    abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
    senses: {darkvision: 60}
    multiattack: {rend or tail-spike: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}
      - {name: Tail Spike, attack: ranged, to_hit: 5, range: [100, 200], damage: 1d8+3 piercing}

  - name: Medusa
    size: medium
    type: monstrosity
    cr: 6
    ac: 15
    hp: 127
    hit_dice: 17d8+51
    speed: 30
    initiative_bonus: 6
    abilities: {str: 10, dex: 17, con: 16, int: 12, wis: 13, cha: 15}
    saves: {wis: 4}
    skills: {deception: 5, perception: 4, stealth: 6}
    senses: {darkvision: 150}
    multiattack: [{claw: 2, snake-hair: 1}, {poison-ray: 3}]
    actions:
      - {name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 2d6+3 slashing}
      - {name: Snake Hair, attack: melee, to_hit: 6, reach: 5, damage: [1d4+3 piercing, 4d6 poison]}
      - {name: Poison Ray, attack: ranged, not_a_weapon: true, to_hit: 5, range: 150, damage: 2d8+2 poison}
    bonus_actions:
      - name: Petrifying Gaze
        recharge: 5
        area: {cone: 30}
        do:
          save: con
          dc: 13
          fail: {condition: restrained, repeat_save: turn_end, repeat_fail: {condition: petrified}}

  - name: Merrow
    size: large
    type: monstrosity
    cr: 2
    ac: 13
    hp: 45
    hit_dice: 6d10+12
    speed: {walk: 10, swim: 40}
    abilities: {str: 18, dex: 15, con: 15, int: 8, wis: 10, cha: 9}
    senses: {darkvision: 60}
    traits:
      - amphibious
    multiattack: {bite or claw or harpoon: 2}
    actions:
      - name: Bite
        attack: melee
        to_hit: 6
        reach: 5
        damage: 1d4+4 piercing
        on_hit: {condition: poisoned, until: source_turn_end}
      - {name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}
      - name: Harpoon
        attack: melee_or_ranged
        to_hit: 6
        reach: 5
        range: [20, 60]
        damage: 2d6+4 piercing
        on_hit: {if: {size_at_most: large}, then: {pull: 15, or_less: true}}

  - name: Minotaur of Baphomet
    formerly: minotaur
    size: large
    type: monstrosity
    cr: 3
    ac: 14
    hp: 85
    hit_dice: 10d10+30
    speed: 40
    abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
    skills: {perception: 7, survival: 7}
    senses: {darkvision: 60}
    actions:
      - {name: Abyssal Glaive, attack: melee, to_hit: 6, reach: 10, damage: [1d12+4 slashing, 3d6 necrotic]}
      - name: Gore
        attack: melee
        to_hit: 6
        reach: 5
        damage: 4d6+4 piercing
        recharge: 5
        on_hit: {if: [{size_at_most: large}, {charged: 10}], then: [{damage: 3d6 piercing}, {condition: prone}]}

  - name: Owlbear
    size: large
    type: monstrosity
    tags: no-language
    cr: 3
    ac: 13
    hp: 59
    hit_dice: 7d10+21
    speed: {walk: 40, climb: 40}
    abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    skills: {perception: 5}
    senses: {darkvision: 60}
    multiattack: {rend: 2}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 5, damage: 2d8+5 slashing}

  - name: Phase Spider
    size: large
    type: monstrosity
    tags: no-language
    cr: 3
    ac: 14
    hp: 45
    hit_dice: 7d10+7
    speed: {walk: 30, climb: 30}
    abilities: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
    skills: {stealth: 7}
    senses: {darkvision: 60}
    traits:
      - {name: Ethereal Sight, modifiers: {rule: sees_ethereal, if: {apart_at_most: 60}}}
      - spider-climb
      - web-walker
    multiattack: {bite: 2}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: [1d10+3 piercing, 2d8 poison]
        triggers:
          when: deals_damage
          if: [dropped, {using: bite}, {hp_at_most: 0}]
          do: [stabilize, {condition: poisoned, also: paralyzed, rounds: 600}]
        ruling: a creature that dies at 0 Hit Points, or of massive damage, still dies
    bonus_actions:
      - name: Ethereal Jaunt
        requires: {not: {rule: no_teleport}}
        do:
          if: {under: ethereal-jaunt}
          then: {end_effect: ethereal-jaunt}
          else: {effect: ethereal-jaunt, modifiers: {rule: ethereal}}

  - name: Rust Monster
    size: medium
    type: monstrosity
    tags: no-language
    cr: 1/2
    ac: 14
    hp: 33
    hit_dice: 6d8+6
    speed: 40
    abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
    senses: {darkvision: 60}
    traits:
      - name: Iron Scent
        triggers:
          when: [turn_start, turn_end, moved]
          whose: anyone
          do:
            to: self
            do:
              each: {emanation: 30}
              if:
                - hidden
                - any:
                    - wears: metal
                    - carries:
                        [battleaxe, dagger, dart, flail, glaive, greataxe, greatsword, halberd, handaxe, javelin, lance,
                         light-hammer, longsword, mace, maul, morningstar, musket, pike, pistol, rapier, scimitar,
                         shortsword, sickle, spear, trident, war-pick, warhammer]
              do: {effect: scented, while: hidden, modifiers: {rule: known_to_source}}
        ruling: Metal armor and weapons are ferrous, and give away one who hides with them.
    multiattack: {bite: 1, antennae: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
      - name: Antennae
        range: 5
        if: {carries: chosen}
        do:
          save: dex
          dc: 11
          fail:
            effect: rusted-weapon
            stacks: true
            count: 1
            modifiers:
              - {bonus: {of: count, times: -1}, to: attack, if: [{using: chosen}, &plain {self: nonmagical}]}
              - {fails: attack, if: [{using: chosen}, *plain, {at_least: [count, 5]}]}
        options:
          [{option: armor, if: {wears: metal}, do: {save: dex, dc: 11, fail: {run: corrode-armor}}},
           battleaxe, dagger, dart, flail, glaive, greataxe, greatsword, halberd, handaxe, javelin, lance,
           light-hammer, longsword, mace, maul, morningstar, musket, pike, pistol, rapier, scimitar, shortsword,
           sickle, spear, trident, war-pick, warhammer]
        ruling: Attacks with a destroyed weapon miss.
      - {name: Destroy Metal, support: no_combat_effect}
    reactions:
      - {name: Reflexive Antennae, when: struck, do: {use: antennae}}

  - name: Stirge
    size: tiny
    type: monstrosity
    tags: no-language
    cr: 1/8
    ac: 13
    hp: 5
    hit_dice: 2d4
    speed: {walk: 10, fly: 40}
    abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
    senses: {darkvision: 60}
    actions:
      - name: Proboscis
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d6+3 piercing
        requires: {not: {under: clinging}}
        on_hit:
          if: alive
          then:
            - effect: attached
              clings: true
              while: {source: [{under: clinging}, {within: 5}]}
              escape: 0
              helpers: true
              triggers: {when: source_turn_start, do: {damage: 2d4 necrotic}}
            - to: self
              do:
                effect: clinging
                while: {anyone: {put_under: attached}}
                modifiers: {rule: no_moving}
                actions: {like: detach, cost: free}

  - name: Winter Wolf
    size: large
    type: monstrosity
    cr: 3
    ac: 13
    hp: 75
    hit_dice: 10d10+20
    speed: 50
    abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
    skills: {perception: 5, stealth: 5}
    damage_immunities: [cold]
    traits:
      - pack-tactics
    actions:
      - name: Bite
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d6+4 piercing
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}
      - {name: Cold Breath, recharge: 5, area: {cone: 15}, do: {save: con, dc: 12, damage: 4d8 cold, half: true}}
