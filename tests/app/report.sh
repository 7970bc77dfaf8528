#!/bin/bash
# The report as it is read: its first screen, its Markdown, and the odds in a room.
# shellcheck source=tests/checks.bash
. tests/checks.bash

sides='sides: [[{creature: guard, count: 2}], [{creature: wolf, count: 2}]]'
echo "$sides" >"$scratch/field.yaml"
printf 'map: room\n%s\n' "$sides" >"$scratch/room.yaml"
json() { "$fray" sim "$scratch/$1.yaml" --json "${@:3}" | jq -c "$2"; }

"$fray" sim "$scratch/field.yaml" --trials 2000 >"$scratch/whole"
first_screen_has() { head -20 "$scratch/whole" | grep -qF -- "$1"; }
for part in "with smart play" "With casual play" "In a room, they win" "Who drops and who dies" "Guard 2"; do
    check "the first screen has: $part" first_screen_has "$part"
done
check "and does not speak of simple play" [ "$(grep -c simple "$scratch/whole")" = 0 ]

for part in 1 2 3; do "$fray" sim "$scratch/field.yaml" --trials 2000 --shard "$part/3" >"$scratch/$part.shard"; done
check "shards merge to the same report" cmp -s "$scratch/whole" <("$fray" merge "$scratch"/*.shard)

check "the odds in a room are those of map: room" \
    [ "$(json field '.room | [.win, .any_death]' --trials 40 --play full)" = "$(json room '.sides[0] | [.win, .any_death]' --trials 40)" ]
check "there are none with --play none" [ "$(json field .room --trials 2000 --play none)" = null ]
check "or with a map" [ "$(json room '[.room, .ground.name, .ground.assumed]' --trials 2000)" = '[null,"room",false]' ]

check "a named ground's light can be varied" says 0 map.light=dark compare "$scratch/room.yaml" --vary map.light=dim,dark --trials 5

cat >"$scratch/named.yaml" <<'END'
name: "<b>A|B</b> [x](y)"
creatures: [{name: Mira, ac: 20, hp: 90, actions: {name: Axe, attack: melee, to_hit: 9, damage: 2d6 slashing}}]
sides: [[{creature: guard, id: "a|*b*"}], [{creature: mira}]]
END
check "somebody takes no article" says 0 "most is Mira's Axe" sim "$scratch/named.yaml" --trials 20
check "Markdown keeps a title as text" says 0 '# \<b\>A\|B\</b\> \[x\](y)' sim "$scratch/named.yaml" --trials 20 --markdown
check "and a name in its cell" says 0 '| A\|\*b\* | 16 | 11 |' sim "$scratch/named.yaml" --trials 20 --markdown
check "Markdown calls a foe and its attack by name" says 0 '| Mira | Axe |' sim "$scratch/named.yaml" --trials 20 --markdown
check "no table of the report shows an id" [ "$(grep -c guard-2 "$scratch/whole")" = 0 ]
check "merge takes --markdown" says 0 '| in a room |' merge "$scratch"/*.shard --markdown
check "it does not go with --json" says 2 "not both" sim "$scratch/named.yaml" --markdown --json

[ "$failures" = 0 ]
