features:
  - id: monstrosity-tunneler
    name: Tunneler
    modifiers: {rule: burrows_rock}
    missing: the halved speed in rock, and the tunnel it leaves
  - {id: monstrosity-web-walker, name: Web Walker, missing: webs are not run}
  - id: lycanthrope-shape-shift
    name: Shape-Shift
    missing: forms (it always has the hybrid's attacks, and the humanoid's size and Speed)

creatures:
  - name: Ankheg
    size: large
    type: monstrosity
    cr: 2
    ac: 14
    hp: 45
    hit_dice: 6d10+12
    speed: {walk: 30, burrow: 10}
    abilities: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}
    senses: {darkvision: 60, tremorsense: 60}
    traits:
      - monstrosity-tunneler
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
        missing: being caught by its own reflection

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
      - {name: Swallow, missing: swallowing is not run}

  - name: Bulette
    size: large
    type: monstrosity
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
      - {name: Deadly Leap, missing: 'landing on other creatures, and so all of its damage'}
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
            then: {condition: restrained, repeat_save: turn_end, repeat_fail: {condition: petrified}}
            else: # after an Opportunity Attack, `repeat_save` would come a turn too soon
              condition: restrained
              triggers:
                when: turn_start
                do:
                  - end
                  - condition: restrained
                    triggers: {when: turn_end, do: [end, {save: con, dc: 11, fail: {condition: petrified}}]}

  - name: Death Dog
    size: medium
    type: monstrosity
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
        # The later failures are read as those of the daily save, which no fight reaches.
        on_hit: {save: con, dc: 12, fail: {condition: poisoned}}

  - name: Doppelganger
    size: medium
    type: monstrosity
    cr: 3
    ac: 14
    hp: 52
    hit_dice: 8d8+16
    speed: 30
    abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
    skills: {deception: 6, insight: 3}
    senses: {darkvision: 60}
    condition_immunities: [charmed]
    multiattack: {slam: 2, unsettling-visage: 1}
    actions:
      - name: Slam
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d6+4 bludgeoning
        triggers: {when: start, do: {effect: first-round, rounds: 1}}
        advantage_if: {self: {under: first-round}}
      - {name: Read Thoughts, missing: spells are not run}
      - name: Unsettling Visage
        recharge: 6
        area: {emanation: 15}
        if: sees
        do: {save: wis, dc: 12, fail: {condition: frightened, repeat_save: turn_end, rounds: 10}}
    bonus_actions:
      - {name: Shape-Shift, missing: disguise and change of size}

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
    traits:
      - spider-climb
      - sunlight-sensitivity
      - monstrosity-web-walker
    multiattack: {foreleg or poison-burst: 3}
    actions:
      - {name: Foreleg, attack: melee, to_hit: 7, reach: 10, damage: 2d8+4 piercing}
      - {name: Poison Burst, attack: ranged, to_hit: 6, range: 120, damage: 3d6+3 poison}
    bonus_actions:
      - {name: Magic of the Spider Queen, recharge: 5, missing: spells are not run}

  - name: Ettercap
    size: medium
    type: monstrosity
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
      - monstrosity-web-walker
    multiattack: {bite: 1, claw: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 4
        reach: 5
        damage: [1d6+2 piercing, 1d4 poison]
        on_hit: {condition: poisoned, until: source_turn_start}
      - {name: Claw, attack: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}
      - {name: Web Strand, recharge: 5, missing: a web that holds its target until it is cut}
    bonus_actions:
      - {name: Reel, missing: 'it needs Web Strand, which is not run'}

  - name: Flying Snake
    size: tiny
    type: monstrosity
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
              - {when: turn_end, do: {save: wis, dc: 11, success: [end, grow_immune]}}
              - when: damaged
                if: {not: is_source}
                do: {to: self, do: {save: wis, dc: 11, success: [end, grow_immune]}}
        missing: the victim's forced walk to the harpy, and its save before a hazard on the way

  - name: Hippogriff
    size: large
    type: monstrosity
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

  - name: Hydra
    size: huge
    type: monstrosity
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
        missing: losing and growing heads, the healing that comes with them, and death when none is left
      - {name: Reactive Heads, missing: more than one Opportunity Attack a round}
    actions:
      - {name: Multiattack, attacks: {bite: 5}, missing: any number of heads but five}
      - {name: Bite, attack: melee, to_hit: 8, reach: 10, damage: 1d10+5 piercing}

  - name: Kraken
    size: gargantuan
    type: monstrosity
    tags: [titan]
    cr: 23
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
      - {like: legendary-resistance, uses: 4}
      - {name: Siege Monster, support: no_combat_effect}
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
        range: 30
        if: [held, {size_at_most: large}]
        do: [release, {save: dex, dc: 25, damage: 4d8 bludgeoning, half: true, fail: {condition: prone}}]
        missing: the throw (the target lands where it was held), and harm to those it lands on
      - {name: Lightning Strike, range: 120, sight: true, do: {save: dex, dc: 23, damage: 6d10 lightning, half: true}}
      - name: Swallow
        range: 30
        if: held
        do: {save: dex, dc: 25, damage: 3d8+10 piercing}
        missing: swallowing is not run, only the Piercing damage
    legendary_uses: 3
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
      - {name: Poison Ray, attack: ranged, to_hit: 5, range: 150, damage: 2d8+2 poison}
    bonus_actions:
      - name: Petrifying Gaze
        recharge: 5
        area: {cone: 30}
        do:
          save: con
          dc: 13
          fail: {condition: restrained, repeat_save: turn_end, repeat_fail: {condition: petrified}}
        missing: being caught by its own reflection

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
        on_hit: {if: {size_at_most: large}, then: {pull: 15}}

  - name: Mimic
    size: medium
    type: monstrosity
    cr: 2
    ac: 12
    hp: 58
    hit_dice: 9d8+18
    speed: 20
    initiative_bonus: 3
    abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
    skills: {stealth: 5}
    senses: {darkvision: 60}
    damage_immunities: [acid]
    condition_immunities: [prone]
    traits:
      - {name: Adhesive, missing: 'object form, and so sticking to what touches it'}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        advantage_if: held
        damage: [1d8+3 piercing, 1d8 acid]
        on_hit: {if: held, then: {damage: 1d8 piercing}}
      - name: Pseudopod
        attack: melee
        to_hit: 5
        reach: 5
        damage: [1d8+3 bludgeoning, 1d8 acid]
        on_hit:
          if: {size_at_most: large}
          then: {grapple: 13, modifiers: {disadvantage: check, if: {using: pseudopod}}}
    bonus_actions:
      - {name: Shape-Shift, missing: object form}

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
    cr: 3
    ac: 14
    hp: 45
    hit_dice: 7d10+7
    speed: {walk: 30, climb: 30}
    abilities: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
    skills: {stealth: 7}
    senses: {darkvision: 60}
    traits:
      - {name: Ethereal Sight, missing: the Ethereal Plane is not run}
      - spider-climb
      - monstrosity-web-walker
    multiattack: {bite: 2}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: [1d10+3 piercing, 2d8 poison]
        on_hit:
          if: {not: {hp_at_most: 0}}
          then:
            - damage: 0 piercing # makes the test above come before the blow
            - if: {hp_at_most: 0}
              then: [stabilize, {condition: poisoned, also: paralyzed, rounds: 600}]
    bonus_actions:
      - {name: Ethereal Jaunt, missing: the Ethereal Plane is not run}

  - name: Purple Worm
    size: gargantuan
    type: monstrosity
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
      - monstrosity-tunneler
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
      - {name: Swallow, missing: swallowing is not run}

  - name: Remorhaz
    size: huge
    type: monstrosity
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
      - {name: Swallow, missing: swallowing is not run}

  - name: Roc
    size: gargantuan
    type: monstrosity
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

  - name: Rust Monster
    size: medium
    type: monstrosity
    cr: 1/2
    ac: 14
    hp: 33
    hit_dice: 6d8+6
    speed: 40
    abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
    senses: {darkvision: 60}
    traits:
      - {name: Iron Scent, missing: finding an unseen creature by the iron it carries}
    multiattack: {bite: 1, antennae: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
      - {name: Antennae, missing: corroding armor and weapons}
      - {name: Destroy Metal, support: no_combat_effect}
    reactions:
      - {name: Reflexive Antennae, missing: corroding armor and weapons}

  - name: Stirge
    size: tiny
    type: monstrosity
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
        requires: {not: {under: feeding}}
        on_hit:
          if: alive
          then:
            - {to: self, do: {effect: feeding}}
            - effect: stirge-attached
              while: {source: alive}
              escape: 0
              helpers: true
              on_escape: {to: source, do: {end_effect: feeding}}
              triggers:
                - {when: source_turn_start, do: {damage: 2d4 necrotic}}
                - {when: dies, do: {to: source, do: {end_effect: feeding}}}
        missing: riding along with the target (it drains from wherever it is), and letting go by choice

  - name: Tarrasque
    size: gargantuan
    type: monstrosity
    tags: [titan]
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
      - {name: Reflective Carapace, missing: spells are not run}
      - {name: Siege Monster, support: no_combat_effect}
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
      - {name: Swallow, missing: swallowing is not run}
    legendary_uses: 3
    legendary_actions:
      - {name: Onslaught, do: [{move: {of: speed, over: 2}}, {use: [claw, tail]}]}
      - name: World-Shaking Movement
        once_a_round: true
        do:
          - move: {of: speed}
          - each: {emanation: 60}
            do: [break_concentration, {if: {size_at_most: medium}, then: {condition: prone}}]

  - name: Werebear
    size: medium
    type: monstrosity
    tags: [lycanthrope]
    cr: 5
    ac: 15
    hp: 135
    hit_dice: 18d8+54
    speed: {walk: 30, climb: 30}
    initiative_bonus: 3
    abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    skills: {perception: 7}
    senses: {darkvision: 60}
    multiattack: {handaxe or rend: 1, handaxe or rend or bite: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d12+4 piercing
        missing: the curse, which turns a Humanoid at 0 Hit Points into one of its kind
      - {name: Handaxe, attack: melee_or_ranged, to_hit: 7, reach: 5, range: [20, 60], damage: 3d6+4 slashing}
      - {name: Rend, attack: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    bonus_actions:
      - name: Shape-Shift
        missing: forms (it always has the hybrid's attacks, the humanoid's size and the bear's Climb Speed)

  - name: Wereboar
    size: medium
    type: monstrosity
    tags: [lycanthrope]
    cr: 4
    ac: 15
    hp: 97
    hit_dice: 15d8+30
    speed: 30
    initiative_bonus: 2
    abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    skills: {perception: 2}
    multiattack: {javelin or tusk: 1, javelin or tusk or gore: 1}
    actions:
      - name: Gore
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d8+3 piercing
        missing: the curse, which turns a Humanoid at 0 Hit Points into one of its kind
      - {name: Javelin, attack: melee_or_ranged, to_hit: 5, reach: 5, range: [30, 120], damage: 3d6+3 piercing}
      - name: Tusk
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d6+3 piercing
        on_hit: {if: [{size_at_most: medium}, {charged: 20}], then: [{damage: 2d6 piercing}, {condition: prone}]}
    bonus_actions:
      - lycanthrope-shape-shift

  - name: Wererat
    size: medium
    type: monstrosity
    tags: [lycanthrope]
    cr: 2
    ac: 13
    hp: 60
    hit_dice: 11d8+11
    speed: {walk: 30, climb: 30}
    abilities: {str: 10, dex: 16, con: 12, int: 11, wis: 10, cha: 8}
    skills: {perception: 4, stealth: 5}
    senses: {darkvision: 60}
    multiattack: {scratch or hand-crossbow: 1, scratch or hand-crossbow or bite: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d4+3 piercing
        missing: the curse, which turns a Humanoid at 0 Hit Points into one of its kind
      - {name: Scratch, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
      - {name: Hand Crossbow, attack: ranged, to_hit: 5, range: [30, 120], damage: 1d6+3 piercing}
    bonus_actions:
      - lycanthrope-shape-shift

  - name: Weretiger
    size: medium
    type: monstrosity
    tags: [lycanthrope]
    cr: 4
    ac: 12
    hp: 120
    hit_dice: 16d8+48
    speed: 30
    abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    skills: {perception: 5, stealth: 4}
    senses: {darkvision: 60}
    multiattack: {scratch or longbow: 1, scratch or longbow or bite: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d8+3 piercing
        missing: the curse, which turns a Humanoid at 0 Hit Points into one of its kind
      - {name: Scratch, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
      - {name: Longbow, attack: ranged, to_hit: 4, range: [150, 600], damage: 2d8+2 piercing}
    bonus_actions:
      - {name: Prowl, do: [{move: {of: speed}, safely: true}, {use: hide}]}
      - lycanthrope-shape-shift

  - name: Werewolf
    size: medium
    type: monstrosity
    tags: [lycanthrope]
    cr: 3
    ac: 15
    hp: 71
    hit_dice: 11d8+22
    speed: 30
    initiative_bonus: 4
    abilities: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
    skills: {perception: 4, stealth: 4}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
    multiattack: {scratch or longbow: 1, scratch or longbow or bite: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d8+3 piercing
        missing: the curse, which turns a Humanoid at 0 Hit Points into one of its kind
      - {name: Scratch, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
      - {name: Longbow, attack: ranged, to_hit: 4, range: [150, 600], damage: 2d8+2 piercing}
    bonus_actions:
      - lycanthrope-shape-shift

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
