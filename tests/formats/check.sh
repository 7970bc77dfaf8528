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

[ "$failures" = 0 ]
