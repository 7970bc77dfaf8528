#!/bin/bash
# `fray import` on the files of 5etools, Obsidian, Improved Initiative, Tetra-cube and Fight Club 5.
. tests/checks.bash
. tests/formats/import/reading.bash

reading 5etools.json
check "5etools: numbers" creature 0 '.ac == 15 and .hp == 45 and .cr == "5" and .size == "large" and .speed.fly == 20 and
    .saves.con == 5 and .senses.darkvision == 60 and .initiative_bonus == 8'
check "a defense with terms does not always hold" creature 0 '.resistances == ["cold"]'
check "tags become words" wrote "Peat Warden" 'Spade.*to_hit: 6.*2d6\+3.*Silt Spray.*recharge: 5.*4d6'
check "spell lists keep their uses" wrote "Peat Warden" 'uses: 2, spell: web'
check "a lair is found in its group" creature 0 '[.features[] | select(.kind == "lair_action")] | length == 2'
check "a copy keeps its own fields, then its template's, then its base's" creature 1 \
    '.abilities.str == 20 and .abilities.int == 18 and .ac == 15 and .damage_immunities == []'
check "mods change its numbers" creature 1 '.hp == 22 and .senses.darkvision == 120 and .skills.perception == 8'
check "and its lists" creature 1 '[.features[].name] | . == ["Conditional Resistance", "Spade", "Root", "Spellcasting", "Dig"]'
check "and its attacks, with variables" wrote "Peat Elder" 'Spade.*to_hit: 9.*Root.*to_hit: 8.*1d4\+5'
check "and its spells" wrote "Peat Elder" 'uses: 2, spell: shatter'
check "and its prose" feature 1 Dig '.support == "full"'
check "a base that is not there is named" noted 'Peat Stranger: it is built on "Mire King" of Elsewhere'
check "so is a circle of copies" noted "Peat Loop: its _copy leads in a circle"
check "and a faulty pattern" noted 'Peat Typo: "(" in its _copy is no regular expression'
jq '[{monster: .monster[1:2]}, (.monster |= .[:1])]' 5etools.json >two.json
reading two.json
check "a list of files gives a copy its base" creature 0 '.name == "Peat Elder" and .hp == 22'
jq '.monster[1]._copy._mod.action = [range(40) | {mode: "replaceTxt", replace: ".", with: "$&$&"}]' 5etools.json >growing.json
reading growing.json
check "text that doubles without end is refused" noted "Peat Elder: a replacement in its _copy"

reading obsidian.md
check "Obsidian: front matter and fences" found '.format == "obsidian" and [.creatures[].name] == ["Reed Cutter", "Reed Witch"]'
check "numbers" creature 0 '.ac == 13 and .hp == 22 and .speed.walk == 25 and .cr == "1/2" and .saves.dex == 5 and .skills.stealth == 7'
check "Constitution joins dice that lack it" wrote "Reed Cutter" 'hit_dice: 4d6\+8'
check "dice rollers become numbers" creature 0 '[.features[].support] == ["full", "full"]'
check "a block extends another" creature 1 '.condition_immunities == ["charmed"] and
    ([.features[].name] | contains(["Sickle", "Thorn", "Magic Missile"]) and all(. != "Sling"))'
check "an unknown field is noted" noted "these fields are not read: luck"
check "a creature of the plugin's bestiary is named" noted 'built on "Mire King"'
check "bad YAML is placed" noted "line 48: a stat block: its YAML cannot be read"

reading improved-initiative.json
check "Improved Initiative: numbers" creature 0 '.ac == 13 and .hp == 16 and .speed.swim == 20 and .saves.dex == 4 and .resistances == ["cold"]'
check "its Initiative modifier adds to Dexterity" creature 0 '.initiative_bonus == 5'
check "Advantage on Initiative and a Usage run" wrote "Eel Catcher" 'advantage: initiative.*Gaff.*recharge: 5'
check "a character's level is no Challenge Rating" creature 1 '.name == "Wren" and .xp == 0'

reading tetra-cube.monster
check "Tetra-cube: numbers come from the form" creature 0 '.ac == 19 and .hp == 68 and .speed == {walk: 30, swim: 40} and
    .saves.con == 6 and .skills.perception == 7 and .resistances == ["cold"] and .damage_immunities == ["poison"]'
check "tags are worked out" wrote "Sluice Guard" 'to_hit: 7.*2d8\+5.*Flood.*14.*3d6'
check "a section that is switched off is not read" creature 0 '[.features[] | [.name, .support]] == [["Bar", "full"], ["Flood", "full"]]'

reading fight-club-5.xml
check "Fight Club 5: numbers" creature 0 '.ac == 12 and .hp == 27 and .saves.int == 5 and .saves.wis == 3 and .initiative_bonus == 5'
check "spells and slots join their trait" wrote "Weir Mage" 'slots: \[4, 2\]'
check "a recharge joins its action" wrote "Weir Mage" 'Rod.*recharge: 5'
check "a Bonus Action is one" feature 0 Slip '.kind == "bonus_action"'
check "headings part Legendary and Lair Actions" creature 0 '[.features[] | select(.kind | test("^l")).name] == ["Prod", "Lair Action 1"]'
check "no source, variant or regional effect joins a feature" creature 0 'all(.features[]; .support == "full")'
check "a variant is noted" noted '"Variant: Eels" is left out'
sed 's/UTF-8/UTF-16/; s/$/\r/' fight-club-5.xml | iconv -f UTF-8 -t UTF-16 >wide.xml
check "UTF-16 and CRLF change nothing" cmp <("$fray" import wide.xml 2>/dev/null) <("$fray" import fight-club-5.xml 2>/dev/null)
sed 's/Weir Mage/Weir \& Mage/' fight-club-5.xml >broken.xml
check "bad XML is placed" says 2 "broken.xml:5:" import broken.xml

refused() {
    printf '%b' "$2" >unread
    check "$1 is named" says 2 "$1" import unread
}
refused PDF '%PDF-1.7\n\xE2\xE3'
refused Word 'PK\x03\x04\x14\x00'
refused PNG '\x89PNG\r\n'
refused Roll20 '{"schema_version": 2, "name": "Eel", "attribs": []}'
refused "Fantasy Grounds" '<?xml version="1.0"?>\n<root version="4"><npc/></root>'
refused spreadsheet 'Name,AC,HP\nEel,12,4\n'
refused "has no monsters" '<compendium><item/></compendium>'

[ "$failures" = 0 ]
