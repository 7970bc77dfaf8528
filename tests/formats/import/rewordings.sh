#!/bin/bash
# `fray import` on wordings that are easily misread.
. tests/checks.bash
. tests/formats/import/reading.bash

reading rewordings.txt
check "three routines in a list are three" wrote Marsh 'attacks: ..hook: 3., .sling: 2., .hook: 1, boot: 1'
check "numbers and words that a PDF has split" wrote Marsh 'Hook, attack: melee, to_hit: 10, reach: 10, damage: 2d10.3 bludgeoning}'
check "damage that hangs on an unread clause is not dealt" wrote Marsh 'range: .30, 120. damage: 1d4.1 bludgeoning missing: plus 7'
check "two kinds of dice in one sum" wrote Marsh 'damage: 1d4.3.1d6 bludgeoning'
check "a limit in brackets" wrote Marsh 'Whistle recharge: 5 '
check "what is said of a charmed creature is not said of a grappled one" feature 0 Whistle '.support == "partial"'
check "a heading with only a limit shares it among its options" wrote Marsh 'Gases uses: 2 options: .*sour-gas.*hot-gas'
check "a caster with no cantrips has its Spellcasting" feature 0 Spellcasting '.support == "full"'
check "whose components hold for the spells of its slots" wrote Marsh 'spell: guiding-bolt, without: .s, m'
check "a warlock has Pact slots" wrote Bog 'pact_level: 3.*slots: .0, 0, 2'
check "psionics are read" feature 1 "Innate Spellcasting" '.support == "full"'
check "mimicry of more than sounds is not idle" feature 1 Aping '.support == "none"'
check "the two words of a name are not two names" wrote Bog 'attacks: ..thorn: 2., .hurl-mud: 2..'
check "a damage type of its choice" wrote Bog 'damage: 1d6 chosen.*options: .acid, cold'
check "one who is turned comes back" wrote Werevole 'summon: werevole'
"$fray" import rewordings.txt --out rewordings.txt.yaml >/dev/null 2>&1
check "they play as they say" "$fray" test rewordings.yaml

# routine TEXT PATTERN: the reeve with that Multiattack has those plans.
routine() {
    sed "s/^Multiattack. The reeve .*/Multiattack. The reeve $1./" rewordings.txt >changed.txt
    reading changed.txt && wrote Marsh "attacks: $2"
}
check "one attack is no routine" routine "makes two Hook attacks and one Boot attack or one Sling attack" \
    '..hook: 2, boot: 1., .hook: 2, sling: 1..'
check "what follows a comma goes with both" routine "makes two Hook attacks or three Sling attacks, and one Boot attack" \
    '..hook: 2, boot: 1., .sling: 3, boot: 1..'
check "once each" routine "makes three attacks, but can use its boot and sling attacks only once each" \
    '.hook or boot: 1, hook or sling: 1, hook: 1.'

jq '(if type == "array" then .[0] else . end) | .actions = [{name: "Spellcasting", desc: "It casts one of the following spells:",
    spellcasting: {spells: [{name: "Fireball", level: 4, usage: {type: "per day", times: 2}}]}}]' 5e-bits.json >listed.json
reading listed.json
check "5e-bits' spells beside their text" found '.file | gsub("\\s+"; " ") | test("uses: 2, spell: fireball, slot: 4")'

[ "$failures" = 0 ]
