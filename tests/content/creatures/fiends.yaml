include: [../cast.yaml]
tests:
  - name: A Balor's whip drags a foe into its aura, and its blade takes Reactions away
    sides:
      - [{id: a, creature: balor, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [8, 1]}]
    script:
      - {do: attack, with: flame-whip, target: b, dice: {d20: 10, d6: 1x8},
         expect: {b: {hp: 184, at: [3, 1], has: prone}}}
      - {do: attack, with: lightning-blade, target: b, dice: {d20: [10, 10], d8: 1x3, d10: 1x4}, expect: {b: {hp: 169}}}
      - {do: move, to: [0, 5], not_offered: [club]}
      - {do: move, to: [0, 0]}
      - {until: b, dice: {d8: 2x3}, expect: {b: {hp: 163}}}

  - name: A Balor explodes as it dies
    sides:
      - [{id: b, creature: dummy, at: [9, 0]}, {id: c, creature: dummy, at: [3, 0]}]
      - [{id: a, creature: balor, at: [0, 0], current_hp: 5}, {id: d, creature: dummy, at: [25, 25]}]
    script:
      - {do: attack, with: sling, target: a, dice: {d20: [20, 1], d6: 2x18}, expect: {b: {hp: 200}, c: {hp: 164}}}

  - name: A Balor teleports a demon, and no one else
    sides:
      - - {id: a, creature: balor, at: [0, 0]}
        - {id: c, creature: dretch, at: [3, 0]}
        - {id: d, creature: imp, at: [3, 1]}
      - [{id: b, creature: dummy, at: [20, 20]}]
    script:
      - {do: use, with: teleport, target: d, option: demon, point: [12, 0], refused: bad_target}
      - {do: use, with: teleport, target: c, option: demon, point: [12, 0], expect: {c: {at: [12, 0]}, a: {at: [0, 0]}}}

  - name: A Barbed Devil pricks the one that it holds
    sides:
      - [{id: a, creature: barbed-devil, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: claws, target: b, dice: {d20: 10, d6: 1x2}, expect: {b: {hp: 195, has: grappled}}}
      - {do: attack, with: hurl-flame, target: b, refused: no_action}
      - {until: a, dice: {d10: 7}, expect: {b: {hp: 188}}}

  - name: A devil sees through magical Darkness
    sides:
      - [{id: a, creature: lemure, at: [0, 0], gains: [{id: gloom, aura: {zone: {emanation: 10}, darkness: true}}]}]
      - [{id: b, creature: dummy, at: [1, 0]}]
    script:
      - {do: attack, with: vile-slime, target: b, dice: {d20: [2, 10], d4: 3}, expect: {b: {hp: 197}}}

  - name: An infernal wound bleeds until a spell heals it
    sides:
      - [{id: a, creature: bearded-devil, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], spells: [{id: mend, level: 0, do: {heal: 1}}]}]
    script:
      - {do: attack, with: infernal-glaive, target: b, dice: {d20: [10, 11], d10: 1}, expect: {b: {hp: 196}}}
      - {until: b, dice: {d10: 6}, expect: {b: {hp: 190}}}
      - {do: cast, with: mend, expect: {b: {hp: 191, lacks: infernal-glaive}}}

  - name: A Bearded Devil's poison stops healing
    sides:
      - [{id: a, creature: bearded-devil, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], spells: [{id: mend, level: 0, do: {heal: 1}}]}]
    script:
      - {do: attack, with: beard, target: b, dice: {d20: 10, d8: 1}, expect: {b: {hp: 196, has: poisoned}}}
      - {until: b}
      - {do: cast, with: mend, expect: {b: {hp: 196}}}

  - name: A Horned Devil's wound is stanched at DC 17
    sides:
      - [{id: a, creature: horned-devil, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}, {id: c, creature: dummy, at: [3, 0]}]
    script:
      - {do: use, with: infernal-tail, target: b, dice: {d20: 16, d8: 1}, expect: {b: {hp: 193}}}
      - {until: b, dice: {d6: 2x3}, expect: {b: {hp: 187}}}
      - {do: use, with: escape, dice: {d20: 16}, expect: {b: {has: infernal-tail}}}
      - {until: c}
      - {do: use, with: free, target: b, dice: {d20: 17}, expect: {b: {lacks: infernal-tail}}}

  - name: A Chain Devil reels a foe in and unnerves it
    sides:
      - [{id: a, creature: chain-devil, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [8, 0]}]
    script:
      - {do: use, with: conjure-infernal-chain, target: b, dice: {d20: 14, d4: 1x2},
         expect: {b: {hp: 194, at: [2, 0], has: restrained}}}
      - {until: b, take: [unnerving-gaze], dice: {d20: 14}, expect: {b: {has: frightened}}}
      - {until: a, expect: {b: {lacks: frightened, has: restrained}}}

  - name: A Dretch's cloud leaves an action or a Bonus Action
    sides:
      - [{id: a, creature: dretch, at: [0, 0]}]
      - [{id: b, creature: goblin-warrior, at: [2, 0]}]
    script:
      - {do: use, with: fetid-cloud, dice: {d20: 10}, expect: {b: {has: poisoned}}}
      - {until: b}
      - {do: use, with: dodge}
      - {do: use, with: disengage, cost: bonus, refused: cannot_act}

  - name: An Erinyes's rope keeps its damage between throws, and is lost when cut
    sides:
      - [{id: a, creature: erinyes, at: [0, 0]}]
      - - {id: b, creature: dummy, at: [5, 0]}
        - {id: c, creature: dummy, at: [6, 0], actions: [{id: axe, attack: melee, to_hit: always, damage: 50 slashing}]}
    script:
      - {do: use, with: entangling-rope, target: b, dice: {d20: 15, d6: 1x4}, expect: {b: {hp: 196, has: restrained}}}
      - {until: c}
      - {do: attack, with: axe, target: erinyes-rope-1, expect: {erinyes-rope-1: {hp: 40}}}
      - {until: a}
      - {do: use, with: entangling-rope, target: c, dice: {d20: 15, d6: 1x4},
         expect: {b: {lacks: restrained}, erinyes-rope-2: {hp: 40}}}
      - {until: c}
      - {do: attack, with: axe, target: erinyes-rope-2, expect: {c: {lacks: restrained}}}
      - {until: a}
      - {do: use, with: entangling-rope, target: b, refused: requirement_unmet}

  - name: An Erinyes has its rope again after a rest
    sides:
      - [{id: a, creature: erinyes, at: [0, 0]}]
      - [{id: b, creature: dummy, current_hp: 5, at: [1, 0],
          actions: [{id: axe, attack: melee, to_hit: always, damage: 90 slashing}]}]
    script:
      - {do: use, with: entangling-rope, target: b, dice: {d20: 15, d6: 1x4}, until: b}
      - {do: attack, with: axe, target: erinyes-rope-1, until: a, expect: {a: {has: magic-rope}}}
      - {do: attack, with: withering-sword, target: b, dice: {d20: 15, d8: 1x2, d10: 1x2}}
      - {actor: a, do: use, with: short-rest, expect: {a: {lacks: magic-rope}}}
  - name: An Erinyes lets go as a Bonus Action, and parries
    sides:
      - [{id: a, creature: erinyes, at: [0, 0]}]
      - [{id: b, creature: fighter, at: [1, 0]}]
    script:
      - {do: use, with: entangling-rope, target: b, dice: {d20: 15, d6: 1x4}}
      - {do: use, with: release-rope, expect: {b: {lacks: restrained}}}
      - {until: b}
      - {do: attack, with: sword, target: a, take: [parry], dice: {d20: 16}, expect: {a: {hp: 178}}}

  - name: A Glabrezu pummels what it holds, or else casts
    sides:
      - [{id: a, creature: glabrezu, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: pincer, target: b, dice: {d20: 10, d10: 1x2}, expect: {b: {hp: 193, has: grappled}}}
      - {do: use, with: pummel, target: b, dice: {d20: 17, d6: 1x3}, expect: {b: {hp: 189}}}
      - {do: cast, with: detect-magic, refused: no_action}
      - {until: a}
      - {do: cast, with: detect-magic}
      - {do: attack, with: pincer, target: b, dice: {d20: 10, d10: 1x2}, expect: {b: {hp: 182}}}

  - name: A Gnoll rampages only on a foe that was Bloodied before
    sides:
      - [{id: a, creature: gnoll-warrior, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], current_hp: 101}]
    script:
      - {do: attack, with: rend, target: b, dice: {d20: 10, d6: 1}, not_offered: [rampage], expect: {b: {hp: 98}}}
      - {until: a}
      - {do: attack, with: rend, target: b, take: [rampage, rend], dice: {d20: [10, 10], d6: 1x2},
         expect: {b: {hp: 92}}}

  - name: A Hezrou's stench poisons, and it leaps
    sides:
      - [{id: a, creature: hezrou, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: leap, point: [6, 0], expect: {a: {at: [6, 0], movement: 20}}}
      - {until: b, dice: {d20: 15}, expect: {b: {has: poisoned}}}

  - name: An Ice Devil's spear leaves a move or an action
    sides:
      - [{id: a, creature: ice-devil, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: attack, with: ice-spear, target: b, dice: {d20: 10, d8: 1x2, d6: 1x3}, expect: {b: {hp: 190, speed: 20}}}
      - {until: b}
      - {do: move, to: [6, 0]}
      - {do: use, with: dodge, refused: cannot_act}

  - name: An Imp takes the speeds of its shapes
    sides:
      - [{id: a, creature: imp, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: shape-shift, option: raven, expect: {a: {movement: 60}}}
      - {until: a}
      - {do: use, with: shape-shift, option: rat, expect: {a: {movement: 20}}}
      - {until: a}
      - {do: use, with: shape-shift, option: true-form, expect: {a: {movement: 40}}}

  - name: A Quasit as a bat walks slowly
    sides:
      - [{id: a, creature: quasit, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [4, 0]}]
    script:
      - {do: use, with: scare, target: b, dice: {d20: 9}, expect: {b: {has: frightened}}}
      - {until: a, dice: {d20: 10}, expect: {b: {lacks: frightened}}}
      - {do: use, with: shape-shift, option: bat, expect: {a: {speed: 10, movement: 40}}}

  - name: An Incubus curses, and puts a weakened foe to sleep
    sides:
      - [{id: a, creature: incubus, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0], current_hp: 28}]
    script:
      - {do: attack, with: restless-touch, target: b, dice: {d20: 10, d6: 1x3},
         expect: {b: {hp: 20, has: restless-touch}}}
      - {do: use, with: nightmare, target: b, dice: {d20: 14}, expect: {b: {hp: 20, has: unconscious}}}
      - {do: attack, with: restless-touch, target: b, dice: {d20: [10, 10], d6: 1x6},
         expect: {b: {hp: 9, lacks: unconscious}}}

  - name: A Lamia's touch is a curse
    sides:
      - [{id: a, creature: lamia, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0], actions: [{id: cleanse, do: {end_effect: curse}}]}]
    script:
      - {do: use, with: corrupting-touch, target: b, dice: {d20: 12, d8: 1x3},
         expect: {b: {hp: 197, has: [charmed, poisoned]}}}
      - {until: b}
      - {do: use, with: cleanse, expect: {b: {lacks: [charmed, poisoned]}}}

  - name: A Marilith parries on every turn
    sides:
      - [{id: b, creature: fighter, at: [2, 0]}, {id: c, creature: fighter, at: [2, 1]}]
      - [{id: a, creature: marilith, at: [0, 0]}]
    script:
      - {do: attack, with: sword, target: a, take: [parry], dice: {d20: 15}}
      - {until: c}
      - {do: attack, with: sword, target: a, take: [parry], dice: {d20: 15}, expect: {a: {hp: 220}}}

  - name: A Nalfeshnee's nimbus frightens until the next damage
    sides:
      - [{id: a, creature: nalfeshnee, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: use, with: horror-nimbus, dice: {d20: 14, d6: 1x8}, expect: {b: {hp: 192, has: frightened}}}
      - {do: attack, with: rend, target: b, dice: {d20: 10, d10: 1x4}, expect: {b: {hp: 183, lacks: frightened}}}

  - name: A Nalfeshnee follows a creature that has moved
    sides:
      - [{id: b, creature: dummy, at: [10, 0]}]
      - [{id: a, creature: nalfeshnee, at: [0, 0]}]
    script:
      - {do: move, to: [14, 0], take: [{do: use, with: pursuit, point: [11, 0]}], expect: {a: {at: [11, 0]}}}

  - name: A Night Hag's Magic Missile has six darts
    sides:
      - [{id: a, creature: night-hag, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: shape-shift, option: small, expect: {a: {size: small}}}
      - {do: cast, with: magic-missile, target: b, dice: {d4: 1x6}, expect: {b: {hp: 188}}}

  - name: A Nightmare shields only its rider from fire
    sides:
      - [{id: b, creature: dummy, at: [9, 0], actions: [{id: flare, range: 90, do: {damage: 10 fire}}]}]
      - [{id: a, creature: nightmare, at: [0, 0]}, {id: c, creature: dummy, riding: a}]
    script:
      - {do: use, with: flare, target: c, expect: {c: {hp: 195}}}

  - name: A Nightmare takes its rider and a friend to the Ethereal Plane and back
    sides:
      - - {id: a, creature: nightmare, at: [0, 0]}
        - {id: d, creature: dummy, at: [2, 0]}
        - {id: c, creature: dummy, riding: a}
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: use, with: ethereal-stride, target: d,
         expect: {c: {mount: a, has: ethereal-stride}, d: {has: ethereal-stride}}}
      - {until: b}
      - {do: attack, with: sling, target: a, refused: total_cover}
      - {until: a}
      - {do: use, with: ethereal-stride, target: d,
         expect: {a: {lacks: ethereal-stride}, c: {mount: a, lacks: ethereal-stride}}}

  - name: An Oni regenerates, frightens and shrinks
    sides:
      - [{id: b, creature: dummy, at: [9, 0]}]
      - [{id: a, creature: oni, at: [0, 0], current_hp: 50}]
    script:
      - {until: a, expect: {a: {hp: 60}}}
      - {do: attack, with: nightmare-ray, target: b, dice: {d20: 10, d6: 1x2}, expect: {b: {hp: 196, has: frightened}}}
      - {until: a}
      - {do: use, with: shape-shift, option: small, expect: {a: {size: small}}}

  - name: A Pit Fiend casts two level 5 Fireballs
    sides:
      - [{id: a, creature: pit-fiend, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [15, 0]}]
    script:
      - {do: cast, with: fireball, point: [15, 0], refused: not_now}
      - {do: use, with: hellfire-spellcasting, take: [{do: cast, with: fireball, point: [15, 0]}, {do: cast,
         with: fireball, point: [15, 0]}], dice: {d20: [20, 20], d6: 1x20}, expect: {b: {hp: 180}}}

  - name: A Pit Fiend's venom and aura
    sides:
      - [{id: a, creature: pit-fiend, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [2, 0]}]
    script:
      - {do: attack, with: bite, target: b, dice: {d20: [10, 20], d6: 1x3}, expect: {b: {hp: 189, has: poisoned}}}
      - {until: b, dice: {d20: 20, d6: 1x6}, expect: {b: {hp: 183, has: frightened}}}

  - name: A blessed archer pierces a Rakshasa twice as deep
    sides:
      - [{id: b, creature: fighter, at: [5, 0], slots: [1], spells: [bless]}]
      - [{id: a, creature: rakshasa, at: [0, 0]}]
    script:
      - {do: attack, with: bow, target: a, dice: {d20: 15, d8: 2}, expect: {a: {hp: 216}}}
      - {until: b}
      - {do: cast, with: bless, target: b}
      - {until: b}
      - {do: attack, with: bow, target: a, dice: {d20: 15, d4: 1, d8: 2}, expect: {a: {hp: 206}}}

  - name: Spells miss a Rakshasa, and it makes its saves against them
    sides:
      - - {id: b, creature: dummy, at: [9, 0], slots: [0, 0, 1], spells: [fireball, {id: zap, level: 0, range: 60,
           do: {spell_attack: ranged, damage: 9 fire}}]}
      - [{id: a, creature: rakshasa, at: [0, 0]}]
    script:
      - {do: cast, with: zap, target: a, expect: {a: {hp: 221}}}
      - {until: b}
      - {do: cast, with: fireball, point: [0, 0], dice: {d6: 1x8}, expect: {a: {hp: 217}}}

  - name: A Rakshasa's command spares its allies
    sides:
      - [{id: a, creature: rakshasa, at: [0, 0]}, {id: c, creature: dummy, at: [0, 1]}]
      - [{id: b, creature: dummy, at: [5, 0]}]
    script:
      - {do: use, with: baleful-command, dice: {d20: 17, d6: 1x8},
         expect: {b: {hp: 192, has: [frightened, incapacitated]}, c: {hp: 200}}}

  - name: A Sahuagin surges at a wounded foe
    map: {underwater: true}
    sides:
      - [{id: a, creature: sahuagin-warrior, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [9, 0], current_hp: 199}]
    script:
      - {do: use, with: aquatic-charge, take: [{do: move, to: [8, 0]}], expect: {a: {at: [8, 0]}}}
      - {do: attack, with: claw, target: b, dice: {d20: [2, 10], d6: 1}, expect: {b: {hp: 197}}}

  - name: A Spirit Naga holds two at once
    sides:
      - [{id: a, creature: spirit-naga, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [5, 0]}, {id: c, creature: dummy, at: [5, 1]}]
    script:
      - {do: cast, with: hold-person, targets: [b, c], dice: {d20: [13, 14]},
         expect: {b: {has: paralyzed}, c: {lacks: paralyzed}}}

  - name: A Succubus drains only one that it has Charmed, and cannot fly in disguise
    sides:
      - [{id: a, creature: succubus, at: [0, 0]}]
      - - {id: b, creature: dummy, at: [1, 0], conditions: [{condition: charmed, source: a}]}
        - {id: c, creature: dummy, at: [0, 1]}
    script:
      - {do: use, with: draining-kiss, target: c, refused: bad_target}
      - {do: use, with: draining-kiss, target: b, dice: {d20: 15, d8: 3x3}, expect: {b: {hp: 196, max_hp: 196}}}
      - {do: use, with: shape-shift, option: medium, expect: {a: {movement: 30}}}

  - name: A Vrock's spores burn until they are washed off
    sides:
      - [{id: a, creature: vrock, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [3, 0], actions: [{id: holy-water, do: {end_effect: spores}}]}]
    script:
      - {do: use, with: spores, dice: {d20: 14}}
      - {until: b, dice: {d10: 4}, expect: {b: {hp: 196, has: poisoned}}}
      - {do: use, with: holy-water, expect: {b: {lacks: poisoned}}}

  - name: A Vrock's screech spares demons
    sides:
      - [{id: a, creature: vrock, at: [0, 0]}, {id: c, creature: dretch, at: [0, 2]}]
      - [{id: b, creature: dummy, at: [3, 0]}]
    script:
      - {do: use, with: stunning-screech, dice: {d20: 14, d6: 1x3}, expect: {b: {hp: 197, has: stunned}, c: {hp: 18}}}

  - name: A Quasit turns only itself Invisible
    sides:
      - [{id: a, creature: quasit, at: [0, 0]}, {id: c, creature: dummy, at: [0, 1]}]
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: invisibility, target: c, refused: takes_no_target}
      - {do: cast, with: invisibility, expect: {a: {has: invisible}, c: {lacks: invisible}}}

  - name: A Succubus dominates as part of its Multiattack
    sides:
      - [{id: a, creature: succubus, at: [0, 0]}]
      - [{id: b, creature: dummy, at: [1, 0]}, {id: c, creature: dummy, at: [9, 9]}]
    script:
      - {do: attack, with: fiendish-touch, target: b, dice: {d20: 10, d10: 1x2}, expect: {b: {hp: 193}}}
      - {do: cast, with: dominate-person, target: b, dice: {d20: [14, 14]}, expect: {b: {has: charmed}}}
      - {do: use, with: draining-kiss, target: b, refused: no_action}

  - name: A Night Hag shifts planes alone
    sides:
      - [{id: a, creature: night-hag, at: [0, 0]}, {id: c, creature: dummy, at: [0, 1]}]
      - [{id: b, creature: dummy, at: [9, 0]}]
    script:
      - {do: cast, with: plane-shift, expect: {a: {status: fled}, c: {status: up}}}

  - name: A slain Vrock leaves no body to revive
    sides:
      - [{id: b, creature: dummy, at: [2, 0]}, {id: d, creature: fighter, at: [20, 20]}]
      - - {id: a, creature: vrock, at: [0, 0], current_hp: 5}
        - {id: c, creature: priest, at: [0, 2], spells: [{spell: revivify, uses: 1}]}
    script:
      - {do: attack, with: club, target: a, dice: {d20: 19}, expect: {a: {status: dead}}}
      - {until: c}
      - {do: cast, with: revivify, target: a, refused: bad_target}
