# Features where they meet a second class, a second damage type or a condition.
include: [../cast.yaml]
creatures:
  - id: bully
    ac: 10
    hp: 100
    actions:
      - {id: blast, cost: free, range: 30, do: {damage: [10 fire, 10 cold]}}
      - {id: blind, cost: free, range: 30, do: {condition: blinded}}
      - {id: daze, cost: free, range: 30,
         do: [{condition: prone}, {effect: dazed, modifiers: [{rule: action_or_bonus}, {rule: action_or_move}]}]}
      - {id: sicken, cost: free, range: 30, do: {save: con, dc: 5, fail: {condition: poisoned}}}
      - {id: breathe, cost: free, range: 30, do: {save: dex, dc: 30, damage: 10 fire}}
      - {id: fell, cost: free, range: 30, do: drop}
  - id: mage
    ac: 12
    hp: 50
    level: 17
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4]
    spells: [mirage-arcane, ray-of-enfeeblement]
map: {size: [30, 30]}
tests:
  - name: Superior Hunter's Defense resists each type of one blow
    sides:
      - [{creature: bully, at: [3, 1]}]
      - - {id: a, class: ranger, level: 15, species: halfling, feats: [], precast: [], hp: 100, at: [1, 1],
           abilities: &plain {str: 10, dex: 18, con: 10, int: 14, wis: 14, cha: 14}}
    script:
      - {do: use, with: blast, target: a, take: superior-hunters-defense, expect: {a: {hp: 90}}}
      - {do: use, with: blast, target: a, expect: {a: {hp: 80}}}
  - name: One who may only act or move cannot stand up after a Bonus Action
    sides:
      - [{creature: bully, at: [3, 1]}]
      - [{id: a, class: rogue, level: 2, species: dwarf, feats: [], at: [1, 1], abilities: *plain}]
    script:
      - {do: use, with: daze, target: a, until: a}
      - {do: use, with: disengage, cost: bonus}
      - {do: use, with: stand, refused: no_movement}
  - name: Alter Self's claws use the spell's ability, even for a monk
    sides:
      - - {id: a, class: {monk: 1, wizard: 3}, species: dwarf, feats: [], at: [1, 1], abilities: *plain,
           spells: [alter-self], precast: [{spell: alter-self, option: slashing}]}
      - [{creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 5}, expect: {dummy: {hp: 200}}, until: a}
      - {do: attack, with: unarmed-strike, target: dummy, dice: {d20: 6, d6: 3}, expect: {dummy: {hp: 195}}}
  - name: Eyes of the Eagle do nothing for the Blinded
    sides:
      - - {id: a, class: fighter, level: 1, species: dwarf, feats: [], at: [1, 1], abilities: *plain,
           items: [eyes-of-the-eagle]}
      - [{creature: bully, at: [3, 1]}]
    script:
      - {do: use, with: search, dice: {d20: [5, 5]}, until: bully}
      - {do: use, with: blind, target: a, until: a}
      - {do: use, with: search, dice: {d20: 5}, expect: {a: {has: blinded}}}
  - name: A Periapt of Health still guards against poison once it has healed
    sides:
      - - {id: a, class: fighter, level: 1, species: orc, feats: [], hp: 20, current_hp: 5, at: [1, 1],
           abilities: *plain, items: [periapt-of-health]}
      - [{creature: bully, at: [3, 1]}]
    script:
      - {do: use, with: periapt-of-health, dice: {d4: 1x2}, expect: {a: {hp: 9}}, until: bully}
      - {do: use, with: sicken, target: a, dice: {d20: [1, 10]}, expect: {a: {lacks: poisoned}}}
  - name: A Ring of Jumping takes the spell's Bonus Action
    sides:
      - - {id: a, class: fighter, level: 1, species: orc, feats: [], at: [1, 1], abilities: *plain,
           items: [ring-of-jumping]}
      - [{creature: bully, at: [3, 1]}]
    script:
      - {do: cast, with: jump, expect: {a: {paid: [bonus]}}}
  - name: Indomitable rerolls a death save
    sides:
      - [{creature: bully, at: [3, 1]}]
      - - {id: a, class: fighter, level: 9, species: dwarf, feats: [], at: [1, 1], abilities: *plain}
        - {creature: dummy, at: [9, 9]}
    script:
      - {do: use, with: fell, target: a}
      - {until: dummy, take: indomitable, dice: {d20: [5, 3]}, expect: {a: {successes: 1}}}
  - name: Ray of Enfeeblement lessens damage that a save was against
    sides: [[{creature: mage, at: [1, 1]}], [{creature: bully, at: [3, 1]}]]
    script:
      - {do: cast, with: ray-of-enfeeblement, target: bully, dice: {d20: 1}, until: bully}
      - {do: use, with: breathe, target: mage, dice: {d20: [1, 20], d8: 4}, expect: {mage: {hp: 44}}}
  - name: Mirage Arcane's rampart stops an arrow
    sides:
      - [{creature: dummy, at: [15, 1]}]
      - [{creature: mage, at: [1, 1], precast: [{spell: mirage-arcane, option: rampart, point: [8, 1]}]}]
    script:
      - {do: attack, with: sling, target: mage, refused: total_cover}
