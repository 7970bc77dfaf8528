include: [../cast.yaml]
tests:
  - name: "Hit Points: only the first class has its whole die"
    sides:
      - [{id: me, class: {wizard: 1, fighter: 2}, abilities: &scores {str: 14, dex: 14, con: 10, int: 16, wis: 14,
          cha: 14}, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {hp: 18}}}

  - name: "Slots: the levels of full casters add up"
    sides:
      - [{id: me, class: {wizard: 3, sorcerer: 2}, spells: [magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, slot: 3, dice: {d4: 1x5}, expect: {dummy: {hp: 190},
         me: {slots: [4, 3, 1]}}}

  - name: "Slots: a Fighter adds none"
    sides:
      - [{id: me, class: {fighter: 4, wizard: 1}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [2]}}}

  - name: "Slots: half of a Ranger"
    sides:
      - [{id: me, class: {ranger: 4, sorcerer: 3}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [4, 3, 2]}}}

  - name: "Slots: half of a Paladin, rounded up"
    sides:
      - [{id: me, class: {paladin: 3, wizard: 1}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [4, 2]}}}

  - name: "Proficiency and cantrips go by the whole level"
    sides:
      - [{id: me, class: {fighter: 4, wizard: 1}, spells: [fire-bolt], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 4, d10: [2, 2]}, expect: {dummy: {hp: 196}}}

  - name: "Each spell has the ability of its class"
    sides:
      - [{id: me, class: {wizard: 1, warlock: 1}, spells: [fire-bolt, eldritch-blast, bane, grease], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 5, d10: 2}, until: me, expect: {dummy: {hp: 198}}}
      - {do: cast, with: eldritch-blast, target: dummy, dice: {d20: 5}, until: me, expect: {dummy: {hp: 198}}}
      - {do: cast, with: bane, target: dummy, dice: {d20: 12}, until: me, expect: {dummy: {lacks: bane}}}
      - {do: cast, with: grease, target: dummy, dice: {d20: 12}, expect: {dummy: {has: prone}}}

  - name: "A later Fighter has medium armor and Martial weapons"
    sides:
      - [{id: me, class: {wizard: 1, fighter: 1}, armor: scale-mail, shield: true, weapons: [longsword],
          spells: [magic-missile], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 6, d8: 1}, until: me, expect: {dummy: {hp: 197},
         me: {ac: 18}}}
      - {do: cast, with: magic-missile, target: dummy, dice: {d4: 1x3}}

  - name: "A later Fighter has no heavy armor"
    sides:
      - [{id: me, class: {wizard: 1, fighter: 1}, armor: chain-mail, spells: [magic-missile], abilities: *scores,
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: magic-missile, target: dummy, refused: cannot_act}
      - {do: use, with: second-wind, dice: {d10: 1}}

  - name: "Saves come from the first class alone"
    sides:
      - [{id: me, class: {wizard: 1, fighter: 1}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], actions: {name: Rot, range: 5, do: {save: con, dc: 11, damage: 1 poison}}}]
    script:
      - {until: dummy}
      - {do: use, with: rot, target: me, dice: {d20: 10}, expect: {me: {hp: 11}}}

  - name: "Extra Attack goes by the level in the class"
    sides:
      - [{id: me, class: {fighter: 4, wizard: 1}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, refused: no_action}

  - name: "Extra Attack and Thirsting Blade do not add up"
    sides:
      - [{id: me, class: {fighter: 5, warlock: 5}, choices: {invocations: [pact-of-the-blade, thirsting-blade]},
          abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, refused: no_action}

  - name: "Extra Attack from two classes does not add up"
    sides:
      - [{id: me, class: {fighter: 5, ranger: 5}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
      - {do: attack, with: longsword, target: dummy, refused: no_action}

  - name: "Action Surge gives no second Magic action"
    sides:
      - [{id: me, class: {fighter: 2, wizard: 1}, spells: [fire-bolt], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: fire-bolt, target: dummy, dice: {d20: 1}}
      - {do: use, with: action-surge}
      - {do: cast, with: fire-bolt, target: dummy, refused: no_action}
      - {do: use, with: dodge}

  - name: "Only one way to work out AC counts"
    sides:
      - [{id: me, class: {monk: 1, sorcerer: 3}, abilities: {str: 10, dex: 14, con: 10, int: 10, wis: 14, cha: 16},
          feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {ac: 15}}}

  - name: "Pact slots and the others serve either class's spells"
    sides:
      - [{id: me, class: {wizard: 1, warlock: 3}, spells: [magic-missile, hex], abilities: *scores, feats: [], at: [0,
          0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [2, 2]}}}
      - {do: cast, with: magic-missile, target: dummy, slot: 2, dice: {d4: 1x4}, until: me}
      - {do: cast, with: hex, target: dummy, expect: {me: {slots: [1, 1]}}}

  - name: "A Short Rest restores only the Pact slots"
    sides:
      - [{id: me, class: {sorcerer: 3, warlock: 3}, current_slots: [0, 0], rest: short, abilities: *scores, feats: [],
          at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {expect: {me: {slots: [0, 2]}}}

  - name: "Sorcery Points go by the Sorcerer's level, and take a Pact slot"
    sides:
      - [{id: me, class: {warlock: 5, sorcerer: 2}, abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: create-spell-slot, option: level-2, refused: no_uses}
      - {do: use, with: create-spell-slot, option: level-1}
      - {do: use, with: convert-spell-slot, option: level-3, until: me, expect: {me: {slots: [4, 0, 1]}}}
      - {do: use, with: create-spell-slot, option: level-2, refused: no_uses}

  - name: "Magical Cunning restores only Pact slots"
    sides:
      - [{id: me, class: {warlock: 3, sorcerer: 5}, current_slots: [0], abilities: *scores, feats: [], at: [0, 0]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, until: me}
      - {do: use, with: magical-cunning, expect: {me: {slots: [0, 1, 0]}}}
