# Run by tests/formats/import/import.sh, beside the files that it has imported.
include: [newer.md.yaml, older.txt.yaml, foundry-monster.json.yaml, foundry-character.json.yaml]
creatures:
  - {id: dummy, ac: 10, hp: 200}
tests:
  - name: A Multiattack, a rider and an area
    sides: [[{creature: bog-lurker, at: [0, 0]}], [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: attack, with: lash, target: dummy, dice: {d20: 5, d8: 4}, expect: {dummy: {hp: 193, has: prone}}}
      - {do: attack, with: lash, target: dummy, dice: {d20: [2, 2]}}
      - {do: attack, with: lash, target: dummy, refused: no_action}
      - {until: bog-lurker}
      - {do: use, with: mire-spray, target: dummy, dice: {d20: 12, d6: 3x3}, expect: {dummy: {hp: 189}}}

  - name: A Legendary Action that costs two leaves no room for a second
    sides: [[{creature: dummy, id: a, at: [1, 0]}, {creature: dummy, id: b, at: [1, 1]}], [{creature: tollkeeper, at: [0, 0]}]]
    script:
      - {do: end_turn, take: [swipe, pole], dice: {d20: 10, d10: 5, d4: 2}, expect: {a: {hp: 190}}}
      - {do: end_turn, not_offered: swipe}

  - name: A Foundry monster's numbers are worked out
    sides: [[{creature: lock-warden, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: hook, target: dummy, dice: {d20: 4, d4: [1, 2]}, expect: {dummy: {hp: 194}, lock-warden: {ac: 15}}}

  - name: And a character's
    sides: [[{creature: wren, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 4, d10: 1}, expect: {dummy: {hp: 195}, wren: {ac: 16, max_hp: 31}}}
