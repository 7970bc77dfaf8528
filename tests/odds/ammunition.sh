#!/bin/bash
# Ammunition carries over a day, and half of what is shot is found again.
# shellcheck source=tests/checks.bash
. tests/checks.bash

# Each fight takes two arrows, so four last three fights: 4, then 3, then 2, and then only 1 is left.
cat >"$scratch/day.yaml" <<'END'
party: [{class: fighter, species: dwarf, feats: [], weapons: [longbow], ammunition: 4, speed: 0}]
round_limit: 6
distance: 60
fights:
  - &targets {foes: [{creature: commoner, count: 2, hp: 1, ac: 0, speed: 0}]}
  - *targets
  - *targets
  - *targets
END
wins() { "$fray" day "$scratch/day.yaml" --trials 20 --json | jq -e "[.fights[].win.p] | $1" >/dev/null; }
check "it has enough for three fights" wins '.[2] > 0.4'
check "and not for a fourth" wins '.[3] == 0'

[ "$failures" = 0 ]
