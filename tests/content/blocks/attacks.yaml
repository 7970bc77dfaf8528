include: [cast.yaml]
tests:
  - name: dice-pool is spent by other blocks, and runs out
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: dice-pool, name: Grit, uses: 1}, {block: hit-and-trip, dc: 13, damage: 1d8 same, spends: grit}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 20], d8: 6}, take: hit-and-trip, expect: {foe: {hp: 84}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, not_offered: hit-and-trip, expect: {foe: {hp: 74}}}

  - name: extra-damage keeps to its kind of weapon
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: extra-damage, damage: 1d6 fire, weapon: ranged}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}
      - {do: attack, with: longbow, target: foe, dice: {d20: [10, 10], d6: 4}, expect: {foe: {hp: 76}}}

  - name: extra-damage-by-choice comes once a turn
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: extra-damage-by-choice, damage: 3 same}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, take: extra-damage-by-choice, expect: {foe: {hp: 87}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, not_offered: extra-damage-by-choice, expect: {foe: {hp: 77}}}

  - name: critical-damage adds doubled dice to a Critical Hit alone
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: critical-damage, damage: 1d6 same}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 20, d6: [2, 3]}, expect: {foe: {hp: 75}}}

  - name: opening-damage is over after round 1
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: opening-damage, damage: 7 same}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, take: opening-damage, expect: {foe: {hp: 83}}}
      - {until: foe}
      - {until: hero}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, not_offered: opening-damage, expect: {foe: {hp: 73}}}

  - name: charge-damage needs the run
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: charge-damage, damage: 4 same}]}]
      - [{creature: dummy, id: foe, at: [8, 5]}]
    script:
      - {do: move, to: [7, 5]}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, take: charge-damage, expect: {foe: {hp: 86}}}
      - {until: foe}
      - {until: hero}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, not_offered: charge-damage, expect: {foe: {hp: 76}}}

  - name: hit-and-trip with an ability for its DC has 8 + 3 + 3
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-trip, dc: str}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 14]}, take: hit-and-trip, expect: {foe: {hp: 90, lacks: prone}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 13]}, take: hit-and-trip, expect: {foe: {hp: 80, has: prone}}}

  - name: hit-and-push moves the target
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-push, dc: 13, feet: 10, damage: 2 same}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 12]}, take: hit-and-push, expect: {foe: {hp: 88, at: [8, 5]}}}

  - name: hit-and-condition lasts to the end of its next turn
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-condition, condition: poisoned, save: con, dc: 13}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 12]}, take: hit-and-condition, expect: {foe: {hp: 90, has: poisoned}}}
      - {until: foe}
      - {until: hero, expect: {foe: {has: poisoned}}}
      - {until: foe, expect: {foe: {lacks: poisoned}}}

  - name: hit-and-disarm takes the weapon away
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-disarm, dc: 13}]}]
      - [{creature: dummy, id: foe, at: [6, 5], weapons: [mace]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 12]}, take: hit-and-disarm, expect: {foe: {hp: 90}}}
      - {until: foe, expect: {foe: {holding: []}}}

  - name: hit-and-taunt hinders attacks on others alone
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-taunt, dc: 13}]},
         {creature: dummy, id: pal, at: [6, 6]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 12]}, take: hit-and-taunt, expect: {foe: {hp: 90}}}
      - {until: foe}
      - {do: attack, with: club, target: pal, dice: {d20: [15, 2]}, expect: {pal: {hp: 100}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 90}}}

  - name: hit-and-expose helps one attack by an ally
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-expose}]},
         {creature: dummy, id: pal, at: [6, 6]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, take: hit-and-expose, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 80}}}
      - {until: pal}
      - {do: attack, with: club, target: foe, dice: {d20: [2, 15]}, expect: {foe: {hp: 70}}}
      - {do: attack, with: club, target: foe, dice: {d20: 2}, expect: {foe: {hp: 70}}}

  - name: hit-and-slow does not add up
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-slow, feet: 15}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {speed: 15}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {speed: 15}}}
      - {until: foe}
      - {until: hero, expect: {foe: {speed: 30}}}

  - name: hit-and-bleed goes on until a save
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: hit-and-bleed, damage: 4 necrotic, dc: 13}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}
      - {until: foe, expect: {foe: {hp: 86}}}
      - {until: hero, dice: {d20: 12}}
      - {until: foe, expect: {foe: {hp: 82}}}
      - {until: hero, dice: {d20: 13}}
      - {until: foe, expect: {foe: {hp: 82}}}

  - name: hit-and-heal heals the attacker
    sides:
      - [{creature: hero, at: [5, 5], current_hp: 50,
          gains: [{block: hit-and-heal, amount: 4}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {hero: {hp: 54}, foe: {hp: 90}}}

  - name: attack-bonus turns a miss by 2 into a hit
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-bonus, amount: 2, weapon: melee}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 3}, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 2}, expect: {foe: {hp: 90}}}

  - name: attack-advantage comes when its test holds
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-advantage, if: wounded}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: [2, 10]}, expect: {foe: {hp: 80}}}

  - name: wider-criticals starts at its face
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: wider-criticals, from: 18}, {block: critical-damage, damage: 5 same}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 17}, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 18}, expect: {foe: {hp: 75}}}

  - name: trade-aim-for-damage is for one attack
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: trade-aim-for-damage}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 9}, take: trade-aim-for-damage, expect: {foe: {hp: 100}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, take: trade-aim-for-damage, expect: {foe: {hp: 80}}}
      - {until: foe}
      - {until: hero}
      - {do: attack, with: longsword, target: foe, dice: {d20: 5}, expect: {foe: {hp: 70}}}

  - name: ignore-cover shoots past a creature
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: ignore-cover}]}]
      - [{creature: dummy, id: foe, at: [12, 5]}, {creature: dummy, id: other, at: [11, 5]}]
    script:
      - {do: attack, with: longbow, target: foe, dice: {d20: 5}, expect: {foe: {hp: 90}}}

  - name: ignore-resistance deals it all
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: ignore-resistance, types: slashing}]}]
      - [{creature: dummy, id: foe, at: [6, 5], resistances: slashing}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}

  - name: bonus-attack is a third
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: bonus-attack, weapon: melee}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 80}}}
      - {do: attack, with: longbow, target: foe, cost: bonus, refused: wrong_cost}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, cost: bonus, expect: {foe: {hp: 70}}}
      - {do: attack, with: longsword, target: foe, cost: bonus, refused: no_bonus_action}

  - name: attack-after-kill strikes the next foe
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-after-kill}]}]
      - [{creature: dummy, id: foe, at: [6, 5], current_hp: 5}, {creature: dummy, id: other, at: [6, 6]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [10, 10]}, take: [attack-after-kill, longsword], expect: {foe: {status: dead}, other: {hp: 90}}}

  - name: mark-target is on one foe at a time
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: mark-target, damage: 3 same}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}, {creature: dummy, id: other, at: [6, 6]}]
    script:
      - {do: use, with: mark-target, target: foe}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 87}}}
      - {do: attack, with: longsword, target: other, dice: {d20: 10}, expect: {other: {hp: 90}}}
      - {until: foe}
      - {until: hero}
      - {do: use, with: mark-target, target: other}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 77}}}
      - {do: attack, with: longsword, target: other, dice: {d20: 10}, expect: {other: {hp: 77}}}
