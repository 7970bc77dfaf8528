weapons:
  - name: Club
    properties: [simple, melee, light]
    mastery: slow
    attack: melee
    ability: str
    to_hit: &trained {of: [attack_mod, proficiency]}
    damage: {amount: 1d4, of: attack_mod, type: bludgeoning}
  - name: Dagger
    properties: [simple, melee, finesse, light, thrown, metal]
    bundle: 4
    mastery: nick
    attack: melee_or_ranged
    ability: [str, dex]
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: piercing}
  - name: Greatclub
    properties: [simple, melee, two_handed]
    mastery: push
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: bludgeoning}
  - name: Handaxe
    properties: [simple, melee, light, thrown, metal]
    bundle: 4
    mastery: vex
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: slashing}
  - name: Javelin
    properties: [simple, melee, thrown, metal]
    bundle: 8
    mastery: slow
    attack: melee_or_ranged
    ability: str
    range: [30, 120]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Light Hammer
    properties: [simple, melee, light, thrown, metal]
    bundle: 4
    mastery: nick
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: bludgeoning}
  - name: Mace
    properties: [simple, melee, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: bludgeoning}
  - name: Quarterstaff
    properties: [simple, melee, versatile, focus]
    mastery: topple
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: bludgeoning}
    modifiers: {weapon_dice: {amount: 1d8, of: attack_mod}, if: [melee, {using: quarterstaff}, in_both_hands]}
  - name: Sickle
    properties: [simple, melee, light, metal]
    mastery: nick
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: slashing}
  - name: Spear
    properties: [simple, melee, thrown, versatile, metal]
    bundle: 3
    mastery: sap
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
    modifiers: {weapon_dice: {amount: 1d8, of: attack_mod}, if: [melee, {using: spear}, in_both_hands]}
  - name: Dart
    properties: [simple, ranged, finesse, thrown, metal]
    bundle: 10
    mastery: vex
    attack: ranged
    ability: [str, dex]
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: piercing}
  - name: Light Crossbow
    properties: [simple, ranged, ammunition, loading, two_handed]
    mastery: slow
    attack: ranged
    ability: dex
    range: [80, 320]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Shortbow
    properties: [simple, ranged, ammunition, two_handed]
    mastery: vex
    attack: ranged
    ability: dex
    range: [80, 320]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Sling
    properties: [simple, ranged, ammunition]
    mastery: slow
    attack: ranged
    ability: dex
    range: [30, 120]
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: bludgeoning}
  - name: Battleaxe
    properties: [martial, melee, versatile, metal]
    mastery: topple
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: slashing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: battleaxe}, in_both_hands]}
  - name: Flail
    properties: [martial, melee, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: bludgeoning}
  - name: Glaive
    properties: [martial, melee, heavy, reach, two_handed, metal]
    mastery: graze
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: slashing}
  - name: Greataxe
    properties: [martial, melee, heavy, two_handed, metal]
    mastery: cleave
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d12, of: attack_mod, type: slashing}
  - name: Greatsword
    properties: [martial, melee, heavy, two_handed, metal]
    mastery: graze
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 2d6, of: attack_mod, type: slashing}
  - name: Halberd
    properties: [martial, melee, heavy, reach, two_handed, metal]
    mastery: cleave
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: slashing}
  - name: Lance
    properties: [martial, melee, heavy, reach, two_handed, metal, one_hand_if_mounted]
    mastery: topple
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Longsword
    properties: [martial, melee, versatile, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: slashing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: longsword}, in_both_hands]}
  - name: Maul
    properties: [martial, melee, heavy, two_handed, metal]
    mastery: topple
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 2d6, of: attack_mod, type: bludgeoning}
  - name: Morningstar
    properties: [martial, melee, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Pike
    properties: [martial, melee, heavy, reach, two_handed, metal]
    mastery: push
    attack: melee
    ability: str
    reach: 10
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Rapier
    properties: [martial, melee, finesse, metal]
    mastery: vex
    attack: melee
    ability: [str, dex]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Scimitar
    properties: [martial, melee, finesse, light, metal]
    mastery: nick
    attack: melee
    ability: [str, dex]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: slashing}
  - name: Shortsword
    properties: [martial, melee, finesse, light, metal]
    mastery: vex
    attack: melee
    ability: [str, dex]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Trident
    properties: [martial, melee, thrown, versatile, metal]
    bundle: 2
    mastery: topple
    attack: melee_or_ranged
    ability: str
    range: [20, 60]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: trident}, in_both_hands]}
  - name: Warhammer
    properties: [martial, melee, versatile, metal]
    mastery: push
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: bludgeoning}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: warhammer}, in_both_hands]}
  - name: War Pick
    properties: [martial, melee, versatile, metal]
    mastery: sap
    attack: melee
    ability: str
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
    modifiers: {weapon_dice: {amount: 1d10, of: attack_mod}, if: [melee, {using: war-pick}, in_both_hands]}
  - name: Whip
    properties: [martial, melee, finesse, reach]
    mastery: slow
    attack: melee
    ability: [str, dex]
    reach: 10
    to_hit: *trained
    damage: {amount: 1d4, of: attack_mod, type: slashing}
  - name: Blowgun
    properties: [martial, ranged, ammunition, loading]
    mastery: vex
    attack: ranged
    ability: dex
    range: [25, 100]
    to_hit: *trained
    damage: 1 piercing
  - name: Hand Crossbow
    properties: [martial, ranged, ammunition, light, loading]
    mastery: vex
    attack: ranged
    ability: dex
    range: [30, 120]
    to_hit: *trained
    damage: {amount: 1d6, of: attack_mod, type: piercing}
  - name: Heavy Crossbow
    properties: [martial, ranged, ammunition, heavy, loading, two_handed]
    mastery: push
    attack: ranged
    ability: dex
    range: [100, 400]
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Longbow
    properties: [martial, ranged, ammunition, heavy, two_handed]
    mastery: slow
    attack: ranged
    ability: dex
    range: [150, 600]
    to_hit: *trained
    damage: {amount: 1d8, of: attack_mod, type: piercing}
  - name: Musket
    properties: [martial, ranged, ammunition, loading, two_handed, metal]
    mastery: slow
    attack: ranged
    ability: dex
    range: [40, 120]
    to_hit: *trained
    damage: {amount: 1d12, of: attack_mod, type: piercing}
  - name: Pistol
    properties: [martial, ranged, ammunition, loading, metal]
    mastery: vex
    attack: ranged
    ability: dex
    range: [30, 90]
    to_hit: *trained
    damage: {amount: 1d10, of: attack_mod, type: piercing}
  - name: Torch
    properties: [simple, melee]
    attack: melee
    ability: str
    to_hit: *trained
    damage: 1 fire
    requires: [{not: underwater}, {any: [{under: torch}, [its_turn, {not: {has_paid: bonus}}, {not: {rule: no_bonus_actions}}]]}]
    weapon: torch
    do:
      to: self
      do:
        if: {not: {under: torch}}
        then: [{spend: bonus}, {zone: {emanation: 20}, bright: true, dim: 20, rounds: 600, while: weapon_in_hand}]
    ruling: An attack with an unlit torch first lights it, for a Bonus Action. It goes out when it leaves the hand.
