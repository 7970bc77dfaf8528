# Building blocks that keep a creature standing, or mend its rolls.
ward:
  about: It starts each fight with a ward that takes damage in its place, before Resistance, until used up.
  needs: {amount: 15}
  is:
    triggers:
      when: start
      do:
        effect: $name
        count: $amount
        triggers:
          when: taking_damage
          do:
            if: {at_least: [damage, count]}
            then: [{reduce_damage: count}, end]
            else: [{count: {of: damage, times: -1}}, {reduce_damage: damage}]

damage-reduction:
  about: It takes less damage each time.
  needs: {amount: 3}
  takes: {types: ~, if: ~}
  is: {triggers: {when: taking_damage, if: [{damage_type: $types}, $if], do: {reduce_damage: $amount}}}

resist-damage:
  about: Resistance to some types of damage.
  needs: {types: [cold, fire]}
  takes: {if: ~}
  is: {modifiers: {resistance: $types, if: $if}}

armor-bonus:
  about: A bonus to its AC.
  needs: {amount: 1}
  takes: {if: ~}
  is: {modifiers: {ac: $amount, if: $if}}

save-advantage:
  about: Advantage on its saves, or those of some abilities or against some conditions.
  takes: {save: ~, against: ~, if: ~}
  is: {modifiers: {advantage: save, if: [{ability: $save}, {against: $against}, $if]}}

steady-concentration:
  about: Advantage on saves to keep Concentration.
  is: {modifiers: {advantage: concentration}}

reroll:
  about: It may roll a failed d20 again.
  needs: {uses: 3}
  takes: {rolls: [attack, save, check]}
  is: {when: fails_roll, uses: $uses, if: {roll: $rolls}, do: {reroll: 0}}

add-to-failed-roll:
  about: It may add to a roll that has failed.
  needs: {amount: 1d8}
  takes: {rolls: [attack, save, check]}
  is: {when: fails_roll, if: {roll: $rolls}, do: {add_to_roll: $amount}}

refuse-to-drop:
  about: Once a day, damage that would drop it without killing it outright leaves it standing.
  takes: {hp: 1}
  is: {when: dropping, uses: 1, if: {not: outright}, do: {survive: $hp}}

regain-each-turn:
  about: It heals as its turn starts, unless it is at 0 or has taken damage of some types since its last turn began.
  needs: {amount: 10}
  takes: {stopped_by: ~, if: ~}
  is:
    triggers:
      - when: turn_start
        do:
          if: {under: $name}
          then: {end_effect: $name}
          else: {if: [{not: {hp_at_most: 0}}, $if], then: {heal: $amount}}
      - {if: {damage_type: $stopped_by}, when: damaged, do: {to: self, do: {effect: $name}}}

temp-hp-on-kill:
  about: It gains Temporary Hit Points when it drops a foe.
  needs: {amount: 5}
  is: {triggers: {when: deals_damage, if: [dropped, enemy, {not: object}], do: {to: self, do: {temp_hp: $amount}}}}
