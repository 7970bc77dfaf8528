# Run by tests/formats/import/foundry_and_beyond.sh, beside the files that it has imported.
include: [foundry-party.json.yaml, dndbeyond.json.yaml]
creatures:
  - {id: dummy, ac: 15, hp: 200, actions: [{name: Jolt, range: 30, do: {save: str, dc: 15, damage: 1 force}}]}
tests:
  - name: A changed weapon keeps its dice, its bonus and its extra damage
    sides: [[{creature: ivo, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: flail, target: dummy, dice: {d20: 9, d6: [1, 2], d4: 3}, expect: {dummy: {hp: 190}}}

  - name: A weapon that is of no plain kind has Foundry's numbers
    sides: [[{creature: ivo, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: tail-spike, target: dummy, dice: {d20: 10, d12: 6}, expect: {dummy: {hp: 191}}}

  - name: A cloak that fray runs counts once, so 8 fails
    sides: [[{creature: dummy, at: [1, 0]}], [{creature: ivo, at: [0, 0]}]]
    script:
      - {do: use, with: jolt, target: ivo, dice: {d20: 8}, expect: {ivo: {hp: 23, ac: 17}}}

  - name: And 9 succeeds
    sides: [[{creature: dummy, at: [1, 0]}], [{creature: ivo, at: [0, 0]}]]
    script:
      - {do: use, with: jolt, target: ivo, dice: {d20: 9}, expect: {ivo: {hp: 24}}}

  - name: A homebrew weapon from D&D Beyond
    sides: [[{creature: odile, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: mace, target: dummy, dice: {d20: 8, d6: 1, d4: 2}, expect: {dummy: {hp: 193}, odile: {ac: 21}}}
