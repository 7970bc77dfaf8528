# Run by import.sh, beside the file that it has imported.
include: wordings.txt.yaml
creatures:
  - id: dummy
    ac: 10
    hp: 200
    actions:
      - {name: Club, attack: melee, to_hit: 20, damage: 10 bludgeoning}
      - {name: Knife, attack: melee, to_hit: 20, damage: 10 piercing, properties: silvered}
      - {name: Glare, range: 30, do: {save: wis, dc: 30, fail: {condition: prone}}}
tests:
  - name: Two hits on one creature bring their rider, and a routine does not mix with another
    sides: [[{creature: quarry-warden, id: it, at: [0, 0]}], [{creature: dummy, at: [2, 0]}]]
    script:
      - {do: attack, with: pick, target: dummy, dice: {d20: 10, d4: 1}, expect: {dummy: {hp: 195, lacks: prone}}}
      - {do: attack, with: chain, target: dummy, refused: no_action}
      - {do: attack, with: pick, target: dummy, dice: {d20: 10, d4: 1}, expect: {dummy: {hp: 190, has: prone}}}

  - name: Options share their recharge
    sides: [[{creature: quarry-warden, id: it, at: [0, 0]}], [{creature: dummy, at: [2, 0]}]]
    script:
      - {do: use, with: vents, option: slurry, target: dummy, dice: {d20: 1}, expect: {dummy: {has: prone}}}
      - {until: it, dice: {d6: 5}}
      - {do: use, with: vents, option: grit-vent, target: dummy, refused: recharging}

  - name: Only silver gets past its Resistance, and it drains what it deals
    sides: [[{creature: dummy, at: [2, 0]}], [{creature: quarry-warden, id: it, at: [0, 0]}]]
    script:
      - {do: attack, with: club, target: it, dice: {d20: 10}, expect: {it: {hp: 79}}}
      - {until: it}
      - {do: attack, with: chain, target: dummy, dice: {d20: 10, d4: 4}, expect: {it: {hp: 83}}}
      - {until: dummy}
      - {do: attack, with: knife, target: it, dice: {d20: 10}, expect: {it: {hp: 73}}}

  - name: A swallowed creature is digested
    sides: [[{creature: well-gulper, id: it, at: [0, 0]}], [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: attack, with: maw, target: dummy, dice: {d20: 10, d4: 1}, expect: {dummy: {has: grappled}}}
      - {until: it}
      - {do: use, with: gulp, target: dummy, take: maw, dice: {d20: 10, d4: 1}, expect: {dummy: {hp: 198, has: blinded, lacks: grappled}}}
      - {until: it, dice: {d6: 6}, expect: {dummy: {hp: 192}}}

  - name: A lunge that fells its target brings a further attack
    sides: [[{creature: well-gulper, id: it, at: [0, 0]}], [{creature: dummy, at: [5, 1]}]]
    script:
      - {do: move, to: [2, 0]}
      - {do: attack, with: fin, target: dummy, take: maw, dice: {d20: [10, 1, 10, 10], d4: [1, 2]}, expect: {dummy: {hp: 197, has: prone}}}

  - name: It strikes back, and its last Stubborn costs it armor
    sides: [[{creature: dummy, at: [3, 0]}], [{creature: well-gulper, id: it, at: [0, 0]}]]
    script:
      - {do: attack, with: club, target: it, take: [thrash, fin], dice: {d20: [10, 10], d4: 3}, expect: {dummy: {hp: 197}, it: {ac: 12}}}
      - {until: dummy}
      - {do: use, with: glare, target: it, take: stubborn, dice: {d20: 1}, expect: {it: {ac: 10, lacks: prone}}}

  - name: Each form has its own attacks
    sides: [[{creature: weremarten, id: it, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: attack, with: nip, target: dummy, refused: requirement_unmet}
      - {do: use, with: slip-skin, option: small-marten, expect: {it: {size: small}}}
      - {do: attack, with: stick, target: dummy, refused: requirement_unmet}
      - {do: attack, with: nip, target: dummy, dice: {d20: 10, d4: [1, 1]}, expect: {dummy: {hp: 196}}}

  - name: A save in few words
    sides: [[{creature: weremarten, id: it, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: musk, target: dummy, dice: {d20: 11, d4: [4, 4]}, expect: {dummy: {hp: 192, has: poisoned}}}

  - name: Each head bites a different creature
    sides: [[{creature: forked-eel, id: it, at: [0, 0]}], [{creature: dummy, id: a, at: [1, 0]}, {creature: dummy, id: b, at: [0, 1]}]]
    script:
      - {do: attack, with: nip, target: a, dice: {d20: 10}, expect: {a: {hp: 199}}}
      - {do: attack, with: nip, target: a, refused: bad_target}
      - {do: attack, with: nip, target: b, dice: {d20: 10}, expect: {b: {hp: 199}}}
