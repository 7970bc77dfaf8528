features:
  - id: elemental-air-form
    name: Air Form
    modifiers: [{rule: stops_in_spaces}, {rule: fits_any_gap}]
  - name: Elemental Restoration
    triggers: {when: dies, do: {to: self, do: destroy}}
    ruling: The fight is not on its home plane, so it leaves no body.

creatures:
  - name: Air Elemental
    size: large
    type: elemental
    cr: 5
    ac: 15
    hp: 90
    hit_dice: 12d10+24
    speed: {walk: 10, fly: 90}
    hover: true
    abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    senses: {darkvision: 60}
    resistances: [bludgeoning, lightning, piercing, slashing]
    damage_immunities: [poison, thunder]
    condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - elemental-air-form
    multiattack: {thunderous-slam: 2}
    actions:
      - {name: Thunderous Slam, attack: melee, to_hit: 8, reach: 10, damage: 2d8+5 thunder}
      - name: Whirlwind
        recharge: 4
        target: other
        if: {size_at_most: medium}
        do: {save: str, dc: 13, damage: 4d10+2 thunder, half: true, fail: [{push: 20, or_less: true}, {condition: prone}]}

  - name: Azer Sentinel
    formerly: azer
    size: medium
    type: elemental
    cr: 2
    ac: 17
    hp: 39
    hit_dice: 6d8+12
    speed: 30
    abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
    saves: {con: 4}
    damage_immunities: [fire, poison]
    condition_immunities: [poisoned]
    traits:
      - name: Fire Aura
        requires: {not: {has: incapacitated}}
        triggers: {when: turn_end, do: {each: {emanation: 5}, if: enemy, do: {damage: 1d10 fire}}}
      - name: Illumination
        aura: {zone: {emanation: 10}, bright: true, dim: 10}
    actions:
      - {name: Burning Hammer, attack: melee, to_hit: 5, reach: 5, damage: [1d10+3 bludgeoning, 1d6 fire]}

  - name: Djinni
    size: large
    type: elemental
    tags: [genie]
    cr: 11
    ac: 17
    hp: 218
    hit_dice: 19d10+114
    speed: {walk: 30, fly: 90}
    hover: true
    abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
    saves: {dex: 6, wis: 7}
    senses: {darkvision: 120}
    damage_immunities: [lightning, thunder]
    spellcasting: {ability: cha, dc: 17}
    traits:
      - elemental-restoration
      - magic-resistance
      - {name: Wishes, support: no_combat_effect}
    multiattack: {storm-blade or storm-bolt: 3}
    actions:
      - {name: Storm Blade, attack: melee, to_hit: 9, reach: 5, damage: [2d6+5 slashing, 2d6 lightning]}
      - name: Storm Bolt
        attack: ranged
        not_a_weapon: true
        to_hit: 9
        range: 120
        damage: 3d8 thunder
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}
      - name: Create Whirlwind
        ruling: Appearing on a creature counts as entering its space.
        target: point
        range: 120
        sight: true
        do:
          zone: {cylinder: 20, height: 60}
          concentration: true
          affects: {not: is_source}
          once_a_turn: true
          triggers:
            when: [start, enters]
            if: {not: {under: whirled}}
            do:
              save: str
              dc: 17
              fail:
                effect: whirled
                condition: restrained
                while: {any: [in_zone, {source: {under: steering}}]}
                repeat_save: turn_end
                triggers: {when: turn_start, do: {damage: 6d6 thunder}}
          actions:
            name: Move Whirlwind
            cost: free
            when: turn_start
            target: point
            from_zone: true
            range: 20
            do:
              # The mark keeps its captives held until they have caught up.
              - {effect: steering}
              - {move_zone: true, carries: whirled}
              - end_effect: steering
      - name: Spellcasting
        without: m
        casts:
          - detect-evil-and-good
          - detect-magic
          - {spell: create-food-and-water, uses: 2}
          - {spell: tongues, uses: 2}
          - {spell: wind-walk, uses: 2}
          - {spell: creation, uses: 1}
          - {spell: gaseous-form, uses: 1}
          - {spell: invisibility, uses: 1}
          - {spell: major-image, uses: 1}
          - {spell: plane-shift, uses: 1}

  - name: Dust Mephit
    size: small
    type: elemental
    cr: 1/2
    ac: 12
    hp: 17
    hit_dice: 5d6
    speed: {walk: 30, fly: 30}
    abilities: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
    skills: {perception: 2, stealth: 4}
    senses: {darkvision: 60}
    vulnerabilities: [fire]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    spellcasting: {ability: cha, dc: 10}
    traits:
      - name: Death Burst
        triggers:
          when: dies
          do: {each: {emanation: 5}, do: {save: dex, dc: 10, damage: 2d4 bludgeoning, half: true}}
    actions:
      - {name: Claw, attack: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}
      - name: Blinding Breath
        recharge: 6
        area: {cone: 15}
        do: {save: dex, dc: 10, fail: {condition: blinded, until: source_turn_end}}
      - {name: Sleep, uses: 1, without: [v, s, m], casts: sleep}

  - name: Earth Elemental
    size: large
    type: elemental
    cr: 5
    ac: 17
    hp: 147
    hit_dice: 14d10+70
    speed: {walk: 30, burrow: 30}
    abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    senses: {darkvision: 60, tremorsense: 60}
    vulnerabilities: [thunder]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
    traits:
      - earth-glide
      - siege-monster
    multiattack: {slam or rock-launch: 2}
    actions:
      - {name: Slam, attack: melee, to_hit: 8, reach: 10, damage: 2d8+5 bludgeoning}
      - name: Rock Launch
        attack: ranged
        to_hit: 8
        range: 60
        damage: 1d6+5 bludgeoning
        on_hit: {if: {size_at_most: large}, then: {condition: prone}}

  - name: Efreeti
    size: large
    type: elemental
    tags: [genie]
    cr: 11
    ac: 17
    hp: 212
    hit_dice: 17d10+119
    speed: {walk: 40, fly: 60}
    hover: true
    abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 19}
    saves: {wis: 6, cha: 8}
    senses: {darkvision: 120}
    damage_immunities: [fire]
    spellcasting: {ability: cha, dc: 16}
    traits:
      - elemental-restoration
      - magic-resistance
      - {name: Wishes, support: no_combat_effect}
    multiattack: {heated-blade or hurl-flame: 3}
    actions:
      - {name: Heated Blade, attack: melee, to_hit: 10, reach: 5, damage: [2d6+6 slashing, 2d12 fire]}
      - {name: Hurl Flame, attack: ranged, not_a_weapon: true, to_hit: 8, range: 120, damage: 7d6 fire}
      - name: Spellcasting
        without: m
        casts:
          - detect-magic
          - elementalism
          - {spell: gaseous-form, uses: 1}
          - {spell: invisibility, uses: 1}
          - {spell: major-image, uses: 1}
          - {spell: plane-shift, uses: 1}
          - {spell: tongues, uses: 1}
          - {spell: wall-of-fire, slot: 7, uses: 1}

  - name: Fire Elemental
    size: large
    type: elemental
    cr: 5
    ac: 13
    hp: 93
    hit_dice: 11d10+33
    speed: 50
    abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    senses: {darkvision: 60}
    resistances: [bludgeoning, piercing, slashing]
    damage_immunities: [fire, poison]
    condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - name: Fire Aura
        triggers:
          when: turn_end
          do:
            each: {emanation: 10}
            do: [{damage: 1d10 fire}, {run: burning}]
      - name: Fire Form
        modifiers: [{rule: stops_in_spaces}, {rule: fits_any_gap}]
        aura:
          zone: {emanation: 0}
          affects: {not: its_turn}  # one that walks into the elemental is not burnt
          once_a_turn: true
          triggers: {when: enters, do: {damage: 1d10 fire}}
      - name: Illumination
        aura: {zone: {emanation: 30}, bright: true, dim: 30}
      - name: Water Susceptibility
        triggers: {when: steps, if: underwater, do: {damage: 1d6 cold}}
    multiattack: {burn: 2}
    actions:
      - name: Burn
        attack: melee
        to_hit: 6
        reach: 5
        damage: 2d6+3 fire
        on_hit: {run: burning}

  - name: Gargoyle
    size: medium
    type: elemental
    cr: 2
    ac: 15
    hp: 67
    hit_dice: 9d8+27
    speed: {walk: 30, fly: 60}
    initiative_bonus: 2
    abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    skills: {stealth: 4}
    senses: {darkvision: 60}
    damage_immunities: [poison]
    condition_immunities: [exhaustion, petrified, poisoned]
    traits:
      - flyby
    multiattack: {claw: 2}
    actions:
      - {name: Claw, attack: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}

  - name: Ice Mephit
    size: small
    type: elemental
    cr: 1/2
    ac: 11
    hp: 21
    hit_dice: 6d6
    speed: {walk: 30, fly: 30}
    abilities: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
    skills: {perception: 2, stealth: 3}
    senses: {darkvision: 60}
    vulnerabilities: [fire]
    damage_immunities: [cold, poison]
    condition_immunities: [exhaustion, poisoned]
    spellcasting: {ability: cha}
    traits:
      - name: Death Burst
        triggers:
          when: dies
          do: {each: {emanation: 5}, do: {save: con, dc: 10, damage: 2d4 cold, half: true}}
    actions:
      - {name: Claw, attack: melee, to_hit: 3, reach: 5, damage: [1d4+1 slashing, 1d4 cold]}
      - {name: Fog Cloud, uses: 1, without: [v, s, m], casts: fog-cloud}
      - name: Frost Breath
        recharge: 6
        area: {cone: 15}
        do: {save: con, dc: 10, damage: 3d4 cold, half: true}

  - name: Invisible Stalker
    size: large
    type: elemental
    cr: 6
    ac: 14
    hp: 97
    hit_dice: 13d10+26
    speed: {walk: 50, fly: 50}
    hover: true
    initiative_bonus: 7
    abilities: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
    skills: {perception: 8, stealth: 10}
    senses: {darkvision: 60}
    resistances: [bludgeoning, piercing, slashing]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - {id: elemental-air-form, name: Air Form, modifiers: [{rule: stops_in_foes_spaces}, {rule: fits_any_gap}]}
      - name: Invisibility
        modifiers: {advantage: initiative}  # the condition comes only after that roll
        triggers: {when: start, do: {condition: invisible}}
    multiattack: {wind-swipe: 2, wind-swipe or vortex: 1}
    actions:
      - {name: Wind Swipe, attack: melee, to_hit: 7, reach: 5, damage: 2d6+4 force}
      - name: Vortex
        target: other
        if: {size_at_most: large}
        do:
          save: con
          dc: 14
          damage: 1d8+3 thunder
          fail:
            grapple: 13
            modifiers: {rule: no_verbal}
            triggers: {when: source_turn_start, do: {damage: 2d6 thunder}}

  - name: Magma Mephit
    size: small
    type: elemental
    cr: 1/2
    ac: 11
    hp: 18
    hit_dice: 4d6+4
    speed: {walk: 30, fly: 30}
    abilities: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
    skills: {stealth: 3}
    senses: {darkvision: 60}
    vulnerabilities: [cold]
    damage_immunities: [fire, poison]
    condition_immunities: [exhaustion, poisoned]
    traits:
      - name: Death Burst
        triggers:
          when: dies
          do: {each: {emanation: 5}, do: {save: dex, dc: 11, damage: 2d6 fire, half: true}}
    actions:
      - {name: Claw, attack: melee, to_hit: 3, reach: 5, damage: [1d4+1 slashing, 1d6 fire]}
      - name: Fire Breath
        recharge: 6
        area: {cone: 15}
        do: {save: dex, dc: 11, damage: 2d6 fire, half: true}

  - name: Magmin
    size: small
    type: elemental
    cr: 1/2
    ac: 14
    hp: 13
    hit_dice: 3d6+3
    speed: 30
    abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
    senses: {darkvision: 60}
    damage_immunities: [fire]
    traits:
      - name: Death Burst
        triggers:
          when: dies
          do: {each: {emanation: 10}, do: {save: dex, dc: 11, damage: 2d6 fire, half: true}}
    actions:
      - name: Touch
        attack: melee
        to_hit: 4
        reach: 5
        damage: 2d4+2 fire
        on_hit: {run: burning}
    bonus_actions:
      - name: Ignited Illumination
        do:
          if: {under: ignited-illumination}
          then: {end_effect: ignited-illumination}
          else: {zone: {emanation: 10}, bright: true, dim: 10}

  - name: Merfolk Skirmisher
    formerly: merfolk
    size: medium
    type: elemental
    cr: 1/8
    ac: 11
    hp: 11
    hit_dice: 2d8+2
    speed: {walk: 10, swim: 40}
    abilities: {str: 10, dex: 13, con: 12, int: 11, wis: 14, cha: 12}
    traits:
      - amphibious
    actions:
      - name: Ocean Spear
        attack: melee_or_ranged
        to_hit: 2
        reach: 5
        range: [20, 60]
        damage: [1d6 piercing, 1d4 cold]
        on_hit: {effect: slowed, until: target_turn_end, modifiers: {speed: -10}}

  - name: Salamander
    size: large
    type: elemental
    cr: 5
    ac: 15
    hp: 90
    hit_dice: 12d10+24
    speed: {walk: 30, climb: 30}
    abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
    senses: {darkvision: 60}
    vulnerabilities: [cold]
    damage_immunities: [fire]
    traits:
      - name: Fire Aura
        triggers: {when: turn_end, do: {each: {emanation: 5}, if: enemy, do: {damage: 2d6 fire}}}
    multiattack: {flame-spear: 1, flame-spear or constrict: 1}
    actions:
      - name: Flame Spear
        attack: melee_or_ranged
        to_hit: 7
        reach: 5
        range: [20, 60]
        damage: [2d8+4 piercing, 2d6 fire]
      - name: Constrict
        range: 10
        sight: true
        if: {size_at_most: large}
        do: {save: str, dc: 15, damage: [2d6+4 bludgeoning, 2d6 fire], fail: {grapple: 14, also: restrained}}

  - name: Steam Mephit
    size: small
    type: elemental
    cr: 1/4
    ac: 10
    hp: 17
    hit_dice: 5d6
    speed: {walk: 30, fly: 30}
    abilities: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
    skills: {stealth: 2}
    senses: {darkvision: 60}
    damage_immunities: [fire, poison]
    condition_immunities: [exhaustion, poisoned]
    traits:
      - name: Blurred Form
        requires: {not: {has: incapacitated}}
        modifiers: {disadvantage: attacked}
      - name: Death Burst
        triggers:
          when: dies
          do: {each: {emanation: 5}, do: {save: dex, dc: 10, damage: 2d4 fire, half: true}}
    actions:
      - {name: Claw, attack: melee, to_hit: 2, reach: 5, damage: [1d4 slashing, 1d4 fire]}
      - name: Steam Breath
        recharge: 6
        area: {cone: 15}
        burns_underwater: true
        do:
          save: con
          dc: 10
          damage: 2d4 fire
          half: true
          fail: {effect: slowed, until: source_turn_end, modifiers: {speed: -10}}

  - name: Water Elemental
    size: large
    type: elemental
    cr: 5
    ac: 14
    hp: 114
    hit_dice: 12d10+48
    speed: {walk: 30, swim: 90}
    abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    senses: {darkvision: 60}
    resistances: [acid, fire]
    damage_immunities: [poison]
    condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits:
      - name: Freeze
        triggers:
          when: damaged
          if: {damage_type: cold}
          do: {to: self, do: {effect: frozen, until: target_turn_end, modifiers: {speed: -20}}}
      - {name: Water Form, modifiers: [{rule: stops_in_foes_spaces}, {rule: fits_any_gap}]}
    multiattack: {slam: 2}
    actions:
      - name: Slam
        attack: melee
        to_hit: 7
        reach: 5
        damage: 2d8+4 bludgeoning
        on_hit: {if: {size_at_most: medium}, then: {condition: prone}}
      - name: Whelm
        ruling: Once it is full, it keeps those that it holds. One that gets free goes to the nearest free space.
        recharge: 4
        area: {emanation: 0}
        limbs: 2
        do:
          save: str
          dc: 15
          damage: 4d8+4 bludgeoning
          half: true
          fail:
            if:
              any:
                - {size_at_most: large, not: {anyone: held}}
                # There is room unless one that it holds is Large, or has another held beside it.
                - size_at_most: medium
                  not: {anyone: [held, {any: [{not: {size_at_most: medium}}, {self: {anyone: {source: holding}}}]}]}
            then:
              - grapple: 14
                also: restrained
                triggers: {when: source_turn_start, do: {damage: 2d8 bludgeoning}}
                on_end: {end_effect: suffocating}
              - {if: [held, {not: {any: [{rule: breathes_water}, {under: suffocating}]}}], then: {run: suffocating}}
              # Apart from the grapple, since a rescuer may use only Athletics.
              - effect: whelmed
                carried: true
                while: {source: holding}
                escape: 14
                escape_with: athletics
                helpers_only: true
                on_escape: {end_effect: whelm}

  - name: Xorn
    size: medium
    type: elemental
    cr: 5
    ac: 19
    hp: 84
    hit_dice: 8d8+48
    speed: {walk: 20, burrow: 20}
    abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
    skills: {perception: 6, stealth: 6}
    senses: {darkvision: 60, tremorsense: 60}
    damage_immunities: [poison]
    condition_immunities: [paralyzed, petrified, poisoned]
    traits:
      - earth-glide
      - {name: Treasure Sense, support: no_combat_effect}
    multiattack: {bite: 1, claw: 3}
    actions:
      - {name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 4d6+3 piercing}
      - {name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 1d10+3 slashing}
    bonus_actions:
      - {name: Charge, do: {move: {of: speed}, toward_enemy: true}}
