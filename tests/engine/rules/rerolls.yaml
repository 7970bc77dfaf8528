# A reroll replaces one die, and the roll is then judged as the first was.
include: [../../content/cast.yaml]
creatures:
  - {id: hero, class: fighter, level: 1, species: human, feats: [], masteries: [], weapons: [longsword], shield: true,
     abilities: {str: 16}}
  - id: ghoul
    ac: 10
    hp: 200
    actions:
      - {id: scare, range: 30, do: {save: wis, dc: 15, fail: {condition: frightened}}}
      - {id: dread, range: 30, do: {save: wis, dc: 15, disadvantage_if: alive, fail: {condition: frightened}}}
tests:
  - name: Under Disadvantage the die that was not rerolled still counts
    sides: [[{creature: hero, at: [0, 0], conditions: [poisoned]}], [{creature: fighter, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: fighter, take: heroic-inspiration, dice: {d20: [4, 1, 18]},
         expect: {fighter: {hp: 30}}}
  - name: A new 20 beside a lower die is a hit and no more
    sides: [[{creature: hero, at: [0, 0], conditions: [poisoned]}], [{creature: fighter, at: [1, 0]}]]
    script:
      - {do: attack, with: longsword, target: fighter, take: heroic-inspiration, dice: {d20: [3, 12, 20], d8: 6},
         expect: {fighter: {hp: 21}}}
  - name: A rerolled hit on the Paralyzed is a Critical Hit
    sides: [[{creature: hero, at: [0, 0]}], [{creature: fighter, at: [1, 0], conditions: [paralyzed]}]]
    script:
      - {do: attack, with: longsword, target: fighter, take: heroic-inspiration, dice: {d20: [3, 2, 12], d8: [6, 5]},
         expect: {fighter: {hp: 16}}}
  - name: Heroic Inspiration rerolls a die of healing
    sides: [[{creature: hero, at: [0, 0], current_hp: 1}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {do: use, with: second-wind, take: heroic-inspiration, dice: {d10: [2, 7]}, expect: {hero: {hp: 9}}}
  - name: Heroic Inspiration rerolls a die of Initiative
    initiative: individual
    sides: [[{creature: hero, at: [0, 0], abilities: {str: 16, dex: 12}}], [{creature: dummy, at: [1, 0]}]]
    script:
      - {begin: true, take: heroic-inspiration, dice: {d20: [2, 17, 10]}, expect: {hero: {initiative: 18}}}
  - name: Heroic Inspiration rerolls a die of extra damage
    sides:
      - [{id: a, class: rogue, level: 1, species: human, feats: [], masteries: [], weapons: [dagger],
          abilities: {dex: 16}, at: [0, 0]}, {creature: fighter, at: [1, 1]}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: dagger, target: dummy, take: [sneak-attack, heroic-inspiration],
         dice: {d20: 10, d4: 4, d6: [1, 6]}, expect: {dummy: {hp: 187}}}
  - name: The Advantage of Countercharm cancels the Disadvantage of the save
    sides:
      - [{creature: ghoul, at: [0, 0]}]
      - [{creature: fighter, at: [2, 0]}, {id: bard, class: bard, level: 7, species: dwarf, at: [3, 0]}]
    script:
      - {do: use, with: dread, target: fighter, take: countercharm, dice: {d20: [3, 18, 4]},
         expect: {fighter: {has: frightened}}}
  - name: Indomitable keeps the other die of a save with Disadvantage
    sides:
      - [{creature: ghoul, at: [0, 0]}]
      - [{id: a, class: fighter, level: 9, species: dwarf, feats: [], abilities: {wis: 10}, at: [2, 0]}]
    script:
      - {do: use, with: dread, target: a, take: indomitable, dice: {d20: [1, 5, 20]}, expect: {a: {has: frightened}}}

  - name: Heroic Inspiration can stake a hit on a Critical Hit, and win or lose
    sides: &hero
      - - {id: a, class: fighter, level: 1, species: human, feats: [], masteries: [], abilities: {str: 16}, at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: longsword, target: b, take: [heroic-gamble], dice: {d20: [15, 20], d8: [8, 8]},
         expect: {b: {hp: 181}}}
  - name: The new roll of a hit stands, though it misses
    sides: *hero
    script:
      - {do: attack, with: longsword, target: b, take: [heroic-gamble], dice: {d20: [15, 2]}, expect: {b: {hp: 200}}}
  - name: Heroic Inspiration rerolls a die that is above its average, but not one at its highest
    sides: *hero
    script:
      - {do: attack, with: longsword, target: b, not_offered: [heroic-gamble], dice: {d20: 20, d8: [8, 8]}, until: a}
      - {do: attack, with: longsword, target: b, take: [heroic-gamble], dice: {d20: 20, d8: [8, 6, 7]},
         expect: {b: {hp: 163}}}
  - name: Heroic Inspiration rerolls the die of a Bless
    sides:
      - - {id: a, class: cleric, level: 1, species: human, feats: [], abilities: {str: 10}, weapons: [mace],
           spells: [bless], precast: [{spell: bless, targets: [a]}], at: [1, 1]}
      - [{id: b, creature: dummy, at: [2, 1]}]
    script:
      - {do: attack, with: mace, target: b, take: [heroic-gamble], dice: {d20: 4, d4: [1, 4], d6: 6}, expect: {b: {hp: 194}}}
