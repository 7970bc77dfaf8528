include: [../cast.yaml]
map: {size: [40, 40]}
tests:
  - name: A mage's Fireball is of level 4 and DC 14, twice a day
    sides:
      - [{creature: mage, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [15, 5]}]
    script:
      - {do: cast, with: fireball, point: [15, 5], dice: {d20: 13, d6: 1x9}, expect: {dummy: {hp: 191}}}
      - {until: it}
      - {do: cast, with: fireball, point: [15, 5], dice: {d20: 14, d6: 1x9}, expect: {dummy: {hp: 187}}}
      - {do: cast, with: misty-step, point: [6, 5], expect: {it: {at: [6, 5]}}}
      - {until: it}
      - {do: cast, with: fireball, point: [15, 5], refused: no_uses}

  - name: Shield and Counterspell share three uses
    sides:
      - [{creature: dummy, at: [1, 5], spells: [{spell: magic-missile, at_will: true}]}]
      - [{creature: mage, id: it, at: [0, 5]}]
    script:
      - {do: attack, with: club, target: it, take: [shield], dice: {d20: 19}, expect: {it: {hp: 81, ac: 20}}}
      - {until: dummy}
      - {do: attack, with: club, target: it, take: [shield], dice: {d20: 19}, expect: {it: {hp: 81, ac: 20}}}
      - {until: dummy}
      - {do: cast, with: magic-missile, target: it, take: [counterspell], dice: {d20: 13}, expect: {it: {hp: 81}}}
      - {until: dummy}
      - {do: attack, with: club, target: it, not_offered: [shield], dice: {d20: 19}, expect: {it: {hp: 71}}}

  - name: Dispelling a mage's Mage Armor costs it 3 AC until it is cast again
    sides:
      - [{creature: priest, at: [5, 5]}]
      - [{creature: mage, id: it, at: [0, 5]}]
    script:
      - {expect: {it: {ac: 15}}}
      - {do: cast, with: dispel-magic, target: it, expect: {it: {ac: 12}}}
      - {until: it}
      - {do: cast, with: mage-armor, target: it, expect: {it: {ac: 15}}}

  - name: An archmage starts under Mind Blank, with that casting spent
    sides:
      - [{creature: archmage, id: it, at: [0, 5]}]
      - [{creature: pirate, at: [3, 5]}]
    script:
      - {do: cast, with: mind-blank, target: it, refused: no_uses}
      - {until: pirate}
      - {do: use, with: enthralling-panache, target: it, dice: {d20: 1},
         expect: {it: {ac: 17, has: mind-blank, lacks: charmed}}}

  - name: A fanatic holds a person at DC 12, once a day
    sides:
      - [{creature: cultist-fanatic, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [5, 5]}]
    script:
      - {do: cast, with: hold-person, target: dummy, dice: {d20: 11}, expect: {dummy: {has: paralyzed}}}
      - {until: it, dice: {d20: 12}}
      - {do: cast, with: hold-person, target: dummy, refused: no_uses}
      - {do: cast, with: spiritual-weapon, target: dummy, dice: {d20: 6, d8: 1}, expect: {dummy: {hp: 197}}}

  - name: An acolyte blesses as a Bonus Action, once
    sides:
      - [{creature: priest-acolyte, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [5, 5]}]
    script:
      - {do: cast, with: bless, target: it}
      - {do: attack, with: radiant-flame, target: dummy, dice: {d20: 4, d4: 2, d6: 1x2}, expect: {dummy: {hp: 198}}}
      - {until: it}
      - {do: cast, with: bless, target: it, refused: no_uses}

  - name: An assassin poisons, slips away and evades
    sides:
      - [{creature: assassin, id: it, at: [0, 5]}]
      - [{creature: mage, at: [1, 5]}]
    script:
      - {do: attack, with: shortsword, target: mage, dice: {d20: 8, d6: 1x6}, expect: {mage: {hp: 71, has: poisoned}}}
      - {do: use, with: disengage, cost: bonus}
      - {do: move, to: [0, 11]}
      - {until: mage}
      - {do: cast, with: fireball, point: [0, 12], dice: {d20: 6, d6: 6x9}, expect: {it: {hp: 70}}}

  - name: A Bloodied berserker has Advantage
    sides:
      - [{creature: berserker, id: it, at: [0, 5], current_hp: 33}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: attack, with: greataxe, target: dummy, dice: {d20: [1, 5], d12: 1}, expect: {dummy: {hp: 196}}}

  - name: A gladiator bashes once in three, and parries by 3
    sides:
      - [{creature: gladiator, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: use, with: shield-bash, target: dummy, dice: {d20: 14, d4: 1x2}, expect: {dummy: {hp: 194, has: prone}}}
      - {do: use, with: shield-bash, target: dummy, refused: no_action}
      - {until: dummy}
      - {do: use, with: stand}
      - {do: attack, with: club, target: it, take: [parry], dice: {d20: 18}, expect: {it: {hp: 112}}}

  - name: A knight's plate is noisy
    sides:
      - [{creature: knight, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [5, 5]}]
    script:
      - {do: use, with: check, skill: stealth, dice: {d20: [5, 15]}, expect: {it: {ac: 18, speed: 30}}}

  - name: A pirate charms in place of one Dagger
    sides:
      - [{creature: pirate, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: use, with: enthralling-panache, target: dummy, dice: {d20: 11}, expect: {dummy: {has: charmed}}}
      - {do: attack, with: dagger, target: dummy, dice: {d20: 5, d4: 1}, expect: {dummy: {hp: 196}}}
      - {until: it, expect: {dummy: {lacks: charmed}}}

  - name: Each Rapier hit gives Advantage on the next attack, and a Riposte strikes back
    sides:
      - [{creature: pirate-captain, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: attack, with: rapier, target: dummy, dice: {d20: 3, d8: 1x2}}
      - {do: attack, with: rapier, target: dummy, dice: {d20: [1, 3], d8: 1x2}}
      - {do: attack, with: rapier, target: dummy, dice: {d20: [1, 3], d8: 1x2}, expect: {dummy: {hp: 182}}}
      - {until: dummy}
      - {do: attack, with: club, target: it, take: [riposte, rapier], dice: {d20: [19, 3], d8: 1x2},
         expect: {it: {hp: 84}, dummy: {hp: 176}}}

  - name: A tough boss chooses how far it pushes
    sides:
      - [{creature: tough-boss, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5]}]
    script:
      - {do: attack, with: warhammer, option: no-push, target: dummy, dice: {d20: 5, d8: 1x2},
         expect: {dummy: {at: [1, 5]}}}
      - {do: attack, with: warhammer, target: dummy, dice: {d20: 5, d8: 1x2}, expect: {dummy: {hp: 190, at: [3, 5]}}}

  - name: An Umbral Dagger leaves the one it drops Stable and Paralyzed
    sides:
      - [{creature: vampire-familiar, id: it, at: [0, 5]}]
      - [{creature: dummy, at: [1, 5], player: true, current_hp: 14}, {creature: fighter, at: [30, 30]}]
    script:
      - {do: attack, with: umbral-dagger, target: dummy, dice: {d20: 5, d4: 1x4},
         expect: {dummy: {hp: 7, lacks: poisoned}}}
      - {do: attack, with: umbral-dagger, target: dummy, dice: {d20: 5, d4: 1x4},
         expect: {dummy: {status: stable, has: [poisoned, paralyzed]}}}
