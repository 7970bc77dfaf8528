#!/bin/bash
# The program tells a player the same of two fights that differ only in what is out of its sight.
. tests/checks.bash

# fight NAME OGRE SNEAK
fight() {
    cat >"$scratch/$1.yaml" <<END
map: {rows: ['..#....', '..#....', '..#....'], light: dark}
round_limit: 1
sides:
  - {name: The Party, members: [{name: Dame Aldis, class: fighter, level: 1, at: [0, 0], initiative_roll: 1}]}
  - name: foes
    members:
      - {creature: ogre, at: [3, 0], speed: 0, $2}
      - {creature: goblin-warrior, id: sneak, hidden: 30, speed: 0, $3}
END
}
fight one "initiative_roll: 12" "at: [6, 0], initiative_roll: 20"
fight other "initiative_roll: 9, current_hp: 3, conditions: [poisoned]" "at: [5, 2], initiative_roll: 25, hp: 40"

# tells NAME COMMAND OPTIONS...
tells() { "$fray" "$2" "$scratch/$1.yaml" --seed 1 "${@:3}" <<<quit >"$scratch/$1.told"; }
alike() { tells one "$@" && tells other "$@" && grep -qi ogre "$scratch/one.told" && diff "$scratch"/{one,other}.told; }
unlike() { tells one "$@" && tells other "$@" && ! cmp -s "$scratch"/{one,other}.told; }

check "the game master is told the difference" unlike run
for viewer in dame-aldis "Dame Aldis" "the-party"; do
    check "run --view $viewer" alike run --view "$viewer"
    check "play --human $viewer" alike play --human "$viewer"
done
check "run --view --json" alike run --view dame-aldis --json
check "play --json" alike play --json
check "run --view --explain gives the viewer's reasons" says 0 "? Dame Aldis:" run "$scratch/one.yaml" --view dame-aldis --explain
check "and no foe's" test "$(grep -cE '\? (Ogre|Sneak):' "$scratch/out")" = 0

[ "$failures" = 0 ]
