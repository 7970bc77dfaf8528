creatures:
  - name: Blink Dog
    size: medium
    type: fey
    cr: 1/4
    ac: 13
    hp: 22
    hit_dice: 4d8+4
    speed: 40
    abilities: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
    skills: {perception: 5, stealth: 5}
    senses: {darkvision: 60}
    actions:
      - {name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}
    bonus_actions:
      - {name: Teleport, recharge: 4, target: point, range: 40, do: teleport}

  - name: Bugbear Stalker
    size: medium
    type: fey
    tags: [goblinoid]
    cr: 3
    ac: 15
    armor: chain-shirt
    hp: 65
    hit_dice: 10d8+20
    speed: 30
    abilities: {str: 17, dex: 14, con: 14, int: 11, wis: 12, cha: 11}
    saves: {con: 4, wis: 3}
    skills: {stealth: 6, survival: 3}
    senses: {darkvision: 60}
    traits:
      - abduct
    multiattack: {javelin or morningstar: 2}
    actions:
      - {name: Javelin, attack: melee_or_ranged, to_hit: 5, reach: 10, range: [30, 120], damage: 3d6+3 piercing}
      - {name: Morningstar, attack: melee, to_hit: 5, reach: 10, damage: 2d8+3 piercing, advantage_if: held}
    bonus_actions:
      - name: Quick Grapple
        range: 10
        sight: true
        if: {size_at_most: medium}
        do: {save: dex, dc: 13, fail: {grapple: 13}}

  - name: Bugbear Warrior
    formerly: bugbear
    size: medium
    type: fey
    tags: [goblinoid]
    cr: 1
    ac: 14
    armor: hide-armor
    hp: 33
    hit_dice: 6d8+6
    speed: 30
    abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    skills: {stealth: 6, survival: 2}
    senses: {darkvision: 60}
    traits:
      - abduct
    actions:
      - name: Grab
        attack: melee
        to_hit: 4
        reach: 10
        damage: 2d6+2 bludgeoning
        on_hit: {if: {size_at_most: medium}, then: {grapple: 12}}
      - name: Light Hammer
        attack: melee_or_ranged
        to_hit: 4
        reach: 10
        range: [20, 60]
        damage: 3d4+2 bludgeoning
        advantage_if: held

  - name: Centaur Trooper
    formerly: centaur
    size: large
    type: fey
    cr: 2
    ac: 16
    armor: breastplate
    hp: 45
    hit_dice: 6d10+12
    speed: 50
    abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
    skills: {athletics: 6, perception: 3}
    multiattack: {pike or longbow: 2}
    actions:
      - {name: Pike, attack: melee, to_hit: 6, reach: 10, damage: 1d10+4 piercing}
      - {name: Longbow, attack: ranged, to_hit: 4, range: [150, 600], damage: 1d8+2 piercing}
    bonus_actions:
      - name: Trampling Charge
        recharge: 5
        do:
          - {effect: trampling, modifiers: {rule: passes_smaller}}
          - zone: {emanation: 0}
            name: trampling
            once_a_turn: true
            triggers: {when: enters, do: {save: str, dc: 14, damage: 1d6+4 bludgeoning, fail: {condition: prone}}}
          - {move: {of: speed}, safely: true}
          - end_effect: trampling

  - name: Dryad
    size: medium
    type: fey
    cr: 1
    ac: 16
    hp: 22
    hit_dice: 5d8
    speed: 30
    abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
    skills: {perception: 4, stealth: 5}
    senses: {darkvision: 60}
    spellcasting: {ability: cha, dc: 14}
    traits:
      - magic-resistance
      - {name: Speak with Beasts and Plants, support: no_combat_effect}
    multiattack: {vine-lash or thorn-burst: 1, charm-monster: 1}
    actions:
      - {name: Vine Lash, attack: melee, to_hit: 6, reach: 10, damage: 1d8+4 slashing}
      - {name: Thorn Burst, attack: ranged, to_hit: 6, range: 60, damage: 1d6+4 piercing}
      - name: Spellcasting
        without: m
        casts:
          - animal-friendship
          - {spell: charm-monster, duration: 24 hours, only_one: true}
          - druidcraft
          - {spell: entangle, uses: 1}
          - {spell: pass-without-trace, uses: 1}
    bonus_actions:
      - name: Tree Stride
        ruling: The trees of a map are its members that are a `tree` or an `awakened-tree`.
        target: point
        range: 120  # more than the 60 feet, the two trunks and the steps to and from them
        unseen: true
        beside: 5
        target_if: {put_under: second-tree}
        do: teleport
        # Marks the trees within 60 feet of another that the dryad is beside.
        triggers:
          when: [turn_start, moved]
          do:
            - {each_under: second-tree, do: {end_effect: second-tree}}
            - each: {emanation: 5}
              if: &tree {creature: [tree, awakened-tree]}
              do:
                - effect: first-tree
                - each: {emanation: 60}
                  around: target
                  if: [*tree, {not: {under: first-tree}}]
                  do: {effect: second-tree}
                - end_effect: first-tree

  - name: Tree
    unlisted: true
    object: true
    size: large
    ac: 15
    hp: 27
    speed: 0
    damage_immunities: [poison, psychic]

  - name: Goblin Boss
    size: small
    type: fey
    tags: [goblinoid]
    cr: 1
    ac: 17
    armor: chain-shirt
    shield: true
    hp: 21
    hit_dice: 6d6
    speed: 30
    abilities: {str: 10, dex: 15, con: 10, int: 10, wis: 8, cha: 10}
    skills: {stealth: 6}
    senses: {darkvision: 60}
    multiattack: {scimitar or shortbow: 2}
    actions:
      - name: Scimitar
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d6+2 slashing
        on_hit: {if: had_advantage, then: {damage: 1d4 slashing}}
      - name: Shortbow
        attack: ranged
        to_hit: 4
        range: [80, 320]
        damage: 1d6+2 piercing
        on_hit: {if: had_advantage, then: {damage: 1d4 piercing}}
    bonus_actions:
      - nimble-escape
    reactions:
      - name: Redirect Attack
        when: targeted
        if: [seen, {any: [melee, ranged]}]
        range: 5
        target_if: [ally, {size_at_most: medium}, {not: {size_at_most: tiny}}]
        do: redirect

  - name: Goblin Minion
    size: small
    type: fey
    tags: [goblinoid]
    cr: 1/8
    ac: 12
    hp: 7
    hit_dice: 2d6
    speed: 30
    abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
    skills: {stealth: 6}
    senses: {darkvision: 60}
    actions:
      - {name: Dagger, attack: melee_or_ranged, to_hit: 4, reach: 5, range: [20, 60], damage: 1d4+2 piercing}
    bonus_actions:
      - nimble-escape

  - name: Goblin Warrior
    formerly: goblin
    size: small
    type: fey
    tags: [goblinoid]
    cr: 1/4
    ac: 15
    armor: leather-armor
    shield: true
    hp: 10
    hit_dice: 3d6
    speed: 30
    abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
    skills: {stealth: 6}
    senses: {darkvision: 60}
    actions:
      - name: Scimitar
        attack: melee
        to_hit: 4
        reach: 5
        damage: 1d6+2 slashing
        on_hit: {if: had_advantage, then: {damage: 1d4 slashing}}
      - name: Shortbow
        attack: ranged
        to_hit: 4
        range: [80, 320]
        damage: 1d6+2 piercing
        on_hit: {if: had_advantage, then: {damage: 1d4 piercing}}
    bonus_actions:
      - nimble-escape

  - name: Green Hag
    size: medium
    type: fey
    cr: 3
    ac: 17
    hp: 82
    hit_dice: 11d8+33
    speed: {walk: 30, swim: 30}
    abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
    skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
    senses: {darkvision: 60}
    spellcasting: {ability: wis, dc: 12, to_hit: 4}
    traits:
      - amphibious
      - {name: Coven Magic, support: no_combat_effect}
      - {name: Mimicry, support: no_combat_effect}
    multiattack: {claw: 2}
    actions:
      - {name: Claw, attack: melee, to_hit: 6, reach: 5, damage: [1d8+4 slashing, 1d6 poison]}
      - name: Spellcasting
        without: m
        casts:
          - dancing-lights
          - {spell: disguise-self, duration: 24 hours}
          - {spell: invisibility, target: self}
          - minor-illusion
          - {spell: ray-of-sickness, slot: 3}

  - name: Hobgoblin Captain
    size: medium
    type: fey
    tags: [goblinoid]
    cr: 3
    ac: 17
    armor: half-plate-armor
    hp: 58
    hit_dice: 9d8+18
    speed: 30
    initiative_bonus: 4
    abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 13}
    senses: {darkvision: 60}
    traits:
      - name: Aura of Authority
        aura:
          zone: {emanation: 10}
          affects: [ally, {self: {not: {has: incapacitated}}}]
          modifiers: {advantage: [attack, save]}
    multiattack: {greatsword or longbow: 2}
    actions:
      - {name: Greatsword, attack: melee, to_hit: 4, reach: 5, damage: [2d6+2 slashing, 1d6 poison]}
      - {name: Longbow, attack: ranged, to_hit: 4, range: [150, 600], damage: [1d8+2 piercing, 2d4 poison]}

  - name: Hobgoblin Warrior
    formerly: hobgoblin
    size: medium
    type: fey
    tags: [goblinoid]
    cr: 1/2
    ac: 18
    armor: half-plate-armor
    shield: true
    hp: 11
    hit_dice: 2d8+2
    speed: 30
    initiative_bonus: 3
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    senses: {darkvision: 60}
    traits:
      - pack-tactics
    actions:
      - {name: Longsword, attack: melee, to_hit: 3, reach: 5, damage: 2d10+1 slashing}
      - {name: Longbow, attack: ranged, to_hit: 3, range: [150, 600], damage: [1d8+1 piercing, 3d4 poison]}

  - name: Satyr
    size: medium
    type: fey
    cr: 1/2
    ac: 13
    hp: 31
    hit_dice: 7d8
    speed: 40
    abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
    skills: {perception: 2, performance: 6, stealth: 5}
    traits:
      - magic-resistance
    actions:
      - name: Hooves
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d4+3 bludgeoning
        options:
          - {option: push-10, on_hit: {if: {size_at_most: medium}, then: {push: 10}}}
          - {option: push-5, on_hit: {if: {size_at_most: medium}, then: {push: 5}}}
          - no-push
      - {name: Mockery, range: 90, sight: true, do: {save: wis, dc: 12, damage: 1d6+2 psychic}}

  - name: Sea Hag
    size: medium
    type: fey
    cr: 2
    ac: 14
    hp: 52
    hit_dice: 7d8+21
    speed: {walk: 30, swim: 40}
    abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
    senses: {darkvision: 60}
    spellcasting: {ability: con, dc: 13}
    traits:
      - amphibious
      - {name: Coven Magic, support: no_combat_effect}
      - name: Vile Appearance
        triggers:
          when: turn_start
          whose: others
          if:
            - {type: [beast, humanoid], within: 30}
            - sees
            - any: [{self: {not: {under: disguise-self}}}, {senses_by: truesight}]
          do:
            save: wis
            dc: 11
            fail: {condition: frightened, until: target_turn_start}
            success: grow_immune
    actions:
      - {name: Claw, attack: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
      - name: Death Glare
        recharge: 5
        range: 30
        sight: true
        if: {has: frightened}
        do:
          save: wis
          dc: 11
          fail: {if: {hp_at_most: 20}, then: drop, else: {damage: 3d8 psychic}}
      - name: Illusory Appearance
        casts: {spell: disguise-self, duration: 24 hours, support: full, do: {effect: disguise-self}}

  - name: Sprite
    size: tiny
    type: fey
    cr: 1/4
    ac: 15
    hp: 10
    hit_dice: 4d4
    speed: {walk: 10, fly: 40}
    abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
    skills: {perception: 3, stealth: 8}
    spellcasting: {ability: cha}
    actions:
      - {name: Needle Sword, attack: melee, to_hit: 6, reach: 5, damage: 1d4+4 piercing}
      - name: Enchanting Bow
        attack: ranged
        to_hit: 6
        range: [40, 160]
        damage: 1 piercing
        on_hit: {condition: charmed, until: source_turn_start}
      - {name: Heart Sight, support: no_combat_effect}
      - {name: Invisibility, without: [v, s, m], casts: {spell: invisibility, target: self}}

  - name: Worg
    size: large
    type: fey
    cr: 1/2
    ac: 13
    hp: 26
    hit_dice: 4d10+4
    speed: 50
    abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
    skills: {perception: 4}
    senses: {darkvision: 60}
    actions:
      - name: Bite
        attack: melee
        to_hit: 5
        reach: 5
        damage: 1d8+3 piercing
        on_hit: {effect: harried, until: source_turn_start, ends_on: attacked, modifiers: {advantage: attacked}}
