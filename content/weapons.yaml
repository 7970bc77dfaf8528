# Versatile weapons are held in both hands unless there is a Shield.
weapons:
  - name: Club
    properties: [simple, light]
    mastery: slow
    attack: melee
    ability: str
    to_hit: &trained {of: [attack_mod, proficiency]}
    damage: {amount: 1d4, of: attack_mod, type: bludgeoning}
  - name: Dagger
    properties: [simple, finesse, light, thrown, metal]
    mastery: nick
    attack: melee_or_ranged
    ability: [str, dex]
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: piercing}
  - name: Greatclub
    properties: [simple, two_handed]
    mastery: push
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: bludgeoning}
  - name: Handaxe
    properties: [simple, light, thrown, metal]
    mastery: vex
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: slashing}
  - name: Javelin
    properties: [simple, thrown, metal]
    mastery: slow
    attack: melee_or_ranged
    ability: str
    range: [30, 120]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Light Hammer
    properties: [simple, light, thrown, metal]
    mastery: nick
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: bludgeoning}
  - name: Mace
    properties: [simple, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: bludgeoning}
  - name: Quarterstaff
    properties: [simple, versatile]
    mastery: topple
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: bludgeoning}
    modifiers: {weapon_dice: {amount: 1d8, of: attack_mod}, if: [melee, {using: quarterstaff}, {self: {not: {wears: shield}}}]}
  - name: Sickle
    properties: [simple, light, metal]
    mastery: nick
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: slashing}
  - name: Spear
    properties: [simple, thrown, versatile, metal]
    mastery: sap
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
    modifiers: {weapon_dice: {amount: 1d8, of: attack_mod}, if: [melee, {using: spear}, {self: {not: {wears: shield}}}]}
  - name: Dart
    properties: [simple, finesse, thrown, metal]
    mastery: vex
    attack: ranged
    ability: [str, dex]
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: piercing}
  - name: Light Crossbow
    properties: [simple, ammunition, loading, two_handed]
    mastery: slow
    attack: ranged
    ability: dex
    range: [80, 320]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Shortbow
    properties: [simple, ammunition, two_handed]
    mastery: vex
    attack: ranged
    ability: dex
    range: [80, 320]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Sling
    properties: [simple, ammunition]
    mastery: slow
    attack: ranged
    ability: dex
    range: [30, 120]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: bludgeoning}
  - name: Battleaxe
    properties: [martial, versatile, metal]
    mastery: topple
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: slashing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: battleaxe}, {self: {not: {wears: shield}}}]}
  - name: Flail
    properties: [martial, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: bludgeoning}
  - name: Glaive
    properties: [martial, heavy, reach, two_handed, metal]
    mastery: graze
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: slashing}
  - name: Greataxe
    properties: [martial, heavy, two_handed, metal]
    mastery: cleave
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d12, of: attack_mod, type: slashing}
  - name: Greatsword
    properties: [martial, heavy, two_handed, metal]
    mastery: graze
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 2d6, of: attack_mod, type: slashing}
  - name: Halberd
    properties: [martial, heavy, reach, two_handed, metal]
    mastery: cleave
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: slashing}
  - name: Lance
    properties: [martial, heavy, reach, two_handed, metal]
    mastery: topple
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Longsword
    properties: [martial, versatile, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: slashing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: longsword}, {self: {not: {wears: shield}}}]}
  - name: Maul
    properties: [martial, heavy, two_handed, metal]
    mastery: topple
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 2d6, of: attack_mod, type: bludgeoning}
  - name: Morningstar
    properties: [martial, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Pike
    properties: [martial, heavy, reach, two_handed, metal]
    mastery: push
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Rapier
    properties: [martial, finesse, metal]
    mastery: vex
    attack: melee
    ability: [str, dex]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Scimitar
    properties: [martial, finesse, light, metal]
    mastery: nick
    attack: melee
    ability: [str, dex]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: slashing}
  - name: Shortsword
    properties: [martial, finesse, light, metal]
    mastery: vex
    attack: melee
    ability: [str, dex]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Trident
    properties: [martial, thrown, versatile, metal]
    mastery: topple
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: trident}, {self: {not: {wears: shield}}}]}
  - name: Warhammer
    properties: [martial, versatile, metal]
    mastery: push
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: bludgeoning}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: warhammer}, {self: {not: {wears: shield}}}]}
  - name: War Pick
    properties: [martial, versatile, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: war-pick}, {self: {not: {wears: shield}}}]}
  - name: Whip
    properties: [martial, finesse, reach]
    mastery: slow
    attack: melee
    ability: [str, dex]
    reach: 10
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: slashing}
  - name: Blowgun
    properties: [martial, ammunition, loading]
    mastery: vex
    attack: ranged
    ability: dex
    range: [25, 100]
    to_hit: *trained
    damage: {amount: 1, of: attack_mod, type: piercing}
  - name: Hand Crossbow
    properties: [martial, ammunition, light, loading]
    mastery: vex
    attack: ranged
    ability: dex
    range: [30, 120]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Heavy Crossbow
    properties: [martial, ammunition, heavy, loading, two_handed]
    mastery: push
    attack: ranged
    ability: dex
    range: [100, 400]
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Longbow
    properties: [martial, ammunition, heavy, two_handed]
    mastery: slow
    attack: ranged
    ability: dex
    range: [150, 600]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Musket
    properties: [martial, ammunition, loading, two_handed, metal]
    mastery: slow
    attack: ranged
    ability: dex
    range: [40, 120]
    to_hit: *trained
    damage: {amount: 1d12, of: attack_mod, type: piercing}
  - name: Pistol
    properties: [martial, ammunition, loading, metal]
    mastery: vex
    attack: ranged
    ability: dex
    range: [30, 90]
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
