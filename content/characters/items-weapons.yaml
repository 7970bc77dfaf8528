# Named magic weapons, and magic ammunition. In an item's grants, `same_weapon` is the weapon that the item is.
# A Long Rest stands for the dawn at which charges come back.
items:
  - name: Berserker Axe
    attunes: true
    weapon: {from: [battleaxe, greataxe, halberd], plus: 1}
    with:
      name: Berserker Axe
      gives: {hp: level}
      with: {like: cursed-item, name: Cursed Item}
      requires: {not: {under: unattuned}}
      modifiers: {disadvantage: attack, if: [weapon, {not: same_weapon}]}
      triggers:
        when: damaged
        if: [weapon_kept, {not: is_self}, {self: [{not: dying}, {not: {under: berserk}}]}]
        do:
          to: self
          do:
            save: wis
            dc: 15
            fail:
              effect: berserk
              triggers:
                when: turn_start
                do: {if: {anyone: [alive, {within: 60}]}, then: {compel: rampage}, else: end}
  - name: Dagger of Venom
    weapon: {from: dagger, plus: 1}
    with:
      name: Dagger of Venom
      kind: bonus_action
      uses: 1
      requires: weapon_kept
      do:
        effect: envenomed
        rounds: 10
        triggers:
          when: hits
          if: [same_weapon, {not: object}]
          do:
            - {save: con, dc: 15, damage: 2d10 poison, fail: {condition: poisoned, rounds: 10}}
            - end
  - name: Dancing Sword
    attunes: true
    weapon: {from: [longsword, greatsword, rapier, scimitar, shortsword]}
    with:
      name: Dancing Sword
      kind: bonus_action
      requires: weapon_in_hand
      range: 30
      remote: 5
      do:
        - send_weapon
        - zone: {square: 5}
          count: 1 # its attacks so far
          while: [{not: weapon_kept}, {near_start: 30}]
          actions:
            name: Sword Dance
            cost: bonus
            range: 30
            from_zone: true
            tether: 30
            remote: 5
            do:
              - move_zone
              - send_weapon
              - if: {not: is_self}
                then: [weapon_attack, {count: 1}]
              - {if: {at_least: [count, 4]}, then: [recall_weapon, end]}
        - weapon_attack
  - name: Defender
    attunes: true
    weapon: {from: longsword, any: melee, plus: 3}
    with:
      - name: Defender
        when: aiming
        once_a_turn: true
        if: [same_weapon, {self: its_turn}]
        options:
          - {option: one, do: {to: self, do: {effect: defending, count: 1, until: source_turn_start,
                                              modifiers: &defends [{ac: count, if: weapon_in_hand},
                                                                   {bonus: {of: count, times: -1}, to: [attack, damage],
                                                                    if: same_weapon}]}}}
          - {option: two, do: {to: self, do: {effect: defending, count: 2, until: source_turn_start, modifiers: *defends}}}
          - {option: three, do: {to: self, do: {effect: defending, count: 3, until: source_turn_start, modifiers: *defends}}}
      # The turn's first attack with it is the last chance to choose.
      - {name: Defender First Attack, spends: defender, triggers: {when: attacks, if: same_weapon, do: {expend: 0}}}
  - name: Dragon Slayer
    weapon: {from: longsword, any: [simple, martial], plus: 1}
    with:
      name: Dragon Slayer
      triggers: {when: hitting, if: [same_weapon, {type: dragon}], do: {extra_damage: 3d6 same}}
  - name: Dwarven Thrower
    attunes: {species: dwarf, or_item: Belt of Dwarvenkind}
    weapon: {from: warhammer, plus: 3, properties: [thrown, returning], range: [20, 60]}
    with:
      name: Dwarven Thrower
      triggers:
        when: hitting
        if: [same_weapon, ranged]
        do: {if: {type: giant}, then: {extra_damage: 2d8 force}, else: {extra_damage: 1d8 force}}
  - name: Energy Bow
    attunes: true
    weapon: {from: [longbow, shortbow], plus: 1, endless: true}
    with:
      - name: Energy Bow
        modifiers: {damage_as: force, if: same_weapon}
        ruling: An arrow's light is gone too soon to matter, and its ladder adds nothing, as every wall can be climbed.
      - name: Arrow of Restraint
        when: aiming
        if: [same_weapon, {not: object}]
        do:
          to: self
          do:
            effect: binding-arrow
            ends_on: attacks
            triggers:
              when: hit
              whose: others
              if: {other: is_source}
              do:
                - absorb
                - {save: str, dc: 15, fail: {condition: restrained, rounds: 10, escape: 20, escape_with: athletics}}
      - name: Arrow of Transport
        kind: action
        magical: true
        requires: weapon_in_hand
        range: 60
        sight: true
        sends: 70
        tether: 10
        if: [{any: [ally, object]}, {size_at_most: medium}, {not: {rule: no_teleport}}]
        do: send
  - name: Flame Tongue
    attunes: true
    weapon: {from: longsword, any: melee}
    with:
      name: Flame Tongue
      kind: bonus_action
      requires: [weapon_in_hand, {not: {under: ablaze}}]
      do:
        - effect: ablaze
          while: weapon_in_hand
          triggers: {when: hitting, if: same_weapon, do: {extra_damage: 2d6 fire}}
          actions: {name: Quench Flame Tongue, cost: bonus, do: end}
        - {zone: {emanation: 40}, bright: true, dim: 40, while: {under: ablaze}}
  - name: Frost Brand
    attunes: true
    weapon: {from: &swords [longsword, glaive, greatsword, rapier, scimitar, shortsword]}
    with:
      - name: Frost Brand
        modifiers: {resistance: fire, if: weapon_in_hand}
        triggers:
          - {when: hitting, if: same_weapon, do: {extra_damage: 1d6 cold}}
          - when: [start, turn_end]
            if: [weapon_in_hand, {not: {under: brand-drawn}}]
            do: {effect: brand-drawn, while: weapon_in_hand}
        ruling: It is not freezing.
      - name: Quench Flames
        uses: 1
        recovers: short
        requires: [weapon_in_hand, {not: {under: brand-drawn}}]
        ruling: It can be used at any time in the turn in which the weapon is drawn.
        do:
          - &quench {end_effect: [burning, torch, lantern]}
          - {each: {emanation: 30}, do: *quench}
  - name: Giant Slayer
    weapon: {from: longsword, any: [simple, martial], plus: 1}
    with:
      name: Giant Slayer
      triggers:
        - {when: hitting, if: [same_weapon, {type: giant}], do: {extra_damage: 2d6 same}}
        - {when: hits, if: [same_weapon, {type: giant}, alive], do: {save: str, dc: 15, fail: {condition: prone}}}
  - name: Hammer of Thunderbolts
    attunes: true
    weapon: {from: [warhammer, maul], plus: 1, properties: [thrown, returning], range: [20, 60]}
    with:
      - name: Hammer of Thunderbolts
        uses: 5
        recovers: never
        charges: true
        modifiers: {fails: attack, if: [same_weapon, ranged, {at_least: [0, left]}]}
        triggers:
          when: attacks
          if: [same_weapon, ranged]
          do:
            if: {not: missed}
            then:
              each: {emanation: 30}
              around: target
              if: {not: is_source}
              do: {save: con, dc: 17, fail: {condition: stunned, until: source_turn_end}}
      - name: Hammer of Thunderbolts Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d4-1, of: hammer-of-thunderbolts}}
      - {with_item: gauntlets-of-ogre-power, gives: {sets: {str: 23}}}
      - {with_item: belt-of-giant-strength-hill, gives: {sets: {str: 25}}}
      - {with_item: [belt-of-giant-strength-frost, belt-of-giant-strength-stone], gives: {sets: {str: 27}}}
      - {with_item: belt-of-giant-strength-fire, gives: {sets: {str: 29}}}
      - {with_item: [belt-of-giant-strength-cloud, belt-of-giant-strength-storm], gives: {sets: {str: 30}}}
      - name: Giants' Bane
        with_item: [gauntlets-of-ogre-power, belt-of-giant-strength-hill, belt-of-giant-strength-frost,
                    belt-of-giant-strength-stone, belt-of-giant-strength-fire, belt-of-giant-strength-cloud,
                    belt-of-giant-strength-storm]
        triggers: {when: hits, if: [same_weapon, {natural: 20}, {type: giant}], do: {save: con, dc: 17, fail: kill}}
  - name: Holy Avenger
    attunes: [paladin]
    weapon: {from: longsword, any: [simple, martial], plus: 3}
    with:
      - name: Holy Avenger
        triggers: {when: hitting, if: [same_weapon, {type: [fiend, undead]}], do: {extra_damage: 2d10 radiant}}
      - name: Holy Avenger Aura
        aura: {zone: {emanation: 10}, affects: ally, modifiers: &hallowed {advantage: save, if: [magical, weapon_in_hand]}}
      - name: Holy Avenger Aura
        class_levels: {paladin: 17}
        aura: {zone: {emanation: 30}, affects: ally, modifiers: *hallowed}
  - name: Javelin of Lightning
    weapon: {from: javelin}
    with:
      - name: Javelin of Lightning
        when: aiming
        if: same_weapon
        do: {to: self, do: {effect: crackling, ends_on: attacks, modifiers: {damage_as: lightning, if: same_weapon}}}
      - name: Javelin Bolt
        kind: action
        replaces_attack: true
        uses: 1
        requires: weapon_kept
        area: {line: 120, width: 5}
        if: before_point
        ruling: The command's point is the target's square, where the bolt ends.
        do: {save: dex, dc: 13, damage: 4d6 lightning, half: true}
  - name: Luck Blade
    attunes: true
    weapon: {from: [longsword, glaive, greatsword, rapier, scimitar, sickle, shortsword], plus: 1}
    with:
      - {name: Luck Blade, requires: weapon_kept, modifiers: {bonus: 1, to: save}}
      - name: Luck Blade Reroll
        uses: 1
        when: fails_roll
        requires: [weapon_kept, {not: {has: incapacitated}}]
        do: {reroll: 0}
      - name: Luck Blade Wish
        uses: 1
        recovers: never
        charges: true
        requires: weapon_in_hand
        ruling: It has 1 charge.
        without: [v, s, m]
        casts: wish
  - name: Mace of Disruption
    attunes: true
    weapon: {from: mace}
    with:
      - name: Mace of Disruption
        triggers:
          - {when: hitting, if: &unholy [same_weapon, {type: [fiend, undead]}], do: {extra_damage: 2d6 radiant}}
          - when: hits
            if: [{all: *unholy}, alive, {hp_at_most: 25}]
            do: {save: wis, dc: 15, fail: kill, success: {condition: frightened, until: source_turn_end}}
      - name: Mace of Disruption Light
        triggers:
          when: [start, attacks, uses]
          if: [weapon_in_hand, {self: {not: {in_zone_of: mace-light}}}]
          do: {to: self, do: {zone: {emanation: 20}, name: mace-light, bright: true, dim: 20, while: weapon_in_hand}}
  - name: Mace of Smiting
    weapon: {from: mace, plus: 1}
    with:
      name: Mace of Smiting
      modifiers: {bonus: 2, to: [attack, damage], if: [same_weapon, {type: construct}]}
      triggers:
        - when: hitting
          if: [same_weapon, {natural: 20}]
          do: {if: {type: construct}, then: {extra_damage: 14 bludgeoning}, else: {extra_damage: 7 bludgeoning}}
        - {when: hits, if: [same_weapon, {natural: 20}, {type: construct}, alive, {hp_at_most: 25}], do: kill}
  - name: Mace of Terror
    attunes: true
    weapon: {from: mace}
    with:
      - name: Mace of Terror
        kind: action
        magical: true
        uses: 3
        recovers: never
        charges: true
        requires: weapon_in_hand
        area: {emanation: 30}
        choose: foes
        do:
          save: wis
          dc: 15
          fail:
            condition: frightened
            rounds: 10
            repeat_save: turn_end
            modifiers: [{rule: no_opportunity_attacks}, {rule: no_attacks}, {rule: no_spells}]
            triggers: {when: turn_start, do: {compel: flee}}
      - name: Mace of Terror Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: mace-of-terror}}
  - name: Nine Lives Stealer
    attunes: true
    weapon: {from: longsword, any: [simple, martial], plus: 2}
    with:
      - {name: Nine Lives Stealer, uses: 5, recovers: never, ruling: It has 5 charges.}
      - name: Life Stealing
        requires: {at_least: [{of: left, in: nine-lives-stealer}, 1]}
        triggers:
          when: hitting
          if: [same_weapon, {natural: 20}, {hp_at_most: 99}, {not: object}, {not: {type: [construct, undead]}}]
          do: {save: con, dc: 15, fail: [kill, {expend: 1, of: nine-lives-stealer}]}
  - name: Oathbow
    attunes: true
    weapon: {from: [longbow, shortbow]}
    with:
      - name: Oathbow
        when: aiming
        uses: 1
        if: [same_weapon, {not: &has_sworn {anyone: [alive, {put_under: sworn-enemy}]}}]
        do: {effect: sworn-enemy}
      - name: Sworn Enemy
        modifiers:
          - {advantage: attack, if: &sworn [same_weapon, {put_under: sworn-enemy}]}
          - {ignores_cover: three_quarters, if: *sworn}
          - {ignores_long_range: attack, if: *sworn}
          - {disadvantage: attack, if: [weapon, {not: same_weapon}, {any: [{put_under: sworn-enemy}, *has_sworn]}]}
        triggers: {when: hitting, if: *sworn, do: {extra_damage: 3d6 piercing}}
  - name: Quarterstaff of the Acrobat
    attunes: true
    weapon: {from: quarterstaff, plus: 2, properties: [thrown, returning], range: [30, 120]}
    with:
      - name: Quarterstaff of the Acrobat
        requires: weapon_in_hand
        modifiers: {advantage: check, if: [{skill: acrobatics}, {self: {not: {under: staff-as-rod}}}]}
      - name: Reshape Staff
        kind: bonus_action
        requires: weapon_in_hand
        ruling: As a rod or a pole it is no weapon.
        options:
          - {option: staff, requires: {under: reshaped}, do: &unshape {end_effect: reshaped}}
          - {option: rod, do: [*unshape, {effect: staff-as-rod, tags: reshaped, modifiers: {bars: same_weapon}}]}
          - {option: pole, do: [*unshape, {effect: staff-as-pole, tags: reshaped, modifiers: {bars: same_weapon}}]}
      - name: Staff Light
        kind: bonus_action
        requires: &unlit [weapon_in_hand, {not: {under: staff-light}}]
        do: &green_light
          zone: {emanation: 10}
          name: staff-light
          dim_light: true
          while: weapon_kept
          actions: {name: Put Out Staff Light, cost: bonus, do: end}
      - {name: Staff Light, when: start, if: rolled_initiative, requires: *unlit, do: *green_light}
      - {name: Attack Deflection, kind: reaction, uses: 1, recovers: short, when: hit,
         requires: [weapon_in_hand, {not: {under: reshaped}}], do: {raise_ac: 5}}
  - name: Scimitar of Speed
    attunes: true
    weapon: {from: scimitar, plus: 2}
    with: {name: Scimitar of Speed, kind: bonus_action, grants: attack, grants_if: same_weapon}
  - name: Sun Blade
    attunes: true
    weapon: {from: longsword, plus: 2, properties: finesse}
    with:
      - name: Sun Blade
        modifiers: {damage_as: radiant, if: same_weapon}
        triggers: {when: hitting, if: [same_weapon, {type: undead}], do: {extra_damage: 1d8 radiant}}
        ruling: The blade is there as a fight starts.
        aura: &sunlight {zone: {emanation: 15}, name: sun-15, tags: sun-light, bright: true, dim: 15, sunlight: true,
                         dim_sunlight: true, while: weapon_kept}
      - {trained_with: shortsword, gives: {named_weapons: [longsword]}}
      - name: Blade of Radiance
        kind: bonus_action
        requires: weapon_in_hand
        do:
          if: {under: bare-hilt}
          then: [{end_effect: bare-hilt}, *sunlight]
          else: [&douse {end_effect: sun-light}, {effect: bare-hilt, modifiers: {bars: same_weapon}}]
      - name: Change Sunlight
        kind: action
        magical: true
        options:
          - option: feet-10
            requires: {under: [sun-15]}
            do:
              - *douse
              - {zone: {emanation: 10}, name: sun-10, tags: sun-light, bright: true, dim: 10, sunlight: true,
                   dim_sunlight: true, while: weapon_kept}
          - option: feet-15
            requires: {under: [sun-10, sun-20]}
            do:
              - *douse
              - *sunlight
          - option: feet-20
            requires: {under: [sun-15, sun-25]}
            do:
              - *douse
              - {zone: {emanation: 20}, name: sun-20, tags: sun-light, bright: true, dim: 20, sunlight: true,
                   dim_sunlight: true, while: weapon_kept}
          - option: feet-25
            requires: {under: [sun-20, sun-30]}
            do:
              - *douse
              - {zone: {emanation: 25}, name: sun-25, tags: sun-light, bright: true, dim: 25, sunlight: true,
                   dim_sunlight: true, while: weapon_kept}
          - option: feet-30
            requires: {under: [sun-25]}
            do:
              - *douse
              - {zone: {emanation: 30}, name: sun-30, tags: sun-light, bright: true, dim: 30, sunlight: true,
                   dim_sunlight: true, while: weapon_kept}
  - name: Sword of Life Stealing
    attunes: true
    weapon: {from: *swords}
    with:
      name: Sword of Life Stealing
      triggers:
        - when: hitting
          if: &drains [same_weapon, {natural: 20}, {not: object}, {not: {type: [construct, undead]}}]
          do: {extra_damage: 15 necrotic}
        - {when: hits, if: *drains, do: {to: self, do: {temp_hp: {of: damage, type: necrotic}}}}
  - name: Sword of Sharpness
    attunes: true
    weapon: {from: &cutters [longsword, glaive, greatsword, scimitar]}
    with:
      name: Sword of Sharpness
      modifiers: {least_roll: 20, to: damage, if: [same_weapon, object]}
      triggers:
        when: hitting
        if: [same_weapon, {natural: 20}, {not: object}]
        do: [{extra_damage: 14 slashing}, {exhaust: 1}]
  - name: Sword of Wounding
    attunes: true
    weapon: {from: *swords}
    with:
      name: Sword of Wounding
      triggers:
        - {when: hitting, if: [same_weapon, {not: object}], do: {extra_damage: 2d6 necrotic}}
        - when: hits
          if: [same_weapon, {not: object}, alive]
          do:
            save: con
            dc: 15
            fail: {effect: wounded, rounds: 600, repeat_save: turn_end, modifiers: {rule: no_healing}}
  - name: Thunderous Greatclub
    attunes: true
    weapon: {from: greatclub}
    with:
      - name: Thunderous Greatclub
        gives: {sets: {str: 20}}
        triggers:
          when: hitting
          if: same_weapon
          do: {if: object, then: {extra_damage: 3d8 thunder}, else: {extra_damage: 1d8 thunder}}
      - name: Clap of Thunder
        kind: action
        magical: true
        requires: weapon_in_hand
        area: {cone: 30}
        objects: true
        do: {if: object, then: {damage: 3d8 thunder}, else: {save: str, dc: 15, fail: {condition: prone}}}
      - name: Greatclub Earthquake
        kind: action
        magical: true
        uses: 1
        requires: [weapon_in_hand, on_ground]
        area: {emanation: 50}
        objects: true
        if: on_ground
        do:
          if: object
          then: {damage: 50 bludgeoning}
          else:
            - {save: dex, dc: 20, fail: {condition: prone}}
            - {save: con, dc: 20, fail: break_concentration}
      - name: Open Fissure
        when: uses
        if: {using: greatclub-earthquake}
        magical: true
        range: 50
        objects: true
        target: point
        ruling: >-
          The fissure is 50 feet long and faces the command's direction. It is crossed only by flight. One who falls in
          is out of everyone's reach until it takes an action to climb out.
        do:
          zone: {wall: 50, height: 5, width: 10}
          affects: on_ground
          blocks: entry
          triggers:
            when: start
            do:
              if: object
              then: destroy
              else:
                save: dex
                dc: 20
                no_cover: true
                fail: [{impact: 30}, {effect: in-the-fissure, modifiers: [{rule: away}, {rule: no_moving}], escape: 0}]
  - name: Trident of Fish Command
    attunes: true
    weapon: {from: trident}
    with:
      - name: Trident of Fish Command
        uses: 3
        recovers: never
        charges: true
        requires: weapon_kept
        without: [v, s, m]
        dc: 15
        casts: {spell: dominate-beast, target_if: {has_speed: swim}}
      - name: Trident of Fish Command Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: trident-of-fish-command}}
  - name: Vicious Weapon
    weapon: {from: longsword, any: [simple, martial]}
    with:
      name: Vicious Weapon
      triggers: {when: hitting, if: [same_weapon, {not: object}], do: {extra_damage: 2d6 same}}
  - name: Vorpal Sword
    attunes: true
    weapon: {from: *cutters, plus: 3}
    with:
      name: Vorpal Sword
      ruling: >-
        Constructs, Elementals, Oozes, Plants, swarms, hydras and Gargantuan creatures do not lose their heads. The
        beheading is told as a save that cannot be made, so that Legendary Resistance can answer it.
      modifiers: {ignores_resistance: slashing, if: {any: [same_weapon, {using: vorpal-sword}]}}
      triggers:
        when: hits
        if: [same_weapon, {natural: 20}, alive, {not: object}, {at_least: [{of: damage, type: slashing}, 1]}]
        do:
          if:
            - size_at_most: huge
            - not: {any: [{type: [construct, elemental, ooze, plant]}, {tag: swarm}, {creature: hydra}]}
          then: {save: con, dc: 30, fails_if: alive, fail: kill, success: &deep_cut {damage: 30 slashing}}
          else: *deep_cut

  # Magic ammunition is shot before any other.
  - name: Ammunition +1
    with:
      name: Ammunition +1
      uses: 10
      recovers: never
      ruling: &ten_pieces It is ten pieces, and one that misses is lost.
      modifiers: {bonus: 1, to: [attack, damage], if: &loaded [{weapon_is: ammunition}, {at_least: [left, 1]}]}
      triggers: &shot {when: attacks, if: {weapon_is: ammunition}, do: {expend: 0}}
  - name: Ammunition +2
    with:
      name: Ammunition +2
      uses: 10
      recovers: never
      ruling: *ten_pieces
      modifiers: {bonus: 2, to: [attack, damage], if: *loaded}
      triggers: *shot
  - name: Ammunition +3
    with:
      name: Ammunition +3
      uses: 10
      recovers: never
      ruling: *ten_pieces
      modifiers: {bonus: 3, to: [attack, damage], if: *loaded}
      triggers: *shot
  - name: Ammunition of Slaying
    with:
      pick: ammunition-of-slaying
      from: [dragon, aberration, beast, celestial, construct, elemental, fey, fiend, giant, humanoid, monstrosity, ooze,
             plant, undead]
      with:
        name: Ammunition of Slaying
        uses: 1
        recovers: never
        when: aiming
        if: [{weapon_is: ammunition}, {type: chosen}]
        do:
          to: self
          do:
            effect: slaying
            ends_on: attacks
            triggers:
              when: hits
              if: [alive, {at_least: [damage, 1]}]
              do: {save: con, dc: 17, damage: 6d10 force, half: true}
