# Building blocks that are spells, wherever they are written.
save-cantrip:
  about: A cantrip with a save for no damage. It gains its dice again at levels 5, 11 and 17.
  needs: {dice: 1d8, type: necrotic, save: wis}
  takes: {range: 60, then: ~}
  is:
    level: 0
    components: [v, s]
    range: $range
    sight: true
    do: {save: $save, damage: {amount: $dice, cantrip: $dice, type: $type}, fail: $then}

attack-cantrip:
  about: A cantrip with a ranged spell attack. It gains its dice again at levels 5, 11 and 17.
  needs: {dice: 1d10, type: cold}
  takes: {range: 60, then: ~}
  is:
    level: 0
    components: [v, s]
    attack: ranged
    to_hit: spell_attack
    range: $range
    damage: {amount: $dice, cantrip: $dice, type: $type}
    on_hit: $then

blast-spell:
  about: Damage in an area, with a save for half. A sphere or a cylinder needs a `range`.
  needs: {level: 2, dice: 4d6, type: cold, area: {cone: 30}}
  takes: {save: dex, range: ~, upcast: ~, then: ~}
  is:
    level: $level
    components: [v, s]
    area: $area
    range: $range
    do: {save: $save, damage: {amount: $dice, upcast: $upcast, type: $type}, half: true, fail: $then}

condition-spell:
  about: A save against a condition, repeated as the target's turns end. It takes Concentration.
  needs: {level: 2, condition: restrained, save: str}
  takes: {range: 60, targets: ~}
  is:
    level: $level
    components: [v, s]
    concentration: true
    duration: 1 minute
    range: $range
    sight: true
    targets: $targets
    do: {save: $save, fail: {condition: $condition, repeat_save: turn_end}}

hazard-spell:
  about: A sphere that harms whoever enters it or starts a turn there, with a save for half. It takes Concentration.
  needs: {level: 2, dice: 2d8, type: acid}
  takes: {save: con, radius: 10, range: 60, upcast: ~}
  is:
    level: $level
    components: [v, s]
    concentration: true
    duration: 1 minute
    range: $range
    target: point
    do:
      zone: {sphere: $radius}
      once_a_turn: true
      triggers:
        when: [enters, turn_start]
        do: {save: $save, damage: {amount: $dice, upcast: $upcast, type: $type}, half: true}

boon-spell:
  about: It gives some modifiers to itself or others. It takes Concentration.
  needs: {level: 1, modifiers: {ac: 2}}
  takes: {range: 30, targets: ~}
  is:
    level: $level
    components: [v, s]
    concentration: true
    duration: 1 minute
    target: any
    range: $range
    targets: $targets
    do: {effect: $name, modifiers: $modifiers}
