include: [../../content/cast.yaml]
creatures:
  - id: medic
    ac: 10
    hp: 30
    actions:
      - {id: mend, range: 60, do: {heal: 8}}
      - {id: ward, range: 60, do: {temp_hp: 1d12}}
      - {id: flare, area: {emanation: 30}, do: {damage: [9 fire, 2 cold]}}
sides:
  - [{creature: dummy, at: [1, 0]}]
  - [{creature: medic, at: [0, 1]}, {creature: fighter, at: [0, 0], player: true, current_hp: 0}]
tests:
  - name: Resistance, Vulnerability and Immunity apply by type, in that order
    sides:
      - [{creature: medic, at: [0, 0]}]
      - - {creature: dummy, id: half, at: [1, 0], resistances: fire}
        - {creature: dummy, id: twice, at: [2, 0], vulnerabilities: fire}
        - {creature: dummy, id: both, at: [3, 0], resistances: fire, vulnerabilities: fire}
        - {creature: dummy, id: none, at: [4, 0], damage_immunities: fire}
    script:
      - {do: use, with: flare, expect: {half: {hp: 194}, twice: {hp: 180}, both: {hp: 190}, none: {hp: 198}}}
  - name: Temporary Hit Points go first and do not add up, and healing stops at the maximum
    sides:
      - [{creature: medic, at: [0, 1]}, {creature: fighter, at: [0, 0], temp_hp: 5}]
      - [{creature: dummy, at: [1, 0]}]
    script:
      - {do: use, with: ward, target: fighter, dice: {d12: 3}, until: medic, expect: {fighter: {temp_hp: 5}}}
      - {do: use, with: ward, target: fighter, dice: {d12: 7}, until: dummy, expect: {fighter: {temp_hp: 7}}}
      - {do: attack, with: club, target: fighter, dice: {d20: 15}, until: medic, expect: {fighter: {temp_hp: 0, hp: 27}}}
      - {do: use, with: mend, target: fighter, expect: {fighter: {temp_hp: 0, hp: 30}}}
  - name: Damage left over kills when it equals the maximum
    sides:
      - [{creature: medic, at: [0, 0]}]
      - - {creature: fighter, id: slain, at: [1, 0], player: true, hp: 8, current_hp: 3}
        - {creature: fighter, id: spared, at: [2, 0], player: true, hp: 8, current_hp: 3, temp_hp: 1}
        - {creature: fighter, id: monster, at: [3, 0], current_hp: 11}
        - {creature: dummy, at: [20, 0]}
    script:
      - {do: use, with: flare,
         expect: {slain: {status: dead}, spared: {status: dying, hp: 0, has: [unconscious, prone]}, monster: {status: dead}}}
  - name: Three successes make a creature Stable, and it rolls no more
    script:
      - {until: dummy, dice: {d20: 10}, expect: {fighter: {successes: 1}}}
      - {until: dummy, dice: {d20: 9}, expect: {fighter: {successes: 1, failures: 1}}}
      - {until: dummy, dice: {d20: 19}}
      - {until: dummy, dice: {d20: 10}, expect: {fighter: {status: stable, successes: 0, failures: 0, has: unconscious}}}
      - {until: dummy, expect: {fighter: {hp: 0}}}
  - name: A 1 is two failures, and the third kills
    script:
      - {until: dummy, dice: {d20: 1}, expect: {fighter: {failures: 2}}}
      - {until: dummy, dice: {d20: 9}, expect: {fighter: {status: dead}}}
  - name: A 20 gives 1 Hit Point and the rest of the turn
    script:
      - {until: dummy, dice: {d20: 9}}
      - {until: fighter, dice: {d20: 20}, expect: {fighter: {hp: 1, failures: 0, has: prone, lacks: unconscious}}}
      - {do: use, with: stand, expect: {fighter: {movement: 15}}}
  - name: A hit on the dying is two failures from 5 feet, and one from afar
    script:
      - {do: attack, with: club, target: fighter, dice: {d20: [2, 15]}, expect: {fighter: {failures: 2}}}
      - {until: dummy, dice: {d20: 10}}
      - {do: move, to: [4, 0]}
      - {do: attack, with: sling, target: fighter, dice: {d20: 15}, expect: {fighter: {status: dead}}}
  - name: Healing wakes the dying, and Temporary Hit Points do not
    script:
      - {until: medic}
      - {do: use, with: ward, target: fighter, dice: {d12: 5}, expect: {fighter: {status: dying, temp_hp: 5}}}
      - {until: medic, dice: {d20: 9}}
      - {do: use, with: mend, target: fighter, expect: {fighter: {status: up, hp: 8, failures: 0, has: prone}}}
  - name: Stabilising is a DC 10 Medicine check, and damage undoes it
    script:
      - {until: medic}
      - {do: use, with: stabilize, target: fighter, dice: {d20: 9}, expect: {fighter: {status: dying}}}
      - {until: medic, dice: {d20: 9}}
      - {do: use, with: stabilize, target: fighter, dice: {d20: 10}, expect: {fighter: {status: stable, failures: 0}}}
      - {until: medic}
      - {do: use, with: flare, expect: {fighter: {status: dying, failures: 1}}}
  - name: A melee attack can knock out, and first aid wakes
    sides: &pair
      - [{creature: dummy, at: [1, 0]}]
      - [{creature: fighter, at: [0, 0], current_hp: 4}, {creature: medic, at: [0, 1]}]
    script:
      - {do: attack, with: club, target: fighter, knock_out: true, dice: {d20: 15}, until: medic,
         expect: {fighter: {hp: 1, has: unconscious}}}
      - {do: use, with: first-aid, target: fighter, dice: {d20: 10}, expect: {fighter: {hp: 1, lacks: unconscious, has: prone}}}
  - name: A ranged attack cannot knock out
    sides: *pair
    script:
      - {do: attack, with: sling, target: fighter, knock_out: true, dice: {d20: [15, 15]}, expect: {fighter: {status: dead}}}
  - name: Knocking out the last foe wins
    sides: [[{creature: dummy, at: [1, 0]}], [{creature: fighter, at: [0, 0], current_hp: 4}]]
    script:
      - {do: attack, with: club, target: fighter, knock_out: true, dice: {d20: 15}, state: {over: true, winner: side-1}}
