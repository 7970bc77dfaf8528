# Run by rewordings.sh, beside the file that it has imported.
include: rewordings.txt.yaml
creatures:
  - {id: dummy, ac: 10, hp: 200}
tests:
  - name: A caster with no cantrips casts by its slots, once an action, and starts under its starred spell
    sides: [[{creature: marsh-reeve, id: it, at: [0, 0]}], [{creature: dummy, at: [4, 0]}]]
    script:
      - {do: cast, with: guiding-bolt, target: dummy, dice: {d20: 10, d6: [1, 1, 1, 1]}, expect: {dummy: {hp: 196}, it: {ac: 14}}}
      - {do: cast, with: guiding-bolt, target: dummy, refused: no_action}

  - name: A routine keeps to its form
    sides: [[{creature: werevole, id: it, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: stick, target: dummy, dice: {d20: 10, d4: 1}}
      - {do: attack, with: nip, target: dummy, refused: no_action}
      - {do: attack, with: stick, target: dummy, dice: {d20: 10, d4: 1}, expect: {dummy: {hp: 194}}}

  - name: A Short Rest restores a warlock's slots
    sides: [[{creature: bog-pactling, id: it, at: [0, 0], current_slots: [0, 0, 0], rest: short}], [{creature: dummy, at: [4, 0]}]]
    script:
      - {do: cast, with: hold-person, slot: 3, target: dummy, dice: {d20: 1}, expect: {dummy: {has: paralyzed}}}
