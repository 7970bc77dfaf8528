#!/bin/bash
# The settings under `tactics` are read and checked, and change the fight as they say.
# shellcheck source=tests/checks.bash
. tests/checks.bash

# fight RED BLUE: writes the scenario.
fight() { printf 'sides:\n- %s\n- %s\n' "$1" "$2" >"$scratch/fight.yaml"; }
# events FILTER: how many events of five fights pass it. Each is given the round that it falls in.
events() {
    for trial in 0 1 2 3 4; do
        "$fray" run "$scratch/fight.yaml" --trial "$trial" --log "$scratch/$trial.log" >/dev/null || echo "no JSON"
        jq -c -n 'foreach (inputs | .events[]?) as $e (0; if $e.event == "round" then . + 1 else . end; $e + {in_round: .})' "$scratch/$trial.log"
        rm "$scratch/$trial.log"
    done | jq -s "map(select($1)) | length"
}
figure() { "$fray" sim "$scratch/fight.yaml" --trials 60 --json | jq "$1"; }
less() { jq -e -n "$1 < $2" >/dev/null; }
refused() { says 2 "$1" check "$scratch/fight.yaml"; }

gnolls='[{creature: gnoll-warrior, count: 4}]'
fireballs='.event == "casts" and .with == "fireball"'
fight '[{class: wizard, level: 5}, {creature: knight}]' "$gnolls"
check "a wizard left alone casts Fireball" less 0 "$(events "$fireballs")"
fight '[{class: wizard, level: 5, tactics: {never: [Fireball]}}, {creature: knight}]' "$gnolls"
check "never" [ "$(events "$fireballs")" = 0 ]
fight '{tactics: {never: fireball}, members: [{creature: knight}, {class: wizard, level: 5}]}' "$gnolls"
check "never, for a side" [ "$(events "$fireballs")" = 0 ]
fight '[{class: wizard, level: 5, hp: 200, initiative_roll: 30, tactics: {open_with: [scorching-ray]}}]' "$gnolls"
check "open_with" [ "$(events '.event == "casts" and .with == "scorching-ray" and .in_round == 1')" = 5 ]

fight '[{creature: commoner, id: child, tactics: cower}, {creature: knight}]' '[{creature: zombie}]'
check "cower" [ "$(events '.event == "attack_roll" and .who == "child"')" = 0 ]

# The zombie cannot come to them, so a sword is swung only by one who goes to it.
swords() {
    fight "[{creature: knight, at: [5, 5], tactics: {$1}}, {creature: commoner, id: child, at: [4, 5], speed: 0}]" \
        '[{creature: zombie, hp: 60, speed: 0, at: [11, 5]}]'
    events '.event == "attack_roll" and .with == "greatsword"'
}
check "a knight left alone closes in" less 0 "$(swords '')"
check "keep_away" [ "$(swords 'keep_away: 30')" = 0 ]
check "guard" [ "$(swords 'guard: child')" = 0 ]

fight '{tactics: casual, members: [{creature: knight}]}' "$gnolls"
check "casual" [ "$(figure '.creatures[0].tactics')" = '"casual"' ]

fight '[{class: wizard, level: 5, tactics: {never: [firebal]}}]' "$gnolls"
check "a name that it lacks is a mistake" refused 'this member has no feature or spell named "firebal"; did you mean "fireball"?'
fight '{tactics: {open_with: [rage]}, members: [{creature: knight}, {creature: mage}]}' "$gnolls"
check "and so is one that all its side lacks" refused 'no member of this side has a feature or spell named "rage"'
fight '[{creature: knight, tactics: {guard: wolf}}]' '[{creature: wolf}]'
check "guard names a friend" refused '"guard" names a friend'
fight '[{creature: knight, tactics: {guard: knight}}]' '[{creature: wolf}]'
check "and not itself" refused 'cannot guard itself'

[ "$failures" = 0 ]
