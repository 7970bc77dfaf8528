include: [cast.yaml]
tests:
  - name: area-damage deals all or half
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: area-damage, damage: 20 fire, area: {line: 30}, dc: 13}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}, {creature: dummy, id: other, at: [8, 5]}]
    script:
      - {do: use, with: area-damage, point: [6, 5], dice: {d20: [12, 18]}, expect: {foe: {hp: 80}, other: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, refused: no_action}

  - name: area-condition spares allies
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: area-condition, condition: poisoned, area: {emanation: 10}, save: con, dc: 13}]},
         {creature: dummy, id: pal, at: [4, 5]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: use, with: area-condition, dice: {d20: 12}, expect: {foe: {has: poisoned}, pal: {lacks: poisoned}}}
      - {until: foe}
      - {until: hero, dice: {d20: 13}, expect: {foe: {lacks: poisoned}}}

  - name: grab-on-hit holds the target
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: grab-on-hit, dc: 13, condition: restrained}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {foe: {hp: 90, has: [grappled, restrained]}}}

  - name: burst-on-death strikes those nearby
    sides:
      - [{creature: hero, at: [5, 5], current_hp: 5,
          gains: [{block: burst-on-death, damage: 8 fire, dc: 13}]},
         {creature: dummy, id: pal, at: [0, 0]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: [15, 12]}, expect: {foe: {hp: 92}}}

  - name: second-phase comes once, with its actions
    sides:
      - [{creature: hero, at: [5, 5], current_hp: 5,
          gains: [{block: second-phase, hp: 15, modifiers: {ac: 3}, then: {temp_hp: 2},
                   actions: {block: area-damage, name: Wail, damage: 6 psychic, area: {emanation: 5}, dc: 13}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 15, ac: 13, temp_hp: 2}}}
      - {until: hero}
      - {do: use, with: wail, dice: {d20: 2}, expect: {foe: {hp: 94}}}
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 7}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {status: dead}}}

  - name: bloodied-phase comes at half, once
    sides:
      - [{creature: hero, at: [5, 5], current_hp: 65,
          gains: [{block: bloodied-phase, modifiers: {ac: 3}, then: {temp_hp: 4}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 55, ac: 10}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 45, ac: 13, temp_hp: 4}}}
      - {until: hero}
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 39, temp_hp: 0}}}

  - name: call-allies brings its number
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: call-allies, creature: wolf, number: 2}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: use, with: call-allies, expect: {wolf-1: {hp: 11}, wolf-2: {hp: 11}}}

  - name: shake-off ends only what it names
    sides:
      - [{creature: hero, at: [5, 5], conditions: [stunned, poisoned],
          gains: [{block: shake-off, conditions: stunned}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {expect: {hero: {lacks: stunned, has: poisoned}}}

  - name: A section sets a block's cost, and a shared feature can be a block
    features: [{block: armor-bonus, name: Plating, amount: 4}]
    sides:
      - [{creature: dummy, id: foe, at: [6, 5]}]
      - [{creature: hero, at: [5, 5], traits: plating, legendary_uses: 1,
          legendary_actions: {block: area-damage, name: Stomp, damage: 6 thunder, area: {emanation: 5}, dc: 13}}]
    script:
      - {do: end_turn, take: stomp, dice: {d20: 2}, expect: {foe: {hp: 94}, hero: {ac: 14}}}
