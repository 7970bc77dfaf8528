#!/bin/bash
# `fray import` on each format, and on files as people really save them.
. tests/checks.bash
cp tests/formats/import/samples/* "$scratch"
cd "$scratch" || exit 1

holds() { "$fray" "${@:2}" --json >json 2>/dev/null && jq -e "$1" json >/dev/null; }

for file in newer.md older.txt *.json room.dd2vtt; do
    check "$file imports" says 0 "Wrote" import "$file" --out "$file.yaml"
done
check "what is imported plays as its text says" "$fray" test played.yaml
check "numbers are read" holds '.creatures[0] | .hp == 45 and .saves.str == 5 and .speed.swim == 40 and .abilities.int == 4' import newer.md
check "a clause that is not understood is never dropped" holds \
    '.creatures[0].features | map(.support) == ["full", "full", "full", "partial"] and (.[3].missing | test("full moon"))' import newer.md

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
