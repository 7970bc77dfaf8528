#!/bin/bash
# Every building block is listed, tested and documented, its mistakes are placed, and the cookbook's files run.
. tests/checks.bash

"$fray" list blocks --json >"$scratch/blocks"
check "all blocks are listed" [ "$(jq length "$scratch/blocks")" = "$(cat content/blocks/*.yaml | grep -c '^[a-z]')" ]
for id in $(jq -r '.[].id' "$scratch/blocks"); do
    check "$id has a test" grep -qE -- "block: ${id}[,}]" tests/content/blocks/*.yaml
    check "$id is in the cookbook" grep -qF -- "\`$id\`" docs/cookbook.md
done
check "the list has parameters" says 0 "optional: damage, save (str), size (large)" list blocks
check "show has an example" says 0 "{block: ward, amount: 15}" show block:ward

gains() { printf 'sides:\n- - creature: ogre\n    gains: [%s]\n- - {creature: wolf}\n' "$1" >"$scratch/ogre.yaml"; }
gains "$("$fray" list blocks | grep -o '{block.*' | paste -sd,)"
check "every listed example reads" says 0 "no mistakes" check "$scratch/ogre.yaml"

refused() { gains "$1" && says 2 "ogre.yaml:3:$2" check "$scratch/ogre.yaml"; }
check "an unknown block" refused '{block: wurd}' '21: no building block named "wurd"; did you mean "ward"?'
check "a missing parameter" refused '{block: ward}' '13: the block "ward" needs "amount"'
check "an empty one" refused '{block: ward, amount: }' '13: the block "ward" needs "amount"'
check "a misspelt one" refused '{block: ward, amont: 5}' '27: the block "ward" has no parameter "amont"; did you mean "amount"?'
check "one of another block" refused '{block: ward, weapon: 5}' '27: the block "ward" has no parameter "weapon"; it has amount'
check "a wrong value, by the user's name for it" refused '{block: wider-criticals, from: []}' '44: "from" needs'
check "a block twice with no name" refused '{block: ward, amount: 5}, {block: ward, amount: 9}' '39: there is a "ward" already'
check "damage with no type" refused '{block: extra-damage, damage: 1d6}' '43: damage needs a type'

awk -v to="$scratch/recipe" '/^```yaml/ {file = to (++n) ".yaml"; next} /^```/ {file = ""} file {print >file}' docs/cookbook.md
runs_in_full() { "$fray" sim "$scratch/recipe$1.yaml" --trials 1 --json | jq -e '.unmodelled == []' >/dev/null; }
narrates() {
    for seed in 1 2 3 4 5 6; do
        says 0 "$2" run "$scratch/recipe$1.yaml" --seed "$seed" && return
    done
    return 1
}
check "the cookbook has four recipes" [ "$(grep -c '^```yaml' docs/cookbook.md)" = 4 ]
for recipe in 1 2 3 4; do
    check "recipe $recipe leaves nothing out" runs_in_full "$recipe"
done
check "the fighter spends its pool" narrates 1 "Leg Sweep"
check "the feat gives its attack" narrates 2 "Follow Through"
check "the wizard casts its own spell" narrates 3 "Sleet Fan"
check "the boss uses its second phase" narrates 4 "Flare"

# The wizard is first asked whether it would reroll its Initiative.
saves_and_goes_on() {
    printf '%s\n' '{"do": "pass", "actor": "wizard"}' '{"ask": "save"}' | "$fray" pipe "$scratch/recipe3.yaml" |
        jq -c '.save // empty' >"$scratch/fight.save" &&
        grep -q glass-shell "$scratch/fight.save" && "$fray" run "$scratch/fight.save" >/dev/null
}
check "a fight under a block's effect is saved and opened" saves_and_goes_on

[ "$failures" = 0 ]
