# Wands, staffs, rods and other magic items that are held. They take up no hand.
# A Long Rest stands for the dawn at which charges come back.
items:
  # Wands.
  - name: Wand of Binding
    held: true
    attunes: true
    with:
      - {name: Wand of Binding, uses: 7, recovers: never}
      - name: Wand of Binding Spells
        without: [v, s, m]
        dc: 17
        casts:
          - {spell: hold-person, spends: wand-of-binding, points: 2}
          - {spell: hold-monster, spends: wand-of-binding, points: 5}
      - name: Wand of Binding Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-binding}]
            - of_item
            - using: [hold-person, hold-monster]
          do: {table: 1d20, rows: {1: {effect: wand-of-binding-lost}, 2: []}}
      - name: Wand of Binding Recharge
        requires: {not: {under: wand-of-binding-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-binding}}
  - name: Wand of Fear
    held: true
    attunes: true
    with:
      - {name: Wand of Fear, uses: 7, recovers: never}
      - name: Wand of Fear Spells
        without: [v, s, m]
        dc: 15
        casts:
          - {spell: command, spends: wand-of-fear, requires: {option: [flee, grovel]}}
          - {spell: fear, area: {cone: 60}, spends: wand-of-fear, points: 3}
      - name: Wand of Fear Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-fear}]
            - of_item
            - using: [command, fear]
          do: {table: 1d20, rows: {1: {effect: wand-of-fear-lost}, 2: []}}
      - name: Wand of Fear Recharge
        requires: {not: {under: wand-of-fear-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-fear}}
  - name: Wand of Fireballs
    held: true
    attunes: spellcaster
    with:
      - {name: Wand of Fireballs, uses: 7, recovers: never}
      - name: Wand of Fireballs Spells
        without: [v, s, m]
        dc: 15
        casts:
          - {spell: fireball, spends: wand-of-fireballs}
          - {spell: fireball, slot: 4, spends: wand-of-fireballs, points: 2}
          - {spell: fireball, slot: 5, spends: wand-of-fireballs, points: 3}
      - name: Wand of Fireballs Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-fireballs}]
            - of_item
            - using: fireball
          do: {table: 1d20, rows: {1: {effect: wand-of-fireballs-lost}, 2: []}}
      - name: Wand of Fireballs Recharge
        requires: {not: {under: wand-of-fireballs-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-fireballs}}
  - name: Wand of Lightning Bolts
    held: true
    attunes: spellcaster
    with:
      - {name: Wand of Lightning Bolts, uses: 7, recovers: never}
      - name: Wand of Lightning Bolts Spells
        without: [v, s, m]
        dc: 15
        casts:
          - {spell: lightning-bolt, spends: wand-of-lightning-bolts}
          - {spell: lightning-bolt, slot: 4, spends: wand-of-lightning-bolts, points: 2}
          - {spell: lightning-bolt, slot: 5, spends: wand-of-lightning-bolts, points: 3}
      - name: Wand of Lightning Bolts Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-lightning-bolts}]
            - of_item
            - using: lightning-bolt
          do: {table: 1d20, rows: {1: {effect: wand-of-lightning-bolts-lost}, 2: []}}
      - name: Wand of Lightning Bolts Recharge
        requires: {not: {under: wand-of-lightning-bolts-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-lightning-bolts}}
  - name: Wand of Magic Detection
    held: true
    with:
      - {name: Wand of Magic Detection, uses: 3, recovers: never, charges: true, without: [v, s, m], casts: detect-magic}
      - name: Wand of Magic Detection Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: wand-of-magic-detection}}
  - name: Wand of Magic Missiles
    held: true
    with:
      - {name: Wand of Magic Missiles, uses: 7, recovers: never}
      - name: Wand of Magic Missiles Spells
        without: [v, s, m]
        casts:
          - {spell: magic-missile, spends: wand-of-magic-missiles}
          - {spell: magic-missile, slot: 2, spends: wand-of-magic-missiles, points: 2}
          - {spell: magic-missile, slot: 3, spends: wand-of-magic-missiles, points: 3}
      - name: Wand of Magic Missiles Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-magic-missiles}]
            - of_item
            - using: magic-missile
          do: {table: 1d20, rows: {1: {effect: wand-of-magic-missiles-lost}, 2: []}}
      - name: Wand of Magic Missiles Recharge
        requires: {not: {under: wand-of-magic-missiles-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-magic-missiles}}
  - name: Wand of Paralysis
    held: true
    attunes: spellcaster
    with:
      - name: Wand of Paralysis
        kind: action
        magical: true
        uses: 7
        recovers: never
        charges: true
        range: 60
        sight: true
        do: {save: con, dc: 15, fail: {condition: paralyzed, rounds: 10, repeat_save: turn_end}}
      - name: Wand of Paralysis Last Charge
        triggers:
          when: uses
          if:
            - at_least: [0, {of: left, in: wand-of-paralysis}]
            - of_item
            - using: wand-of-paralysis
          do: {table: 1d20, rows: {1: {effect: wand-of-paralysis-lost}, 2: []}}
      - name: Wand of Paralysis Recharge
        requires: {not: {under: wand-of-paralysis-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-paralysis}}
  - name: Wand of Polymorph
    held: true
    attunes: spellcaster
    with:
      - {name: Wand of Polymorph, uses: 7, recovers: never, charges: true, without: [v, s, m], dc: 15, casts: polymorph}
      - name: Wand of Polymorph Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-polymorph}]
            - of_item
            - using: polymorph
          do: {table: 1d20, rows: {1: {effect: wand-of-polymorph-lost}, 2: []}}
      - name: Wand of Polymorph Recharge
        requires: {not: {under: wand-of-polymorph-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-polymorph}}
  - name: Wand of Web
    held: true
    attunes: spellcaster
    with:
      - {name: Wand of Web, uses: 7, recovers: never, charges: true, without: [v, s, m], dc: 13, casts: web}
      - name: Wand of Web Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: wand-of-web}]
            - of_item
            - using: web
          do: {table: 1d20, rows: {1: {effect: wand-of-web-lost}, 2: []}}
      - name: Wand of Web Recharge
        requires: {not: {under: wand-of-web-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-1, of: wand-of-web}}
  - name: Wand of the War Mage +1
    held: true
    attunes: spellcaster
    with:
      name: Wand of the War Mage +1
      requires: &holding {all: [{free_hands: 1}, &awake {not: {has: unconscious}}]}
      modifiers: [{bonus: 1, to: attack, if: spell}, {ignores_cover: half, if: spell}]
  - name: Wand of the War Mage +2
    held: true
    attunes: spellcaster
    with:
      name: Wand of the War Mage +2
      requires: *holding
      modifiers: [{bonus: 2, to: attack, if: spell}, {ignores_cover: half, if: spell}]
  - name: Wand of the War Mage +3
    held: true
    attunes: spellcaster
    with:
      name: Wand of the War Mage +3
      requires: *holding
      modifiers: [{bonus: 3, to: attack, if: spell}, {ignores_cover: half, if: spell}]

  # Staffs.
  - name: Staff of Charming
    staff: true
    attunes: [bard, cleric, druid, sorcerer, warlock, wizard]
    with:
      - name: Staff of Charming
        uses: 10
        recovers: never
        charges: true
        without: [v, s, m]
        casts: [charm-person, command, comprehend-languages]
      - name: Staff of Charming Last Charge
        triggers:
          when: uses
          if:
            - at_least: [0, {of: left, in: staff-of-charming}]
            - of_item
            - using: [charm-person, command, comprehend-languages, reflect-enchantment]
          do: {table: 1d20, rows: {1: {effect: staff-of-charming-lost}, 2: []}}
      - name: Staff of Charming Recharge
        requires: {not: {under: staff-of-charming-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d8-2, of: staff-of-charming}}
      - name: Resist Enchantment
        requires: {not: {under: staff-of-charming-lost}}
        uses: 1
        when: fails_save
        if: [{school: enchantment}, sole_target]
        do: succeed
      - name: Reflect Enchantment
        kind: reaction
        spends: staff-of-charming
        when: saves
        if: [succeeded, {school: enchantment}, sole_target]
        do: {turn_back: true, as_own: true}
  - name: Staff of Fire
    staff: true
    attunes: [druid, sorcerer, warlock, wizard]
    with:
      - {name: Staff of Fire, uses: 10, recovers: never}
      - name: Staff of Fire Spells
        without: [v, s, m]
        casts:
          - {spell: burning-hands, spends: staff-of-fire}
          - {spell: fireball, spends: staff-of-fire, points: 3}
          - {spell: wall-of-fire, spends: staff-of-fire, points: 4}
      - name: Staff of Fire Ward
        requires:
          - not: {under: staff-of-fire-lost}
          - &holding_staff {all: [{any: [{free_hands: 1}, {in_hand: focus}]}, *awake]}
        modifiers: {resistance: fire}
      - name: Staff of Fire Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: staff-of-fire}]
            - of_item
            - using: [burning-hands, fireball, wall-of-fire]
          do: {table: 1d20, rows: {1: {effect: staff-of-fire-lost}, 2: []}}
      - name: Staff of Fire Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-4, of: staff-of-fire}}
        requires: {not: {under: staff-of-fire-lost}}
  - name: Staff of Frost
    staff: true
    attunes: [druid, sorcerer, warlock, wizard]
    with:
      - {name: Staff of Frost, uses: 10, recovers: never}
      - name: Staff of Frost Spells
        without: [v, s, m]
        casts:
          - {spell: fog-cloud, spends: staff-of-frost}
          - {spell: ice-storm, spends: staff-of-frost, points: 4}
          - {spell: wall-of-ice, spends: staff-of-frost, points: 4}
          - {spell: cone-of-cold, spends: staff-of-frost, points: 5}
      - name: Staff of Frost Ward
        requires: [{not: {under: staff-of-frost-lost}}, *holding_staff]
        modifiers: {resistance: cold}
      - name: Staff of Frost Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: staff-of-frost}]
            - of_item
            - using: [fog-cloud, ice-storm, wall-of-ice, cone-of-cold]
          do: {table: 1d20, rows: {1: {effect: staff-of-frost-lost}, 2: []}}
      - name: Staff of Frost Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-4, of: staff-of-frost}}
        requires: {not: {under: staff-of-frost-lost}}
  - name: Staff of Healing
    staff: true
    attunes: [bard, cleric, druid]
    with:
      - {name: Staff of Healing, uses: 10, recovers: never}
      - name: Staff of Healing Spells
        without: [v, s, m]
        casts:
          - {spell: cure-wounds, spends: staff-of-healing}
          - {spell: cure-wounds, slot: 2, spends: staff-of-healing, points: 2}
          - {spell: cure-wounds, slot: 3, spends: staff-of-healing, points: 3}
          - {spell: cure-wounds, slot: 4, spends: staff-of-healing, points: 4}
          - {spell: lesser-restoration, spends: staff-of-healing, points: 2}
          - {spell: mass-cure-wounds, spends: staff-of-healing, points: 5}
      - name: Staff of Healing Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: staff-of-healing}]
            - of_item
            - using: [cure-wounds, lesser-restoration, mass-cure-wounds]
          do: {table: 1d20, rows: {1: {effect: staff-of-healing-lost}, 2: []}}
      - name: Staff of Healing Recharge
        requires: {not: {under: staff-of-healing-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-4, of: staff-of-healing}}
  - name: Staff of Power
    staff: true
    attunes: [sorcerer, warlock, wizard]
    weapon: {from: quarterstaff}
    with:
      - {name: Staff of Power, uses: 20, recovers: never}
      - name: Staff of Power Spells
        without: [v, s, m]
        casts:
          - {spell: magic-missile, spends: staff-of-power}
          - {spell: ray-of-enfeeblement, spends: staff-of-power}
          - {spell: levitate, spends: staff-of-power, points: 2}
          - {spell: cone-of-cold, spends: staff-of-power, points: 5}
          - {spell: fireball, slot: 5, spends: staff-of-power, points: 5}
          - {spell: hold-monster, spends: staff-of-power, points: 5}
          - {spell: lightning-bolt, slot: 5, spends: staff-of-power, points: 5}
          - {spell: wall-of-force, spends: staff-of-power, points: 5}
          - {spell: globe-of-invulnerability, spends: staff-of-power, points: 6}
      - {name: Staff of Power Blows, modifiers: {bonus: 2, to: [attack, damage], if: {using: quarterstaff}}}
      - name: Staff of Power Ward
        requires: [{not: {under: staff-of-power-lost}}, *holding_staff]
        modifiers: [{ac: 2}, {bonus: 2, to: save}, {bonus: 2, to: attack, if: spell}]
      - name: Retributive Strike
        kind: action
        magical: true
        uses: 1
        recovers: never
        requires: {not: {under: staff-of-power-lost}}
        do:
          - each: {emanation: 30}
            do: {save: dex, dc: 17, half: true, damage: {of: left, in: staff-of-power, times: 4, type: force}}
          - table: 1d2
            rows: {1: leave, 2: {damage: {of: left, in: staff-of-power, times: 16, type: force}}}
          - {expend: 50, of: staff-of-power}
          - {effect: staff-of-power-lost, modifiers: {bars: same_weapon}}
      - name: Staff of Power Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: staff-of-power}]
            - of_item
            - using: [magic-missile, ray-of-enfeeblement, levitate, cone-of-cold, fireball, hold-monster,
                      lightning-bolt, wall-of-force, globe-of-invulnerability]
          do: {table: 1d20, rows: {1: {effect: staff-of-power-lost}, 2: [], 20: {expend: -1d8-2, of: staff-of-power}}}
      - name: Staff of Power Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -2d8-4, of: staff-of-power}}
        requires: {not: {under: staff-of-power-lost}}
  - name: Staff of Striking
    staff: true
    attunes: true
    weapon: {from: quarterstaff}
    with:
      - {name: Staff of Striking, uses: 10, recovers: never}
      - {name: Staff of Striking Blows, requires: {not: {under: staff-of-striking-lost}},
         modifiers: {bonus: 3, to: [attack, damage], if: {using: quarterstaff}}}
      - name: Charged Blow
        spends: staff-of-striking
        when: hitting
        if: [melee, {using: quarterstaff}]
        options:
          - {option: one, points: 1, do: {extra_damage: 1d6 force}}
          - {option: two, points: 2, do: {extra_damage: 2d6 force}}
          - {option: three, points: 3, do: {extra_damage: 3d6 force}}
      - name: Staff of Striking Last Charge
        triggers:
          when: uses
          if:
            - at_least: [0, {of: left, in: staff-of-striking}]
            - of_item
            - using: charged-blow
          do: {table: 1d20, rows: {1: {effect: staff-of-striking-lost}, 2: []}}
      - name: Staff of Striking Recharge
        requires: {not: {under: staff-of-striking-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-4, of: staff-of-striking}}
  - name: Staff of Swarming Insects
    staff: true
    attunes: [bard, cleric, druid, sorcerer, warlock, wizard]
    with:
      - {name: Staff of Swarming Insects, uses: 10, recovers: never}
      - name: Staff of Swarming Insects Spells
        without: [v, s, m]
        casts:
          - {spell: giant-insect, spends: staff-of-swarming-insects, points: 4}
          - {spell: insect-plague, spends: staff-of-swarming-insects, points: 5}
      - name: Staff of Swarming Insects Last Charge
        triggers:
          when: uses
          if:
            - at_least: [0, {of: left, in: staff-of-swarming-insects}]
            - of_item
            - using: [giant-insect, insect-plague, insect-cloud]
          do: {table: 1d20, rows: {1: {effect: staff-of-swarming-insects-lost}, 2: []}}
      - name: Staff of Swarming Insects Recharge
        requires: {not: {under: staff-of-swarming-insects-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6-4, of: staff-of-swarming-insects}}
      - name: Insect Cloud
        kind: action
        magical: true
        spends: staff-of-swarming-insects
        do: {zone: {emanation: 30}, obscured: heavily, maker_sees: true, rounds: 100, tags: gas}
  - name: Staff of the Magi
    staff: true
    attunes: [sorcerer, warlock, wizard]
    weapon: {from: quarterstaff}
    with:
      - {name: Staff of the Magi, uses: 50, recovers: never}
      - name: Staff of the Magi Spells
        without: [v, s, m]
        casts:
          - arcane-lock
          - detect-magic
          - enlarge-reduce
          - light
          - protection-from-evil-and-good
          - {spell: flaming-sphere, spends: staff-of-the-magi, points: 2}
          - {spell: invisibility, spends: staff-of-the-magi, points: 2}
          - {spell: knock, spends: staff-of-the-magi, points: 2}
          - {spell: web, spends: staff-of-the-magi, points: 2}
          - {spell: dispel-magic, spends: staff-of-the-magi, points: 3}
          - {spell: ice-storm, spends: staff-of-the-magi, points: 4}
          - {spell: wall-of-fire, spends: staff-of-the-magi, points: 4}
          - {spell: passwall, spends: staff-of-the-magi, points: 5}
          - {spell: telekinesis, spends: staff-of-the-magi, points: 5}
          - {spell: conjure-elemental, spends: staff-of-the-magi, points: 7}
          - {spell: fireball, slot: 7, spends: staff-of-the-magi, points: 7}
          - {spell: lightning-bolt, slot: 7, spends: staff-of-the-magi, points: 7}
          - {spell: plane-shift, spends: staff-of-the-magi, points: 7}
      - {name: Staff of the Magi Blows, modifiers: {bonus: 2, to: [attack, damage], if: {using: quarterstaff}}}
      - name: Staff of the Magi Ward
        requires: [{not: {under: staff-of-the-magi-lost}}, *holding_staff]
        modifiers: [{advantage: save, if: spell}, {bonus: 2, to: attack, if: spell}]
      - name: Retributive Strike
        kind: action
        magical: true
        uses: 1
        recovers: never
        requires: {not: {under: staff-of-the-magi-lost}}
        do: &magi_breaks
          - each: {emanation: 30}
            do: {save: dex, dc: 17, half: true, damage: {of: left, in: staff-of-the-magi, times: 6, type: force}}
          - table: 1d2
            rows: {1: leave, 2: {damage: {of: left, in: staff-of-the-magi, times: 16, type: force}}}
          - {expend: 50, of: staff-of-the-magi}
          - {effect: staff-of-the-magi-lost, modifiers: {bars: same_weapon}}
      - name: Staff of the Magi Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: staff-of-the-magi}]
            - of_item
            - using: [flaming-sphere, invisibility, knock, web, dispel-magic, ice-storm, wall-of-fire, passwall,
                      telekinesis, conjure-elemental, fireball, lightning-bolt, plane-shift]
          do: {table: 1d20, rows: {20: {expend: -1d12-1, of: staff-of-the-magi}}}
      - name: Staff of the Magi Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -4d6-2, of: staff-of-the-magi}}
        requires: {not: {under: staff-of-the-magi-lost}}
      - name: Spell Absorption
        kind: reaction
        requires: {not: {under: staff-of-the-magi-lost}}
        when: targeted
        if: [{spell_level_at_least: 0}, sole_target, {not: is_self}]
        do:
          - cancel
          - to: self
            do:
              if: {at_least: [{of: [left, slot], in: staff-of-the-magi}, 51]}
              then: [{expend: -50, of: staff-of-the-magi}, {to: self, do: *magi_breaks}]
              else:
                - {expend: {of: slot, times: -1}, of: staff-of-the-magi}
                # The spell's further rays are gone with it.
                - effect: absorbing
                  until: this_turn_ends
                  triggers: [{when: targeted, if: spell, do: cancel}, {when: casts, whose: others, do: end}]
  - name: Staff of the Woodlands
    staff: true
    attunes: [druid]
    weapon: {from: quarterstaff}
    with:
      - {name: Staff of the Woodlands, uses: 6, recovers: never}
      - name: Staff of the Woodlands Spells
        requires: &in_hand {not: {under: staff-planted}}
        without: [v, s, m]
        casts:
          - {spell: animal-friendship, spends: staff-of-the-woodlands}
          - {spell: speak-with-animals, spends: staff-of-the-woodlands}
          - {spell: barkskin, spends: staff-of-the-woodlands, points: 2}
          - {spell: locate-animals-or-plants, spends: staff-of-the-woodlands, points: 2}
          - {spell: pass-without-trace, spends: staff-of-the-woodlands, points: 2}
          - {spell: speak-with-plants, spends: staff-of-the-woodlands, points: 3}
          - {spell: awaken, spends: staff-of-the-woodlands, points: 5}
          - {spell: wall-of-thorns, spends: staff-of-the-woodlands, points: 6}
      - name: Staff of the Woodlands Last Charge
        triggers:
          when: uses
          if:
            - at_least: [0, {of: left, in: staff-of-the-woodlands}]
            - of_item
            - using: [animal-friendship, speak-with-animals, barkskin, locate-animals-or-plants, pass-without-trace,
                      speak-with-plants, awaken, wall-of-thorns, tree-form]
          do: {table: 1d20, rows: {1: {effect: staff-of-the-woodlands-lost}, 2: []}}
      - name: Staff of the Woodlands Recharge
        requires: {not: {under: staff-of-the-woodlands-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6, of: staff-of-the-woodlands}}
      - {name: Staff of the Woodlands Blows, requires: {not: {under: staff-of-the-woodlands-lost}},
         modifiers: {bonus: 2, to: [attack, damage], if: {using: quarterstaff}}}
      - name: Staff of the Woodlands Aim
        requires: [{not: {under: [staff-of-the-woodlands-lost, staff-planted]}}, *holding_staff]
        modifiers: {bonus: 2, to: attack, if: spell}
      - name: Tree Form
        kind: action
        magical: true
        spends: staff-of-the-woodlands
        requires: [weapon_kept, *in_hand]
        target: point
        range: 5
        free_space: medium
        ruling: The map has the trunk, which gives cover as a creature does, and not the branches.
        do:
          - effect: staff-planted
            modifiers: {bars: same_weapon}
          - summon: staff-tree
            then: {zone: {emanation: 5}, name: by-the-staff-tree, on_target: true}
            on_end: {to: source, do: {end_effect: staff-planted}}
            actions:
              name: Revert Tree
              requires: {in_zone_of: by-the-staff-tree}
              do: end
  - name: Staff of Withering
    staff: true
    attunes: true
    weapon: {from: quarterstaff}
    with:
      - name: Staff of Withering
        uses: 3
        recovers: never
        charges: true
        magical: true
        when: hitting
        if: {using: quarterstaff}
        do:
          - extra_damage: 2d10 necrotic
          - save: con
            dc: 15
            fail: {effect: withered, rounds: 600, modifiers: {disadvantage: [check, save], if: {ability: [str, con]}}}
      - name: Staff of Withering Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: staff-of-withering}}

  # Rods.
  - name: Rod of Alertness
    held: true
    attunes: true
    with:
      - name: Rod of Alertness
        requires: {not: {under: rod-planted}}
        without: [v, s, m]
        casts: [detect-evil-and-good, detect-magic, detect-poison-and-disease, see-invisibility]
        modifiers:
          - {advantage: initiative, if: {self: *holding}}
          - {advantage: check, if: [{skill: perception}, {self: *holding}]}
      - name: Protective Aura
        kind: action
        magical: true
        uses: 1
        requires: on_ground
        do:
          - effect: rod-planted
            rounds: 100
            actions: {name: Pull Up Rod, requires: {near_start: 5}, do: end}
          - zone: {emanation: 60}
            stays: true
            while: {under: rod-planted}
            bright: true
            dim: 60
            affects: ally
            modifiers: [{ac: 1}, {bonus: 1, to: save}]
          - zone: {emanation: 60}
            stays: true
            while: {under: rod-planted}
            affects: enemy
            triggers: {when: [enters, turn_start, turn_end], if: hidden, do: reveal}
          - {each: {emanation: 60}, if: [enemy, hidden], do: reveal}
  - name: Rod of Resurrection
    held: true
    attunes: true
    with:
      - {name: Rod of Resurrection, uses: 5, recovers: never}
      - name: Rod of Resurrection Spells
        without: [v, s, m]
        casts:
          - {spell: heal, spends: rod-of-resurrection}
          - {spell: resurrection, spends: rod-of-resurrection, points: 5}
      - name: Rod of Resurrection Last Charge
        triggers:
          when: casts
          if:
            - at_least: [0, {of: left, in: rod-of-resurrection}]
            - of_item
            - using: [heal, resurrection]
          do: {table: 1d20, rows: {1: {effect: rod-of-resurrection-lost}, 2: []}}
      - name: Rod of Resurrection Recharge
        requires: {not: {under: rod-of-resurrection-lost}}
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1, of: rod-of-resurrection}}

  # Others.
  - name: Bowl of Commanding Water Elementals
    with:
      name: Bowl of Commanding Water Elementals
      kind: action
      magical: true
      uses: 1
      do:
        summon: water-elemental
        rounds: 600
        actions: &dismissal {name: Dismiss Elemental, cost: bonus, do: end}
        triggers: &no_body {when: dies, do: {to: self, do: destroy}}
  - name: Brazier of Commanding Fire Elementals
    with:
      name: Brazier of Commanding Fire Elementals
      kind: action
      magical: true
      uses: 1
      do: {summon: fire-elemental, rounds: 600, actions: *dismissal, triggers: *no_body}
  - name: Censer of Controlling Air Elementals
    with:
      name: Censer of Controlling Air Elementals
      kind: action
      magical: true
      uses: 1
      do: {summon: air-elemental, rounds: 600, actions: *dismissal, triggers: *no_body}
  - name: Stone of Controlling Earth Elementals
    with:
      name: Stone of Controlling Earth Elementals
      kind: action
      magical: true
      uses: 1
      requires: on_ground
      target: point
      range: 30
      free_space: large
      do: {summon: earth-elemental, rounds: 600, actions: *dismissal, triggers: *no_body}
  - name: Cube of Force
    attunes: true
    with:
      - {name: Cube of Force, uses: 10, recovers: never}
      - name: Cube of Force Spells
        without: [v, s, m]
        dc: 17
        casts:
          - {spell: mage-armor, spends: cube-of-force}
          - {spell: shield, spends: cube-of-force}
          - {spell: tiny-hut, spends: cube-of-force, points: 3}
          - {spell: private-sanctum, spends: cube-of-force, points: 4}
          - {spell: resilient-sphere, spends: cube-of-force, points: 4}
          - {spell: wall-of-force, spends: cube-of-force, points: 5}
      - name: Cube of Force Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d6, of: cube-of-force}}
  - name: Gem of Seeing
    attunes: true
    with:
      - name: Gem of Seeing
        kind: action
        magical: true
        uses: 3
        recovers: never
        charges: true
        do: {effect: gem-of-seeing, rounds: 100, modifiers: {sense: truesight, feet: 120}}
      - name: Gem of Seeing Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: gem-of-seeing}}
  - name: Pipes of Haunting
    with:
      - name: Pipes of Haunting
        kind: action
        magical: true
        uses: 3
        recovers: never
        charges: true
        area: {emanation: 30}
        choose: foes
        do: {save: wis, dc: 15, fail: {condition: frightened, rounds: 10, repeat_save: turn_end}, success: grow_immune}
      - name: Pipes of Haunting Recharge
        triggers: {when: uses, if: {using: long-rest}, do: {expend: -1d3, of: pipes-of-haunting}}
  - name: Stone of Good Luck
    attunes: true
    with: {name: Stone of Good Luck, modifiers: {bonus: 1, to: [check, save]}}
  - name: Weapon of Warning
    attunes: true
    with: {name: Weapon of Warning, aura: {zone: {emanation: 30}, affects: ally, modifiers: {advantage: initiative}}}
