features:
  # The book has this under Senses, where a stat block takes only distances.
  - id: devil-darkvision
    name: Unimpeded Darkvision
    modifiers: {rule: sees_in_magical_darkness}
  - name: Diabolical Restoration
    triggers: {when: dies, do: {to: self, do: destroy}}
    ruling: The fight is not on its home plane, so it leaves no body.

creatures:
  - name: Barbed Devil
    size: medium
    type: fiend
    tags: [devil]
    cr: 5
    ac: 15
    hp: 110
    hit_dice: 13d8+52
    speed: {walk: 30, climb: 30}
    abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
    saves: {str: 6, con: 7, wis: 5, cha: 5}
    skills: {deception: 5, insight: 5, perception: 8}
    senses: {darkvision: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    traits:
      - devil-darkvision
      - name: Barbed Hide
        triggers:
          when: turn_start
          # Wide enough for any grappler's reach.
          do: {each: {emanation: 120}, if: {any: [held, holding]}, do: {damage: 1d10 piercing}}
      - diabolical-restoration
      - magic-resistance
    multiattack: [{claws: 1, tail: 1}, {hurl-flame: 2}]
    actions:
      - name: Claws
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d6+3 piercing
        on_hit: {if: {size_at_most: large}, then: {grapple: 13}}
      - {name: Tail, attack: melee, to_hit: 6, reach: 10, damage: 2d10+3 slashing}
      - {name: Hurl Flame, attack: ranged, not_a_weapon: true, to_hit: 5, range: 150, damage: 5d6 fire}

  - name: Bearded Devil
    size: medium
    type: fiend
    tags: [devil]
    cr: 3
    ac: 13
    hp: 58
    hit_dice: 9d8+18
    speed: 30
    abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 14}
    saves: {str: 5, con: 4, cha: 4}
    senses: {darkvision: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [frightened, poisoned]
    traits:
      - devil-darkvision
      - magic-resistance
    multiattack: {beard: 1, infernal-glaive: 1}
    actions:
      - name: Beard
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d8+3 piercing
        on_hit: {condition: poisoned, until: source_turn_start, modifiers: {rule: no_healing}}
      - name: Infernal Glaive
        attack: melee
        to_hit: 5
        reach: 10
        damage: 1d10+3 slashing
        on_hit:
          if: {not: {under: infernal-wound}}
          then:
            save: con
            dc: 12
            fail:
              effect: infernal-wound
              rounds: 10
              triggers:
                - {when: turn_start, do: {lose_hp: 1d10}}
                - {when: healed, if: spell, do: end}
              escape: 12
              escape_with: medicine
              helpers: true

  - name: Bone Devil
    size: large
    type: fiend
    tags: [devil]
    cr: 9
    ac: 16
    hp: 161
    hit_dice: 17d10+68
    speed: {walk: 40, fly: 40}
    initiative_bonus: 7
    abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
    saves: {str: 8, int: 5, wis: 6, cha: 7}
    skills: {deception: 7, insight: 6}
    senses: {darkvision: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    traits:
      - devil-darkvision
      - diabolical-restoration
      - magic-resistance
    multiattack: {claw: 2, infernal-sting: 1}
    actions:
      - {name: Claw, attack: melee, to_hit: 8, reach: 10, damage: 2d8+4 slashing}
      - name: Infernal Sting
        attack: melee
        to_hit: 8
        reach: 10
        damage: [2d10+4 piercing, 4d8 poison]
        on_hit: {condition: poisoned, until: source_turn_start, modifiers: {rule: no_healing}}

  - name: Chain Devil
    size: medium
    type: fiend
    tags: [devil]
    cr: 8
    ac: 15
    hp: 85
    hit_dice: 10d8+40
    speed: 30
    initiative_bonus: 5
    abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
    saves: {con: 7, wis: 4}
    senses: {darkvision: 120}
    resistances: [bludgeoning, cold, piercing, slashing]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    traits:
      - devil-darkvision
      - diabolical-restoration
      - magic-resistance
    multiattack: {chain: 2, conjure-infernal-chain: 1}
    actions:
      - name: Chain
        attack: melee
        to_hit: 7
        reach: 10
        damage: 2d6+4 slashing
        limbs: 2
        on_hit: {if: {size_at_most: large}, then: {grapple: 14, also: restrained}}
      - name: Conjure Infernal Chain
        range: 60
        sight: true
        do:
          save: dex
          dc: 15
          damage: 2d4+4 fire
          fail:
            - {condition: restrained, until: source_turn_end}
            - {if: {size_at_most: large}, then: {pull: 30, or_less: true}}
    reactions:
      - name: Unnerving Gaze
        when: turn_start
        whose: others
        if: [seen, sees, {within: 30}]
        do: {save: wis, dc: 15, fail: {condition: frightened, until: this_turn_ends}, success: grow_immune}

  - name: Erinyes
    size: medium
    type: fiend
    tags: [devil]
    cr: 12
    ac: 18
    hp: 178
    hit_dice: 21d8+84
    speed: {walk: 30, fly: 60}
    initiative_bonus: 7
    abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
    saves: {dex: 7, con: 8, cha: 8}
    skills: {perception: 6, persuasion: 8}
    senses: {truesight: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    traits:
      - diabolical-restoration
      - magic-resistance
      - name: Magic Rope
        ruling: The rope can be attacked only while it binds someone.
        triggers:
          - when: damaged
            whose: others
            if: &own_rope [{creature: erinyes-rope}, {self: is_master}]
            do: {to: self, do: {effect: rope-frayed, stacks: true, count: {of: damage}}}
          - when: dies
            whose: others
            if: *own_rope
            do: {to: self, do: [{effect: rope-lost}, {end_effect: rope-thrown}]}
          - {when: uses, if: {using: [short-rest, long-rest]}, do: {to: self, do: {end_effect: [rope-lost, rope-frayed]}}}
    multiattack: {withering-sword: 3, entangling-rope: 1}
    actions:
      - {name: Withering Sword, attack: melee, to_hit: 8, reach: 5, damage: [2d8+4 slashing, 2d10 necrotic]}
      - name: Entangling Rope
        objects: true
        requires: {not: {under: rope-lost}}
        magical: true
        range: 120
        sight: true
        do:
          # The hold hangs on a mark on the erinyes, so that its death or its next throw ends it.
          - {to: self, do: {end_effect: rope-thrown}}
          - save: str
            dc: 16
            damage: 4d6 force
            fail:
              - to: self
                do: {effect: rope-thrown, actions: {name: Release Rope, cost: bonus, do: end}}
              - {condition: restrained, object: erinyes-rope, while: {source: {under: rope-thrown}}}
              - {each: {emanation: 0}, around: target, if: *own_rope, do: {lose_hp: {of: count, in: rope-frayed}}}
    reactions:
      - {like: parry, do: {raise_ac: 4}}

  - name: Erinyes Rope
    unlisted: true
    object: true
    size: tiny
    ac: 20
    hp: 90
    speed: 0
    damage_immunities: [poison, psychic]

  - name: Horned Devil
    size: large
    type: fiend
    tags: [devil]
    cr: 11
    ac: 18
    hp: 199
    hit_dice: 19d10+95
    speed: {walk: 30, fly: 60}
    initiative_bonus: 7
    abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 18}
    saves: {str: 10, dex: 7, wis: 7, cha: 8}
    senses: {darkvision: 150}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    traits:
      - devil-darkvision
      - diabolical-restoration
      - magic-resistance
    multiattack: {searing-fork or hurl-flame: 2, searing-fork or hurl-flame or infernal-tail: 1}
    actions:
      - {name: Searing Fork, attack: melee, to_hit: 10, reach: 10, damage: [2d8+6 piercing, 2d8 fire]}
      - {name: Hurl Flame, attack: ranged, not_a_weapon: true, to_hit: 8, range: 150, damage: 5d8+4 fire}
      - name: Infernal Tail
        range: 10
        sight: true
        do:
          save: dex
          dc: 17
          damage: 1d8+6 necrotic
          fail:
            if: {not: {under: infernal-wound}}
            then:
              effect: infernal-wound
              rounds: 10
              triggers:
                - {when: turn_start, do: {lose_hp: 3d6}}
                - {when: healed, if: spell, do: end}
              escape: 17
              escape_with: medicine
              helpers: true

  - name: Ice Devil
    size: large
    type: fiend
    tags: [devil]
    cr: 14
    ac: 18
    hp: 228
    hit_dice: 24d10+96
    speed: 40
    initiative_bonus: 7
    abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
    saves: {dex: 7, con: 9, wis: 7, cha: 9}
    skills: {insight: 7, perception: 7, persuasion: 9}
    senses: {blindsight: 120}
    damage_immunities: [cold, fire, poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: int, dc: 17}
    traits:
      - diabolical-restoration
      - magic-resistance
    multiattack: {ice-spear: 2, ice-spear or tail: 1}
    actions:
      - name: Ice Spear
        attack: melee_or_ranged
        to_hit: 10
        reach: 5
        range: [30, 120]
        damage: [2d8+5 piercing, 3d6 cold]
        on_hit:
          effect: chilled
          until: target_turn_end
          modifiers: [{rule: no_bonus_actions}, {rule: no_reactions}, {speed: -10}, {rule: action_or_move}]
      - {name: Tail, attack: melee, to_hit: 10, reach: 10, damage: [3d6+5 bludgeoning, 4d8 cold]}
      - {name: Ice Wall, recharge: 6, without: [v, s, m], casts: {spell: wall-of-ice, slot: 8}}

  - name: Imp
    size: tiny
    type: fiend
    tags: [devil]
    cr: 1
    ac: 13
    hp: 21
    hit_dice: 6d4+6
    speed: {walk: 20, fly: 40}
    abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
    skills: {deception: 4, insight: 3, stealth: 5}
    senses: {darkvision: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: cha}
    traits:
      - devil-darkvision
      - magic-resistance
    actions:
      - {name: Sting, attack: melee, to_hit: 5, reach: 5, damage: [1d6+3 piercing, 2d6 poison]}
      - {name: Invisibility, without: [v, s, m], casts: {spell: invisibility, target: self}}
      - name: Shape-Shift
        requires: {not: {rule: no_shapeshift}}
        options:
          - {option: rat, do: [{end_effect: shape-shift}, {effect: shape-shift, modifiers: {loses_speed: fly}}]}
          - option: raven
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers: {gains_speed: fly, feet: 60}
          - option: spider
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers: [{loses_speed: fly}, {gains_speed: climb, feet: 20}]
          - {option: true-form, requires: {under: shape-shift}, do: {end_effect: shape-shift}}

  - name: Lemure
    size: medium
    type: fiend
    tags: [devil]
    cr: 0
    ac: 9
    hp: 9
    hit_dice: 2d8
    speed: 20
    abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
    senses: {darkvision: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [charmed, frightened, poisoned]
    traits:
      - devil-darkvision
      - {name: Hellish Restoration, support: no_combat_effect}
    actions:
      - {name: Vile Slime, attack: melee, to_hit: 2, reach: 5, damage: 1d4 poison}

  - name: Pit Fiend
    size: large
    type: fiend
    tags: [devil]
    cr: 20
    ac: 21
    hp: 337
    hit_dice: 27d10+189
    speed: {walk: 30, fly: 60}
    initiative_bonus: 14
    abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
    saves: {dex: 8, wis: 10}
    skills: {perception: 10, persuasion: 19}
    senses: {truesight: 120}
    resistances: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    spellcasting: {ability: cha, dc: 21}
    traits:
      - diabolical-restoration
      - name: Fear Aura
        aura:
          zone: {emanation: 20}
          affects: [enemy, {self: {not: {has: incapacitated}}}]
          triggers:
            when: turn_start
            do: {save: wis, dc: 21, fail: {condition: frightened, until: target_turn_start}, success: grow_immune}
      - {like: legendary-resistance, uses: 4}
      - magic-resistance
    multiattack: {bite: 1, devilish-claw: 2, fiery-mace: 1}
    actions:
      - name: Bite
        attack: melee
        to_hit: 14
        reach: 10
        damage: 3d6+8 piercing
        on_hit:
          save: con
          dc: 21
          fail:
            condition: poisoned
            repeat_save: turn_end
            rounds: 10
            modifiers: {rule: no_healing}
            triggers: {when: turn_start, do: {damage: 6d6 poison}}
      - {name: Devilish Claw, attack: melee, to_hit: 14, reach: 10, damage: 4d8+8 necrotic}
      - {name: Fiery Mace, attack: melee, to_hit: 14, reach: 10, damage: [4d6+8 force, 6d6 fire]}
      - name: Hellfire Spellcasting
        recharge: 4
        without: m
        casts: [{spell: fireball, slot: 5}, {spell: hold-monster, slot: 7}, wall-of-fire]
        do:
          - effect: fireball-to-spare
            until: this_turn_ends
            triggers: {when: casting, if: {using: [hold-monster, wall-of-fire]}, do: end}
          - &any_of_the_three {use: [fireball, hold-monster, wall-of-fire]}
          - {if: {under: fireball-to-spare}, then: *any_of_the_three, else: {use: fireball}}
