# Building blocks for helping allies, for auras and for moving.
heal:
  about: As a Bonus Action it heals itself or another.
  needs: {amount: 1d8+3}
  takes: {range: 30}
  is: {cost: bonus, target: any, range: $range, do: {heal: $amount}}

grant-temp-hp:
  about: As a Bonus Action it gives Temporary Hit Points to itself or others.
  needs: {amount: 1d8+3}
  takes: {range: 30, targets: ~}
  is: {cost: bonus, target: any, range: $range, targets: $targets, do: {temp_hp: $amount}}

add-to-ally-roll:
  about: As a Reaction it adds to an ally's failed roll.
  needs: {amount: int}
  takes: {range: 30, rolls: [save, check]}
  is:
    when: fails_roll
    whose: others
    cost: reaction
    if: [ally, seen, {within: $range}, {roll: $rolls}]
    do: {add_to_roll: $amount}

aura:
  about: It and its allies nearby have some modifiers, while it is not Incapacitated.
  needs: {modifiers: {bonus: 2, to: save}}
  takes: {range: 10}
  is: {aura: {zone: {emanation: $range}, affects: [ally, {self: {not: {has: incapacitated}}}], modifiers: $modifiers}}

aura-on-foes:
  about: Foes nearby have some modifiers, while it is not Incapacitated.
  needs: {modifiers: {disadvantage: save}}
  takes: {range: 10}
  is: {aura: {zone: {emanation: $range}, affects: [enemy, {self: {not: {has: incapacitated}}}], modifiers: $modifiers}}

damage-aura:
  about: Foes nearby take damage as its turn ends.
  needs: {damage: 1d6 fire}
  takes: {range: 5, if: enemy}
  is: {triggers: {when: turn_end, do: {each: {emanation: $range}, if: $if, do: {damage: $damage}}}}

condition-aura:
  about: A foe that starts its turn nearby saves, or has a condition until its next turn.
  needs: {condition: frightened, save: wis, dc: 13}
  takes: {range: 10}
  is:
    aura:
      zone: {emanation: $range}
      affects: enemy
      triggers: {when: turn_start, do: {save: $save, dc: $dc, fail: {condition: $condition, until: target_turn_start}}}

stance:
  about: As a Bonus Action it gains some modifiers for a time, or until it is Incapacitated.
  needs: {modifiers: {ac: 2}}
  takes: {rounds: 10, temp_hp: ~}
  is:
    cost: bonus
    requires: {not: {under: $name}}
    do:
      - {effect: $name, rounds: $rounds, while: {not: {has: incapacitated}}, modifiers: $modifiers}
      - temp_hp: $temp_hp

short-teleport:
  about: As a Bonus Action it teleports to a space that it sees.
  takes: {range: 30}
  is: {cost: bonus, target: point, range: $range, do: teleport}

strike-and-slip-away:
  about: A creature that it attacks in melee makes no Opportunity Attacks for the rest of that turn.
  is:
    triggers:
      when: attacks
      if: melee
      do: {effect: $name, until: this_turn_ends, modifiers: {rule: no_opportunity_attacks}}
