#!/bin/bash
# A refusal says what is needed, with the names and numbers of the case.
# shellcheck source=tests/checks.bash
. tests/checks.bash

cat >"$scratch/fight.yaml" <<'YAML'
map: {size: [12, 12]}
order: [wolf, near, far]
sides:
  - [{creature: werewolf, id: wolf, at: [0, 0]}]
  - [{creature: guard, id: near, at: [1, 0]}, {creature: guard, id: far, at: [6, 0]}]
YAML

# refused COMMAND CODE REASON
refused() {
    "$fray" pipe "$scratch/fight.yaml" <<<"$1" >"$scratch/out" 2>&1
    grep -F "\"$2\"" "$scratch/out" | grep -qF -- "$3"
}

check "a requirement is named" \
    refused '{"do": "attack", "actor": "wolf", "with": "bite", "target": "near"}' requirement_unmet "Bite needs hybrid form or wolf form"
check "a distance is given" \
    refused '{"do": "attack", "actor": "wolf", "with": "scratch", "target": "far"}' out_of_range "30 feet away, and Scratch reaches 5 feet"
check "a creature cannot attack itself" \
    refused '{"do": "attack", "actor": "wolf", "with": "scratch", "target": "wolf"}' bad_target "must be another creature"
[ "$failures" = 0 ]
