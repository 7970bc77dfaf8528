include: [../cast.yaml]
creatures:
  # Spell attacks at +5, and DC 13.
  - {id: caster, ac: 10, hp: 30, level: 1, abilities: {int: 16}, spellcasting: {ability: int}, slots: [4, 3, 2]}
tests:
  - name: "Ice Knife: it bursts on a miss too, and only the cold grows"
    sides:
      - [{creature: caster, at: [0, 0], spells: [ice-knife]}]
      - - {creature: dummy, id: a, at: [5, 0]}
        - {creature: dummy, id: b, at: [6, 1]}
        - {creature: dummy, id: c, at: [7, 0]}
    script:
      - {do: cast, with: ice-knife, target: a, dice: {d20: [4, 12, 13], d6: [2, 3]},
         expect: {a: {hp: 195}, b: {hp: 200}}}
      - {do: end_turn, until: caster}
      - {do: cast, with: ice-knife, target: a, slot: 2, dice: {d20: [5, 13, 12], d10: 7, d6: 2x3},
         expect: {a: {hp: 188}, b: {hp: 194}, c: {hp: 200}}}

  - name: "Inflict Wounds: half on a save"
    sides:
      - [{creature: caster, at: [0, 0], spells: [inflict-wounds]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: cast, with: inflict-wounds, target: dummy, slot: 2, dice: {d20: 13, d10: 5x3}, expect: {dummy: {hp: 193}}}

  - name: "Jump: 30 feet for 10, once a turn"
    sides:
      - [{creature: caster, at: [0, 0], spells: [jump]}]
      - [{creature: dummy, at: [5, 9]}]
    script:
      - {do: cast, with: jump, target: caster}
      - {do: use, with: magic-jump, point: [6, 0], expect: {caster: {at: [6, 0], movement: 20}}}
      - {do: use, with: magic-jump, point: [12, 0], refused: recharging}
      - {do: end_turn, until: caster}
      - {do: use, with: magic-jump, point: [12, 0], expect: {caster: {at: [12, 0]}}}

  - name: "Longstrider: 10 feet more, for two at level 2"
    sides:
      - [{creature: caster, at: [0, 0], spells: [longstrider]}, {creature: fighter, at: [1, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: longstrider, targets: [caster, fighter], slot: 2,
         expect: {caster: {speed: 40}, fighter: {speed: 40}}}

  - name: "Mage Armor: 13 and Dexterity, and never over armor"
    sides:
      - - {creature: caster, at: [0, 0], spells: [mage-armor], ac: 12, abilities: {dex: 14}}
        - {creature: fighter, at: [0, 1], armor: leather-armor}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: mage-armor, target: fighter, refused: bad_target}
      - {do: cast, with: mage-armor, target: caster, expect: {caster: {ac: 15}}}

  - name: "Mage Armor: 13 and the wearer's own Dexterity"
    sides:
      - - {creature: caster, at: [0, 0], spells: [mage-armor]}
        - {creature: dummy, id: ally, at: [1, 0], ac: 12, abilities: {dex: 14}}
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: mage-armor, target: ally, expect: {ally: {ac: 15}}}

  - name: "Magic Missile: four darts at level 2, shared out"
    sides:
      - [{creature: caster, at: [0, 0], spells: [magic-missile]}]
      - [{creature: dummy, id: a, at: [5, 0]}, {creature: dummy, id: b, at: [5, 2]}]
    script:
      - {do: cast, with: magic-missile, targets: [a, a, a, b], slot: 2, dice: {d4: 2x4},
         expect: {a: {hp: 191}, b: {hp: 197}}}

  - name: "Protection from Evil and Good: a Fiend attacks with Disadvantage and cannot charm"
    sides:
      - [{creature: caster, at: [0, 0], spells: [protection-from-evil-and-good]}, {creature: fighter, at: [1, 0]}]
      - - {creature: caster, id: fiend, at: [2, 0], type: fiend, spells: [charm-person]}
        - {creature: dummy, id: imp, at: [2, 1], type: fiend}
        - {creature: dummy, at: [1, 1]}
    script:
      - {do: cast, with: protection-from-evil-and-good, target: fighter}
      - {until: fiend}
      - {do: cast, with: charm-person, target: fighter, dice: {d20: [1, 1]}, expect: {fighter: {lacks: charmed}}}
      - {until: imp}
      - {do: attack, with: club, target: fighter, dice: {d20: [19, 2]}, expect: {fighter: {hp: 30}}}
      - {until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 20}}}

  - name: "Protection from Evil and Good: Advantage to shake off a fear that came first"
    sides:
      - - creature: dummy
          at: [3, 0]
          type: undead
          actions:
            name: Moan
            range: 30
            do: {save: wis, dc: 12, fail: {condition: frightened, repeat_save: turn_end}}
      - [{creature: caster, at: [0, 0], spells: [protection-from-evil-and-good]}]
    script:
      - {do: use, with: moan, target: caster, dice: {d20: 2}}
      - {until: caster}
      - {do: cast, with: protection-from-evil-and-good, target: caster, expect: {caster: {has: frightened}}}
      - {until: dummy, dice: {d20: [2, 12]}, expect: {caster: {lacks: frightened}}}

  - name: "Protection from Evil and Good: no possession"
    sides:
      - [{creature: caster, at: [0, 0], spells: [protection-from-evil-and-good]}]
      - - creature: dummy
          at: [1, 0]
          type: undead
          actions: {name: Possession, range: 5, do: {save: cha, dc: 30, fail: {condition: incapacitated}}}
    script:
      - {do: cast, with: protection-from-evil-and-good, target: caster}
      - {until: dummy}
      - {do: use, with: possession, target: caster, expect: {caster: {lacks: incapacitated}}}

  - name: "Ray of Sickness: Poisoned until the caster's next turn ends"
    sides:
      - [{creature: caster, at: [0, 0], spells: [ray-of-sickness]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: ray-of-sickness, target: dummy, slot: 2, dice: {d20: 5, d8: 3x3}, expect: {dummy: {hp: 191}}}
      - {do: end_turn, until: caster, expect: {dummy: {has: poisoned}}}
      - {until: dummy, expect: {dummy: {lacks: poisoned}}}

  - name: "Sanctuary: an attacker must save first, until the warded one attacks"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sanctuary]}]
      - [{creature: dummy, at: [1, 0], multiattack: 2}]
    script:
      - {do: cast, with: sanctuary, target: caster}
      - {until: dummy}
      - {do: attack, with: club, target: caster, dice: {d20: 12}, expect: {caster: {hp: 30}}}
      - {do: attack, with: club, target: caster, dice: {d20: [13, 15]}, expect: {caster: {hp: 20}}}
      - {until: caster}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 2}, expect: {caster: {lacks: sanctuary}}}

  - name: "Sanctuary: it stops an aimed spell but not an area, and casting ends it"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sanctuary]}]
      - [{creature: caster, id: foe, at: [2, 0], spells: [sacred-flame, burning-hands]}]
    script:
      - {do: cast, with: sanctuary, target: caster}
      - {until: foe}
      - {do: cast, with: sacred-flame, target: caster, dice: {d20: 12}, expect: {caster: {hp: 30}}}
      - {do: end_turn, until: foe}
      - {do: cast, with: burning-hands, target: caster, dice: {d20: 2, d6: 1x3}, expect: {caster: {hp: 27}}}
      - {until: caster}
      - {do: cast, with: sanctuary, target: foe, expect: {caster: {lacks: sanctuary}}}

  - name: "Sanctuary: after a failed save, an attack or a spell can go to another"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sanctuary]}, {creature: fighter, at: [0, 1]}]
      - [{creature: dummy, at: [1, 0]}, {creature: caster, id: foe, at: [5, 0], spells: [sacred-flame]}]
    script:
      - {do: cast, with: sanctuary, target: caster, until: dummy}
      - {do: attack, with: club, target: caster, take: {do: attack, with: club, target: fighter}, dice: {d20: [12, 15]},
         expect: {caster: {hp: 30}, fighter: {hp: 20}}}
      - {until: foe}
      - {do: cast, with: sacred-flame, target: caster, take: {do: cast, with: sacred-flame, target: fighter},
         dice: {d20: [12, 12], d8: 4}, expect: {caster: {hp: 30}, fighter: {hp: 16}}}

  - name: "Sanctuary: it wards off an attack roll that deals no damage"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sanctuary]}]
      - [{creature: dummy, at: [1, 0], actions: {name: Snare, attack: melee, to_hit: 0, on_hit: {grapple: 12}}}]
    script:
      - {do: cast, with: sanctuary, target: caster, until: dummy}
      - {do: attack, with: snare, target: caster, dice: {d20: 12}, expect: {caster: {lacks: grappled}}}

  - name: "Searing Smite: it burns each turn until a save"
    sides:
      - [{creature: caster, at: [0, 0], spells: [searing-smite], weapons: [mace]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: mace, target: dummy, take: {do: cast, with: searing-smite, slot: 2},
         dice: {d20: 15, d6: [1, 2, 2]},
         expect: {dummy: {hp: 195}, caster: {concentrating: null}}}
      - {until: dummy, dice: {d6: [3, 3], d20: 12}, expect: {dummy: {hp: 189, has: searing-smite}}}
      - {do: end_turn, until: dummy, dice: {d6: [1, 1], d20: 13}, expect: {dummy: {hp: 187, lacks: searing-smite}}}

  - name: "Shield: it turns the hit, stops Magic Missile, and ends at the caster's turn"
    sides:
      - [{creature: dummy, at: [1, 0]}, {creature: caster, id: foe, at: [5, 0], spells: [magic-missile]}]
      - [{creature: caster, at: [0, 0], spells: [shield]}]
    script:
      - {do: attack, with: club, target: caster, take: shield, dice: {d20: 14}, expect: {caster: {hp: 30, ac: 15}}}
      - {until: foe}
      - {do: cast, with: magic-missile, target: caster, expect: {caster: {hp: 30}}}
      - {until: caster, expect: {caster: {ac: 10}}}

  - name: "Shield of Faith: 2 AC while the caster concentrates"
    sides:
      - [{creature: caster, at: [0, 0], spells: [shield-of-faith]}, {creature: fighter, at: [12, 0]}]
      - [{creature: dummy, at: [5, 5]}]
    script:
      - {do: cast, with: shield-of-faith, target: fighter, expect: {fighter: {ac: 17}}}
      - {do: use, with: stop-concentrating, expect: {fighter: {ac: 15}}}

  - name: "Sleep: a second failure is Unconscious, until damage"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sleep]}, {creature: fighter, at: [4, 4]}]
      - - {creature: dummy, at: [5, 5]}
        - {creature: dummy, id: elf, at: [4, 5], tags: [elf]}
        - {creature: dummy, id: tireless, at: [5, 4], condition_immunities: [exhaustion]}
    script:
      - {do: cast, with: sleep, point: [5, 5], dice: {d20: 12},
         expect: {dummy: {has: incapacitated, lacks: unconscious}, elf: {lacks: incapacitated}}}
      - {until: fighter, expect: {fighter: {lacks: incapacitated}, tireless: {lacks: incapacitated}}}
      - {until: elf, dice: {d20: 12}, expect: {dummy: {has: unconscious}, caster: {concentrating: sleep}}}
      - {until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: [15, 15], d8: [1, 1]},
         expect: {dummy: {hp: 195, lacks: unconscious}}}

  - name: "Sleep: a neighbour shakes the sleeper awake"
    sides:
      - [{creature: caster, at: [0, 0], spells: [sleep]}]
      - [{creature: dummy, id: friend, at: [6, 5]}, {creature: dummy, at: [5, 5]}]
    script:
      - {do: cast, with: sleep, point: [5, 5], dice: {d20: 12}, expect: {dummy: {has: incapacitated}}}
      - {until: friend}
      - {do: use, with: free, target: dummy, expect: {dummy: {lacks: incapacitated}}}

  - name: "Thunderwave: only a failed save is pushed"
    sides:
      - [{creature: caster, at: [0, 1], spells: [thunderwave]}]
      - [{creature: dummy, id: a, at: [1, 1]}, {creature: dummy, id: b, at: [1, 2]}]
    script:
      - {do: cast, with: thunderwave, point: [2, 1], slot: 2, dice: {d20: [12, 13], d8: 3x3},
         expect: {a: {hp: 191, at: [3, 1]}, b: {hp: 196, at: [1, 2]}}}
