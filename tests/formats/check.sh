#!/bin/bash
# `fray check` on every kind of file, and `--scenario` on those with no sides. The argument is the program's path.
. tests/checks.bash

"$fray" character --name Ada --class fighter --species "wood elf" --background custom=Sailor --out "$scratch/ada.yaml" >/dev/null
"$fray" import tests/formats/import/samples/room.dd2vtt --out "$scratch/room.yaml" >/dev/null 2>&1
"$fray" run examples/ambush.yaml --log "$scratch/log" >/dev/null
"$fray" sim examples/ambush.yaml --trials 4 --shard 1/2 >"$scratch/shard"
for file in examples/*.yaml examples/days/*.yaml tests/engine/rules/help.yaml tests/stored/0.1.0/story.save "$scratch"/*; do
    check "$(basename "$file") has no mistakes" says 0 "no mistakes" check "$file"
done
sed -i '2s/^{/[/' "$scratch/log"
check "a damaged log has its line named" says 2 "log:2:" check "$scratch/log"
sed -i 's/"seed":"1"/"seed":"2"/' "$scratch/shard"
check "a changed shard is found out" says 2 "changed or damaged" check "$scratch/shard"
check "a missing file is a mistake" says 2 "cannot open" check "$scratch/none.yaml"

check "show reads a character's own file" says 0 "elven-lineage: [wood-elf]" show ada --scenario "$scratch/ada.yaml"
check "list reads a day" says 0 "wolf" list creatures --scenario examples/days/barrow.yaml

{
    echo "creatures:"
    for i in $(seq 40); do echo "- {id: a$i, ac: high, hp: 1}"; done
} >"$scratch/many.yaml"
printf 'include: [many.yaml]\nsides: [[{creature: a1}], [{creature: orge}]]\n' >"$scratch/fight.yaml"
for command in check sim run pipe; do
    check "$command lists the mistakes of a file and its include, one a line" \
        test "$("$fray" "$command" "$scratch/fight.yaml" 2>&1 </dev/null | grep -cE '(many|fight)\.yaml:[0-9]+:[0-9]+: ')" = 41
done
check "--json gives the path within the included file" says 2 '"path":["creatures",39,"ac"]' check "$scratch/fight.yaml" --json

cat >"$scratch/sheets.yaml" <<'END'
creatures:
  - name: Old Bo
    class: fighter
    level: 6
    background: Sailr
    items: [potion of healing, {custom: Odd Coin}]
    gains:
      - {block: dice-pool, name: Grit Dice, uses: 4}
      - {block: attack-when-missed, name: Answer, spends: grit-dise}
      - {block: attack-when-hurt, name: Lash, spends: second-wind}
  - {name: Cy d'Or, class: wizard, level: 1, species: elff, spells: [cone of cold, misty step, {custom: Sleet}]}
sides: [[{creature: old-bo}, {creature: "Cy d'Or"}], [{creature: wolf}]]
END
check "a misspelt pool is listed beside a wrong background" says 2 'did you mean "grit-dice"' check "$scratch/sheets.yaml"
check "and a spell too high beside a wrong species" grep -q "cone of cold needs a slot" "$scratch/out"
check "but nothing that the wrong parts might have granted" test "$(wc -l <"$scratch/out")" = 4
sed -i 's/Sailr/soldier/; s/dise/dice/; s/elff/elf/; s/cone of cold, misty step, //' "$scratch/sheets.yaml"
for text in "regains 1 use of Second Wind" "Potion of Healing: 1 use." "Answer: Takes its Reaction."; do
    check "a sheet says: $text" says 0 "$text" show old-bo --scenario "$scratch/sheets.yaml"
done
for text in "Too few fights to judge. So far" "Old Bo: Odd Coin" "Cy d'Or: Sleet"; do
    check "a report says: $text" says 0 "$text" sim "$scratch/sheets.yaml" --trials 2
    check "in Markdown too" says 0 "$text" sim "$scratch/sheets.yaml" --trials 2 --markdown
done
check "and in JSON" says 0 "Old Bo: Odd Coin" sim "$scratch/sheets.yaml" --trials 2 --json

[ "$failures" = 0 ]
