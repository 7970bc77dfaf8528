spells:
  - name: Animate Objects
    level: 5
    school: transmutation
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    duration: 1 minute
    concentration: true
    range: 120
    target: point
    ruling: >-
      Enough objects of the chosen size lie around the point. An order stands until it is changed, so the Bonus Action
      of the casting turn sets them fighting for good.
    options:
      - option: medium
        do: [{summon: animated-object, number: spell_mod}, &give_order {to: self, do: {spend: bonus}}]
      - option: large
        do:
          - {summon: large-animated-object, number: {of: spell_mod, over: 2}}
          - {summon: animated-object, number: {by: spell_mod, rows: {1: 1, 2: 0, 3: 1, 4: 0, 5: 1, 6: 0, 7: 1}}}
          - *give_order
      - option: huge
        do:
          - {summon: huge-animated-object, number: {of: spell_mod, over: 3}}
          - {summon: large-animated-object, number: {by: spell_mod, rows: {2: 1, 3: 0, 5: 1, 6: 0}}}
          - {summon: animated-object, number: {by: spell_mod, rows: {1: 1, 2: 0, 4: 1, 5: 0, 7: 1}}}
          - *give_order

  - name: Antilife Shell
    level: 5
    school: abjuration
    classes: [druid]
    components: [v, s]
    duration: 1 hour
    concentration: true
    ruling: Any attack with a reach beyond 5 feet counts as made with a Reach weapon.
    do:
      zone: {emanation: 10}
      affects: {not: {type: [construct, undead]}}
      blocks: [entry, exit, melee]
      triggers:
        - {when: enters, if: {source: its_turn}, do: end_spell}
        - when: [start, enters]
          do:
            effect: inside-the-shell
            while: in_zone
            on_end: {if: [alive, {source: its_turn}, {not: in_zone}], then: end_spell}

  - name: Arcane Hand
    level: 5
    school: evocation
    classes: [sorcerer, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 120
    sight: true
    remote: 5
    ruling: >-
      The hand's reach is measured from its north-west square. It lets go or stops shielding when it is given another
      task. The caster counts as the grappler.
    options: [fist, push, grasp, interpose]
    if: &hand_can_take {any: [{option: [fist, interpose]}, {size_at_most: huge}]}
    do:
      - to: self
        do:
          summon: hand-of-force
          tags: the-hand
          hp: max_hp
          on_end: end_spell
          then:
            zone: &hand_space {emanation: 0}
            on_target: true
            count: round
            actions:
              - name: Move Hand
                cost: bonus
                requires: {at_least: [round, {of: count, plus: 1}]}
                range: 60
                from_zone: true
                remote: 5
                options: [fist, push, grasp, interpose]
                if: *hand_can_take
                do:
                  - {each_under: hand-grip, do: {end_effect: hand-grip}}
                  - {each_under: the-hand, do: [{end_effect: interposing-hand}, send]}
                  - &hand_fist
                    if: {option: fist}
                    then: {spell_attack: melee, damage: {amount: 5d8, upcast: 2d8, type: force}}
                  - &hand_push
                    if: {option: push}
                    then:
                      save: str
                      fail:
                        - {push: &hand_feet {of: spell_mod, times: 5, plus: 5}, or_less: true}
                        - {each: {emanation: 60}, around: target, if: {put_under: the-hand}, do: {pull: *hand_feet, or_less: true}}
                  - &hand_grasp
                    if: {option: grasp}
                    then:
                      save: dex
                      fail: {effect: hand-grip, condition: grappled, escape: spell_dc, while: {near_start: 0}}
                  - &hand_interpose
                    if: {option: interpose}
                    then:
                      each_under: the-hand
                      do:
                        - {zone: *hand_space, name: interposing-hand, on_target: true, affects: is_source, cover: half}
                        - {zone: *hand_space, name: interposing-hand, on_target: true, affects: enemy, difficult: true}
              - name: Crush With Hand
                cost: bonus
                range: 10
                from_zone: true
                if: {put_under: hand-grip}
                do: {damage: {amount: 4d6, upcast: 2d6, of: spell_mod, type: bludgeoning}}
      - *hand_fist
      - *hand_push
      - *hand_grasp
      - *hand_interpose

  - name: Cloudkill
    level: 5
    school: conjuration
    classes: [sorcerer, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 120
    target: point
    do:
      zone: {sphere: 20}
      tags: [gas, fog]
      obscured: heavily
      once_a_turn: true
      triggers:
        - when: [start, enters, turn_end]
          do: {save: con, half: true, damage: {amount: 5d8, upcast: 1d8, type: poison}}
        - {when: source_turn_start, do: {drift: 10}}

  - name: Cone of Cold
    level: 5
    school: evocation
    classes: [druid, sorcerer, wizard]
    components: [v, s, m]
    area: {cone: 60}
    do: {save: con, half: true, damage: {amount: 8d8, upcast: 1d8, type: cold}}

  - name: Conjure Elemental
    level: 5
    school: conjuration
    classes: [druid, wizard]
    components: [v, s]
    duration: 10 minute
    concentration: true
    range: 60
    target: point
    options: [lightning, thunder, fire, cold]
    ruling: The spirit seizes every foe that it can, but not one that broke free as this turn began.
    do:
      - zone: {cube: 20}
        affects: &spirit_may_seize [enemy, seen, {not: {anyone: {put_under: elemental-grip}}}]
        triggers:
          when: turn_start
          if: {not: {under: slipped-the-spirit}}
          do: &spirit_seizes
            save: dex
            damage: {amount: 8d8, upcast: 1d8, type: chosen}
            fail:
              effect: elemental-grip
              condition: restrained
              triggers:
                when: turn_start
                do:
                  save: dex
                  damage: {amount: 4d8, upcast: 1d8, type: chosen}
                  success: [{effect: slipped-the-spirit, until: this_turn_ends}, end]
      - zone: {cube: 10}
        affects: *spirit_may_seize
        triggers: {when: enters, do: *spirit_seizes}

  - name: Contagion
    level: 5
    school: necromancy
    classes: [cleric, druid]
    components: [v, s]
    duration: 7 day
    range: 5
    options: [con, str, dex, int, wis, cha]
    ruling: The first save is not one of the three.
    do:
      save: con
      damage: 11d8 necrotic
      fail:
        condition: poisoned
        modifiers: &weakened {disadvantage: save, if: {ability: chosen}}
        resists: con
        repeat_save: turn_end
        saves_needed: 3
        repeat_fail: {condition: poisoned, modifiers: *weakened, resists: con}

  - name: Dispel Evil and Good
    level: 5
    school: abjuration
    classes: [cleric, paladin]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    ruling: No creature of those types is on its home plane.
    do:
      effect: dispel-evil-and-good
      modifiers: {disadvantage: attacked, if: &outsider {type: [celestial, elemental, fey, fiend, undead]}}
      actions:
        - name: Break Enchantment
          range: 5
          target: any
          if: {any: [{has: [charmed, frightened]}, {under: possessed}]}
          do: [{remove: [charmed, frightened], from: *outsider}, {end_effect: possessed}, end_spell]
        - name: Dismissal
          range: 5
          sight: true
          if: *outsider
          do: [{save: cha, fail: leave}, end_spell]

  - name: Dominate Person
    level: 5
    school: enchantment
    classes: [bard, sorcerer, wizard]
    components: [v, s]
    concentration: true
    range: 60
    rounds: {by: slot, rows: {5: 10, 6: 100, 7: 600, 8: 4800}}
    sight: true
    if: {type: humanoid}
    ruling: Every Reaction that the target takes is commanded.
    do:
      save: wis
      advantage_if: enemy
      fail:
        - effect: dominated
          condition: charmed
          repeat_save: damaged
          modifiers: [{rule: obeys_source}, {rule: no_reactions, if: {source: {not: can_react}}}]
          triggers:
            when: turn_start
            do: &charge_its_reaction
              effect: reaction-in-hand
              while: [{under: dominated}, {any: [can_react, {rule: no_reactions}]}]
              on_end: {if: {under: dominated}, then: {to: source, do: {spend: reaction}}}
        - {if: can_react, then: *charge_its_reaction}

  - name: Flame Strike
    level: 5
    school: evocation
    classes: [cleric]
    components: [v, s, m]
    range: 60
    area: {cylinder: 10, height: 40}
    do:
      save: dex
      half: true
      damage: [{amount: 5d6, upcast: 1d6, type: fire}, {amount: 5d6, upcast: 1d6, type: radiant}]

  - name: Geas
    level: 5
    school: enchantment
    classes: [bard, cleric, druid, paladin, wizard]
    components: [v]
    casting_time: 1 minute
    duration: 30 day
    range: 60
    sight: true
    ruling: The command is to leave the caster's side in peace. A creature that has any language understands it.
    do:
      save: wis
      succeeds_if: {any: [{has: deafened}, {type: [beast, ooze]}, {tag: no-language}]}
      fail:
        effect: geas
        condition: charmed
        tags: curse
        triggers:
          when: [attacks, deals_damage]
          if: [{source: ally}, {self: {not: {under: geas-broken}}}]
          do: {to: self, do: [{effect: geas-broken, rounds: 14400}, {damage: 5d10 psychic}]}

  - name: Greater Restoration
    level: 5
    school: abjuration
    classes: [bard, cleric, druid, paladin, ranger]
    components: [v, s, m]
    costly: true
    range: 5
    target: any
    ruling: Of several curses, the oldest ends.
    options:
      - {option: petrified, if: {has: petrified}, do: {remove: petrified}}
      - {option: charmed, if: {has: charmed}, do: {remove: charmed}}
      - {option: curse, if: {under: curse}, do: {end_effect: curse, oldest: true}}
      - {option: exhaustion, if: {has: exhaustion}, do: {exhaust: -1}}
      - {option: ability-score, if: {under: ability-drain}, do: {end_effect: ability-drain}}
      - {option: befuddlement, if: {under: befuddlement}, do: {end_effect: befuddlement}}
      - {option: max-hp, do: restore_max_hp}

  - name: Hallow
    level: 5
    school: abjuration
    classes: [cleric]
    components: [v, s, m]
    costly: true
    casting_time: 24 hour
    duration: 60 days
    range: 5
    target: point
    ruling: The ward is against the command's `types`, or else all six.
    missing: >-
      the contest of its light or darkness with later spells; possession coming back outside the area;
      choosing whom its extra effect takes, where a boon is for Humanoids and a bane for every other type
    options:
      - option: courage
        do:
          - &ward
            zone: &site {cylinder: 60, height: 60, or_less: true}
            affects: &unholy {chosen_type: [aberration, celestial, elemental, fey, fiend, undead]}
            blocks: [entry, teleport_in]
            both_planes: true
          - &haven
            zone: *site
            modifiers:
              - {condition_immunity: charmed, if: {anyone: [*unholy, {self: {given: charmed}}]}}
              - {condition_immunity: frightened, if: {anyone: [*unholy, {self: {given: frightened}}]}}
            triggers: {when: [start, enters], do: {end_effect: possessed}}
          - {zone: *site, affects: &folk {type: humanoid}, modifiers: {wards_off: frightened}}
      - {option: darkness, do: [*ward, *haven, {zone: *site, darkness: true}]}
      - {option: daylight, do: [*ward, *haven, {zone: *site, bright: true}, {end_zones: darkness, up_to: 4}]}
      - {option: fear, do: [*ward, *haven, {zone: *site, affects: &rest {not: *folk}, condition: frightened}]}
      - option: interference
        do: [*ward, *haven, {zone: *site, affects: *rest, blocks: teleport, modifiers: {rule: no_planar_travel}}]
      - {option: silence, do: [*ward, *haven, {zone: *site, modifiers: {rule: no_verbal}}]}
      - option: acid-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: acid}}]
      - option: bludgeoning-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: bludgeoning}}]
      - option: cold-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: cold}}]
      - option: fire-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: fire}}]
      - option: force-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: force}}]
      - option: lightning-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: lightning}}]
      - option: necrotic-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: necrotic}}]
      - option: piercing-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: piercing}}]
      - option: poison-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: poison}}]
      - option: psychic-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: psychic}}]
      - option: radiant-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: radiant}}]
      - option: slashing-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: slashing}}]
      - option: thunder-resistance
        do: [*ward, *haven, {zone: *site, affects: *folk, modifiers: {resistance: thunder}}]
      - option: acid-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: acid}}]
      - option: bludgeoning-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: bludgeoning}}]
      - option: cold-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: cold}}]
      - option: fire-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: fire}}]
      - option: force-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: force}}]
      - option: lightning-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: lightning}}]
      - option: necrotic-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: necrotic}}]
      - option: piercing-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: piercing}}]
      - option: poison-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: poison}}]
      - option: psychic-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: psychic}}]
      - option: radiant-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: radiant}}]
      - option: slashing-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: slashing}}]
      - option: thunder-vulnerability
        do: [*ward, *haven, {zone: *site, affects: *rest, modifiers: {vulnerability: thunder}}]

  - name: Hold Monster
    level: 5
    school: enchantment
    classes: [bard, sorcerer, warlock, wizard]
    components: [v, s, m]
    duration: 1 minute
    concentration: true
    range: 90
    sight: true
    targets: {of: upcast, plus: 1}
    do: {save: wis, fail: {condition: paralyzed, repeat_save: turn_end}}

creatures:
  - name: Animated Object
    unlisted: true
    type: construct
    ac: 15
    hp: 10
    abilities: &object_scores {str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
    damage_immunities: [poison, psychic]
    condition_immunities: &object_immunities [charmed, exhaustion, frightened, paralyzed, poisoned]
    senses: {blindsight: 30}
    traits: &reverts {name: Borrowed Life, triggers: {when: dies, do: {to: self, do: destroy}}}
    actions: {name: Slam, attack: melee, to_hit: spell_attack, damage: {amount: 1d4+3, upcast: 1d4, type: force}}

  - name: Large Animated Object
    unlisted: true
    size: large
    type: construct
    ac: 15
    hp: 20
    abilities: *object_scores
    damage_immunities: [poison, psychic]
    condition_immunities: *object_immunities
    senses: {blindsight: 30}
    traits: *reverts
    actions:
      - name: Slam
        attack: melee
        to_hit: spell_attack
        damage: {amount: 2d6+3, upcast: 1d6, of: spell_mod, type: force}

  - name: Huge Animated Object
    unlisted: true
    size: huge
    type: construct
    ac: 15
    hp: 40
    abilities: *object_scores
    damage_immunities: [poison, psychic]
    condition_immunities: *object_immunities
    senses: {blindsight: 30}
    traits: *reverts
    actions:
      - name: Slam
        attack: melee
        to_hit: spell_attack
        damage: {amount: 2d12+3, upcast: 1d12, of: spell_mod, type: force}

  - name: Hand of Force
    unlisted: true
    object: true
    size: large
    ac: 20
    hp: 1
    damage_immunities: [poison, psychic]
