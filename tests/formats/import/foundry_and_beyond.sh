#!/bin/bash
# `fray import` on Foundry VTT actors, D&D Beyond characters and the windows of a Universal VTT map.
. tests/checks.bash
. tests/formats/import/reading.bash

# changed FILE FILTER: reads the file as jq leaves it.
changed() { jq "$2" "$1" >changed.json && reading changed.json; }

reading foundry-5.json
check "a natural weapon takes the better of Strength and Dexterity" wrote Thorn 'Thorn, attack: melee, to_hit: 7, damage: 1d6.4 '
check "a natural spell attack adds nothing to its damage" wrote Thorn 'Chill attack: melee to_hit: 6 damage: 1d8 cold'
check "a formula is worked out, with a type for each term" wrote Thorn 'to_hit: 3, damage: .2d4.2 poison, 1d6 acid'
check "an unknown term leaves its attack partial" feature 0 "Moonbeam Dart" '.support == "partial" and (.missing | test("@flags.moon"))'
check "a recharge with no number is 6, and @mod is of the save" wrote Thorn 'Spark recharge: 6 [^-]*dc: 15'
check "an activity's uses count, whatever is in the name" wrote Thorn 'Ember uses: 3 [^-]*dc: 13'
check "an item with no text is written from its activity" wrote Thorn 'Gust area: .line: 30[^-]*dc: 14, damage: 2d6 fire, half'
check "effects apply unless disabled, brief or not attuned" creature 1 '.ac == 18 and .speed.walk == 60 and .resistances == ["cold"]'
check "the brief one is noted" noted '"Brief" is left out'
check "an effect that is not read is reported" feature 1 Bark '.support == "none"'
check "and so is a term of the AC" noted '"@moon" is left out of its Armor Class'
check "the actor's bonuses join an attack" wrote Drilled 'Thorn, attack: melee, to_hit: 9, damage: 1d6.1d4.4 '
check "and a printed one" wrote Drilled 'name: Barb, attack: melee, to_hit: 9, damage: 1d4.1d4.4 '
check "and its saves" creature 1 '.saves.str == 0'
check "a text that disagrees with the roll is noted" noted 'Old Barb has +2 to hit as its text says, though Foundry rolls +9'
check "a lair adds XP and uses" wrote Briar 'lair_xp: 2300 .* lair_legendary_uses: 3 .*Resistance, uses: 1, lair_uses: 2'
check "the D&D Beyond importer's marks and names are read" creature 2 '.gaps == "none"'
check "with their numbers" wrote Briar 'Rake attack: melee to_hit: 7 damage: 1d6.4 slashing on_hit: .save: str, dc: 13.*rake: 2'
check "spells that no text lists are cast" wrote Briar 'spells: .magic-missile, scorching-ray. slots: .4, 2.*uses: 2, spell: fly'
changed foundry-5.json '.[2] | .system.source.rules = "2014"'
check "a lair of 2014 adds none" found '.file | test("lair") | not'
changed foundry-5.json '.[0] | .system.attributes.ac = {calc: "unarmoredBard"}'
check "a bard's Unarmored Defense" creature 0 '.ac == 17'
changed foundry-5.json '.[0] | .items[0].system.activities.a.attack.critical.threshold = 19 | .flags.dnd5e.initiativeAdv = true'
check "a critical range is reported" feature 0 Thorn '.support == "partial"'
check "and a switch on the sheet" noted "Advantage on Initiative"
changed foundry-5.json '.[0] | .items = [.items[0] | .system |= (.description = null | .properties = ["ver"] | .type.value = "martialM")]'
check "a bare Versatile weapon" wrote Thorn 'to_hit: 2.*1d8-1 piercing'
changed foundry-5.json '.[0] | .items = [range(1001) | {}]'
check "too many items are refused" says 2 "limit of 1,000 items" import changed.json

reading foundry-1.json
check "an old actor's fields" creature 0 '.ac == 15 and .speed.swim == 20 and .senses.darkvision == 60 and .gaps == "none"'
check "its Finesse weapon" wrote Ditch 'Rapier, attack: melee, to_hit: 7, damage: .1d8.4 piercing, 1d4 poison'
check "one that it is not proficient with, whose formula has no @mod" wrote Ditch 'to_hit: 4, range: .30, 120., damage: 1d4 b'
check "its natural weapon, which took Strength then" wrote Ditch 'to_hit: 5, reach: 10, damage: 1d6.3 '
check "its save" wrote Ditch 'Mud recharge: 5 area: .cone: 15. do: .save: con, dc: 12, damage: 2d6 acid'

reading foundry-party.json
check "rolled Hit Points, a lineage and attunement" creature 0 '.hp == 24 and .ac == 17 and .senses.darkvision == 120'
check "the difference is noted" noted "Hit Point maximum is 24 as on its sheet, where fray's rules give 28"
check "a flat AC and an effect" creature 1 '.ac == 18 and .abilities.str == 19'
check "a Half-Elf is no Elf" wrote Una 'species: .custom: Half-Elf'
check "an ancestry follows from its Resistance" creature 2 '.resistances == ["cold"]'
changed foundry-party.json '.[0] | del(.items[0])'
check "a character with no class is refused" says 2 "it has no class" import changed.json

reading dndbeyond.json
check "D&D Beyond: scores, with an override and none from a later level" creature 0 \
    '.abilities == {str: 14, dex: 16, con: 15, int: 8, wis: 15, cha: 18}'
check "its numbers" creature 0 '.ac == 21 and .hp == 55 and .speed.walk == 25 and .skills.stealth == 9 and .saves.wis == 5'
check "only the Resistances that always hold" creature 0 '.resistances | sort == ["cold", "poison"]'
check "its classes, prepared spells and choices" wrote Odile \
    'class: .cleric: 4, fighter: 1.*spells: .sacred-flame, bless, .custom: Undertow.*divine-order: .protector'
changed dndbeyond.json '.data | .inventory[4].isAttuned = true'
check "the bare character, attuned to its amulet" creature 0 '.abilities.con == 19 and .hp == 65'
changed dndbeyond.json '.data.overrideHitPoints = 70 | .data.characterValues = [{typeId: 1, value: 12}]'
check "what the player typed in wins" creature 0 '.ac == 12 and .hp == 70'

for file in foundry-party.json dndbeyond.json; do "$fray" import "$file" --out "$file.yaml" >/dev/null 2>&1; done
check "the characters play as their sheets say" "$fray" test sheets.yaml

changed room.dd2vtt '.portals[0].closed = false'
check "a window is a slit, not a gap or a door" found '.map.doors == 0 and (.file | contains("....%..."))'

[ "$failures" = 0 ]
