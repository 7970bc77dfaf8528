include: [../cast.yaml]
creatures:
  - {id: b1, class: bard, level: 1, feats: [],
     abilities: &scores {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 16}}
  - {id: b3, class: bard, level: 3, feats: [], abilities: *scores}
  - {id: b5, class: bard, level: 5, feats: [], abilities: *scores}
  - {id: b7, class: bard, level: 7, feats: [], abilities: *scores}
  - {id: b15, class: bard, level: 15, feats: [], abilities: *scores}
  - {id: b20, class: bard, level: 20, feats: [], abilities: *scores}
  - {id: expert, class: bard, level: 2, feats: [], abilities: *scores, skills: [arcana], expertise: [arcana]}
  - {id: secretive, class: bard, level: 10, feats: [], abilities: *scores, spells: [guiding-bolt, moonbeam, fireball]}
  - id: hag
    ac: 10
    hp: 200
    actions:
      - {id: scare, range: 100, do: {save: wis, dc: 15, fail: {condition: frightened}}}
      - {id: trip, range: 100, do: {save: wis, dc: 15, fail: {condition: prone}}}
      - {id: scorch, range: 100, do: {damage: 2d10 fire}}
      - {id: scramble, do: {check: athletics, dc: 10, fail: {condition: prone}}}
tests:
  - name: Bardic Inspiration turns one failure into a success
    sides: [[{creature: b1, id: a, at: [0, 0]}, {creature: fighter, at: [5, 0]}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: use, with: bardic-inspiration, target: a, refused: bad_target}
      - {do: use, with: bardic-inspiration, target: fighter, until: a}
      - {do: use, with: bardic-inspiration, target: fighter, refused: bad_target}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, take: bardic-inspiration-die, dice: {d20: 2, d6: 3, d8: 1},
         expect: {dummy: {hp: 196}, fighter: {lacks: bardic-inspiration}}}
  - name: The die is a d12 at level 15, and serves a save
    sides: [[{creature: b15, id: a, at: [0, 0]}, {creature: fighter, at: [5, 0]}], [{creature: hag, at: [6, 0]}]]
    script:
      - {do: use, with: bardic-inspiration, target: fighter, until: hag}
      - {do: use, with: trip, target: fighter, take: bardic-inspiration-die, dice: {d20: 3, d12: 12},
         expect: {fighter: {lacks: prone}}}
  - name: Expertise doubles, and Jack of All Trades adds half
    sides: [[{creature: expert, id: a, at: [0, 0]}], [{creature: dummy, at: [6, 0]}]]
    script:
      - {do: use, with: study, skill: arcana, dc: 14, dice: {d20: 10}, not_offered: heroic-inspiration, until: a}
      - {do: use, with: study, skill: nature, dc: 11, dice: {d20: 10}, not_offered: heroic-inspiration, until: a}
      - {do: use, with: study, skill: arcana, dc: 15, dice: {d20: [10, 1]}, take: heroic-inspiration}
  - name: Font of Inspiration refills in a Short Rest, from level 5
    sides:
      - - {creature: b5, id: a, at: [0, 0], spent: {bardic-inspiration: 3}, rest: short}
        - {creature: b3, id: b, at: [0, 1], spent: {bardic-inspiration: 3}, rest: short}
      - [{creature: dummy, at: [6, 0]}]
    script:
      - {do: use, with: font-of-inspiration, refused: requirement_unmet}
      - {do: use, with: bardic-inspiration, target: b}
      - {do: use, with: font-of-inspiration, until: b,
         expect: {a: {slots: [3, 3, 2], limited: {bardic-inspiration: {spent: 0}}}}}
      - {do: use, with: bardic-inspiration, target: a, refused: no_uses}
  - name: Countercharm rerolls a save against fear, with Advantage
    sides: [[{creature: hag, at: [9, 0]}], [{creature: b7, id: a, at: [0, 0]}, {creature: fighter, at: [6, 0]}]]
    script:
      - {do: use, with: trip, target: fighter, dice: {d20: 1}, not_offered: countercharm, until: hag}
      - {do: use, with: scare, target: fighter, take: countercharm, dice: {d20: [1, 2, 15]},
         expect: {fighter: {lacks: frightened}}}
  - name: Cutting Words spoils a hit on an ally, or on the Bard
    sides: [[{creature: dummy, at: [6, 0]}], [{creature: b3, id: a, at: [0, 0]}, {creature: fighter, at: [6, 1]}]]
    script:
      - {do: attack, with: club, target: fighter, take: cutting-words, dice: {d20: 17, d6: 3}, until: dummy,
         expect: {fighter: {hp: 30}}}
      - {do: move, to: [1, 0]}
      - {do: attack, with: club, target: a, take: cutting-words, dice: {d20: 14, d6: 3},
         expect: {a: {hp: 18, limited: {bardic-inspiration: {spent: 2}}}}}
  - name: Cutting Words reaches 60 feet from the Bard, wherever the one hit is
    sides: [[{creature: dummy, at: [13, 0]}], [{creature: b3, id: a, at: [0, 0]}, {creature: fighter, at: [6, 1]}]]
    script:
      - {do: attack, with: sling, target: fighter, not_offered: cutting-words, dice: {d20: 17}}
  - name: Cutting Words lessens damage, and spoils a check
    sides: [[{creature: hag, at: [6, 0]}], [{creature: b5, id: a, at: [0, 0]}, {creature: fighter, at: [6, 1]}]]
    script:
      - {do: use, with: scorch, target: fighter, take: cutting-words-on-damage, dice: {d10: [5, 5], d8: 7}, until: hag,
         expect: {fighter: {hp: 27}}}
      - {do: use, with: scramble, take: cutting-words-on-a-check, dice: {d20: 12, d8: 3}, expect: {hag: {has: prone}}}
  - name: Magical Discoveries and Magical Secrets are cast with Charisma
    sides: [[{creature: b7, id: a, at: [0, 0]}, {creature: secretive, id: b, at: [0, 1]}], [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: cast, with: fireball, point: [9, 0], dice: {d20: 13, d6: 4x8}, until: b, expect: {dummy: {hp: 168}}}
      - {do: cast, with: guiding-bolt, target: dummy, dice: {d20: 3, d6: 4x4}, expect: {dummy: {hp: 152}}}
  - name: Peerless Skill is spent only if it works
    sides: [[{creature: b15, id: a, at: [0, 0]}], [{creature: fighter, at: [1, 0]}]]
    script:
      - {do: attack, with: dagger, target: fighter, take: peerless-skill, dice: {d20: 5, d12: 4}, until: a,
         expect: {fighter: {hp: 30}, a: {limited: {bardic-inspiration: {spent: 0}}}}}
      - {do: attack, with: dagger, target: fighter, take: peerless-skill, dice: {d20: 5, d12: 5, d4: 4},
         expect: {fighter: {hp: 26}, a: {limited: {bardic-inspiration: {spent: 1}}}}}
  - name: Superior Inspiration leaves two uses at Initiative
    initiative: individual
    sides: [[{creature: b20, id: a, precast: [], at: [0, 0], spent: {bardic-inspiration: 3}}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {begin: true, dice: {d20: [20, 1]}, expect: {a: {limited: {bardic-inspiration: {spent: 1}}}}}
  - name: Words of Creation takes a second target within 10 feet of the first
    sides:
      - [{creature: b20, id: a, precast: [], at: [0, 0]}]
      - [{creature: fighter, id: b, at: [5, 0]}, {creature: fighter, id: c, at: [7, 0]}, {creature: dummy, at: [8, 0]}]
    script:
      - {do: cast, with: power-word-kill, targets: [b, dummy], refused: out_of_range}
      - {do: cast, with: power-word-kill, targets: [b, c], expect: {b: {status: dead}, c: {status: dead}}}
