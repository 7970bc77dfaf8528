include: [../cast.yaml]
creatures:
  - {id: r1, class: ranger, level: 1, feats: [], masteries: [], spells: [],
             abilities: &scores {str: 10, dex: 16, con: 10, int: 10, wis: 14, cha: 10}}
  - {id: r3, class: ranger, level: 3, feats: [], masteries: [], spells: [], abilities: *scores}
  - {id: r7, class: ranger, level: 7, feats: [], masteries: [], spells: [], abilities: *scores}
  - {id: r11, class: ranger, level: 11, feats: [], masteries: [], spells: [], abilities: *scores}
  - {id: r15, class: ranger, level: 15, feats: [], masteries: [], spells: [], abilities: *scores}
  - {id: r20, class: ranger, level: 20, feats: [], masteries: [], spells: [], abilities: *scores}
  - {id: plated, class: ranger, level: 6, feats: [], masteries: [], spells: [], abilities: *scores, armor: ring-mail}
  - {id: breaker, class: ranger, level: 7, feats: [], masteries: [], spells: [], abilities: *scores,
     choices: {hunters-prey: horde-breaker, defensive-tactics: escape-the-horde}}
  - {id: expert, class: ranger, level: 9, feats: [], masteries: [], spells: [], abilities: *scores,
     skills: [perception, survival, nature], expertise: [perception, survival, nature]}
  - {id: druidic, class: ranger, level: 2, feats: [], choices: {ranger-style: druidic-warrior}, abilities: {wis: 14}}
  - id: brute
    ac: 10
    hp: 200
    multiattack: 3
    actions:
      - {id: club, attack: melee, to_hit: 10, damage: 10 bludgeoning}
      - {id: claw, attack: melee, to_hit: 10, damage: 10 slashing}
tests:
  - name: Favored Enemy casts Hunter's Mark twice with no slot
    sides: [[{creature: r1, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - &mark {do: cast, with: hunters-mark, target: dummy}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 5, d8: 4, d6: 2}, until: a, expect: {dummy: {hp: 191}}}
      - {do: cast, with: hunters-mark, target: dummy, until: a, expect: {a: {slots: [2]}}}
      - {do: cast, with: hunters-mark, target: dummy, expect: {a: {slots: [1]}}}
  - name: Druidic Warrior casts Druid cantrips with Wisdom
    sides: [[{creature: druidic, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: cast, with: starry-wisp, target: dummy, dice: {d20: 6, d8: 5}, expect: {dummy: {hp: 195}}}
  - name: Three skills have Expertise by level 9
    sides: [[{creature: expert, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: use, with: check, skill: nature, dc: 10, dice: {d20: 2}, not_offered: heroic-inspiration}
  - name: Roving adds 10 feet outside Heavy armor, and swims at full Speed
    map: {rows: [".~~~.", ".....", "....."]}
    sides: [[{creature: r7, id: a, at: [0, 0]}], [{creature: plated, at: [4, 2]}]]
    script:
      - {do: move, direction: e, expect: {a: {speed: 40, movement: 35}, plated: {speed: 30}}}
  - name: Tireless gives Temporary Hit Points, and a Short Rest eases Exhaustion
    sides: [[{creature: r11, id: a, at: [0, 0], exhaustion: 2, rest: short}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: use, with: tireless, dice: {d8: 4}, expect: {a: {temp_hp: 6, exhaustion: 1}}}
  - name: Relentless Hunter keeps the mark through damage
    sides: [[{creature: r15, id: a, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: cast, with: hunters-mark, target: dummy, until: dummy}
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {a: {hp: 84, concentrating: hunters-mark}}}
  - name: Nature's Veil lasts through the next turn
    sides: [[{creature: r15, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: use, with: natures-veil, until: a, expect: {a: {has: invisible}}}
      - {until: dummy, expect: {a: {lacks: invisible}}}
  - name: Precise Hunter has Advantage on the quarry
    sides: [[{creature: r20, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: attack, with: longbow, target: dummy, dice: {d20: 1}}
      - *mark
      - {do: attack, with: longbow, target: dummy, dice: {d20: [1, 1]}, expect: {dummy: {hp: 200}}}
  - name: Feral Senses see 30 feet in the dark
    map: {light: dark}
    sides: [[{creature: r20, id: a, at: [0, 0]}], [{creature: dummy, at: [6, 0]}, {creature: fighter, at: [0, 7]}]]
    script:
      - {do: cast, with: hunters-mark, target: fighter, refused: unseen}
      - *mark
  - name: Hunter's Lore follows the mark
    sides: [[{creature: r3, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0], current_hp: 1},
    {creature: brute, at: [0, 5]}]]
    script:
      - {do: cast, with: hunters-mark, target: dummy, expect: {dummy: {has: hunters-lore}}}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: [1, 1], d6: 1}, until: a}
      - {do: use, with: move-hunters-mark, target: brute, expect: {brute: {has: hunters-lore}}}
      - {do: use, with: stop-concentrating, expect: {brute: {lacks: hunters-lore}}}
  - name: Colossus Slayer adds a die against the wounded, once a turn
    sides: [[{creature: r7, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: 1}}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: [1, 6]}, until: a, expect: {dummy: {hp: 186}}}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: [1, 6]}}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: 1}, expect: {dummy: {hp: 172}}}
  - name: Horde Breaker attacks a neighbour not yet attacked, once a turn, hit or miss
    sides: [[{creature: breaker, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0]}, {creature: brute, at: [5, 1]}]]
    script:
      - {do: attack, with: longbow, target: dummy, dice: {d20: [1, 10], d8: 4}, take: horde-breaker,
         expect: {brute: {hp: 193}, dummy: {hp: 200}}}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: 1}, not_offered: horde-breaker, until: a}
      - {do: attack, with: longbow, target: brute, dice: {d20: 10, d8: 1}}
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: 1}, not_offered: horde-breaker}
  - name: Escape the Horde hinders Opportunity Attacks
    sides: [[{creature: breaker, id: a, at: [1, 0]}], [{creature: dummy, at: [0, 0]}]]
    script:
      - {do: move, to: [2, 0], take: club, dice: {d20: [19, 2]}, expect: {a: {hp: 46}}}
  - name: Multiattack Defense hinders the rest of a turn's attacks after a hit
    sides: [[{creature: brute, at: [1, 0]}], [{creature: r7, id: a, at: [0, 0]}]]
    script:
      - {do: attack, with: club, target: a, dice: {d20: 10}}
      - {do: attack, with: club, target: a, dice: {d20: [10, 2]}, until: brute, expect: {a: {hp: 36}}}
      - {do: attack, with: club, target: a, dice: {d20: 10}, expect: {a: {hp: 26}}}
  - name: Superior Hunter's Prey sends the mark's damage to another within 30 feet, even from a kill
    sides:
      - [{creature: r11, id: a, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0], hp: 2}, {creature: fighter, at: [12, 0]}, {creature: brute, at: [11, 0]}]
    script:
      - *mark
      - {do: attack, with: longbow, target: dummy, dice: {d20: 10, d8: 1, d6: [1, 5]}, take: superior-hunters-prey,
         expect: {brute: {hp: 195}, fighter: {hp: 30}}}
  - name: Superior Hunter's Defense resists one type for the turn
    sides: [[{creature: brute, at: [1, 0]}], [{creature: r15, id: a, at: [0, 0]}]]
    script:
      - {do: attack, with: club, target: a, dice: {d20: 10}, take: superior-hunters-defense, expect: {a: {hp: 89}}}
      - {do: attack, with: club, target: a, dice: {d20: [10, 10]}, expect: {a: {hp: 84}}}
      - {do: attack, with: claw, target: a, dice: {d20: [10, 10]}, until: brute, expect: {a: {hp: 74}}}
      - {do: attack, with: club, target: a, dice: {d20: 10}, expect: {a: {hp: 64}}}
  - name: Foe Slayer makes the mark's die a d10
    sides: [[{creature: r20, id: a, at: [0, 0]}], [{creature: dummy, at: [5, 0]}]]
    script:
      - {do: cast, with: hunters-mark, target: dummy}
      - {do: attack, with: longbow, target: dummy, dice: {d20: [10, 10], d8: 5, d10: 9}, expect: {dummy: {hp: 183}}}
