include: [cast.yaml]
tests:
  - name: ward takes 15 of 30
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: ward, amount: 15}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 100}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 95}}}
      - {until: hero}
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 85}}}

  - name: damage-reduction keeps to its types
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: damage-reduction, amount: 3, types: bludgeoning}, {block: damage-reduction, name: Cool, amount: 5, types: fire}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 93}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 86}}}

  - name: resist-damage halves
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: resist-damage, types: bludgeoning}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 95}}}

  - name: armor-bonus holds while its test does
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: armor-bonus, amount: 2, if: {self: wounded}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe, expect: {hero: {ac: 10}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 90, ac: 12}}}

  - name: save-advantage is for the ability named
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: save-advantage, save: wis}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: use, with: shout, target: hero, dice: {d20: [2, 13]}, expect: {hero: {hp: 100}}}

  - name: steady-concentration keeps a spell
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: steady-concentration}, {block: boon-spell, name: Bark, level: 1, modifiers: {ac: 1}}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: cast, with: bark, targets: [hero]}
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: [15, 2, 10]}, expect: {hero: {concentrating: bark}}}

  - name: reroll has its uses
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: reroll, uses: 1}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: [2, 10]}, take: reroll, expect: {foe: {hp: 90}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 2}, not_offered: reroll, expect: {foe: {hp: 90}}}

  - name: add-to-failed-roll keeps to its rolls
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: add-to-failed-roll, amount: 1d8, rolls: attack}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 2, d8: 3}, take: add-to-failed-roll, expect: {foe: {hp: 90}}}
      - {until: foe}
      - {do: use, with: shout, target: hero, dice: {d20: 2}, not_offered: add-to-failed-roll}

  - name: refuse-to-drop works once
    sides:
      - [{creature: hero, at: [5, 5], current_hp: 5,
          gains: [{block: refuse-to-drop, hp: 3}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, take: refuse-to-drop, expect: {hero: {hp: 3}}}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 0}}}

  - name: regain-each-turn misses one turn after the wrong damage
    sides:
      - [{creature: hero, at: [5, 5], current_hp: 50,
          gains: [{block: regain-each-turn, amount: 4, stopped_by: bludgeoning}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {expect: {hero: {hp: 54}}}
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 44}}}
      - {until: hero, expect: {hero: {hp: 44}}}
      - {until: foe}
      - {until: hero, expect: {hero: {hp: 48}}}

  - name: regain-each-turn with nothing to stop it
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: regain-each-turn, amount: 4}]}]
      - [{creature: dummy, id: foe, at: [6, 5]}]
    script:
      - {until: foe}
      - {do: attack, with: club, target: hero, dice: {d20: 15}, expect: {hero: {hp: 90}}}
      - {until: hero, expect: {hero: {hp: 94}}}

  - name: temp-hp-on-kill needs the kill
    sides:
      - [{creature: hero, at: [5, 5],
          gains: [{block: temp-hp-on-kill, amount: 6}]}]
      - [{creature: dummy, id: foe, at: [6, 5], current_hp: 15}, {creature: dummy, id: other, at: [9, 9]}]
    script:
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {hero: {temp_hp: 0}}}
      - {do: attack, with: longsword, target: foe, dice: {d20: 10}, expect: {hero: {temp_hp: 6}}}
