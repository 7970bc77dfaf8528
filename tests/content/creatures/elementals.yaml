include: [../cast.yaml]
tests:
  - name: An Air Elemental flings a creature out of its space
    sides:
      - [{id: a, creature: air-elemental, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: whirlwind, target: b, refused: out_of_range}
      - {do: move, to: [1, 0]}
      - {do: use, with: whirlwind, target: b, dice: {d20: 12, d10: 1x4}, expect: {b: {hp: 194, has: prone}}}

  - name: An Azer's aura burns only foes
    sides:
      - [{id: a, creature: azer-sentinel, at: [0, 0]}, {id: c, creature: dummy, at: [0, 1]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {until: c, dice: {d10: 6}, expect: {b: {hp: 194}, c: {hp: 200}}}

  - name: A Djinni's whirlwind holds, batters and carries
    sides:
      - [{id: a, creature: djinni, at: [13, 16]}]
      - [{id: b, creature: dummy, at: [10, 10]}]
    script:
      - {do: use, with: create-whirlwind, point: [13, 10], dice: {d20: 16}, expect: {b: {has: restrained}}}
      - {until: b, dice: {d6: 1x6}, expect: {b: {hp: 194}}}
      - {until: a, take: [{do: use, with: move-whirlwind, point: [17, 10]}], dice: {d20: 16},
         expect: {b: {at: [14, 10], has: restrained}}}
      - {do: use, with: stop-concentrating, expect: {b: {lacks: restrained}}}

  - name: A Dust Mephit blinds, and bursts as it dies
    sides:
      - [{id: a, creature: dust-mephit, at: [0, 0], current_hp: 1}, {id: c, creature: dummy, at: [20, 20]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: blinding-breath, point: [1, 0], dice: {d20: 9}, expect: {b: {has: blinded}}}
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: [15, 15, 9], d4: 3x2}, expect: {b: {hp: 194}}}

  - name: An Earth Elemental deals double damage to an object
    sides:
      - [{id: a, creature: earth-elemental, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}, {id: c, creature: dummy, at: [2, 1], object: true}]
    script:
      - {do: attack, with: slam, target: b, dice: {d20: 10, d8: 1x2}, expect: {b: {hp: 193}}}
      - {do: attack, with: slam, target: c, dice: {d20: 10, d8: 1x2}, expect: {c: {hp: 186}}}

  - name: A Fire Elemental scorches a space that it enters, and sets those near alight
    sides:
      - [{id: a, creature: fire-elemental, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: move, to: [1, 0], dice: {d10: 3}, expect: {b: {hp: 197}}}
      - {do: move, to: [0, 0]}
      - {until: b, dice: {d10: 5, d4: 2}, expect: {b: {hp: 190, has: burning}}}

  - name: Water hurts a Fire Elemental at each step
    map: {underwater: true}
    sides:
      - [{id: a, creature: fire-elemental, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [20, 0]}]
    script:
      - {do: move, to: [2, 0], dice: {d6: [2, 3]}, expect: {a: {hp: 88}}}

  - name: A Gargoyle flies off unpunished
    sides:
      - [{id: a, creature: gargoyle, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: move, to: [0, 0, 1]}
      - {do: move, to: [0, 5, 1], not_offered: [club], expect: {a: {hp: 67}}}

  - name: An Invisible Stalker's vortex stops speech
    sides:
      - [{id: a, creature: invisible-stalker, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0], slots: [1], spells: [bless]}]
    script:
      - {do: move, to: [1, 0], expect: {a: {has: invisible}}}
      - {do: use, with: vortex, target: b, dice: {d20: 13, d8: 1}, expect: {b: {hp: 196, has: grappled}}}
      - {until: b}
      - {do: cast, with: bless, target: b, refused: silenced}
      - {until: a, dice: {d6: 2x2}, expect: {b: {hp: 192}}}

  - name: A Magmin lights and douses itself
    sides:
      - [{id: a, creature: magmin, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: ignited-illumination, expect: {a: {has: ignited-illumination}}}
      - {until: a}
      - {do: use, with: ignited-illumination, state: {zones: []}}

  - name: A Merfolk's spear slows
    sides:
      - [{id: a, creature: merfolk-skirmisher, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: ocean-spear, target: b, dice: {d20: 10, d6: 1, d4: 1}, expect: {b: {hp: 198, speed: 20}}}

  - name: A Salamander squeezes and burns
    sides:
      - [{id: a, creature: salamander, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [3, 0]}]
    script:
      - {do: use, with: constrict, target: b, dice: {d20: 14, d6: 1x4},
         expect: {b: {hp: 192, has: [grappled, restrained]}}}

  - name: A Steam Mephit is blurred, and scalds in full underwater
    map: {underwater: true}
    sides:
      - [{id: a, creature: steam-mephit, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], speed: {swim: 30}}]
    script:
      - {do: use, with: steam-breath, point: [1, 0], dice: {d20: 9, d4: 4x2}, expect: {b: {hp: 192, speed: 20}}}
      - {until: b}
      - {do: attack, with: club, target: a, dice: {d20: [15, 2]}, expect: {a: {hp: 17}}}

  - name: A Water Elemental drowns two at most, and a friend can pull one out
    sides:
      - [{id: a, creature: water-elemental, at: [0, 0]}]
      - - {id: b, creature: dummy, at: [2, 0]}
        - {id: c, creature: dummy, at: [2, 1]}
        - {id: d, creature: dummy, at: [3, 0]}
        - {id: e, creature: dummy, at: [4, 0]}
    script:
      - {do: move, to: [2, 0]}
      - {do: use, with: whelm, dice: {d20: 14x3, d8: 1x4},
         expect: {b: {hp: 192, has: restrained}, c: {has: grappled}, d: {hp: 192, lacks: grappled}}}
      - {until: e, expect: {b: {exhaustion: 1}}}
      - {do: move, to: [1, 0]}
      - {do: use, with: free, target: b, dice: {d20: 14}, expect: {b: {lacks: grappled, exhaustion: 0}}}
      - {until: a, dice: {d6: 1, d8: 2x2}, expect: {c: {hp: 188}}}

  - name: A Water Elemental and an Invisible Stalker stop in a foe's space, and not in a friend's
    sides:
      - - {id: a, creature: water-elemental, at: [0, 0]}
        - {id: b, creature: invisible-stalker, at: [0, 4]}
        - {id: friend, creature: dummy, at: [3, 0]}
      - [{id: foe, creature: dummy, at: [3, 4]}]
    script:
      - {do: move, to: [3, 0], refused: occupied}
      - {until: b}
      - {do: move, to: [3, 0], refused: occupied}
      - {do: move, to: [3, 4], expect: {b: {at: [3, 4]}}}

  - name: Cold slows a Water Elemental
    sides:
      - [{id: b, creature: dummy, at: [5, 0], actions: [{id: frost, range: 60, do: {damage: 1 cold}}]}]
      - [{id: a, creature: water-elemental, at: [0, 0]}]
    script:
      - {do: use, with: frost, target: a, expect: {a: {speed: 10}}}

  - name: A Xorn charges at a foe
    sides:
      - [{id: a, creature: xorn, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: charge, take: [{do: move, to: [4, 0]}], expect: {a: {at: [4, 0]}}}

  - name: An Efreeti has one Invisibility a day
    sides:
      - [{id: a, creature: efreeti, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: invisibility, target: a, expect: {a: {has: invisible}}}
      - {until: a}
      - {do: cast, with: invisibility, target: a, refused: no_uses}

  - name: A friend on the far side of a Water Elemental can pull one out
    sides:
      - [{id: a, creature: water-elemental, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}, {id: c, creature: dummy, at: [4, 0]}]
    script:
      - {do: move, to: [2, 0]}
      - {do: use, with: whelm, dice: {d20: 14, d8: 1x4}, expect: {b: {has: grappled}}}
      - {until: c}
      - {do: use, with: free, target: b, dice: {d20: 14}, expect: {b: {lacks: [grappled, restrained]}}}

  - name: A Xorn charges at a foe that it only feels
    sides:
      - [{id: a, creature: xorn, at: [0, 0], gains: [{name: Hooded, modifiers: {rule: no_sight}}]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: charge, take: [{do: move, to: [4, 0]}], expect: {a: {at: [4, 0]}}}
