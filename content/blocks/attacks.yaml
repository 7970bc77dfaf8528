# Building blocks for attacks. docs/architecture.md has the form of these files.
dice-pool:
  about: A number of uses that other features draw on with `spends`.
  needs: {uses: 4}
  is: {recovers: short, uses: $uses}

extra-damage:
  about: Every hit deals more damage.
  needs: {damage: 1d6 fire}
  takes: {weapon: ~, if: ~}
  is: {triggers: {when: hitting, if: [{weapon_is: $weapon}, $if], do: {extra_damage: $damage}}}

extra-damage-by-choice:
  about: Once a turn, it may add damage to a hit.
  needs: {damage: 1d8 same}
  takes: {weapon: ~, if: ~}
  is: {when: hitting, once_a_turn: true, if: [{weapon_is: $weapon}, $if], do: {extra_damage: $damage}}

critical-damage:
  about: A Critical Hit deals more damage, and these dice are doubled too.
  needs: {damage: 1d6 same}
  takes: {weapon: ~}
  is: {triggers: {when: hitting, if: [critical, {weapon_is: $weapon}], do: {extra_damage: $damage}}}

opening-damage:
  about: In the first round, one hit a turn deals more damage.
  needs: {damage: 2d6 same}
  is: {when: hitting, once_a_turn: true, if: {at_least: [1, round]}, do: {extra_damage: $damage}}

charge-damage:
  about: Once a turn, a melee hit after a straight run deals more damage.
  needs: {damage: 1d8 same}
  takes: {feet: 10}
  is: {when: hitting, once_a_turn: true, if: [melee, {charged: $feet}], do: {extra_damage: $damage}}

hit-and-trip:
  about: On a hit it may add damage, and the target saves or falls Prone.
  needs: {dc: str}
  takes: {damage: ~, save: str, size: large, if: weapon}
  is:
    when: hitting
    if: [{size_at_most: $size}, $if]
    do: [{extra_damage: $damage}, {save: $save, dc: $dc, fail: {condition: prone}}]

hit-and-push:
  about: On a hit it may add damage, and the target saves or is pushed away.
  needs: {dc: str}
  takes: {damage: ~, feet: 15, save: str, size: large, if: weapon}
  is:
    when: hitting
    if: [{size_at_most: $size}, $if]
    do: [{extra_damage: $damage}, {save: $save, dc: $dc, fail: {push: $feet}}]

hit-and-condition:
  about: On a hit it may add damage, and the target saves or has a condition.
  needs: {condition: frightened, save: wis, dc: str}
  takes: {damage: ~, until: source_turn_end, if: weapon}
  is:
    when: hitting
    if: $if
    do: [{extra_damage: $damage}, {save: $save, dc: $dc, fail: {condition: $condition, until: $until}}]

hit-and-disarm:
  about: On a hit it may add damage, and the target saves or drops its weapons.
  needs: {dc: str}
  takes: {damage: ~, save: str, if: weapon}
  is: {when: hitting, if: $if, do: [{extra_damage: $damage}, {save: $save, dc: $dc, fail: drop_held}]}

hit-and-taunt:
  about: On a hit it may add damage, and the target saves or has Disadvantage to attack anyone else.
  needs: {dc: str}
  takes: {damage: ~, save: wis, until: source_turn_end, if: weapon}
  is:
    when: hitting
    if: $if
    do:
      - extra_damage: $damage
      - save: $save
        dc: $dc
        fail: {effect: $name, until: $until, modifiers: {disadvantage: attack, if: {not: is_source}}}

hit-and-expose:
  about: On a hit it may add damage, and the next attack on the target by someone else has Advantage.
  takes: {damage: ~, until: source_turn_start, if: weapon}
  is:
    when: hitting
    if: $if
    do:
      - extra_damage: $damage
      - effect: $name
        until: $until
        modifiers: {advantage: attacked, if: {not: is_source}}
        triggers: {when: attacked, if: {not: is_source}, do: end}

hit-and-slow:
  about: Every hit lowers the target's Speed, and it does not add up.
  takes: {feet: 10, until: source_turn_start, if: ~}
  is:
    triggers:
      when: hits
      if: $if
      do: {effect: $name, until: $until, modifiers: {speed: {each: -1, per: $feet}}}

hit-and-bleed:
  about: After a hit the target takes damage as each of its turns starts, until it saves as one ends.
  needs: {damage: 1d6 necrotic, dc: 13}
  takes: {save: con, if: ~}
  is:
    triggers:
      when: hits
      if: $if
      do:
        effect: $name
        rounds: 10
        triggers:
          - {when: turn_start, do: {damage: $damage}}
          - {when: turn_end, do: {save: $save, dc: $dc, success: end}}

hit-and-heal:
  about: Every hit heals it.
  needs: {amount: 1d6}
  takes: {if: ~}
  is: {triggers: {when: hits, if: $if, do: {to: self, do: {heal: $amount}}}}

attack-bonus:
  about: A bonus to its attack rolls.
  needs: {amount: 1}
  takes: {weapon: ~, if: ~}
  is: {modifiers: {bonus: $amount, to: attack, if: [{weapon_is: $weapon}, $if]}}

attack-advantage:
  about: Advantage on its attack rolls when something holds.
  needs: {if: bloodied}
  is: {modifiers: {advantage: attack, if: $if}}

wider-criticals:
  about: It scores a Critical Hit on a lower roll.
  takes: {from: 19, if: ~}
  is: {modifiers: {critical_from: $from, if: $if}}

trade-aim-for-damage:
  about: Before an attack it may take a penalty to hit, for more damage.
  takes: {penalty: 5, damage: 10 same, weapon: ~}
  is:
    when: aiming
    if: [weapon, {weapon_is: $weapon}]
    do:
      to: self
      do:
        effect: $name
        until: this_turn_ends
        ends_on: attacks
        modifiers: {bonus: {each: -1, per: $penalty}, to: attack}
        triggers: {when: hitting, do: {extra_damage: $damage}}

ignore-cover:
  about: Its ranged attacks ignore Half and Three-Quarters Cover, and have no Disadvantage at long range.
  is: {modifiers: [{ignores_cover: three_quarters, if: ranged}, {ignores_long_range: attack}]}

ignore-resistance:
  about: Its damage of some types ignores Resistance.
  needs: {types: fire}
  is: {modifiers: {ignores_resistance: $types}}

bonus-attack:
  about: One more attack, as a Bonus Action.
  takes: {weapon: ~}
  is: {grants: attack, cost: bonus, grants_if: {weapon_is: $weapon}}

attack-after-kill:
  about: When it drops a foe on its own turn, it may make a melee attack as a Bonus Action.
  is: {when: deals_damage, cost: bonus, if: [dropped, enemy, {self: its_turn}], do: {use: melee}}

mark-target:
  about: As a Bonus Action it marks a foe, and its hits on that foe deal more damage.
  needs: {damage: 1d6 same}
  takes: {range: 60, rounds: 10}
  is:
    cost: bonus
    range: $range
    sight: true
    do:
      - {each_under: $name, do: {end_effect: $name}}
      - {effect: $name, rounds: $rounds, triggers: {when: struck, if: is_source, do: {extra_damage: $damage}}}
