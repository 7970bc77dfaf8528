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
fight '{tactics: {never: fireball}, members: [{creature: knight}, {class: wizard, level: 5, tactics: {never: mage-armor}}]}' "$gnolls"
check "a member's never adds to its side's" [ "$(events "$fireballs")" = 0 ]
check "and stops what it would have cast beforehand" [ "$(figure '.creatures[1].precast | length')" = 0 ]
fight '[{creature: knight, initiative_roll: 30, tactics: {open_with: dodge}}]' "$gnolls"
check "open_with a standard action" [ "$(events '.event == "uses" and .with == "dodge" and .in_round == 1')" = 5 ]
for play in smart simple; do
    fight "[{class: cleric, level: 5, initiative_roll: 30, tactics: {play: $play, open_with: bless}}, {creature: knight}]" "$gnolls"
    check "$play opens with it" [ "$(events '.event == "casts" and .with == "bless" and .in_round == 1')" = 5 ]
    check "and keeps it up" [ "$(events '.event == "casts" and .with == "shield-of-faith" and .in_round == 1')" = 0 ]
done

for class in bard cleric druid paladin wizard; do
    fight "[{class: $class, level: 17, id: coward, tactics: cower}, {creature: knight}]" '[{creature: ogre, count: 4}]'
    check "a $class that cowers does nothing to a foe" \
        [ "$(events '(.who | tostring | startswith("ogre")) and (.by == "coward" or .source == "coward")')" = 0 ]
    check "and deals no damage" [ "$(figure '.creatures[0].damage_dealt')" = 0 ]
done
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
fight '{tactics: {never: fireball}, members: [{creature: mage, tactics: {open_with: fireball}}]}' "$gnolls"
check "what is forbidden cannot be opened with" refused '"fireball" is also under "never"'
echo 'tactics: casual' >>"$scratch/fight.yaml"
check "tactics belong to a side or a member" refused '"tactics" goes on a side or on a member'
fight '[{creature: knight, tactics: {guard: wolf}}]' '[{creature: wolf}]'
check "guard names a friend" refused '"guard" names a friend'
fight '[{creature: knight, tactics: {guard: knight}}]' '[{creature: wolf}]'
check "and not itself" refused 'cannot guard itself'

[ "$failures" = 0 ]
