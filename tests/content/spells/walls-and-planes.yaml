# What a caster can choose about a wall, a web, a gate or a lure, and what lasts for good.
include: [../cast.yaml]
creatures:
  - id: mage # DC 15
    ac: 12
    hp: 100
    level: 17
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
    spells: [web, wall-of-force, wall-of-stone, gate, maze, call-lightning, suggestion, dispel-magic, true-polymorph,
             antipathy-sympathy, dominate-person]
map: {size: [20, 20]}
sides:
  - [{creature: mage, at: [0, 5]}]
  - [{creature: dummy, at: [6, 5]}]
tests:
  - name: "Web: a Cube with nothing to hold it collapses"
    script:
      - {do: cast, with: web, option: cube, point: [6, 10], until: mage}
      - {expect: {mage: {concentrating: null}}}
  - name: "Web: a Cube between two walls stays, and catches a flier"
    map: {rows: ["############", "............", "............", "............", "############"]}
    sides:
      - [{creature: mage, at: [0, 2]}]
      - [{creature: dummy, speed: {fly: 30}, hover: true, at: [6, 2, 1]}]
    script:
      - {do: cast, with: web, option: cube, point: [6, 2], until: mage, dice: {d20: 1}}
      - {expect: {mage: {concentrating: web}, dummy: {has: restrained}}}

  - name: "Wall of Force: the caster chooses the side to which a creature is pushed"
    script:
      - {do: cast, with: wall-of-force, point: [6, 5], direction: e, expect: {dummy: {at: [7, 5]}}, until: mage}
      - {do: cast, with: wall-of-force, point: [3, 5], direction: w, until: mage}
      - {do: use, with: stop-concentrating}
      - {do: cast, with: wall-of-force, point: [7, 5], direction: w, expect: {dummy: {at: [6, 5]}}}

  - name: "Wall of Stone: a foe that it would shut into a nook can dart out"
    map: {rows: ["##########", ".........#", "##########"]}
    sides: [[{creature: mage, at: [0, 1]}], [{creature: dummy, at: [8, 1]}]]
    script:
      - {do: cast, with: wall-of-stone, point: [7, 1], dice: {d20: 15}, expect: {dummy: {at: [6, 1], paid: [reaction]}}}
  - name: "Wall of Stone: a wall in the open asks no save"
    script:
      - {do: cast, with: wall-of-stone, point: [5, 5], expect: {dummy: {at: [6, 5]}}}
  - name: "Wall of Stone: after its full time it needs no Concentration, and cannot be dispelled"
    sides:
      - [{creature: mage, spells: [{spell: wall-of-stone, duration: 1 round}, dispel-magic], at: [0, 5]}]
      - [{creature: dummy, at: [6, 5]}]
    script:
      - {do: cast, with: wall-of-stone, point: [5, 5], until: mage}
      - {do: cast, with: dispel-magic, slot: 9, point: [5, 5], other_dice: true, until: dummy}
      - {do: move, direction: w, refused: barred, expect: {mage: {concentrating: null}}}
  - name: "True Polymorph: after its full time it lasts until it is dispelled"
    sides:
      - [{creature: mage, spells: [{spell: true-polymorph, duration: 1 round}, dispel-magic], at: [0, 5]}]
      - [{creature: dummy, at: [6, 5]}]
    script:
      - {do: cast, with: true-polymorph, target: dummy, form: frog, dice: {d20: 1}, until: mage}
      - {expect: {mage: {concentrating: null}, dummy: {has: true-polymorph}}}
      - {do: cast, with: dispel-magic, slot: 9, target: dummy, expect: {dummy: {lacks: true-polymorph}}}

  - name: "Gate: calls a creature of the scenario by name, which keeps to its own side"
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: dummy, at: [6, 5]}, {creature: imp, reserve: true, at: [19, 19]}]
    script:
      - {do: cast, with: gate, option: call, form: imp, point: [3, 3], expect: {imp: {at: [3, 3], side: side-2, status: up}}}
  - name: "Gate: fetches one that is on another plane, and no one from this"
    sides:
      - [{creature: mage, at: [0, 5]}, {creature: mage, id: other, at: [0, 6]}, {creature: mage, id: third, at: [0, 7]}]
      - [{id: dummy, creature: ogre, at: [6, 5]}]
    script:
      - {do: cast, with: gate, option: call, form: ogre, point: [3, 1], expect: {dummy: {at: [6, 5]}}, until: other}
      - {do: cast, with: maze, target: dummy, until: third}
      - {do: cast, with: gate, option: call, form: ogre, point: [3, 3], expect: {dummy: {at: [3, 3], lacks: maze}}}

  - name: "Antipathy/Sympathy: a kind can be one stat block"
    sides:
      - [{creature: mage, precast: [{spell: antipathy-sympathy, targets: [mage], form: wolf}], at: [0, 5]}]
      - [{creature: boar, at: [6, 5]}, {creature: wolf, at: [6, 7]}]
    script:
      - {begin: true, dice: {d20: 1}, expect: {wolf: {has: frightened}, boar: {lacks: frightened}}}

  - name: "Call Lightning: a die more in a storm"
    map: {size: [20, 20], hazards: [{name: Storm, at: [0, 0], size: [20, 20], do: []}]}
    script:
      - {do: cast, with: call-lightning, option: storm, point: [6, 5], dice: {d20: 1, d10: 1x4}, expect: {dummy: {hp: 196}}}
  - name: "Suggestion: a Monstrosity understands if it has a language"
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: owlbear, at: [3, 5]}, {creature: harpy, at: [3, 3]}]
    script:
      - {do: cast, with: suggestion, target: owlbear, refused: bad_target}
      - {do: cast, with: suggestion, target: harpy, dice: {d20: 1}, expect: {harpy: {has: charmed}}}
  - name: "Dominate Person: any Reaction of the target takes the caster's"
    sides:
      - [{creature: mage, at: [0, 5]}]
      - [{creature: knight, at: [6, 5]}, {creature: dummy, at: [7, 5]}]
    script:
      - {do: cast, with: dominate-person, target: knight, dice: {d20: [1, 1]}, until: dummy}
      - {do: attack, with: club, target: knight, take: [parry], dice: {d20: 18}, expect: {mage: {paid: [action, reaction]}}}
