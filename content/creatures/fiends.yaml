features:
  # The book has this under Senses, where a stat block takes only distances.
  - id: devil-darkvision
    name: Unimpeded Darkvision
    modifiers: {rule: sees_in_magical_darkness}

creatures:
  - name: Balor
    size: huge
    type: fiend
    tags: [demon]
    cr: 19
    ac: 19
    hp: 287
    hit_dice: 23d12+138
    speed: {walk: 40, fly: 80}
    initiative_bonus: 14
    abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
    saves: {con: 12, wis: 9}
    skills: {perception: 9}
    senses: {truesight: 120}
    resistances: [cold, lightning]
    damage_immunities: [fire, poison]
    condition_immunities: [charmed, frightened, poisoned]
    traits:
      - name: Death Throes
        triggers:
          when: dies
          do: {each: {emanation: 30}, do: {save: dex, dc: 20, damage: [9d6 fire, 9d6 force], half: true}}
      - name: Fire Aura
        triggers: {when: turn_end, do: {each: {emanation: 5}, do: {damage: 3d8 fire}}}
      - {like: legendary-resistance, uses: 3}
      - magic-resistance
    multiattack: {flame-whip: 1, lightning-blade: 1}
    actions:
      - name: Flame Whip
        attack: melee
        to_hit: 14
        reach: 30
        damage: [3d6+8 force, 5d6 fire]
        on_hit: {if: {size_at_most: huge}, then: [{pull: 25}, {condition: prone}]}
      - name: Lightning Blade
        attack: melee
        to_hit: 14
        reach: 10
        damage: [3d8+8 force, 4d10 lightning]
        on_hit: {effect: shocked, until: source_turn_start, modifiers: {rule: no_reactions}}
    bonus_actions:
      - name: Teleport
        target: point
        range: 60
        do: teleport
        missing: teleporting another demon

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
      - {name: Diabolical Restoration, support: no_combat_effect}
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
      - {name: Hurl Flame, attack: ranged, to_hit: 5, range: 150, damage: 5d6 fire}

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
              triggers: {when: turn_start, do: {lose_hp: 1d10}}
              escape: 12
              escape_with: medicine
              helpers: true
        missing: the closing of the wound by a healing spell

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
      - {name: Diabolical Restoration, support: no_combat_effect}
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
      - {name: Diabolical Restoration, support: no_combat_effect}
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
            - {if: {size_at_most: large}, then: {pull: 30}}
    reactions:
      - name: Unnerving Gaze
        when: other_turn_start
        if: [seen, sees, {within: 30}]
        do: {save: wis, dc: 15, fail: {condition: frightened, until: this_turn_ends}, success: grow_immune}

  - name: Dretch
    size: small
    type: fiend
    tags: [demon]
    cr: 1/4
    ac: 11
    hp: 18
    hit_dice: 4d6+4
    speed: 20
    abilities: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
    senses: {darkvision: 60}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    actions:
      - {name: Rend, attack: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
      - name: Fetid Cloud
        uses: 1
        area: {emanation: 10}
        do:
          save: con
          dc: 11
          fail:
            condition: poisoned
            until: target_turn_end
            modifiers: [{rule: action_or_bonus}, {rule: no_reactions}]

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
      - {name: Diabolical Restoration, support: no_combat_effect}
      - magic-resistance
      - {name: Magic Rope, missing: the rope as an object that can be destroyed}
    multiattack: {withering-sword: 3, entangling-rope: 1}
    actions:
      - {name: Withering Sword, attack: melee, to_hit: 8, reach: 5, damage: [2d8+4 slashing, 2d10 necrotic]}
      - name: Entangling Rope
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
              - {to: self, do: {effect: rope-thrown}}
              - {condition: restrained, while: {source: {under: rope-thrown}}}
        missing: destroying the rope, and letting go as a Bonus Action
    reactions:
      - {like: parry, do: {raise_ac: 4}}

  - name: Glabrezu
    size: large
    type: fiend
    tags: [demon]
    cr: 9
    ac: 17
    hp: 189
    hit_dice: 18d10+90
    speed: 40
    initiative_bonus: 6
    abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
    saves: {str: 9, con: 9, wis: 7, cha: 7}
    skills: {deception: 7, perception: 7}
    senses: {truesight: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - {name: Demonic Restoration, support: no_combat_effect}
      - magic-resistance
    actions:
      - {name: Multiattack, attacks: {pincer: 2, pummel: 1}, missing: a spell in place of Pummel}
      - name: Pincer
        attack: melee
        to_hit: 9
        reach: 10
        damage: 2d10+5 slashing
        limbs: 2
        on_hit: {if: {size_at_most: medium}, then: {grapple: 15}}
      - name: Pummel
        range: 10
        if: held
        do: {save: dex, dc: 17, damage: 3d6+5 bludgeoning, half: true}
      - {name: Spellcasting, missing: spells are not run}

  - name: Gnoll Warrior
    formerly: gnoll
    size: medium
    type: fiend
    cr: 1/2
    ac: 15
    hp: 27
    hit_dice: 6d8
    speed: 30
    abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    senses: {darkvision: 60}
    actions:
      - {name: Rend, attack: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
      - {name: Bone Bow, attack: ranged, to_hit: 3, range: [150, 600], damage: 1d10+1 piercing}
    bonus_actions:
      - name: Rampage
        uses: 1
        when: deals_damage
        if: [bloodied, {self: its_turn}]
        do: [{move: {of: speed, over: 2}}, {use: rend}]
        missing: telling a creature that was already Bloodied from one that this damage made so

  - name: Hell Hound
    size: medium
    type: fiend
    cr: 3
    ac: 15
    hp: 58
    hit_dice: 9d8+18
    speed: 50
    abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
    skills: {perception: 5}
    senses: {darkvision: 60}
    damage_immunities: [fire]
    traits:
      - pack-tactics
    multiattack: {bite: 2}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 piercing, 1d6 fire]}
      - name: Fire Breath
        recharge: 5
        area: {cone: 15}
        do: {save: dex, dc: 12, damage: 5d6 fire, half: true}

  - name: Hezrou
    size: large
    type: fiend
    tags: [demon]
    cr: 8
    ac: 18
    hp: 157
    hit_dice: 15d10+75
    speed: 30
    initiative_bonus: 6
    abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
    saves: {str: 7, con: 8, wis: 4}
    senses: {darkvision: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - {name: Demonic Restoration, support: no_combat_effect}
      - magic-resistance
      - name: Stench
        aura:
          zone: {emanation: 10}
          triggers: {when: turn_start, do: {save: con, dc: 16, fail: {condition: poisoned, until: target_turn_start}}}
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 7, reach: 5, damage: [1d4+4 slashing, 2d8 poison]}
    bonus_actions:
      - leap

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
      - {name: Diabolical Restoration, support: no_combat_effect}
      - magic-resistance
    multiattack: {searing-fork or hurl-flame: 2, searing-fork or hurl-flame or infernal-tail: 1}
    actions:
      - {name: Searing Fork, attack: melee, to_hit: 10, reach: 10, damage: [2d8+6 piercing, 2d8 fire]}
      - {name: Hurl Flame, attack: ranged, to_hit: 8, range: 150, damage: 5d8+4 fire}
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
              triggers: {when: turn_start, do: {lose_hp: 3d6}}
              escape: 17
              escape_with: medicine
              helpers: true
        missing: the closing of the wound by a healing spell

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
    traits:
      - {name: Diabolical Restoration, support: no_combat_effect}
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
      - {name: Ice Wall, recharge: 6, missing: spells are not run}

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
    traits:
      - devil-darkvision
      - magic-resistance
    actions:
      - {name: Sting, attack: melee, to_hit: 5, reach: 5, damage: [1d6+3 piercing, 2d6 poison]}
      - {name: Invisibility, missing: spells are not run}
      - {name: Shape-Shift, missing: the other forms and their Speeds}

  - name: Incubus
    size: medium
    type: fiend
    cr: 4
    ac: 15
    hp: 66
    hit_dice: 12d8+12
    speed: {walk: 30, fly: 60}
    abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
    skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
    senses: {darkvision: 60}
    resistances: [cold, fire, poison, psychic]
    traits:
      - {name: Succubus Form, support: no_combat_effect}
    multiattack: {restless-touch: 2}
    actions:
      - {name: Restless Touch, attack: melee, to_hit: 7, reach: 5, damage: 3d6+5 psychic}
      - {name: Spellcasting, missing: spells are not run}
    bonus_actions:
      - name: Nightmare
        recharge: 6
        range: 60
        sight: true
        do:
          save: wis
          dc: 15
          fail:
            if: {hp_at_most: 20}
            then: {condition: unconscious, rounds: 600, ends_on: damaged, escape: 0, helpers_only: true}
            else: {damage: 4d8 psychic}

  - name: Lamia
    size: large
    type: fiend
    cr: 4
    ac: 13
    hp: 97
    hit_dice: 13d10+26
    speed: 40
    abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
    skills: {deception: 7, insight: 4, stealth: 5}
    senses: {darkvision: 60}
    multiattack: {claw: 1, claw or corrupting-touch: 1}
    actions:
      - {name: Claw, attack: melee, to_hit: 5, reach: 5, damage: [1d8+3 slashing, 2d6 psychic]}
      - name: Corrupting Touch
        range: 5
        sight: true
        do:
          save: wis
          dc: 13
          damage: 3d8 psychic
          fail: {effect: cursed, condition: [charmed, poisoned], rounds: 600}
      - {name: Spellcasting, missing: spells are not run}
    bonus_actions:
      - leap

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

  - name: Marilith
    size: large
    type: fiend
    tags: [demon]
    cr: 16
    ac: 16
    hp: 220
    hit_dice: 21d10+105
    speed: {walk: 40, climb: 40}
    initiative_bonus: 10
    abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
    saves: {str: 9, con: 10, wis: 8, cha: 10}
    skills: {perception: 8}
    senses: {truesight: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - {name: Demonic Restoration, support: no_combat_effect}
      - magic-resistance
      - {name: Reactive, missing: more than one Reaction in a round}
    multiattack: {pact-blade: 6, constrict: 1}
    actions:
      - {name: Pact Blade, attack: melee, to_hit: 10, reach: 5, damage: [1d10+5 slashing, 2d6 necrotic]}
      - name: Constrict
        range: 5
        sight: true
        if: {size_at_most: medium}
        do: {save: str, dc: 17, damage: 2d10+4 bludgeoning, fail: {grapple: 14, also: restrained}}
    bonus_actions:
      - {name: Teleport, recharge: 5, target: point, range: 120, do: teleport}
    reactions:
      - {like: parry, do: {raise_ac: 5}}

  - name: Nalfeshnee
    size: large
    type: fiend
    tags: [demon]
    cr: 13
    ac: 18
    hp: 184
    hit_dice: 16d10+96
    speed: {walk: 20, fly: 30}
    initiative_bonus: 5
    abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
    saves: {con: 11, int: 9, wis: 6, cha: 7}
    senses: {truesight: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [frightened, poisoned]
    traits:
      - {name: Demonic Restoration, support: no_combat_effect}
      - magic-resistance
    multiattack: {rend: 3}
    actions:
      - {name: Rend, attack: melee, to_hit: 10, reach: 10, damage: [2d10+5 slashing, 2d10 force]}
      - {name: Teleport, target: point, range: 120, do: teleport}
    bonus_actions:
      - name: Horror Nimbus
        recharge: 5
        area: {emanation: 15}
        do:
          save: wis
          dc: 15
          damage: 8d6 psychic
          fail:
            condition: frightened
            rounds: 10
            ends_on: damaged
            triggers: {when: turn_end, if: {not: source_in_sight}, do: end}
          success: grow_immune
    reactions:
      - {name: Pursuit, missing: teleporting after a creature that has moved}

  - name: Night Hag
    size: medium
    type: fiend
    cr: 5
    ac: 17
    hp: 112
    hit_dice: 15d8+45
    speed: 30
    initiative_bonus: 5
    abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
    skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
    senses: {darkvision: 120}
    resistances: [cold, fire]
    condition_immunities: [charmed]
    traits:
      - {name: Coven Magic, missing: spells are not run}
      - magic-resistance
      - {name: Soul Bag, support: no_combat_effect}
    multiattack: {claw: 2}
    actions:
      - {name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
      - {name: Nightmare Haunting, uses: 1, missing: spells are not run}
      - {name: Spellcasting, missing: spells are not run}
    bonus_actions:
      - {name: Shape-Shift, missing: the other forms and their sizes}

  - name: Nightmare
    size: large
    type: fiend
    cr: 3
    ac: 13
    hp: 68
    hit_dice: 8d10+24
    speed: {walk: 60, fly: 90}
    hover: true
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
    damage_immunities: [fire]
    traits:
      - name: Confer Fire Resistance
        aura: {zone: {emanation: 0}, affects: [ally, {not: is_source}], modifiers: {resistance: fire}}
        missing: telling its rider from another ally in its space
      - name: Illumination
        aura: {zone: {emanation: 10}, bright: true, dim: 10}
    actions:
      - {name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: [2d8+4 bludgeoning, 3d6 fire]}
      - {name: Ethereal Stride, missing: the Ethereal Plane}

  - name: Oni
    size: large
    type: fiend
    cr: 7
    ac: 17
    hp: 119
    hit_dice: 14d10+42
    speed: {walk: 30, fly: 30}
    hover: true
    abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
    saves: {dex: 3, con: 6, wis: 4, cha: 5}
    skills: {arcana: 5, deception: 8, perception: 4}
    senses: {darkvision: 60}
    resistances: [cold]
    traits:
      - name: Regeneration
        triggers: {when: turn_start, if: {not: {hp_at_most: 0}}, do: {heal: 10}}
    actions:
      - {name: Multiattack, attacks: {claw or nightmare-ray: 2}, missing: a spell in place of an attack}
      - {name: Claw, attack: melee, to_hit: 7, reach: 10, damage: [1d12+4 slashing, 2d8 necrotic]}
      - name: Nightmare Ray
        attack: ranged
        to_hit: 5
        range: 60
        damage: 2d6+2 psychic
        on_hit: {condition: frightened, until: source_turn_start}
      - {name: Shape-Shift, missing: the other forms and their sizes}
      - {name: Spellcasting, missing: spells are not run}
    bonus_actions:
      - {name: Invisibility, missing: spells are not run}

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
    traits:
      - {name: Diabolical Restoration, support: no_combat_effect}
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
      - {name: Hellfire Spellcasting, recharge: 4, missing: spells are not run}

  - name: Quasit
    size: tiny
    type: fiend
    tags: [demon]
    cr: 1
    ac: 13
    hp: 25
    hit_dice: 10d4
    speed: 40
    abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
    skills: {stealth: 5}
    senses: {darkvision: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - magic-resistance
    actions:
      - name: Rend
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d4+3 slashing
        on_hit: {condition: poisoned, until: source_turn_start}
      - {name: Invisibility, missing: spells are not run}
      - name: Scare
        uses: 1
        range: 20
        do: {save: wis, dc: 10, fail: {condition: frightened, repeat_save: turn_end, rounds: 10}}
      - {name: Shape-Shift, missing: the other forms and their Speeds}

  - name: Rakshasa
    size: medium
    type: fiend
    cr: 13
    ac: 17
    hp: 221
    hit_dice: 26d8+104
    speed: 40
    initiative_bonus: 8
    abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
    skills: {deception: 10, insight: 8, perception: 8}
    senses: {truesight: 60}
    condition_immunities: [charmed, frightened]
    traits:
      # The book has this under Vulnerabilities, where a stat block takes no proviso.
      - {name: Blessed Weapons, missing: Vulnerability to Piercing weapons wielded under Bless}
      - name: Greater Magic Resistance
        modifiers: {succeeds: save, if: magical}
        missing: the automatic miss of spell attacks
      - {name: Fiendish Restoration, support: no_combat_effect}
    multiattack: {cursed-touch: 3}
    actions:
      - {name: Cursed Touch, attack: melee, to_hit: 10, reach: 5, damage: [2d6+5 slashing, 3d12 necrotic]}
      - name: Baleful Command
        recharge: 5
        area: {emanation: 30}
        if: enemy
        do:
          save: wis
          dc: 18
          damage: 8d6 psychic
          fail: {condition: [frightened, incapacitated], until: source_turn_start}
      - {name: Spellcasting, missing: spells are not run}

  - name: Sahuagin Warrior
    formerly: sahuagin
    size: medium
    type: fiend
    cr: 1/2
    ac: 12
    hp: 22
    hit_dice: 4d8+4
    speed: {walk: 30, swim: 40}
    abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
    skills: {perception: 5}
    senses: {darkvision: 120}
    resistances: [acid, cold]
    traits:
      - blood-frenzy
      - {name: Limited Amphibiousness, support: no_combat_effect}
      - {name: Shark Telepathy, missing: taking control of sharks}
    multiattack: {claw: 2}
    actions:
      - {name: Claw, attack: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
    bonus_actions:
      - name: Aquatic Charge
        do: {move: {of: speed}, by: swim, toward_enemy: true}

  - name: Spirit Naga
    size: large
    type: fiend
    cr: 8
    ac: 17
    hp: 135
    hit_dice: 18d10+36
    speed: 40
    abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
    saves: {dex: 6, con: 5, wis: 5, cha: 6}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [charmed, poisoned]
    traits:
      - {name: Fiendish Restoration, support: no_combat_effect}
    multiattack: {bite or necrotic-ray: 3}
    actions:
      - {name: Bite, attack: melee, to_hit: 7, reach: 10, damage: [1d6+4 piercing, 4d6 poison]}
      - {name: Necrotic Ray, attack: ranged, to_hit: 6, range: 60, damage: 6d6 necrotic}
      - {name: Spellcasting, missing: spells are not run}

  - name: Succubus
    size: medium
    type: fiend
    cr: 4
    ac: 15
    hp: 71
    hit_dice: 13d8+13
    speed: {walk: 30, fly: 60}
    abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
    skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
    senses: {darkvision: 60}
    resistances: [cold, fire, poison, psychic]
    traits:
      - {name: Incubus Form, support: no_combat_effect}
    multiattack: {fiendish-touch: 1, charm or draining-kiss: 1}
    actions:
      - {name: Fiendish Touch, attack: melee, to_hit: 7, reach: 5, damage: 2d10+5 psychic}
      - {name: Charm, missing: spells are not run}
      - name: Draining Kiss
        range: 5
        if: {given: charmed}
        do:
          - {save: con, dc: 15, damage: 3d8 psychic, half: true}
          - lower_max_hp: {of: dealt}
    bonus_actions:
      - {name: Shape-Shift, missing: the Humanoid form with its size and loss of flight}

  - name: Vrock
    size: large
    type: fiend
    tags: [demon]
    cr: 6
    ac: 15
    hp: 152
    hit_dice: 16d10+64
    speed: {walk: 40, fly: 60}
    abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
    saves: {dex: 5, wis: 4, cha: 2}
    senses: {darkvision: 120}
    resistances: [cold, fire, lightning]
    damage_immunities: [poison]
    condition_immunities: [poisoned]
    traits:
      - {name: Demonic Restoration, support: no_combat_effect}
      - magic-resistance
    multiattack: {shred: 2}
    actions:
      - {name: Shred, attack: melee, to_hit: 6, reach: 5, damage: [2d6+3 piercing, 3d6 poison]}
      - name: Spores
        recharge: 6
        area: {emanation: 20}
        do:
          save: con
          dc: 15
          fail:
            condition: poisoned
            repeat_save: turn_end
            triggers: {when: turn_start, do: {damage: 1d10 poison}}
        missing: the cure by Holy Water
      - name: Stunning Screech
        uses: 1
        area: {emanation: 20}
        if: {not: {tag: demon}}
        do: {save: con, dc: 15, damage: 3d6 thunder, fail: {condition: stunned, until: source_turn_end}}
