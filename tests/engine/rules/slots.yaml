# Pact slots, and the ways to pay for one spell.
include: [../../content/cast.yaml]
tests:
  - name: A Pact slot is spent first, unless the caster keeps it
    sides: [[{class: {warlock: 2, sorcerer: 2}, id: a, species: dwarf, precast: [], spells: [magic-missile], at: [0, 0]}],
            [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: cast, with: magic-missile, target: dummy, other_dice: true, until: a,
         expect: {a: {slots: [4], pact_slots: {level: 1, left: 1}}}}
      - {do: cast, with: magic-missile, target: dummy, pay: spell_slot, other_dice: true, until: a,
         expect: {a: {slots: [3], pact_slots: {left: 1}}}}
      - {do: cast, with: magic-missile, target: dummy, pay: pact_slot, other_dice: true, until: a,
         expect: {a: {slots: [2], pact_slots: {left: 0}}}}
      - {do: cast, with: magic-missile, target: dummy, pay: pact_slot, refused: no_slot}
  - name: A Short Rest restores Pact slots and no others
    sides: [[{class: {warlock: 2, sorcerer: 2}, id: a, species: dwarf, precast: [], spells: [magic-missile], at: [0, 0]}],
            [{creature: dummy, at: [5, 0], current_hp: 1}]]
    script:
      - {do: cast, with: magic-missile, target: dummy, pay: spell_slot, other_dice: true}
      - {do: use, actor: a, with: short-rest, expect: {a: {slots: [4], pact_slots: {left: 2}}}}
  - name: Eldritch Smite takes only Pact slots
    sides:
      - [{id: a, class: {warlock: 5, wizard: 5}, species: dwarf, feats: [], weapons: [dagger], precast: [], at: [0, 0],
          choices: {invocations: [pact-of-the-blade, eldritch-smite]}, current_slots: [4, 3, 3]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: dagger, target: dummy, take: eldritch-smite, dice: {d20: 15}, other_dice: true, until: a,
         expect: {a: {slots: [4, 3, 2], pact_slots: {left: 0}}}}
      - {do: attack, with: dagger, target: dummy, not_offered: eldritch-smite, dice: {d20: 15}, other_dice: true}
  - name: A free casting is the default, and naming a slot keeps it for later
    sides:
      - [{id: a, class: ranger, level: 1, species: dwarf, precast: [], at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: hunters-mark, target: dummy, slot: 1, until: a, expect: {a: {slots: [1], limited: {hunters-mark: null}}}}
      - {do: cast, with: hunters-mark, target: dummy, expect: {a: {slots: [1], limited: {hunters-mark: {spent: 1}}}}}
