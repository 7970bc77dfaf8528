# Items that wear out, and the times that items roll for.
include: [../cast.yaml]
tests:
  - name: A Wand of Paralysis rolls at its last charge
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, at: [0, 0], items: [wand-of-paralysis], override: true,
          spent: {wand-of-paralysis: 6}}]
      - [{creature: rat, at: [1, 0]}]
    script:
      - {do: use, with: wand-of-paralysis, target: rat, dice: {d20: [1, 1]}, expect: {rat: {has: paralyzed}}}

  - name: A wand that casts spells rolls only at its last charge, and on a 1 regains none
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, at: [0, 0], items: [wand-of-fireballs], override: true,
          spent: {wand-of-fireballs: 5}}]
      - [{creature: dummy, hp: 12, at: [9, 0]}]
    script:
      - {do: cast, with: fireball, point: [9, 0], dice: {d20: 1, d6: 1x8}, until: a}
      - {do: cast, with: fireball, point: [9, 0], dice: {d20: [1, 1], d6: 1x8}}
      - {do: use, actor: a, with: long-rest, expect: {a: {limited: {wand-of-fireballs: {spent: 7}}}}}

  - name: Wings of Flying are ready again after 1d12 hours
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, weapons: [mace], masteries: [], feats: [], at: [0, 0],
          items: [wings-of-flying]}]
      - [{creature: rat, at: [1, 0]}]
    script:
      - {do: use, with: wings-of-flying, until: a}
      - {do: use, with: fold-wings, dice: {d12: 2}, until: a}
      - {do: attack, with: mace, target: rat, dice: {d20: 15, d6: 6}}
      - {do: use, actor: a, with: short-rest, expect: {a: {limited: {wings-of-flying: {spent: 1}}}}}
      - {do: use, actor: a, with: short-rest, expect: {a: {lacks: wings-of-flying, limited: {wings-of-flying: {spent: 0}}}}}

  - name: Dust of Disappearance lasts 2d4 minutes
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, at: [0, 0], items: [dust-of-disappearance]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: dust-of-disappearance, dice: {d4: [1, 1]}, expect: {a: {has: invisible}}}

  - name: A Potion of Diminution lasts 1d4 hours
    sides:
      - [{id: a, class: fighter, level: 1, species: dwarf, at: [0, 0], items: [potion-of-diminution]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: potion-of-diminution, target: a, dice: {d4: 3}, expect: {a: {size: small}}}
