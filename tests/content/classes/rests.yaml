include: [../cast.yaml]
tests:
  - name: "A member can start worn"
    sides:
      - [{id: me, class: fighter, level: 2, current_hp: 3, spent: {second-wind: 2, action-surge: 1},
          abilities: &scores {str: 14, dex: 10, con: 14, int: 14, wis: 10, cha: 14}, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: second-wind, refused: no_uses}
      - {do: use, with: action-surge, refused: no_uses, expect: {me: {hp: 3}}}

  - name: "current_slots gives what is left, and none of the levels that it omits"
    sides:
      - [{id: me, precast: [], class: wizard, level: 5, current_slots: [1, 2], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: fireball, target: dummy, refused: no_slot, expect: {me: {slots: [1, 2, 0]}}}

  - name: "Short Rest: each Hit Die adds Constitution, while one would not be wasted"
    sides:
      - [{id: me, class: fighter, level: 3, current_hp: 10, rest: short, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {begin: true, dice: {d10: [3, 6]}, expect: {me: {hp: 23, limited: {hit-dice-d10: {spent: 2}}}}}

  - name: "Short Rest: spent Hit Dice stay spent"
    sides:
      - [{id: me, class: fighter, level: 3, current_hp: 1, spent: {hit-dice-d10: 2}, rest: short, abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {begin: true, dice: {d10: 1}, expect: {me: {hp: 4, limited: {hit-dice-d10: {spent: 3}}}}}

  - name: "Short Rest: a Hit Die gives at least 1"
    sides:
      - [{id: me, class: wizard, level: 2, hp: 10, current_hp: 1, rest: short, abilities: {con: 6}, feats: [], at: [0,
          0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {begin: true, dice: {d6: [1, 1]}, expect: {me: {hp: 3}}}

  - name: "Short Rest: each class has its own Hit Dice"
    sides:
      - [{id: me, class: {fighter: 1, wizard: 1}, current_hp: 1, rest: short, abilities: *scores, feats: [], at: [0,
          0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {begin: true, dice: {d10: 1, d6: 1}, expect: {me: {hp: 7, limited: {hit-dice-d10: {spent: 1},
         hit-dice-d6: {spent: 1}}}}}

  - name: "Short Rest: one Second Wind, all of Action Surge, and no daily feature"
    sides:
      - [{id: me, class: {fighter: 2, sorcerer: 1}, spent: {second-wind: 2, action-surge: 1, innate-sorcery: 2},
          current_slots: [1], exhaustion: 1, rest: short, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: action-surge}
      - {do: use, with: innate-sorcery, refused: no_uses, expect: {me: {slots: [1], exhaustion: 1,
         limited: {second-wind: {spent: 1}}}}}

  - name: "Short Rest: Pact slots"
    sides:
      - [{id: me, class: warlock, level: 3, current_slots: [0], rest: short, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [0, 2]}}}

  - name: "Long Rest: Hit Points, slots, features and a level of Exhaustion"
    sides:
      - [{id: me, class: sorcerer, level: 3, current_hp: 1, exhaustion: 2, current_slots: [0],
          spent: {innate-sorcery: 2, sorcery-points: 3}, rest: long, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: innate-sorcery, until: me, expect: {me: {hp: 23, exhaustion: 1, slots: [4, 2]}}}
      - {do: use, with: create-spell-slot, option: level-2}

  - name: "Long Rest: a potion does not come back"
    sides:
      - [{id: me, class: fighter, level: 1, items: [potion-of-healing], spent: {potion-of-healing: 1}, rest: long,
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: potion-of-healing, target: me, refused: no_uses}

  - name: "A spell cast before the fight comes after the rest"
    sides:
      - [{id: me, class: wizard, level: 1, spells: [mage-armor], current_slots: [0], rest: long, precast: [mage-armor],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {ac: 13, slots: [1]}}}

  - name: "No rest in a fight"
    sides:
      - [{id: me, class: fighter, level: 1, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: short-rest, refused: not_now}
      - {do: use, with: long-rest, refused: not_now}

  - name: "After the fight: a Short Rest, with Arcane Recovery, then a Long Rest"
    sides:
      - [{id: me, class: wizard, level: 2, current_hp: 2, spells: [magic-missile], abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 1}]
    script:
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1}, state: {over: true}}
      - {do: use, actor: me, with: short-rest, dice: {d6: [1, 1]}, expect: {me: {hp: 8, slots: [3]}}}
      - {do: use, actor: me, with: short-rest, expect: {me: {hp: 8}}}
      - {do: use, actor: me, with: long-rest, expect: {me: {hp: 14, limited: {hit-dice-d6: {spent: 0},
         arcane-recovery: {spent: 0}}}}}

  - name: "After the fight: Mage Armor outlasts a Short Rest, and Blur does not"
    sides:
      - [{id: me, class: wizard, level: 3, spells: [mage-armor, blur, magic-missile], precast: [mage-armor, blur],
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 1}]
    script:
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1}, state: {over: true}}
      - {do: use, actor: me, with: short-rest, expect: {me: {ac: 13, lacks: blur, concentrating: null}}}
      - {do: use, actor: me, with: long-rest, expect: {me: {ac: 10}}}

  - name: "After the fight: a Long Rest ends a made slot and Temporary Hit Points"
    sides:
      - [{id: me, class: sorcerer, level: 2, temp_hp: 5, spells: [shocking-grasp], abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 1}]
    script:
      - {do: use, with: create-spell-slot, option: level-1}
      - {do: cast, with: shocking-grasp, target: dummy, dice: {d20: 10, d8: 1}}
      - {do: use, actor: me, with: short-rest, expect: {me: {temp_hp: 5, slots: [4]}}}
      - {do: use, actor: me, with: long-rest, expect: {me: {temp_hp: 0, slots: [3]}}}

  - name: "After the fight: a Long Rest clears the strain of Overchannel"
    sides:
      - [{id: me, class: wizard, level: 14, spent: {overchannel: 1}, spells: [magic-missile], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], current_hp: 1}]
    script:
      - {do: cast, with: magic-missile, target: dummy, take: overchannel-again, dice: {d12: [1, 1]}}
      - {do: use, actor: me, with: short-rest, expect: {me: {has: overchannel-again}}}
      - {do: use, actor: me, with: long-rest, expect: {me: {lacks: overchannel-again}}}

  - name: "After the fight: no rest at 0 Hit Points"
    sides:
      - [{id: me, class: wizard, level: 1, spells: [magic-missile], abilities: *scores, feats: [], at: [0, 0]}, {id: a,
          class: fighter, level: 1, current_hp: 0, at: [0, 3]}]
      - [{creature: dummy, at: [1, 0], current_hp: 1}]
    script:
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1}, state: {over: true}}
      - {do: use, actor: a, with: long-rest, refused: fight_over}
