# What a caster chooses beyond where to aim.
include: [../../content/cast.yaml]
creatures:
  - {id: mage, ac: 10, hp: 50, level: 9, spellcasting: {ability: int, dc: 15, to_hit: 7}, slots: [4, 3, 3, 3],
     spells: [wall-of-fire, fireball, {spell: magic-circle, at_once: true}]}
  - {id: imp, type: fiend, ac: 10, hp: 20}
  - {id: ghost, type: undead, ac: 10, hp: 20}
tests:
  - name: Sculpt Spells spares those named, and then no other ally
    sides:
      - [{id: a, class: wizard, level: 6, species: dwarf, spells: [fireball], at: [0, 0]},
         {creature: fighter, id: b, at: [10, 10]}, {creature: fighter, id: c, at: [10, 11]}]
      - [{creature: dummy, at: [11, 10]}]
    script:
      - {do: cast, with: fireball, point: [10, 10], spare: [c], dice: {d20: [1, 1], d6: 1x8}, until: a,
         expect: {b: {hp: 22}, c: {hp: 30}, dummy: {hp: 192}}}
      - {do: cast, with: fireball, point: [10, 10], spare: [], dice: {d20: 1x3, d6: 1x8}, expect: {b: {hp: 14}, c: {hp: 22}}}
  - name: A caster with no such feature spares no one
    sides: [[{creature: mage, at: [0, 0]}, {creature: fighter, at: [10, 10]}], [{creature: dummy, at: [11, 10]}]]
    script:
      - {do: cast, with: fireball, point: [10, 10], spare: [fighter], refused: too_many_targets}
  - name: A wall can be shorter than its full length
    sides: [[{creature: mage, at: [0, 10]}, {creature: fighter, at: [8, 13]}], [{creature: dummy, at: [8, 10]}]]
    script:
      - {do: cast, with: wall-of-fire, point: [8, 10], size: 65, refused: bad_request}
      - {do: cast, with: fireball, point: [8, 10], size: 10, refused: bad_request}
      - {do: cast, with: wall-of-fire, point: [8, 10], size: 15, dice: {d20: 1, d8: 1x5}, until: dummy,
         expect: {dummy: {hp: 195}, fighter: {hp: 30}}}
  - name: Magic Circle keeps out only the types that are chosen
    sides: [[{creature: mage, at: [5, 5]}], [{creature: imp, at: [7, 5]}, {creature: ghost, at: [7, 4]}]]
    script:
      - {do: cast, with: magic-circle, point: [5, 5], types: [fiend], until: imp}
      - {do: move, direction: w, refused: barred}
      - {until: ghost}
      - {do: move, direction: w, expect: {ghost: {at: [6, 4]}}}
  - name: Preserve Life is shared in the order and the amounts given
    sides:
      - [{id: a, class: cleric, level: 3, species: dwarf, at: [0, 0]},
         {creature: fighter, id: b, at: [1, 0], current_hp: 1}, {creature: fighter, id: c, at: [0, 1], current_hp: 1}]
      - [{creature: dummy, at: [11, 10]}]
    script:
      - {do: use, with: preserve-life, targets: [c, b], amount: 9, expect: {c: {hp: 10}, b: {hp: 7}}}
  - name: Careful Spell lets an ally through a Web, whenever it comes to it
    sides:
      - [{id: a, class: sorcerer, level: 3, species: dwarf, spells: [web], precast: [], at: [0, 0],
          choices: {metamagic: [careful-spell, subtle-spell]}}, {creature: fighter, at: [10, 10]}]
      - [{creature: dummy, at: [9, 10]}]
    script:
      - {do: use, with: careful-spell}
      - {do: cast, with: web, point: [10, 10], spare: [fighter], until: fighter, expect: {fighter: {lacks: restrained}}}
      - {until: dummy, dice: {d20: 1}, expect: {dummy: {has: restrained}}}
  - name: Careful Spell keeps an ally from the burst of an Ice Knife
    sides:
      - [{id: a, class: sorcerer, level: 3, species: dwarf, spells: [ice-knife], precast: [], at: [0, 0],
          choices: {metamagic: [careful-spell, subtle-spell]}}, {creature: fighter, at: [9, 1]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: careful-spell}
      - {do: cast, with: ice-knife, target: dummy, dice: {d20: [1, 1], d6: [3, 3]},
         expect: {fighter: {hp: 30}, dummy: {hp: 194}}}
