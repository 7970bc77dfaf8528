#!/bin/bash
# `fray advise`. The fights are made so that their outcomes follow from the rules, however they are played.
# The dollars in single quotes are jq's.
# shellcheck disable=SC2016
# shellcheck source=tests/checks.bash
. tests/checks.bash

advise() { "$fray" advise "$scratch/$1.yaml" --json "${@:2}" >"$scratch/advice.json"; }
holds() { jq -e 'def edit($kind): first(.edits[] | select(.kind == $kind)); '"$1" "$scratch/advice.json" >/dev/null; }

# Whoever acts first wins: the blast kills both heroes, and one shot kills the drake.
cat >"$scratch/race.yaml" <<'END'
distance: 10
round_limit: 4
creatures:
  - {name: Hero, ac: 10, hp: 10, speed: 0, actions: [{name: Shot, attack: ranged, range: 100, to_hit: always, damage: 50 force}]}
  - name: Drake
    ac: 10
    hp: 10
    speed: 0
    actions:
      - {name: Blast, uses: 1, area: {emanation: 60}, do: {damage: 50 fire}}
sides:
  - {name: heroes, members: [{creature: hero, count: 2}]}
  - {name: drakes, members: [{creature: drake}]}
END
advise race --trials 60 --threads 1
check "every kind of edit that fits is tried" \
    holds '[.edits[].kind] | unique == ["distance", "feature", "ground", "more", "potions", "surprise"]'
check "without its blast the drake never wins" \
    holds 'edit("feature") | .feature == "blast" and .odds.win.p == 1 and .effect == "safer" and .change.win.low > 0'
check "a change is the difference of the odds, inside its interval" \
    holds '.odds.win.p as $base | all(.edits[]; .change.win as $c |
        (.odds.win.p - $base - $c.p | fabs) < 1e-4 and $c.low <= $c.p and $c.p <= $c.high)'
check "the seeds are paired, so a potion that no one lives to drink changes no fight" \
    holds 'edit("potions") | .change.win.p == 0 and .change.win.high < 0.06 and .effect == "unclear"'
check "the largest change comes first" holds '[.edits[].size] | . == (sort | reverse)'
check "the moment is the blast, in every defeat and no win" \
    holds '.moment | .in_defeats.p == 1 and .in_wins.p == 0 and (.text | test("Blast hurts 2 or more of heroes in round 1"))'
check "its trial shows it" says 0 Blast run "$scratch/race.yaml" --trial "$(jq .moment.trial "$scratch/advice.json")"
cp "$scratch/advice.json" "$scratch/one-thread.json"
advise race --trials 60 --threads 3
check "threads change nothing" cmp -s "$scratch/advice.json" "$scratch/one-thread.json"
check "the text gives the moment's share of wins" says 0 "That happens in 0% of wins." advise "$scratch/race.yaml" --trials 60

# A foe that cannot harm anyone, in a fixed order and on stated squares.
cat >"$scratch/safe.yaml" <<'END'
order: [hero, a, b]
creatures: [{name: Post, ac: 1, hp: 1, speed: 0}]
sides:
  - [{class: fighter, id: hero, at: [0, 0], hp: 500, gear: typical}]
  - {tactics: {play: cower}, members: [{creature: post, id: a, at: [1, 0]}, {creature: post, id: b, at: [0, 1]}]}
END
check "it says when nothing moves the risk" says 0 "every interval includes zero" advise "$scratch/safe.yaml" --trials 5
advise safe --trials 5
check "it names no moment without defeats" holds '.moment | (.found | not) and (.text | test("too few defeats"))'
check "a character with typical gear can be given a potion" holds 'edit("potions").odds.win.p == 1'
check "it says what it could not try, and why" \
    holds '[.untried[].reason] | any(test("squares")) and any(test("Initiative")) and any(test("does not fit"))'

cat >"$scratch/placed.json" <<'END'
{"sides": [{"members": [{"creature": "guard", "at": [0, 0]}]},
           {"members": [{"creature": "wolf", "count": 2, "at": [[3, 0], [3, 1]]}]}]}
END
"$fray" advise "$scratch/placed.json" --trials 20 --json >"$scratch/advice.json"
for kind in fewer more potions; do
    jq --arg kind "$kind" --slurpfile advice "$scratch/advice.json" \
        '. + first($advice[0].edits[] | select(.kind == $kind)).patch' "$scratch/placed.json" >"$scratch/$kind.json"
    "$fray" sim "$scratch/$kind.json" --trials 20 --json >"$scratch/$kind.out"
    check "the patch for $kind gives the odds that were promised" \
        holds "edit(\"$kind\").odds.win.p == $(jq '.sides[0].win.p' "$scratch/$kind.out")"
done
creatures_in() { [ "$(jq '.creatures | length' "$scratch/$1.out")" = "$2" ]; }
check "one fewer leaves one wolf" creatures_in fewer 2
check "one more makes three" creatures_in more 4
check "too many trials are refused" says 2 "at most 1,000,000" advise "$scratch/race.yaml" --trials 1000001

# The hero wins unless the gaze, which deals no damage, holds it while the hag claws.
cat >"$scratch/gaze.yaml" <<'END'
distance: 5
order: [hag, hero]
creatures:
  - {name: Hero, ac: 10, hp: 30, actions: [{name: Sword, attack: melee, to_hit: always, damage: 10 slashing}]}
  - name: Hag
    ac: 10
    hp: 20
    actions: [{name: Claw, attack: melee, to_hit: always, damage: 5 slashing}]
    bonus_actions: [{name: Gaze, range: 30, do: {save: wis, dc: 30, fail: {condition: stunned, rounds: 10}}}]
sides: [[{creature: hero}], [{creature: hag}]]
END
advise gaze --trials 20
check "a feature that deals no damage can be the one to take away" holds 'edit("feature") | .feature == "gaze" and .odds.win.p == 1'

[ "$failures" = 0 ]
