include: [../cast.yaml]
tests:
  - name: Slashing splits a pudding down to Small
    sides:
      - [{creature: dummy, at: [2, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 5 slashing}]}]
      - [{creature: black-pudding, id: it, at: [0, 0], traits: []}]
    script:
      - {do: attack, with: hit, target: it, take: split,
         expect: {it: {hp: 34, size: medium}, black-pudding-1: {hp: 34, size: medium}}}
      - {do: attack, with: hit, target: black-pudding-1, take: split, expect: {black-pudding-1: {hp: 17, size: small}}}
      - {do: attack, with: hit, target: black-pudding-1, not_offered: split}
  - name: A jelly splits as it becomes Bloodied
    sides:
      - [{creature: dummy, at: [2, 0], multiattack: 4, actions: [{id: hit, attack: melee, to_hit: always,
         damage: 13 fire}]}]
      - [{creature: ochre-jelly, id: it, at: [0, 0]}]
    script:
      - {do: attack, with: hit, target: it, not_offered: split, expect: {it: {hp: 39}}}
      - {do: attack, with: hit, target: it, take: split, expect: {it: {hp: 13}, ochre-jelly-1: {hp: 13}}}
  - name: A jelly takes the rest of a cutting blow before it splits
    sides:
      - [{creature: dummy, at: [2, 0], actions: {id: hit, attack: melee, to_hit: always, damage: [9 slashing, 4 fire]}}]
      - [{creature: ochre-jelly, id: it, at: [0, 0]}]
    script:
      - {do: attack, with: hit, target: it, take: split, expect: {it: {hp: 24}, ochre-jelly-1: {hp: 24}}}
  - name: A pudding burns one who hits it
    sides:
      - [{creature: dummy, at: [2, 0]}]
      - [{creature: black-pudding, id: it, at: [0, 0]}]
    script:
      - {do: attack, with: club, target: it, dice: {d20: 10, d8: 3}, expect: {dummy: {hp: 197}, it: {hp: 58}}}
  - name: A weapon dulls with each blow on an ooze, and is ruined by the fifth
    sides:
      - [{creature: dummy, at: [1, 0], multiattack: 9, actions: [{id: mace, attack: melee, to_hit: 0,
         damage: 1 bludgeoning}, {id: dagger, attack: melee, to_hit: 0, damage: 1 piercing}]}]
      - [{creature: gray-ooze, id: it, at: [0, 0]}]
    script:
      - {do: attack, with: mace, target: it, dice: {d20: 9}, expect: {it: {hp: 21}}}
      - {do: attack, with: mace, target: it, dice: {d20: 9}, expect: {it: {hp: 21}}}
      - {do: attack, with: mace, target: it, dice: {d20: 13}}
      - {do: attack, with: mace, target: it, dice: {d20: 13}}
      - {do: attack, with: mace, target: it, dice: {d20: 13}}
      - {do: attack, with: mace, target: it, dice: {d20: 13}}
      - {do: attack, with: mace, target: it, expect: {it: {hp: 17}}}
      - {do: attack, with: dagger, target: it, dice: {d20: 9}, expect: {it: {hp: 16}}}
  - name: Armor wears down to nothing, leaving 10 plus Dexterity
    sides:
      - [{creature: gray-ooze, id: it, at: [0, 0], multiattack: 9}]
      - [{creature: dummy, at: [1, 0], armor: ring-mail, ac: 14, abilities: {dex: 14}}]
    script:
      - {do: attack, with: pseudopod, target: dummy, dice: {d20: 19, d8: 1x2}, expect: {dummy: {ac: 13}}}
      - {do: attack, with: pseudopod, target: dummy, dice: {d20: 19, d8: 1x2}}
      - {do: attack, with: pseudopod, target: dummy, dice: {d20: 19, d8: 1x2}, expect: {dummy: {ac: 11}}}
      - {do: attack, with: pseudopod, target: dummy, dice: {d20: 19, d8: 1x2}, expect: {dummy: {ac: 12}}}
      - {do: attack, with: pseudopod, target: dummy, dice: {d20: 19, d8: 1x2}, expect: {dummy: {ac: 12}}}
  - name: A cube goes unnoticed until it moves
    sides:
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
      - [{creature: dummy, at: [9, 0]}]
    script:
      - {view: {dummy: {it: null}}}
      - {do: move, direction: e, expect: {it: {lacks: invisible}}}
  - name: A keen eye finds a still cube
    sides:
      - [{creature: dummy, at: [9, 0], passive_perception: 15}]
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
    script:
      - {expect: {it: {lacks: invisible}}}
      - {do: attack, with: sling, target: it, dice: {d20: 6}, expect: {it: {hp: 53}}}
  - name: A cube rolls over two, and one slips aside
    sides:
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
      - [{creature: dummy, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
    script:
      - {do: use, with: engulf, take: {do: move, to: [1, 2]}, dice: {d20: [11, 12], d6: 2x3},
         expect: {dummy: {hp: 194, has: restrained}, fighter: {hp: 27, lacks: restrained}}}
  - name: The engulfed burn and choke until they break out
    sides:
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
      - [{creature: dummy, at: [2, 2]}]
    script:
      - {do: use, with: engulf, target: dummy, dice: {d20: 11, d6: 1x3}, expect: {dummy: {hp: 197, has: restrained}}}
      - {until: it, dice: {d6: 1x3}, expect: {dummy: {hp: 194, exhaustion: 1}}}
      - {until: dummy}
      - {do: use, with: escape, dice: {d20: 14}, expect: {dummy: {hp: 194, exhaustion: 0, lacks: restrained}}}
      - {until: dummy, expect: {dummy: {hp: 194}}}
  - name: A friend is burned in pulling one out of a cube
    sides:
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
      - [{creature: fighter, at: [2, 4]}, {creature: dummy, at: [2, 2]}]
    script:
      - {do: use, with: engulf, target: dummy, dice: {d20: 11, d6: 1x3}, expect: {dummy: {hp: 197, has: restrained}}}
      - {until: fighter}
      - {do: attack, with: bow, target: dummy, refused: total_cover}
      - {do: use, with: free, target: dummy, dice: {d20: 12, d6: 1x3},
         expect: {dummy: {lacks: restrained}, fighter: {hp: 27}}}
  - name: One who walks into a cube saves with Disadvantage
    sides:
      - [{creature: dummy, at: [2, 2], passive_perception: 15}]
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
    script:
      - {do: move, direction: w, dice: {d20: [20, 11], d6: 1x3}, expect: {dummy: {hp: 197, has: restrained}}}
  - name: A Large creature fills a cube
    sides:
      - [{creature: gelatinous-cube, id: it, at: [0, 2]}]
      - [{creature: dummy, at: [2, 2], size: large}, {creature: fighter, at: [1, 1]}]
    script:
      - {do: use, with: engulf, target: dummy, dice: {d20: 11, d6: 1x3}, expect: {dummy: {hp: 197, has: restrained}}}
      - {until: it, dice: {d6: 1x3}}
      - {do: use, with: engulf, option: neighbour, target: fighter, refused: bad_target}
