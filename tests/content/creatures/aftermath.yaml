# What a creature's attack leaves behind after the fight, and pushes of a chosen length.
include: [../cast.yaml]
creatures:
  - {id: hero, ac: 10, hp: 60, player: true, spells: [{spell: mending, at_once: true}],
     actions: [{id: smite, range: 30, do: kill}]}
tests:
  - name: A mummy's curse lowers the maximum each day, and rest does not restore it
    sides: [[{creature: mummy, at: [0, 0]}], [{creature: hero, at: [1, 0]}]]
    script:
      - {do: attack, with: rotting-fist, target: hero, dice: {d20: 15, d10: 1, d6: 1x3}, until: hero}
      - {do: use, with: smite, target: mummy}
      - {do: use, actor: hero, with: long-rest, dice: {d6: 2x3}, expect: {hero: {hp: 53, max_hp: 54}}}
      - {do: use, actor: hero, with: long-rest, dice: {d6: 2x3}, expect: {hero: {max_hp: 48}}}

  - name: A mummy lord's curse takes all the good out of a Long Rest
    sides: [[{creature: mummy-lord, at: [0, 0]}], [{creature: hero, exhaustion: 1, at: [1, 0]}]]
    script:
      - {do: attack, with: rotting-fist, target: hero, dice: {d20: 15, d10: 1x2, d6: 1x3}, until: hero}
      - {do: use, with: smite, target: mummy-lord}
      - {do: use, actor: hero, with: long-rest, dice: {d6: 1x3}, expect: {hero: {exhaustion: 1, max_hp: 57}}}

  - name: An otyugh's sickness is saved against after each Long Rest
    sides: [[{creature: otyugh, at: [0, 0]}], [{creature: hero, at: [2, 0]}]]
    script:
      - {do: attack, with: bite, target: hero, dice: {d20: 15, d8: 1x2}, until: hero}
      - {do: use, with: smite, target: otyugh}
      - {do: use, actor: hero, with: long-rest, dice: {d20: 14, d10: 7}, expect: {hero: {max_hp: 53, has: poisoned}}}
      - {do: use, actor: hero, with: long-rest, dice: {d20: 15}, expect: {hero: {max_hp: 53, lacks: poisoned}}}
      - {do: use, actor: hero, with: long-rest, expect: {hero: {max_hp: 60}}}

  - name: Mending undoes what an ooze did to armor
    sides: [[{creature: gray-ooze, at: [0, 0]}], [{creature: hero, armor: chain-mail, ac: 16, at: [1, 0]}]]
    script:
      - {do: attack, with: pseudopod, target: hero, dice: {d20: 19, d8: 1x2}, expect: {hero: {ac: 15}}, until: hero}
      - {do: cast, with: mending, option: armor, target: hero, expect: {hero: {ac: 16}}}

  - name: A push of up to 15 feet is as long as the command's amount
    map: {size: [20, 5]}
    sides: [[{creature: fire-giant, at: [0, 0]}], [{creature: dummy, at: [6, 1]}]]
    script:
      - {do: attack, with: hammer-throw, target: dummy, amount: 5, other_dice: true, dice: {d20: 15}, expect: {dummy: {at: [7, 1]}}}
      - {do: attack, with: hammer-throw, target: dummy, other_dice: true, dice: {d20: 15}, expect: {dummy: {at: [10, 1]}}}
