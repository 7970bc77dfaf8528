# Building blocks that answer what a foe does.
attack-when-missed:
  about: As a Reaction, a melee attack on a foe that has missed it in melee.
  is: {when: attacked, cost: reaction, if: [missed, melee, enemy], do: {use: melee, same_target: true}}

attack-when-hurt:
  about: As a Reaction, a melee attack on a foe that has damaged it.
  takes: {range: 5}
  is: {when: damaged, cost: reaction, if: [enemy, {within: $range}], do: {use: melee, same_target: true}}

attack-when-ally-attacked:
  about: As a Reaction, a melee attack on a foe that has attacked someone else.
  takes: {range: 5}
  is:
    when: attacks
    whose: others
    cost: reaction
    if: [enemy, {within: $range}, {self: {other: [ally, {not: is_self}]}}]
    do: {use: melee, same_target: true}

attack-when-approached:
  about: As a Reaction, a melee attack on a foe that steps to a square within range.
  takes: {range: 5}
  is:
    when: steps
    whose: others
    cost: reaction
    if: [enemy, seen, its_turn, {within: $range}]
    do: {use: melee, same_target: true}

attack-when-foe-casts:
  about: As a Reaction, a melee attack on a foe that has cast a spell.
  takes: {range: 5}
  is: {when: casts, whose: others, cost: reaction, if: [enemy, {within: $range}], do: {use: melee, same_target: true}}

halt-on-opportunity-attack:
  about: A hit with its Opportunity Attack leaves the target with no Speed for that turn.
  is:
    triggers: {when: hits, if: opportunity, do: {effect: $name, until: this_turn_ends, modifiers: {rule: speed_zero}}}

blast-when-hit:
  about: As a Reaction to a hit, the attacker saves against damage, for half.
  needs: {damage: 2d8 lightning, dc: wis}
  takes: {save: dex, range: 5}
  is:
    when: attacked
    cost: reaction
    if: [{not: missed}, seen, {within: $range}]
    do: {save: $save, dc: $dc, damage: $damage, half: true}

harm-attackers:
  about: Whoever hits it in melee from nearby takes damage.
  needs: {damage: 1d6 piercing}
  takes: {range: 5}
  is: {triggers: {when: struck, if: [melee, {within: $range}], do: {damage: $damage}}}

raise-ac-when-hit:
  about: As a Reaction, more AC against an attack that would hit.
  needs: {amount: proficiency}
  takes: {if: ~}
  is: {when: hit, cost: reaction, if: $if, do: {raise_ac: $amount}}

soften-blow:
  about: As a Reaction, it takes less damage.
  needs: {amount: 1d10+3}
  takes: {if: ~}
  is: {when: taking_damage, cost: reaction, if: $if, do: {reduce_damage: $amount}}

soften-blow-on-ally:
  about: As a Reaction, an ally that it sees takes less damage.
  needs: {amount: 1d10+3}
  takes: {range: 5}
  is:
    when: taking_damage
    whose: others
    cost: reaction
    if: [ally, seen, {within: $range}]
    do: {reduce_damage: $amount}

spoil-attack:
  about: As a Reaction, an attack on it or on an ally that it sees has Disadvantage.
  takes: {range: 5}
  is:
    when: targeted
    whose: anyone
    cost: reaction
    if: [{any: [melee, ranged]}, {any: [is_self, [ally, seen, {within: $range}]]}]
    do: {effect: $name, until: this_turn_ends, ends_on: attacked, modifiers: {disadvantage: attacked}}
