#!/bin/bash
# The tactics get the weapon that they need into their hands.
# shellcheck source=tests/checks.bash
. tests/checks.bash

# fight RED BLUE: plays three rounds, red first, and keeps the log.
fight() {
    printf 'map: {size: [40, 5]}\nround_limit: 3\norder: [red, blue]\nsides:\n- %s\n- %s\n' "$1" "$2" >"$scratch/fight.yaml"
    rm -f "$scratch/fight.log"
    "$fray" run "$scratch/fight.yaml" --log "$scratch/fight.log" >/dev/null
}
attacks_with() {
    jq -e -n --arg with "$1" '[inputs | .events[]? | select(.event == "attack_roll" and .with == $with)] | length > 0' \
        "$scratch/fight.log" >/dev/null
}

post='id: blue, creature: commoner, hp: 200'
thief='{id: red, creature: commoner, hp: 200, speed: 0, at: [3, 1],
        actions: [{id: snatch, uses: 1, range: 30, do: [{damage: 5 force}, drop_held, {push: 20}]}]}'
for tactics in smart simple; do
    fight "[{id: red, class: rogue, level: 2, weapons: [shortsword, scimitar, shortbow], tactics: $tactics, at: [0, 1]}]" \
        "[{$post, speed: {walk: 0, fly: 5}, hover: true, at: [5, 1, 10]}]"
    check "$tactics: a rogue with a blade in each hand gets its bow out" attacks_with shortbow
    fight "[{id: red, class: fighter, level: 1, weapons: [greatsword], tactics: $tactics, at: [0, 1]}]" \
        "[{$post, speed: 0, at: [1, 1], conditions: [{condition: grappled, source: red}]}]"
    check "$tactics: a fighter lets go to swing a Greatsword" attacks_with greatsword
    fight "[$thief]" "[{id: blue, creature: guard, hp: 50, tactics: $tactics, at: [4, 1]}]"
    check "$tactics: a guard fetches its spear" attacks_with spear
done
fight "[{id: red, class: fighter, level: 11, at: [0, 1]}]" "[{id: blue, creature: troll, hp: 20, at: [1, 1]}]"
check "a fighter finishes a troll with a torch" attacks_with torch

[ "$failures" = 0 ]
