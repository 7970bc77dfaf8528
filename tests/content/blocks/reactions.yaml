include: [cast.yaml]
tests:
  - name: attack-when-missed answers a miss, once
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-when-missed}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: [2, 10]}, take: [attack-when-missed, longsword], expect: {foe: {hp: 90}}}
      - {do: attack, with: club, target: hero, dice: {d20: 2}, not_offered: attack-when-missed, expect: {foe: {hp: 90}}}

  - name: attack-when-hurt answers damage
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-when-hurt}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 2}, not_offered: attack-when-hurt}
      - {do: attack, with: club, target: hero, dice: {d20: [15, 10]}, take: [attack-when-hurt, longsword], expect: {foe: {hp: 90}}}

  - name: attack-when-ally-attacked is not for attacks on itself
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-when-ally-attacked}]},
         {creature: dummy, id: pal, at: [6, 6]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, not_offered: attack-when-ally-attacked}
      - {do: attack, with: club, target: pal, dice: {d20: [15, 10]}, take: [attack-when-ally-attacked, longsword], expect: {foe: {hp: 90}}}

  - name: attack-when-approached meets a foe that comes up
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-when-approached}]}]
      - [{creature: dummy, id: foe, at: [8, 5]}]
    script:
      - {until: foe}
      - {do: move, to: [7, 5], not_offered: attack-when-approached}
      - {do: move, to: [6, 5], dice: {d20: 10}, take: [attack-when-approached, longsword], expect: {foe: {hp: 90}}}

  - name: attack-when-foe-casts answers a spell
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: attack-when-foe-casts}]}]
      - [{creature: dummy, id: foe, at: [6, 5], spells: [sacred-flame]}]
    script:
      - {until: foe}
      - {do: cast, with: sacred-flame, targets: [hero], dice: {d20: [20, 10]}, take: [attack-when-foe-casts, longsword], expect: {foe: {hp: 90}}}

  - name: halt-on-opportunity-attack stops the foe
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: halt-on-opportunity-attack}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: move, to: [9, 5], dice: {d20: 10}, take: longsword, expect: {foe: {hp: 90, at: [6, 5], speed: 0}}}

  - name: blast-when-hit deals half on a save
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: blast-when-hit, damage: 9 lightning, dc: 13}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 2}, not_offered: blast-when-hit}
      - {do: attack, with: club, target: hero, dice: {d20: [15, 13]}, take: blast-when-hit, expect: {foe: {hp: 96}}}

  - name: harm-attackers hurts each time
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: harm-attackers, damage: 3 fire}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {foe: {hp: 97}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {foe: {hp: 94}}}

  - name: raise-ac-when-hit turns a hit by 2
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: raise-ac-when-hit, amount: proficiency}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 12}, take: raise-ac-when-hit, expect: {hero: {hp: 100}}}
      - {do: attack, with: club, target: hero, dice: {d20: 12}, expect: {hero: {hp: 90}}}

  - name: soften-blow takes its amount off
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: soften-blow, amount: 4}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, take: soften-blow, expect: {hero: {hp: 94}}}

  - name: soften-blow-on-ally covers a neighbour
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: soften-blow-on-ally, amount: 4}]},
         {creature: dummy, id: pal, at: [6, 6]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, not_offered: soften-blow-on-ally}
      - {do: attack, with: club, target: pal, dice: {d20: 15}, take: soften-blow-on-ally, expect: {pal: {hp: 94}}}

  - name: spoil-attack hinders one roll
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: spoil-attack}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: [15, 2]}, take: spoil-attack, expect: {hero: {hp: 100}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 90}}}

  - name: spoil-attack covers an ally
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: spoil-attack}]},
         {creature: dummy, id: pal, at: [6, 6]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: pal, dice: {d20: [15, 2]}, take: spoil-attack, expect: {pal: {hp: 100}}}
      - {do: attack, with: club, target: pal, dice: {d20: 15}, expect: {pal: {hp: 90}}}
