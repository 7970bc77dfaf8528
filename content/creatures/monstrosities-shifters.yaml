creatures:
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
    spellcasting: {ability: cha, dc: 12}
    multiattack: {slam: 2, unsettling-visage: 1}
    actions:
      - name: Slam
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d6+4 bludgeoning
        advantage_if: {at_least: [1, round]}
      - {name: Read Thoughts, without: [v, s, m], casts: detect-thoughts}
      - name: Unsettling Visage
        recharge: 6
        area: {emanation: 15}
        if: sees
        do: {save: wis, dc: 12, fail: {condition: frightened, repeat_save: turn_end, rounds: 10}}
    bonus_actions:
      - name: Shape-Shift
        options:
          - option: medium-humanoid
            do:
              - revert
              - {effect: humanoid-form, tags: shape-shift, while: &free {not: {rule: no_shapeshift}}}
          - option: small-humanoid
            do: [revert, {effect: humanoid-form, tags: shape-shift, while: *free, modifiers: {size: -1}}]
          - {option: true-form, do: revert}

  - name: Mimic
    size: medium
    type: monstrosity
    tags: no-language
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
      - name: Adhesive
        requires: {under: object-form}
        triggers:
          - when: struck
            if:
              - melee
              - {within: 5, size_at_most: huge, not: {weapon_is: [simple, martial]}}
              - any: [unarmed, spell, {not: {type: humanoid}}]
            do: &stick
              grapple: 13
              while: {source: {under: object-form}}
              modifiers: {disadvantage: check, if: {using: adhesive}}
          - {when: fails_save, if: [unarmed, {size_at_most: huge}], do: *stick}
          - {when: hits, if: [melee, {size_at_most: huge}, {not: held}], do: *stick}
        ruling: A creature touches it when one of them strikes or seizes the other with its own body.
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
      - name: Shape-Shift
        options:
          - {option: medium-object, do: [revert, {effect: object-form, tags: shape-shift, while: *free}]}
          - option: small-object
            do: [revert, {effect: object-form, tags: shape-shift, while: *free, modifiers: {size: -1}}]
          - {option: true-form, do: revert}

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
        requires: {under: [hybrid-form, bear-form]}
        on_hit:
          if: &open [{type: humanoid}, {not: {put_under: [lycanthropy, curse-resisted]}}]
          then:
            save: con
            dc: 14
            success: {effect: curse-resisted}
            fail:
              effect: lycanthropy
              tags: curse
              triggers:
                when: dropping
                do:
                  to: self
                  do: [destroy, {summon: werebear, at_target: true, then: &weak {lose_hp: {of: hp, plus: -10}}}]
        ruling: &turned One who turns counts as dead. The new creature joins the biter's side.
      - name: Handaxe
        attack: melee_or_ranged
        to_hit: 7
        reach: 5
        range: [20, 60]
        damage: 3d6+4 slashing
        requires: {not: {under: bear-form}}
      - name: Rend
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d8+4 slashing
        requires: {under: [hybrid-form, bear-form]}
    bonus_actions:
      - name: Shape-Shift
        options:
          - {option: hybrid, do: [revert, {effect: hybrid-form, tags: shape-shift, while: *free}]}
          - {option: bear, do: [revert, {effect: bear-form, tags: shape-shift, while: *free}]}
          - option: humanoid
            do: revert
            # Always at work. On the effects, tactics would find each shape a gain over the other.
            modifiers:
              - {size: 1, if: {under: [hybrid-form, bear-form]}}
              - {gains_speed: walk, feet: 40, if: {under: bear-form}}
              - {loses_speed: climb, if: {not: {under: bear-form}}}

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
        requires: {under: [hybrid-form, boar-form]}
        on_hit:
          if: *open
          then:
            save: con
            dc: 12
            success: {effect: curse-resisted}
            fail:
              effect: lycanthropy
              tags: curse
              triggers:
                when: dropping
                do: {to: self, do: [destroy, {summon: wereboar, at_target: true, then: *weak}]}
        ruling: *turned
      - name: Javelin
        attack: melee_or_ranged
        to_hit: 5
        reach: 5
        range: [30, 120]
        damage: 3d6+3 piercing
        requires: {not: {under: boar-form}}
      - name: Tusk
        attack: melee
        to_hit: 5
        reach: 5
        damage: 2d6+3 piercing
        requires: {under: [hybrid-form, boar-form]}
        on_hit: {if: [{size_at_most: medium}, {charged: 20}], then: [{damage: 2d6 piercing}, {condition: prone}]}
    bonus_actions:
      - name: Shape-Shift
        options:
          - {option: hybrid, do: [revert, {effect: hybrid-form, tags: shape-shift, while: *free}]}
          - {option: boar, do: [revert, {effect: boar-form, tags: shape-shift, while: *free}]}
          - option: humanoid
            do: revert
            modifiers:
              - {size: -1, if: {under: boar-form}}
              - {gains_speed: walk, feet: 40, if: {under: boar-form}}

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
        requires: {under: [hybrid-form, rat-form]}
        on_hit:
          if: *open
          then:
            save: con
            dc: 11
            success: {effect: curse-resisted}
            fail:
              effect: lycanthropy
              tags: curse
              triggers:
                when: dropping
                do: {to: self, do: [destroy, {summon: wererat, at_target: true, then: *weak}]}
        ruling: *turned
      - {name: Scratch, attack: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
      - name: Hand Crossbow
        attack: ranged
        to_hit: 5
        range: [30, 120]
        damage: 1d6+3 piercing
        requires: {not: {under: rat-form}}
    bonus_actions:
      - name: Shape-Shift
        options:
          - {option: hybrid, do: [revert, {effect: hybrid-form, tags: shape-shift, while: *free}]}
          - {option: rat, do: [revert, {effect: rat-form, tags: shape-shift, while: *free}]}
          - option: humanoid
            do: revert
            modifiers:
              - {size: -1, if: {under: rat-form}}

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
        requires: {under: [hybrid-form, tiger-form]}
        on_hit:
          if: *open
          then:
            save: con
            dc: 13
            success: {effect: curse-resisted}
            fail:
              effect: lycanthropy
              tags: curse
              triggers:
                when: dropping
                do: {to: self, do: [destroy, {summon: weretiger, at_target: true, then: *weak}]}
        ruling: *turned
      - {name: Scratch, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
      - name: Longbow
        attack: ranged
        to_hit: 4
        range: [150, 600]
        damage: 2d8+2 piercing
        requires: {not: {under: tiger-form}}
    bonus_actions:
      - name: Prowl
        requires: {under: [hybrid-form, tiger-form]}
        do: [{move: {of: speed}, safely: true}, {use: hide}]
      - name: Shape-Shift
        options:
          - {option: hybrid, do: [revert, {effect: hybrid-form, tags: shape-shift, while: *free}]}
          - {option: tiger, do: [revert, {effect: tiger-form, tags: shape-shift, while: *free}]}
          - option: humanoid
            do: revert
            modifiers:
              - {size: 1, if: {under: [hybrid-form, tiger-form]}}
              - {gains_speed: walk, feet: 40, if: {under: tiger-form}}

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
        requires: {under: [hybrid-form, wolf-form]}
        on_hit:
          if: *open
          then:
            save: con
            dc: 12
            success: {effect: curse-resisted}
            fail:
              effect: lycanthropy
              tags: curse
              triggers:
                when: dropping
                do: {to: self, do: [destroy, {summon: werewolf, at_target: true, then: *weak}]}
        ruling: *turned
      - {name: Scratch, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
      - name: Longbow
        attack: ranged
        to_hit: 4
        range: [150, 600]
        damage: 2d8+2 piercing
        requires: {not: {under: wolf-form}}
    bonus_actions:
      - name: Shape-Shift
        options:
          - {option: hybrid, do: [revert, {effect: hybrid-form, tags: shape-shift, while: *free}]}
          - {option: wolf, do: [revert, {effect: wolf-form, tags: shape-shift, while: *free}]}
          - option: humanoid
            do: revert
            modifiers:
              - {size: 1, if: {under: hybrid-form}}
              - {gains_speed: walk, feet: 40, if: {under: wolf-form}}
