include: [../cast.yaml]
creatures:
  - id: mage
    ac: 10
    hp: 100
    abilities: {int: 16}
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4]
    actions: {id: staff, attack: melee, to_hit: 0, damage: 1 bludgeoning}
    spells:
      [bestow-curse, fireball, magic-circle, mass-healing-word, meld-into-stone, phantom-steed, plant-growth,
       protection-from-energy, remove-curse, revivify, sleet-storm, slow, speak-with-plants, spirit-guardians,
       stinking-cloud, tiny-hut, vampiric-touch, water-breathing, water-walk, wind-wall]
sides:
  - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
  - [{creature: dummy, at: [3, 2]}]
tests:
  - name: "Magic Circle: a Fiend cannot enter, aim well or frighten"
    sides:
      - [{creature: mage, at: [4, 4], precast: [{spell: magic-circle, point: [4, 4]}]}]
      - - creature: dummy
          type: fiend
          at: [6, 4]
          bonus_actions: {id: leer, range: 30, do: {condition: frightened}}
    script:
      - {until: dummy}
      - {do: move, direction: w, refused: barred}
      - {do: attack, with: sling, target: mage, dice: {d20: [19, 2]}}
      - {do: use, with: leer, target: mage, expect: {mage: {hp: 100, lacks: frightened}}}
  - name: "Magic Circle: reversed, it holds a Fiend in"
    sides:
      - [{creature: mage, at: [6, 4], precast: [{spell: magic-circle, option: keep-in, point: [4, 4]}]}]
      - [{creature: dummy, type: fiend, at: [5, 4]}]
    script:
      - {until: dummy}
      - {do: move, direction: ne, refused: barred}
      - {do: attack, with: club, target: mage, dice: {d20: [19, 2]}, expect: {mage: {hp: 100}}}
  - name: "Magic Circle: reversed, it guards those outside from the Fiend within, and from no other"
    sides:
      - - {creature: mage, at: [12, 4], precast: [{spell: magic-circle, option: keep-in, point: [4, 4]}]}
        - {creature: fighter, at: [4, 4]}
      - - creature: dummy
          count: 2
          type: fiend
          at: [[5, 4], [9, 4]]
          actions: {id: leer, cost: free, range: 60, do: {condition: frightened}}
    script:
      - {until: dummy-1}
      - {do: use, with: leer, target: mage, expect: {mage: {lacks: frightened}}}
      - {do: use, with: leer, target: fighter, until: dummy-2, expect: {fighter: {has: frightened}}}
      - {do: use, with: leer, target: mage, expect: {mage: {has: frightened}}}
  - name: "Mass Healing Word: one roll for all, as a Bonus Action"
    sides:
      - [{creature: mage, at: [2, 2], current_hp: 1}, {creature: fighter, at: [2, 3], current_hp: 2}]
      - [{creature: dummy, at: [3, 2]}]
    script:
      - {do: cast, with: mass-healing-word, slot: 4, targets: [mage, fighter], dice: {d4: 2x3}}
      - {do: use, with: dodge, expect: {mage: {hp: 10}, fighter: {hp: 11}}}
  - name: "Meld into Stone: out of reach until it steps out"
    map: {rows: ["#....", "#...."]}
    sides:
      - [{creature: mage, at: [2, 0]}]
      - [{creature: dummy, at: [4, 0]}]
    script:
      - {do: cast, with: meld-into-stone, refused: requirement_unmet}
      - {do: move, direction: w}
      - {do: cast, with: meld-into-stone, until: dummy}
      - {do: attack, with: sling, target: mage, refused: total_cover, until: mage}
      - {do: use, with: leave-stone, expect: {mage: {lacks: meld-into-stone, movement: 25, speed: 30, at: [1, 0]}}}
  - name: "Phantom Steed: Speed 100, and gone a minute after it is hurt"
    sides:
      - [{creature: mage, at: [2, 2], precast: [{spell: phantom-steed, point: [3, 2]}]}]
      - [{creature: dummy, at: [5, 2]}]
    script:
      - {until: dummy, expect: {phantom-steed-1: {speed: 100}}}
      - {do: attack, with: club, target: phantom-steed-1, dice: {d20: 15}, until: dummy}
      - &round {until: dummy, expect: {phantom-steed-1: {status: up}}}
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - *round
      - {until: dummy, expect: {phantom-steed-1: {status: fled}}}
  - name: "Plant Growth: a square costs 20 feet"
    script:
      - {do: cast, with: plant-growth, point: [10, 2]}
      - {do: move, direction: n, expect: {mage: {movement: 10}}}
  - name: "Plant Growth: the ground outside the chosen patches stays clear"
    script:
      - {do: cast, with: plant-growth, option: patches, points: [[2, 7], [6, 7]]}
      - {do: move, direction: sw}
      - {do: move, direction: s, expect: {mage: {movement: 20}}}
      - {do: move, direction: s, expect: {mage: {at: [1, 5], movement: 0}}}
  - name: "Protection from Energy: halves the chosen type"
    sides: &far
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
      - [{creature: dummy, at: [10, 2]}]
    script:
      - {do: cast, with: protection-from-energy, option: fire, target: fighter, until: mage}
      - {do: cast, with: fireball, point: [2, 7], dice: {d20: 1, d6: 3x8}, expect: {fighter: {hp: 18}}}
  - name: "Remove Curse: lifts Bestow Curse"
    script:
      - {do: cast, with: bestow-curse, option: str, slot: 5, target: dummy, dice: {d20: 1}, until: mage}
      - {expect: {dummy: {has: bestow-curse}}}
      - {do: cast, with: remove-curse, target: dummy, expect: {dummy: {lacks: bestow-curse}}}
  - name: "Revivify: the dead return with 1 Hit Point"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3], current_hp: 0}]
      - [{creature: dummy, at: [3, 2]}]
    script:
      - {do: cast, with: revivify, target: dummy, refused: bad_target}
      - {do: cast, with: revivify, target: fighter, expect: {fighter: {hp: 1, status: up}}}
  - name: "Sleet Storm: hides, slows, trips and breaks Concentration"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: mage, id: rival, at: [10, 2], precast: [{spell: protection-from-energy, targets: [rival]}]}]
    script:
      - {do: cast, with: sleet-storm, point: [10, 2], view: {mage: {rival: {seen: false}}}}
      - {until: rival, dice: {d20: 14}, expect: {rival: {has: prone, concentrating: null}}}
      - {do: use, with: stand}
      - {do: move, direction: w, expect: {rival: {movement: 5}}}
  - name: "Sleet Storm: Ice Walk spares the extra movement"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [10, 2], traits: ice-walk}]
    script:
      - {do: cast, with: sleet-storm, point: [10, 2], until: dummy, dice: {d20: 15}}
      - {do: move, direction: w, expect: {dummy: {movement: 25}}}
  - name: "Slow: its penalties, a fumbled spell, and the save that ends it"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [9, 4]}]
      - [{creature: mage, id: rival, at: [10, 2]}]
    script:
      - {do: cast, with: slow, point: [10, 2], dice: {d20: 14}, until: rival, expect: {rival: {ac: 8, speed: 15}}}
      - {do: cast, with: fireball, point: [2, 2], dice: {d4: 1}, expect: {rival: {slots: [4, 4, 3, 4, 4, 4]}}}
      - {do: cast, with: mass-healing-word, target: rival, refused: cannot_act}
      - {until: mage, dice: {d20: 15}, expect: {rival: {ac: 10}}}
  - name: "Speak with Plants: the ground turns difficult, and stays put"
    script:
      - {do: cast, with: speak-with-plants}
      - {do: move, direction: n, expect: {mage: {movement: 20}}}
  - name: "Speak with Plants: undergrowth parts"
    map: {rows: [".::..."]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: move, direction: e, expect: {mage: {movement: 20}}}
      - {do: cast, with: speak-with-plants, option: clear}
      - {do: move, direction: e, expect: {mage: {movement: 15}}}
  - name: "Spirit Guardians: hurts and slows a foe that it reaches, once a turn"
    sides: *far
    script:
      - {do: cast, with: spirit-guardians, slot: 4}
      - {do: move, to: [7, 2], dice: {d20: 14, d8: 3x4}, expect: {dummy: {hp: 188, speed: 15}}}
      - {do: move, direction: w}
      - {until: dummy, expect: {dummy: {speed: 30}}}
      - {do: move, direction: w, dice: {d20: 15, d8: 3x4}, until: mage, expect: {dummy: {hp: 182}}}
  - name: "Stinking Cloud: a failed save costs that turn's actions"
    sides: *far
    script:
      - {do: cast, with: stinking-cloud, point: [10, 2], view: {mage: {dummy: {seen: false}}}}
      - {until: dummy, dice: {d20: 14}, expect: {dummy: {has: poisoned}}}
      - {do: use, with: dash, refused: cannot_act, until: mage, expect: {dummy: {lacks: poisoned}}}
  - name: "Tiny Hut: bars strangers and lesser spells, until the caster leaves"
    sides:
      - [{creature: mage, at: [4, 4], precast: [tiny-hut]}, {creature: fighter, at: [4, 6]}]
      - [{creature: mage, id: rival, at: [7, 4]}]
    script:
      - {until: fighter}
      - {do: move, direction: s}
      - {do: move, direction: n, until: rival}
      - {do: move, direction: w, refused: barred}
      - {do: cast, with: fireball, point: [2, 4], until: mage, expect: {mage: {hp: 100}}}
      - {do: move, to: [1, 4], state: {zones: []}}
  - name: "Tiny Hut: sight and arrows pass only outward, and a spell only from level 4"
    sides:
      - [{creature: mage, at: [4, 4], precast: [tiny-hut]}, {creature: fighter, at: [4, 6]}]
      - [{creature: dummy, at: [14, 4]}]
    script:
      - {view: {mage: {dummy: {seen: true}}, dummy: {mage: {seen: false}}}}
      - {do: cast, with: fireball, point: [14, 4], until: fighter, expect: {dummy: {hp: 200}}}
      - {do: attack, with: bow, target: dummy, dice: {d20: [1, 15], d8: 1}, until: dummy, expect: {dummy: {hp: 196}}}
      - {do: attack, with: sling, target: mage, until: mage, expect: {mage: {hp: 100}}}
      - {do: cast, with: fireball, slot: 4, point: [14, 4], dice: {d20: 1, d6: 1x9}, expect: {dummy: {hp: 187}}}
  - name: "Tiny Hut: fails when a creature is half inside"
    sides:
      - [{creature: mage, at: [4, 4], precast: [tiny-hut]}, {creature: fighter, size: large, at: [4, 6]}]
      - [{creature: dummy, at: [14, 4]}]
    script:
      - {state: {zones: []}}
  - name: "Vampiric Touch: heals half of what it deals, turn after turn"
    sides:
      - [{creature: mage, at: [2, 2], current_hp: 10}]
      - [{creature: dummy, at: [3, 2], resistances: necrotic}]
    script:
      - {do: cast, with: vampiric-touch, slot: 4, target: dummy, dice: {d20: 3, d6: 5x4}, until: mage}
      - {expect: {mage: {hp: 15}, dummy: {hp: 190}}}
      - {do: use, with: vampiric-touch-again, target: dummy, dice: {d20: 3, d6: 2x4}, expect: {mage: {hp: 17}}}
  - name: "Water Breathing: no Exhaustion when the others' breath runs out"
    map: {underwater: true}
    sides:
      - [{creature: mage, at: [2, 2], abilities: {con: 8}}]
      - [{creature: dummy, at: [3, 2], abilities: {con: 8}}]
    script:
      - {do: cast, with: water-breathing, target: mage, until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage}
      - {until: mage, expect: {mage: {exhaustion: 0}, dummy: {exhaustion: 1}}}
  - name: "Water Walk: full speed on the surface, and a Bonus Action to go under"
    map: {rows: [".~~~~."]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: water-walk, target: mage}
      - {do: move, direction: e, expect: {mage: {movement: 25}}}
      - {do: use, with: submerge}
      - {do: move, direction: e, expect: {mage: {movement: 15}}}
      - {until: mage}
      - {do: use, with: surface}
      - {do: move, direction: e, expect: {mage: {movement: 25}}}
  - name: "Wind Wall: batters as it rises, then turns missiles"
    sides: *far
    script:
      - {do: cast, with: wind-wall, point: [10, 2], dice: {d20: 14, d8: 3x4}, until: dummy, expect: {dummy: {hp: 188}}}
      - {do: move, direction: e}
      - {do: attack, with: sling, target: mage, expect: {mage: {hp: 100}}}
      - {do: move, to: [9, 2]}
  - name: "Wind Wall: lets a boulder by, but not a Small flier"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - - {creature: dummy, at: [10, 2, 1], size: small, speed: {fly: 30}}
        - creature: fighter
          at: [10, 4]
          actions: {id: boulder, attack: ranged, to_hit: 0, range: 60, damage: 5 bludgeoning}
    script:
      - {do: cast, with: wind-wall, point: [9, 2], until: dummy}
      - {do: move, direction: w, refused: barred, until: fighter}
      - {do: attack, with: boulder, target: mage, dice: {d20: [19, 19]}, expect: {mage: {hp: 95}}}
  - name: "Wind Wall: stops a Vampire's mist"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: vampire, at: [10, 2]}]
    script:
      - {do: cast, with: wind-wall, point: [9, 2], until: vampire}
      - {do: use, with: shape-shift, option: mist}
      - {do: move, direction: w, refused: barred}
