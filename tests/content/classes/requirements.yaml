# Class features that may be used only at their own moment.
include: [../cast.yaml]
creatures:
  - {id: mage, ac: 10, hp: 50, level: 9, spellcasting: {ability: int, dc: 15, to_hit: 7}, slots: [4, 3, 3],
     spells: [magic-missile, counterspell]}
tests:
  - name: Sacred Weapon commits the Paladin to the Attack action
    sides: [[{id: a, class: paladin, level: 3, species: dwarf, at: [0, 0]}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: dodge}
      - {do: use, with: sacred-weapon, refused: requirement_unmet}
      - {until: a}
      - {do: use, with: sacred-weapon}
      - {do: use, with: dodge, refused: cannot_act}
      - {do: attack, with: longsword, target: dummy, dice: {d20: 1}}
  - name: Heightened Spell can be taken as Counterspell is cast
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{id: a, class: sorcerer, level: 5, species: dwarf, hp: 50, spells: [counterspell], precast: [], at: [6, 0],
          choices: {metamagic: [heightened-spell, subtle-spell]}}]
    script:
      - {do: cast, with: magic-missile, target: a, take: [counterspell, heightened-spell], not_offered: subtle-spell,
         dice: {d20: [19, 2]}, expect: {a: {hp: 50, limited: {sorcery-points: {spent: 2}}}}}
  - name: A Subtle Counterspell cannot be countered
    sides:
      - [{creature: mage, at: [0, 0]}, {creature: mage, id: second, at: [0, 1]}]
      - [{id: a, class: sorcerer, level: 5, species: dwarf, hp: 50, spells: [counterspell], precast: [], at: [6, 0],
          choices: {metamagic: [heightened-spell, subtle-spell]}}]
    script:
      - {do: cast, with: magic-missile, target: a, dice: {d20: 2},
         take: [{do: cast, actor: a, with: counterspell}, subtle-spell], expect: {a: {hp: 50}, second: {paid: []}}}
  - name: Help with a check takes the helper's own proficiency
    sides: [[{creature: fighter, at: [0, 0], skills: {stealth: 4}}, {creature: dummy, id: b, at: [0, 1]}],
            [{creature: dummy, at: [9, 0]}]]
    script:
      - {do: use, with: help-check, target: b, skill: arcana, refused: requirement_unmet}
      - {do: use, with: help-check, target: b, skill: stealth, expect: {b: {has: help-check}}}
  - name: A Rage goes on if a foe was made to save, and not for an area that caught none
    sides: [[{id: a, class: barbarian, level: 3, species: dragonborn, at: [0, 0]}], [{creature: dummy, at: [2, 0]}]]
    script:
      - {do: use, with: rage, until: a}
      - {do: use, with: breath-weapon, point: [1, 0], other_dice: true, until: a, expect: {a: {has: rage}}}
      - {do: use, with: breath-weapon, point: [0, 1], other_dice: true, until: a, expect: {a: {lacks: rage}}}
  - name: The pact weapon's damage type is chosen for each attack
    sides:
      - [{id: a, class: warlock, level: 5, species: dwarf, feats: [], weapons: [dagger], abilities: {cha: 16}, at: [0, 0],
          choices: {invocations: [pact-of-the-blade, thirsting-blade]}}]
      - [{creature: dummy, at: [1, 0], damage_immunities: [psychic]}]
    script:
      - {do: use, with: pact-of-the-blade, option: psychic}
      - {do: attack, with: dagger, target: dummy, dice: {d20: 15, d4: 2}, expect: {dummy: {hp: 200}}}
      - {do: use, with: pact-of-the-blade, option: radiant}
      - {do: attack, with: dagger, target: dummy, dice: {d20: 15, d4: 2}, expect: {dummy: {hp: 195}}}
  - name: A Cleric's Channel Divinity has the DC of Wisdom, whatever its first class
    sides:
      - [{id: a, class: {wizard: 1, cleric: 2}, species: dwarf, feats: [], abilities: {int: 13, wis: 18}, at: [0, 0]}]
      - [{creature: dummy, at: [1, 0], type: undead}]
    script:
      - {do: use, with: turn-undead, dice: {d20: 13}, expect: {dummy: {has: frightened}}}
