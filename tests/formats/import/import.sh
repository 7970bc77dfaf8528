#!/bin/bash
# `fray import` on each format, and on files as people really save them.
. tests/checks.bash
cp tests/formats/import/samples/* "$scratch"
cd "$scratch" || exit 1

holds() { "$fray" "${@:2}" --json >json 2>/dev/null && jq -e "$1" json >/dev/null; }

for file in newer.md older.txt wordings.txt *.json room.dd2vtt; do
    check "$file imports" says 0 "Wrote" import "$file" --out "$file.yaml"
done
check "what is imported plays as its text says" "$fray" test played.yaml
check "numbers are read" holds '.creatures[0] | .hp == 45 and .saves.str == 5 and .speed.swim == 40 and .abilities.int == 4' import newer.md
check "a clause that is not understood is never dropped" holds \
    '.creatures[0].features | map(.support) == ["full", "full", "full", "partial"] and (.[3].missing | test("full moon"))' import newer.md

check "other wordings play as they say" "$fray" test wordings.yaml
"$fray" import wordings.txt --json >wordings.json.out 2>/dev/null
found() { jq -e "$1" wordings.json.out >/dev/null; }
noted() { jq -e --arg words "$1" 'any(.notes[]; contains($words))' wordings.json.out >/dev/null; }
check "numbers from a PDF or another country are read" found '.creatures[0] | .name == "Quarry Warden" and .cr == "4" and
    .hp == 84 and .speed.walk == 30 and .senses.darkvision == 60 and .saves.con == 8 and .abilities.con == 20 and .resistances == ["cold"]'
check "no trait swallows the next, and no page number or lore joins an action" found \
    '[.creatures[0].features[] | select(.support != "full").name] == ["Ballast"]'
check "Lair Actions are read" found '[.creatures[0].features[] | select(.kind == "lair_action")] | length == 2'
check "an average that its dice belie is noted" noted '"9 (1d4 + 4)", whose average is 6'
check "so is a term of the Hit Points" noted "10 per player character"
check "and XP that is not that of the Challenge Rating" noted "1800 XP"
check "a caster keeps its slots, an old name of a spell, and the name of one that is unknown" found '.creatures[2].features |
    any(.id == "befuddlement") and any(.missing == "whistle up a wind") and any(.name == "Burrow Talk" and .support == "full")'
check "a sense that finds foes is not taken for idle" found '.creatures[3].features[0] | .support == "none" and .matters == false'
check "each creature says how much is missing" found '[.creatures[].gaps] == ["minor", "none", "minor", "no_attack", "minor"]'
check "a quoted block ends with its quote" holds '.creatures[0].features | map(.support) == ["full"]' import quoted.md
jq '.results[0] | .damage_resistances = "False" | .actions[0].name += " (While Bloodied"' open5e.json >odd.txt
check "a parenthesis that never closes still limits" holds '(.file | test("requires: bloodied")) and (.file | test("False") | not)' import odd.txt

echo '{include: wordings.txt.yaml, sides: [[{creature: painted-ox, in_lair: true}], [{creature: quarry-warden, in_lair: true}]]}' >lair.yaml
check "the verdict names a creature with no working attack, and what matters" holds '(.verdict | join(" ") |
    test("Painted Ox has no working attack") and test("1 of them is likely to matter")) and
    any(.unmodelled[]; test("Painted Ox: in_lair changes nothing"))' sim lair.yaml --trials 5
check "tactics take Lair Actions" says 0 "as a Lair Action" run lair.yaml --seed 1

echo '{include: [newer.md.yaml, open5e.json.yaml, 5e-bits.json.yaml, foundry-character.json.yaml, room.dd2vtt.yaml],
  sides: [[{creature: wren, at: [0, 0]}, {creature: reed-stoat}, {creature: fen-stoat}], [{creature: bog-lurker, at: [6, 2]}]]}' >fight.yaml
check "reports name what is not run" holds '.unmodelled | join(" ") | test("Gnaw") and test("Lamplighter")' sim fight.yaml --trials 20
echo '{"ask": "map"}' | "$fray" pipe fight.yaml 2>/dev/null | tail -1 >map.json
check "a map keeps its walls and doors" jq -e '.map | .rows[1] == "....+..." and (.walls | length) == 3' map.json

{ printf '\357\273\277My notes\n\n'; sed 's/$/\r/' older.txt; } >saved.txt
check "a BOM, CRLF and a title change nothing" cmp <("$fray" import saved.txt 2>/dev/null) older.txt.yaml
check "nor does standard input" cmp <("$fray" import <older.txt 2>/dev/null) older.txt.yaml
echo "Buy milk" >list.txt
check "a file that is no stat block says so" says 2 "no stat block" import list.txt --out list.yaml
check "and writes nothing" [ ! -e list.yaml ]
check "an output file is not overwritten unasked" says 2 "--force" import older.txt --out fight.yaml
grep -v '^Hit Points' older.txt >short.txt
check "a missing number is named" says 2 "Hit Points" import short.txt

[ "$failures" = 0 ]
