# Features that several creatures share. A stat block names one, or is `like` one with some keys changed.
features:
  # Attacking.
  - name: Pack Tactics
    modifiers: {advantage: attack, if: {ally_near: 5}}
  - name: Blood Frenzy
    modifiers: {advantage: attack, if: wounded}
  - name: Sunlight Sensitivity
    modifiers: {disadvantage: [attack, check], if: {self: {in_light: sunlight}}}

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
    requires: {not: {rule: no_weapons}}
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
  - name: Drop Held
    do: {if: {wields: [simple, martial]}, then: {effect: disarmed, modifiers: {rule: no_weapons}, until: target_turn_start}}
  - name: Suffocating
    do:
      effect: suffocating
      count: 0
      triggers: {when: turn_end, if: {not: {immune_to: exhaustion}}, do: [{exhaust: 1}, {count: 1}]}
      on_end: {exhaust: {of: count, times: -1}}
  - name: Torch
    aura: {zone: {emanation: 20}, bright: true, dim: 20}
  - name: Lantern
    aura: {zone: {emanation: 30}, bright: true, dim: 30}

  # Breathing.
  - {name: Amphibious, modifiers: {rule: breathes_water}}
  - {name: Hold Breath, modifiers: {rule: breathes_water}}
