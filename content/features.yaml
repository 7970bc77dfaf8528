# Features that several creatures share. A stat block names one, or is `like` one with some keys changed.
features:
  # Attacking.
  - name: Pack Tactics
    modifiers: {advantage: attack, if: {ally_near: 5}}
  - name: Blood Frenzy
    modifiers: {advantage: attack, if: wounded}
  - name: Sunlight Sensitivity
    modifiers: {disadvantage: [attack, check], if: {self: {in_light: sunlight}}}
  - name: Siege Monster
    triggers:
      when: taking_damage
      whose: others
      if: [object, {other: is_source}]
      do: {extra_damage: {of: damage, type: same}}

  # Defending.
  - name: Magic Resistance
    modifiers: {advantage: save, if: magical}
  - name: Legendary Resistance
    uses: 3
    when: fails_save
    do: succeed
  - name: Evasion
    requires: {not: {has: incapacitated}}
    modifiers: {rule: evasion}
  - name: Parry
    requires: [{not: {rule: no_weapons}}, {any: [{not: lacks_a_weapon}, {in_hand: melee}]}]
    when: hit
    if: melee
    do: {raise_ac: 2}
  - name: Undead Fortitude
    triggers:
      when: dropping
      if: {not: {any: [critical, {damage_type: radiant}]}}
      do: {to: self, do: {save: con, dc: {of: damage, plus: 5}, success: {survive: 1}}}

  # Moving.
  - name: Nimble Escape
    grants: [disengage, hide]
  - name: Cunning Action
    grants: [dash, disengage, hide]
  - name: Flyby
    modifiers: {rule: never_provokes_flying}
  - name: Agile
    modifiers: {rule: never_provokes}
  - name: Spider Climb
    modifiers: {rule: climbs_ceilings}
  - name: Amorphous
    modifiers: {rule: fits_any_gap}
  - name: Abduct
    modifiers: {rule: drags_freely}
  - name: Earth Glide
    modifiers: {rule: burrows_rock}
  - name: Tunneler
    modifiers: [{rule: burrows_rock}, {rule: slow_in_rock}]
    triggers: {when: steps, if: inside_wall, do: {tunnel: 10}}
    ruling: Walls are the solid rock. Loose earth falls in behind it.
  - name: Web Walker
    modifiers: {wards_off: restrained, if: {using: [web, web-strand]}}
    triggers:
      when: [turn_start, turn_end, moved]
      whose: anyone
      if: {self: {in_zone_of: web}}
      do:
        each: {emanation: 15}
        if: [hidden, {in_zone_of: web}]
        do: {effect: felt, while: hidden, modifiers: {rule: known_to_source}}
  - name: Running Leap
    modifiers: {long_jump: 25, if: {running: 10}}
  - name: Standing Leap
    modifiers: [{long_jump: 20}, {high_jump: 10}, {rule: jumps_without_run}]
  - name: Detach
    do: [end, {spend_feet: 5}]
  - name: Jumper
    modifiers: {rule: jumps_by_dex}
  - name: Leap
    target: point
    range: 30
    do: {leap: 10}
  - name: Incorporeal Movement
    modifiers: {rule: passes_through}
    triggers: {when: turn_end, if: inside_wall, do: {damage: 1d10 force}}
  - name: Swarm
    modifiers: [{rule: shares_spaces}, {rule: fits_any_gap}, {rule: no_healing}, {rule: no_temp_hp}]

  # For `run`, and for a member's `gains`.
  - name: Burning
    do:
      if: {not: {under: burning}}
      then:
        effect: burning
        while: {not: underwater}
        triggers: {when: turn_start, do: {damage: 1d4 fire}}
        escape: 0
        on_escape: {condition: prone}
  - name: Cursed Item
    triggers:
      when: start
      if: {not: {under: [item-curse, unattuned]}}
      do: {effect: item-curse, tags: curse, on_end: {effect: unattuned}}
  - name: Drop Held
    do: [drop_held, {end_effect: in-hand}]
  - name: Suffocating
    do:
      if: {not: {under: suffocating}}
      then:
        effect: suffocating
        count: 0
        triggers: {when: turn_end, if: {not: {immune_to: exhaustion}}, do: [{exhaust: 1}, {count: 1}]}
        on_end: {exhaust: {of: count, times: -1}}
  - name: Corrode Armor
    do:
      if:
        - wears: [light, medium, heavy]
        - not: {wears: magic}
        - at_least: [armor_ac, {of: count, in: corroded-armor, plus: 11}]
      then:
        - {effect: corroded-armor, stacks: true, count: 1, modifiers: {ac: {of: count, times: -1}}}
        - if: {at_least: [{of: count, in: corroded-armor, plus: 10}, armor_ac]}
          then: [{end_effect: corroded-armor}, {effect: ruined-armor, modifiers: {rule: no_armor}}]
  - name: Disgorge
    do: [{end_effect: swallowed}, {condition: prone}]
  - name: Torch
    aura:
      zone: {emanation: 20}
      bright: true
      dim: 20
      actions:
        - {name: Torch Strike, attack: melee, to_hit: {of: [str, proficiency]}, damage: 1 fire, requires: {not: underwater}}
  - name: Lantern
    aura: {zone: {emanation: 30}, bright: true, dim: 30}

  # Breathing.
  - {name: Amphibious, modifiers: {rule: breathes_water}}
  - {name: Hold Breath, modifiers: {rule: breathes_water}}
  - id: gills
    name: Water Breathing
    modifiers: {rule: breathes_water}
    triggers:
      when: turn_end
      if: {not: underwater}
      do:
        - {effect: beached, stacks: true, count: 1, while: {not: underwater}, on_end: {end_effect: suffocating}}
        - if: {at_least: [{of: count, in: beached}, {of: con, times: 10, plus: 10, at_least: 5}]}
          then: {run: suffocating}
