creatures:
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
        if: [was_bloodied, {self: its_turn}]
        do: [{move: {of: speed, over: 2}}, {use: rend}]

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
    spellcasting: {ability: cha, dc: 15}
    traits:
      - {name: Succubus Form, support: no_combat_effect}
    multiattack: {restless-touch: 2}
    actions:
      - name: Restless Touch
        attack: melee
        to_hit: 7
        reach: 5
        damage: 3d6+5 psychic
        on_hit: {effect: restless, tags: curse, rounds: 14400, while: {source: alive}, modifiers: {rule: no_short_rest}}
      - name: Spellcasting
        without: m
        casts:
          - disguise-self
          - etherealness
          - {spell: dream, uses: 1}
          - {spell: hypnotic-pattern, uses: 1}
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
    spellcasting: {ability: cha, dc: 13}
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
          fail: {effect: corrupted, tags: curse, condition: [charmed, poisoned], rounds: 600}
      - name: Spellcasting
        without: m
        casts:
          - disguise-self
          - minor-illusion
          - {spell: geas, uses: 1}
          - {spell: major-image, uses: 1}
          - {spell: scrying, uses: 1}
    bonus_actions:
      - leap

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
    spellcasting: {ability: int, dc: 14}
    traits:
      - {name: Coven Magic, support: no_combat_effect}
      - magic-resistance
      - {name: Soul Bag, support: no_combat_effect}
    multiattack: {claw: 2}
    actions:
      - {name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
      - {name: Nightmare Haunting, support: no_combat_effect}
      - name: Spellcasting
        without: m
        casts:
          - detect-magic
          - etherealness
          - {spell: magic-missile, slot: 4}
          - {spell: phantasmal-killer, uses: 2}
          - {spell: plane-shift, target: self, uses: 2}
    bonus_actions:
      - name: Shape-Shift
        requires: {not: {rule: no_shapeshift}}
        options:
          - {option: small, do: [{end_effect: shape-shift}, {effect: shape-shift, modifiers: {size: -1}}]}
          - {option: medium, do: [{end_effect: shape-shift}, {effect: shape-shift}]}
          - {option: true-form, requires: {under: shape-shift}, do: {end_effect: shape-shift}}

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
        aura: {zone: {emanation: 0}, affects: is_rider, modifiers: {resistance: fire}}
      - name: Illumination
        aura: {zone: {emanation: 10}, bright: true, dim: 10}
    actions:
      - {name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: [2d8+4 bludgeoning, 3d6 fire]}
      - name: Ethereal Stride
        ruling: Its rider always goes too, as one of the three. To take no one else, it names itself.
        magical: true
        target: any
        range: 5
        if: [ally, {not: {rule: no_teleport}}]
        options:
          - option: depart
            requires: {not: {any: [{rule: ethereal}, {anyone: is_rider}]}}
            targets: 3
            do: &depart [&fade {effect: ethereal-stride, modifiers: {rule: ethereal}}, {to: self, do: *fade}]
          - option: return
            requires: [{rule: ethereal}, {not: {anyone: is_rider}}]
            targets: 3
            do: &return [&appear {end_effect: [ethereal-stride, etherealness]}, {to: self, do: *appear}]
          # Mount and rider cross first and at once, or the rider would fall.
          - option: depart-ridden
            requires: [{not: {rule: ethereal}}, {anyone: is_rider}]
            targets: 2
            do: [{each: {emanation: 0}, if: is_rider, do: *depart}, *fade]
          - option: return-ridden
            requires: [{rule: ethereal}, {anyone: is_rider}]
            targets: 2
            do: [{each: {emanation: 0}, if: is_rider, do: *return}, *appear]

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
    spellcasting: {ability: cha, dc: 13}
    traits:
      - name: Regeneration
        triggers: {when: turn_start, if: {not: {hp_at_most: 0}}, do: {heal: 10}}
    multiattack: {claw or nightmare-ray: 1, claw or nightmare-ray or spellcasting: 1}
    actions:
      - {name: Claw, attack: melee, to_hit: 7, reach: 10, damage: [1d12+4 slashing, 2d8 necrotic]}
      - name: Nightmare Ray
        attack: ranged
        not_a_weapon: true
        to_hit: 5
        range: 60
        damage: 2d6+2 psychic
        on_hit: {condition: frightened, until: source_turn_start}
      - name: Shape-Shift
        requires: {not: {rule: no_shapeshift}}
        options:
          - {option: small, do: [{end_effect: shape-shift}, {effect: shape-shift, modifiers: {size: -2}}]}
          - {option: medium, do: [{end_effect: shape-shift}, {effect: shape-shift, modifiers: {size: -1}}]}
          - {option: giant, do: [{end_effect: shape-shift}, {effect: shape-shift}]}
          - {option: true-form, requires: {under: shape-shift}, do: {end_effect: shape-shift}}
      - name: Spellcasting
        without: m
        casts:
          - {spell: charm-person, slot: 2, uses: 1}
          - {spell: darkness, uses: 1}
          - {spell: gaseous-form, uses: 1}
          - {spell: sleep, uses: 1}
    bonus_actions:
      - {name: Invisibility, without: [v, s, m], casts: {spell: invisibility, target: self}}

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
    conditional_vulnerabilities: piercing
    condition_immunities: [charmed, frightened]
    spellcasting: {ability: cha, dc: 18}
    traits:
      # The book has this under Vulnerabilities, where a stat block takes no proviso.
      - name: Blessed Weapons
        ruling: Any attack that is not magical counts as a weapon's.
        modifiers: {vulnerability: piercing, if: [weapon, {under: bless}]}
      - name: Greater Magic Resistance
        modifiers: [{succeeds: save, if: magical}, {fails: attacked, if: spell}]
      - name: Fiendish Restoration
        triggers: {when: dies, do: {to: self, do: destroy}}
        ruling: The fight is not on its home plane, so it leaves no body.
    multiattack: {cursed-touch: 3}
    actions:
      - name: Cursed Touch
        attack: melee
        to_hit: 10
        reach: 5
        damage: [2d6+5 slashing, 3d12 necrotic]
        on_hit: {effect: sleepless, tags: curse, modifiers: [{rule: no_short_rest}, {rule: no_long_rest}]}
      - name: Baleful Command
        recharge: 5
        area: {emanation: 30}
        if: enemy
        do:
          save: wis
          dc: 18
          damage: 8d6 psychic
          fail: {condition: [frightened, incapacitated], until: source_turn_start}
      - name: Spellcasting
        without: m
        casts:
          - detect-magic
          - detect-thoughts
          - disguise-self
          - mage-hand
          - minor-illusion
          - {spell: fly, uses: 1}
          - {spell: invisibility, uses: 1}
          - {spell: major-image, uses: 1}
          - {spell: plane-shift, uses: 1}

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
      - {name: Limited Amphibiousness, modifiers: {rule: breathes_water}}
      - {name: Shark Telepathy, support: no_combat_effect}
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
    spellcasting: {ability: int, dc: 14}
    traits:
      - {name: Fiendish Restoration, support: no_combat_effect}
    multiattack: {bite or necrotic-ray: 3}
    actions:
      - {name: Bite, attack: melee, to_hit: 7, reach: 10, damage: [1d6+4 piercing, 4d6 poison]}
      - {name: Necrotic Ray, attack: ranged, not_a_weapon: true, to_hit: 6, range: 60, damage: 6d6 necrotic}
      - name: Spellcasting
        without: [s, m]
        casts:
          - detect-magic
          - mage-hand
          - minor-illusion
          - water-breathing
          - {spell: detect-thoughts, uses: 2}
          - {spell: dimension-door, uses: 2}
          - {spell: hold-person, slot: 3, uses: 2}
          - {spell: lightning-bolt, slot: 4, uses: 2}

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
    spellcasting: {ability: cha, dc: 15}
    traits:
      - {name: Incubus Form, support: no_combat_effect}
    multiattack: {fiendish-touch: 1, charm or draining-kiss: 1}
    actions:
      - {name: Fiendish Touch, attack: melee, to_hit: 7, reach: 5, damage: 2d10+5 psychic}
      - {name: Charm, without: [v, s, m], casts: {spell: dominate-person, slot: 8}}
      - name: Draining Kiss
        range: 5
        if: {given: charmed}
        do:
          - {save: con, dc: 15, damage: 3d8 psychic, half: true}
          - lower_max_hp: {of: dealt}
    bonus_actions:
      - name: Shape-Shift
        requires: {not: {rule: no_shapeshift}}
        options:
          - {option: medium, do: [{end_effect: shape-shift}, {effect: shape-shift, modifiers: {loses_speed: fly}}]}
          - option: small
            do:
              - end_effect: shape-shift
              - effect: shape-shift
                modifiers: [{loses_speed: fly}, {size: -1}]
          - {option: true-form, requires: {under: shape-shift}, do: {end_effect: shape-shift}}
