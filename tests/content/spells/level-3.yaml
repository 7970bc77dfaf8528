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
      [animate-dead, beacon-of-hope, bestow-curse, blink, call-lightning, conjure-animals, counterspell, daylight,
       dispel-magic, fear, fireball, fly, gaseous-form, glyph-of-warding, haste, hypnotic-pattern, lightning-bolt,
       mass-healing-word, stoneskin]
sides:
  - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
  - [{creature: dummy, at: [3, 2]}]
tests:
  - name: "Animate Dead: a level 4 slot raises three Skeletons"
    sides:
      - [{creature: mage, at: [2, 2], precast: [{spell: animate-dead, slot: 4, point: [3, 3]}]}]
      - [{creature: dummy, at: [10, 2]}]
    script:
      - expect: {skeleton-1: {side: side-1}, skeleton-3: {creature: skeleton}, skeleton-4: null}
  - name: "Animate Dead: a Humanoid's corpse is a Zombie after a minute"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [10, 2]}, {creature: fighter, at: [3, 2], current_hp: 0}]
    script:
      - &animate {do: cast, with: animate-dead, option: zombie, target: fighter, until: mage}
      - *animate
      - *animate
      - *animate
      - *animate
      - *animate
      - *animate
      - *animate
      - {do: cast, with: animate-dead, option: zombie, target: fighter, until: mage, expect: {zombie-1: null}}
      - {do: cast, with: animate-dead, option: zombie, target: fighter, expect: {zombie-1: {at: [3, 2], side: side-1}}}
  - name: "Beacon of Hope: Advantage on death saves, and the most from healing"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3], player: true, current_hp: 0}]
      - [{creature: dummy, at: [3, 2]}]
    script:
      - {do: cast, with: beacon-of-hope, expect: {mage: {has: beacon-of-hope}, dummy: {lacks: beacon-of-hope}}}
      - {until: mage, dice: {d20: [2, 12]}, expect: {fighter: {successes: 1}}}
      - {do: cast, with: mass-healing-word, target: fighter, expect: {fighter: {hp: 11}}}
  - name: "Bestow Curse: a failed save at its turn's start forces a Dodge"
    script:
      - {do: cast, with: bestow-curse, option: dodge, target: dummy, dice: {d20: 14}}
      - {until: dummy, dice: {d20: 14}, expect: {dummy: {has: dodge}}}
      - {do: attack, with: club, target: mage, refused: no_action}
  - name: "Bestow Curse: Disadvantage against the caster alone, and no Concentration from level 5"
    script:
      - {do: cast, with: bestow-curse, option: attacks, slot: 5, target: dummy, dice: {d20: 1}, until: dummy}
      - {do: attack, with: club, target: mage, dice: {d20: [19, 2]}, expect: {mage: {hp: 100, concentrating: null}}}
      - {until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, expect: {fighter: {hp: 20}}}
  - name: "Bestow Curse: only the caster's hits add 1d8"
    script:
      - {do: cast, with: bestow-curse, option: damage, target: dummy, dice: {d20: 1}, until: fighter}
      - {do: attack, with: sword, target: dummy, dice: {d20: 15, d8: 1}, until: mage, expect: {dummy: {hp: 196}}}
      - {do: attack, with: staff, target: dummy, dice: {d20: 15, d8: 6}, expect: {dummy: {hp: 189}}}
  - name: "Bestow Curse: Disadvantage with the chosen ability"
    script:
      - {do: cast, with: bestow-curse, option: dex, target: dummy, dice: {d20: 1}, until: mage}
      - {do: cast, with: lightning-bolt, point: [5, 2], dice: {d20: [20, 1], d6: 1x8}, expect: {dummy: {hp: 192}}}
  - name: "Blink: gone on a 4, back within 10 feet, and staying on a 3"
    script:
      - {do: cast, with: blink, until: dummy, dice: {d6: 4}}
      - {do: attack, with: club, target: mage, refused: total_cover}
      - {until: mage, take: {do: use, with: blink-back, point: [4, 1]}, expect: {mage: {at: [4, 1]}}}
      - {do: use, with: blink-back, point: [4, 0], refused: unknown_action}
      - {until: dummy, dice: {d6: 3}}
      - {do: attack, with: club, target: mage, dice: {d20: 15}, expect: {mage: {hp: 90}}}
  - name: "Call Lightning: a bolt now, and more under the cloud"
    sides: &far
      - [{creature: mage, at: [2, 2]}, {creature: fighter, at: [2, 3]}]
      - [{creature: dummy, at: [10, 2]}]
    script:
      - {do: cast, with: call-lightning, slot: 4, point: [10, 2], dice: {d20: 14, d10: 5x4}, until: mage}
      - {do: use, with: call-lightning-again, point: [23, 2], refused: out_of_range}
      - {do: use, with: call-lightning-again, point: [10, 2], dice: {d20: 15, d10: 5x4}, expect: {dummy: {hp: 170}}}
  - name: "Conjure Animals: the pack moves when the caster does, and bites once a turn"
    sides: *far
    script:
      - {do: cast, with: conjure-animals, point: [4, 2]}
      - {do: use, with: move-pack, point: [8, 2], refused: requirement_unmet}
      - {do: move, direction: n}
      - {do: use, with: move-pack, point: [8, 2], dice: {d20: 14, d10: 5x3}, expect: {dummy: {hp: 185}}}
      - {until: mage, dice: {d20: 15}, expect: {dummy: {hp: 185}}}
  - name: "Conjure Animals: Advantage on Strength saves only beside the pack"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, at: [20, 2], actions: {id: gust, range: 200, do: {save: str, dc: 10, damage: 1 cold}}}]
    script:
      - {do: cast, with: conjure-animals, point: [4, 2], until: dummy}
      - {do: use, with: gust, target: mage, dice: {d20: [1, 10]}, until: mage, expect: {mage: {hp: 100}}}
      - {do: move, direction: n}
      - {do: use, with: move-pack, point: [5, 2], until: dummy}
      - {do: use, with: gust, target: mage, dice: {d20: 10}}
  - name: "Conjure Animals: needs a free space, and reaches 10 feet above itself"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, count: 2, at: [[8, 2, 3], [8, 3, 4]], speed: {fly: 30}}]
    script:
      - {do: cast, with: conjure-animals, point: [3, 3], refused: occupied}
      - {do: cast, with: conjure-animals, point: [8, 2], until: mage, dice: {d20: 14, d10: 5x3}}
      - {expect: {dummy-1: {hp: 185}, dummy-2: {hp: 200}}}
  - name: "Counterspell: a failed save wastes the action and keeps the slot"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: mage, id: rival, at: [10, 2]}]
    script:
      - do: cast
        with: fireball
        point: [10, 2]
        take: counterspell
        dice: {d20: 14}
        expect: {rival: {hp: 100, slots: [4, 4, 3, 4, 4, 4]}, mage: {slots: [4, 4, 4, 4, 4, 4]}}
      - {do: use, with: dodge, refused: no_action}
  - name: "Counterspell: countered in its turn, it lets the first spell through"
    sides:
      - [{creature: mage, at: [2, 2]}, {creature: mage, id: friend, at: [2, 5]}]
      - [{creature: mage, id: rival, at: [10, 2]}]
    script:
      - do: cast
        with: fireball
        point: [10, 2]
        take: [counterspell, counterspell]
        dice: {d20: [14, 1], d6: 3x8}
        expect: {rival: {hp: 76, slots: [4, 4, 4, 4, 4, 4], paid: [reaction]}, friend: {slots: [4, 4, 3, 4, 4, 4]}}
  - name: "Daylight: lights the dark, and ends Darkness up to level 3 whenever they meet"
    map: {light: dark}
    sides:
      - [{creature: mage, at: [2, 2]}]
      - - creature: mage
          id: rival
          at: [10, 2]
          spells:
            - name: Darkness
              level: 2
              duration: 1 minute
              concentration: true
              do: {zone: {sphere: 15}, darkness: true}
    script:
      - {view: {mage: {rival: {seen: false}}}}
      - {do: cast, with: daylight, point: [2, 2], until: rival, view: {mage: {rival: {seen: true}}}}
      - {do: cast, with: darkness, slot: 3, until: rival, expect: {rival: {concentrating: null}}}
      - {do: cast, with: darkness, slot: 4, expect: {rival: {concentrating: darkness}}}
  - name: "Dispel Magic: a check above the slot's level, and none at it"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: mage, id: rival, at: [20, 2], precast: [{spell: stoneskin, targets: [rival]}]}]
    script:
      - {do: cast, with: dispel-magic, target: rival, dice: {d20: 10}, until: mage, expect: {rival: {has: stoneskin}}}
      - {do: cast, with: dispel-magic, target: rival, slot: 4, expect: {rival: {lacks: stoneskin}}}
  - name: "Fear: it Dashes away, with no new save while in sight"
    script:
      - {do: cast, with: fear, point: [6, 2], dice: {d20: 14}, expect: {dummy: {has: frightened}}}
      - {until: dummy, expect: {dummy: {movement: 0, paid: [action]}}}
      - {until: mage, expect: {dummy: {has: frightened}}}
  - name: "Fear: one with nowhere to go keeps its action"
    map: {size: [4, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [3, 0]}]]
    script:
      - {do: cast, with: fear, point: [3, 0], dice: {d20: 1}}
      - {until: dummy, expect: {dummy: {has: frightened, paid: []}}}
  - name: "Fear: a save out of sight ends it, and a brave creature has Advantage on that too"
    map: {rows: ["....", "###.", "...."]}
    sides:
      - [{creature: mage, at: [3, 0]}]
      - [{creature: dummy, at: [3, 2], traits: {id: bold, modifiers: {advantage: save, if: {against: frightened}}}}]
    script:
      - {do: cast, with: fear, point: [3, 2], dice: {d20: [1, 1]}}
      - {until: mage, dice: {d20: [1, 15]}, expect: {dummy: {at: [0, 2], lacks: frightened}}}
  - name: "Fear: fog puts the caster out of sight"
    map: {size: [8, 1]}
    sides:
      - [{creature: mage, at: [0, 0]},
         {creature: fighter, at: [1, 0],
          actions: {id: smoke, range: 60, target: point, do: {zone: {cube: 5}, obscured: heavily}}}]
      - [{creature: dummy, at: [5, 0]}]
    script:
      - {do: cast, with: fear, point: [5, 0], dice: {d20: [20, 1]}, until: fighter, expect: {dummy: {has: frightened}}}
      - {do: use, with: smoke, point: [3, 0]}
      - {until: mage, dice: {d20: 20}, expect: {dummy: {lacks: frightened}}}
  - name: "Fireball: 9d6 from a level 4 slot, or half"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, count: 2, at: [[10, 2], [12, 2]]}]
    script:
      - do: cast
        with: fireball
        slot: 4
        point: [11, 2]
        dice: {d20: [14, 15], d6: 3x9}
        expect: {dummy-1: {hp: 173}, dummy-2: {hp: 187}}
  - name: "Fly: 60 feet of flight, and a fall when it ends"
    sides: *far
    script:
      - {do: cast, with: fly, targets: [mage, fighter], refused: too_many_targets}
      - {do: cast, with: fly, slot: 4, targets: [mage, fighter], expect: {mage: {movement: 60}, fighter: {has: fly}}}
      - {do: move, to: [2, 2, 4]}
      - {do: use, with: stop-concentrating, dice: {d6: 3x2}, expect: {mage: {hp: 94, has: prone}}}
  - name: "Gaseous Form: slow, hard to hurt and unable to attack, until it chooses"
    script:
      - {do: cast, with: gaseous-form, target: fighter, until: fighter, expect: {fighter: {speed: 0, movement: 10}}}
      - {do: attack, with: sword, target: dummy, refused: cannot_act}
      - {do: move, to: [3, 2], until: dummy}
      - {do: attack, with: club, target: fighter, dice: {d20: 19}, until: fighter, expect: {fighter: {hp: 25}}}
      - {do: use, with: end-gaseous-form, expect: {fighter: {speed: 30}, mage: {concentrating: null}}}
  - name: "Gaseous Form: it cannot open a door"
    map: {rows: [".+.."]}
    sides:
      - [{creature: mage, at: [0, 0]}]
      - [{creature: dummy, at: [3, 0]}]
    script:
      - {do: cast, with: gaseous-form, target: mage, until: mage}
      - {do: use, with: utilize, point: [1, 0], refused: cannot_act}
  - name: "Glyph of Warding: the rune bursts once, around itself"
    sides:
      - - {creature: mage, at: [6, 2], precast: [{spell: glyph-of-warding, slot: 4, option: cold, point: [7, 2]}]}
        - {creature: fighter, at: [10, 2]}
      - [{creature: dummy, at: [5, 1]}]
    script:
      - {until: dummy}
      - {do: move, direction: e, dice: {d20: [15, 14, 14], d8: 3x6}}
      - {expect: {mage: {hp: 91}, fighter: {hp: 12}, dummy: {hp: 182}}}
      - {do: move, direction: w, state: {zones: []}}
  - name: "Haste: one more attack, and a lost turn when it ends"
    script:
      - {do: cast, with: haste, target: fighter, until: fighter, expect: {fighter: {ac: 17, speed: 60}}}
      - {do: attack, with: sword, target: dummy, dice: {d20: 2}}
      - {do: use, with: dodge, refused: no_action}
      - {do: attack, with: sword, target: dummy, dice: {d20: 2}}
      - {do: attack, with: sword, target: dummy, refused: no_action, until: mage}
      - {do: use, with: stop-concentrating, until: fighter, expect: {fighter: {has: incapacitated, speed: 0, ac: 15}}}
      - {until: dummy, expect: {fighter: {lacks: incapacitated, speed: 30}}}
  - name: "Fear: one that has run as far as it can does not walk back"
    map: {size: [8, 1]}
    sides: [[{creature: mage, at: [0, 0]}], [{creature: dummy, at: [4, 0]}]]
    script:
      - {do: cast, with: fear, point: [4, 0], dice: {d20: 1}, until: dummy, expect: {dummy: {at: [7, 0], movement: 0}}}
  - name: "Hypnotic Pattern: the Blinded are spared, and a shake or damage ends it"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - - {creature: dummy, count: 2, at: [[10, 2], [10, 4]]}
        - {creature: fighter, at: [10, 5], conditions: [blinded]}
    script:
      - do: cast
        with: hypnotic-pattern
        point: [10, 3]
        dice: {d20: [14, 14]}
        expect: {dummy-1: {has: [charmed, incapacitated], speed: 0}}
      - {until: fighter}
      - {do: use, with: free, target: dummy-2, until: mage, expect: {dummy-2: {lacks: charmed}}}
      - {do: cast, with: lightning-bolt, point: [10, 2], dice: {d20: 1, d6: 1x8}, expect: {dummy-1: {lacks: charmed}}}
  - name: "Lightning Bolt: 100 feet and no more"
    sides:
      - [{creature: mage, at: [2, 2]}]
      - [{creature: dummy, count: 2, at: [[22, 2], [23, 2]]}]
    script:
      - do: cast
        with: lightning-bolt
        slot: 4
        point: [3, 2]
        dice: {d20: 15, d6: 4x9}
        expect: {dummy-1: {hp: 182}, dummy-2: {hp: 200}}
