# Building blocks for monsters and bosses.
area-damage:
  about: As an action, damage in an area, with a save for half. A sphere or a cylinder needs a `range`.
  needs: {damage: 6d6 fire, area: {cone: 30}, dc: 14}
  takes: {save: dex, range: ~, then: ~}
  is: {cost: action, area: $area, range: $range, do: {save: $save, dc: $dc, damage: $damage, half: true, fail: $then}}

area-condition:
  about: As an action, foes in an area save against a condition, and again as their turns end.
  needs: {condition: frightened, area: {emanation: 30}, save: wis, dc: 14}
  takes: {range: ~, rounds: 10}
  is:
    cost: action
    area: $area
    range: $range
    choose: foes
    do: {save: $save, dc: $dc, fail: {condition: $condition, rounds: $rounds, repeat_save: turn_end}}

grab-on-hit:
  about: Its melee hits grapple.
  needs: {dc: 13}
  takes: {size: medium, condition: ~, if: ~}
  is:
    triggers:
      when: hits
      if: [melee, alive, {size_at_most: $size}, {not: held}, $if]
      do: {grapple: $dc, also: $condition}

burst-on-death:
  about: When it dies, those nearby save against damage, for half.
  needs: {damage: 3d6 fire, dc: 13}
  takes: {save: dex, range: 10}
  is: {triggers: {when: dies, do: {each: {emanation: $range}, do: {save: $save, dc: $dc, damage: $damage, half: true}}}}

second-phase:
  about: The first time that it would drop, it has so many Hit Points instead, and new modifiers and actions.
  needs: {hp: 60}
  takes: {modifiers: ~, actions: ~, then: ~}
  is:
    uses: 1
    triggers:
      when: dropping
      do: [{survive: $hp}, {to: self, do: [{effect: $name, modifiers: $modifiers, actions: $actions}, $then]}]

bloodied-phase:
  about: The first time that damage leaves it Bloodied, it gains modifiers and actions for good.
  takes: {modifiers: ~, actions: ~, then: ~}
  is:
    uses: 1
    triggers:
      when: damaged
      if: {self: [bloodied, {not: {hp_at_most: 0}}]}
      do: {to: self, do: [{effect: $name, modifiers: $modifiers, actions: $actions}, $then]}

call-allies:
  about: Once a day, as an action, it summons creatures beside itself.
  needs: {creature: wolf}
  takes: {number: 1}
  is: {cost: action, uses: 1, do: {summon: $creature, number: $number}}

shake-off:
  about: As its turn starts, some conditions on it end.
  needs: {conditions: [paralyzed, stunned]}
  is: {triggers: {when: turn_start, if: {has: $conditions}, do: {remove: $conditions}}}
