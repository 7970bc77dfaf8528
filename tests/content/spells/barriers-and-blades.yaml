# What a barrier stops and how large it is, what is let go, and effects whose names are alike.
include: [../cast.yaml]
creatures:
  - id: mage # DC 15
    ac: 12
    hp: 100
    level: 17
    spellcasting: {ability: int, dc: 15, to_hit: 7}
    slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
    spells: [wall-of-force, wall-of-stone, wind-wall, prismatic-wall, forcecage, flame-blade, command, heat-metal,
             summon-dragon, revivify, spike-growth, web, giant-insect, divine-word, lesser-restoration, plane-shift,
             private-sanctum]
    actions: [{id: smite, cost: free, range: 60, do: {damage: 500 force}}]
  - {id: walker, ac: 10, hp: 50, speed: 60, traits: [{name: Astray, modifiers: {rule: ethereal}}]}
map: {size: [20, 20]}
tests:
  - name: A Wall of Stone is nothing to one on the Ethereal Plane
    map: &passage {rows: ["############", "............", "############"]}
    sides: &astray [[{creature: mage, at: [0, 1]}], [{creature: walker, at: [9, 1]}]]
    script:
      - {do: cast, with: wall-of-stone, point: [4, 1], size: 10, until: walker}
      - {do: move, to: [3, 1], expect: {walker: {at: [3, 1]}}}
  - name: A Wall of Force stops it
    map: *passage
    sides: *astray
    script:
      - {do: cast, with: wall-of-force, point: [4, 1], size: 10, until: walker}
      - {do: move, to: [5, 1]}
      - {do: move, direction: w, refused: barred}
  - name: A Wind Wall turns a bolt of flame no more than it does a spell
    sides: &priestly [[{creature: mage, at: [0, 9]}], [{creature: priest, at: [10, 9]}]]
    script:
      - {do: cast, with: wind-wall, point: [4, 9], until: priest}
      - {do: attack, with: radiant-flame, target: mage, dice: {d20: 15, d10: 1x2}, expect: {mage: {hp: 98}},
         other_dice: true}
  - name: A Prismatic Wall stops one
    sides: *priestly
    script:
      - {do: cast, with: prismatic-wall, point: [2, 9], until: priest}
      - {do: attack, with: radiant-flame, target: mage, expect: {mage: {hp: 100}}}
  - name: A Forcecage can be smaller than its most
    sides: [[{creature: mage, at: [0, 9]}], [{creature: dummy, at: [9, 9]}]]
    script:
      - {do: cast, with: forcecage, point: [9, 9], size: 25, refused: bad_request}
      - {do: cast, with: forcecage, point: [9, 9], size: 5, until: dummy}
      - {do: move, direction: e, refused: barred}

  - name: A Flame Blade that is dropped can be evoked again
    sides: [[{creature: mage, at: [0, 9]}], [{creature: mage, id: foe, at: [1, 9]}]]
    script:
      - {do: cast, with: flame-blade, until: foe}
      - {do: cast, with: command, option: drop, target: mage, dice: {d20: 1}, until: mage}
      - {expect: {mage: {concentrating: flame-blade}}, until: mage}
      - {do: use, with: flame-blade-strike, target: foe, refused: unknown_action}
      - {do: use, with: evoke-flame-blade}
      - {do: use, with: flame-blade-strike, target: foe, dice: {d20: 15, d6: 1x3}, expect: {foe: {hp: 97}}}
  - name: A summoned dragon leaves no body to revive
    sides: [[{creature: mage, at: [0, 9]}], [{creature: dummy, at: [15, 9]}]]
    script:
      - {do: cast, with: summon-dragon, point: [1, 9]}
      - {do: use, with: smite, target: draconic-spirit-1, until: mage}
      - {do: cast, with: revivify, target: draconic-spirit-1, refused: bad_target}
  - name: A Web Bolt does not keep a Web off its target
    sides:
      - [{creature: mage, at: [0, 9]}, {creature: mage, id: other, at: [0, 8]}]
      - [{creature: dummy, at: [9, 9]}]
    script:
      - {do: cast, with: giant-insect, point: [2, 12], until: spider-insect-1}
      - {do: attack, with: web-bolt, target: dummy, dice: {d20: 15, d10: 1}, until: other}
      - {do: cast, with: web, point: [9, 9], until: dummy, dice: {d20: 1}, expect: {dummy: {has: restrained}}}

  - name: Ending one of Divine Word's conditions leaves the others
    sides:
      - [{creature: mage, at: [0, 9]}]
      - [{creature: mage, id: healer, at: [9, 9]}, {creature: dummy, current_hp: 25, at: [6, 9]}]
    script:
      - {do: cast, with: divine-word, dice: {d20: 1}, until: healer}
      - {do: move, to: [7, 9]}
      - {do: cast, with: lesser-restoration, option: blinded, target: dummy,
         expect: {dummy: {lacks: blinded, has: [stunned, deafened]}}}
  - name: A Private Sanctum that blocks only planar travel stops Plane Shift
    sides:
      - [{creature: mage, at: [0, 9], precast: [{spell: private-sanctum, option: only-planar, point: [2, 9]}]}]
      - [{creature: dummy, at: [15, 9]}]
    script:
      - {do: cast, with: plane-shift, target: mage, refused: requirement_unmet}
  - name: A Search with Survival finds Spike Growth
    map: {size: [20, 20], regions: [{at: [12, 0], size: [8, 20], obscured: heavily}]}
    sides: [[{creature: mage, at: [0, 9]}], [{creature: dummy, skills: {survival: 10}, at: [12, 9]}]]
    script:
      - {do: cast, with: spike-growth, point: [6, 9], until: dummy}
      - {do: move, to: [11, 9]}
      - {do: use, with: search, skill: survival, dice: {d20: 5}}
      # It now goes round the spikes, so no damage is rolled.
      - {until: dummy}
      - {do: move, to: [8, 13], expect: {dummy: {hp: 200}}}
