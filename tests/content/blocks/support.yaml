include: [cast.yaml]
tests:
  - name: heal leaves the action
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: heal, amount: 7}]},
         {creature: dummy, id: pal, at: [3, 5], current_hp: 50}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: use, with: heal, target: pal, expect: {pal: {hp: 57}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90}}}

  - name: grant-temp-hp reaches several
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: grant-temp-hp, amount: 7, targets: 2}]},
         {creature: dummy, id: pal, at: [3, 5]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: use, with: grant-temp-hp, targets: [hero, pal], expect: {hero: {temp_hp: 7}, pal: {temp_hp: 7}}}

  - name: add-to-ally-roll saves an ally
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: add-to-ally-roll, amount: 3}]},
         {creature: dummy, id: pal, at: [3, 5]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: use, with: shout, target: pal, dice: {d20: 10}, take: add-to-ally-roll, expect: {pal: {hp: 100}}}

  - name: aura reaches allies in range
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: aura, modifiers: {ac: 2}}]},
         {creature: dummy, id: pal, at: [3, 5]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {expect: {hero: {ac: 12}, pal: {ac: 12}, foe: {ac: 10}}}
      - {until: pal}
      - {do: move, to: [2, 5], expect: {pal: {ac: 10}}}

  - name: aura-on-foes reaches foes in range
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: aura-on-foes, modifiers: {ac: -2}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}, {creature: dummy, id: other, at: [8, 5]}]
    script:
      - {expect: {hero: {ac: 10}, foe: {ac: 8}, other: {ac: 10}}}

  - name: damage-aura spares allies
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: damage-aura, damage: 3 fire}]},
         {creature: dummy, id: pal, at: [4, 5]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe, expect: {foe: {hp: 97}, pal: {hp: 100}}}

  - name: condition-aura strikes as a turn starts
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: condition-aura, condition: poisoned, save: con, dc: 13}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe, dice: {d20: 12}, expect: {foe: {has: poisoned}}}
      - {until: hero}
      - {until: foe, dice: {d20: 13}, expect: {foe: {lacks: poisoned}}}

  - name: stance lasts its rounds
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: stance, modifiers: {ac: 2}, rounds: 1, temp_hp: 5}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: use, with: stance, expect: {hero: {ac: 12, temp_hp: 5}}}
      - {until: foe}
      - {until: hero}
      - {until: foe, expect: {hero: {ac: 10}}}

  - name: short-teleport has its range
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: short-teleport, range: 15}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: use, with: short-teleport, point: [1, 5], refused: out_of_range}
      - {do: use, with: short-teleport, point: [2, 5], expect: {hero: {at: [2, 5], movement: 30}}}

  - name: strike-and-slip-away needs no hit
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: strike-and-slip-away}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 2}, expect: {foe: {hp: 100}}}
      - {do: move, to: [3, 5], not_offered: club, expect: {hero: {at: [3, 5]}}}
