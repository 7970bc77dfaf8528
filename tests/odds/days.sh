#!/bin/bash
# balance and compare on a day, and its list of what is not run.
# shellcheck source=tests/checks.bash
. tests/checks.bash
cd "$scratch" || exit 1

holds() { [ "$("$fray" "${@:2}" --json | jq "$1")" = true ]; }
once() { [ "$("$fray" "${@:2}" | grep -c "$1")" = 1 ]; }

# Each dart that gets its turn hits half the time, whatever the tactics.
cat >cast.yaml <<'END'
creatures:
  - {id: dart, ac: 1, hp: 1, speed: 0, initiative_bonus: 50, actions: {id: sting, attack: ranged, range: 300, to_hit: 0, damage: 1 piercing}}
  - id: hero
    ac: 11
    hp: 6
    traits: [{name: Second Sight, support: none}]
    actions: {id: bow, attack: ranged, range: 300, to_hit: always, damage: 5 piercing}
END
cat >day.yaml <<'END'
include: [cast.yaml]
map: {size: [12, 12]}
party: {tactics: simple, members: [{creature: hero}]}
fights:
  - {name: The gate, foes: {tactics: simple, members: [{creature: dart, count: 2}]}}
  - rest: short
  - sides: [{tactics: simple, members: [{creature: dart, count: 2}]}]
END

check "a day lists what is not run once" once "Second Sight" day day.yaml --trials 2
check "in its JSON too" holds '[.unmodelled[] | select(contains("Second Sight"))] | length == 1' day day.yaml --trials 2
check "and so does a comparison" once "Second Sight" compare day.yaml day.yaml --trials 2

check "a day is no change from itself" holds '.cases[1].change | .win.p == 0 and .hp_lost.high == 0' \
    compare day.yaml day.yaml --trials 40
won=$("$fray" day day.yaml --trials 40 --json | jq .completed.p)
check "a sweep plays the days that day plays, and more foes are harder" \
    holds ".cases[0].win.p == $won and .cases[1].change.win.high < 0" compare day.yaml --vary the-gate.dart.count=2,6 --trials 40
check "a path reaches the party" holds '.cases[0].win.p < 1 and .cases[1].win.p == 1' \
    compare day.yaml --vary hero.hp=1,50 --trials 20
check "and a fight by its place" holds '.cases[1].rounds.mean > .cases[0].rounds.mean' \
    compare day.yaml --vary fights.3.dart.count=1,3 --trials 20
check "a bad value is named" says 2 "dart.count=many" compare day.yaml --vary dart.count=2,many

# Two darts sting three times in all, and three sting six times. With one more in one fight, the hero falls if
# six of nine hit: 25.4%.
mkdir elsewhere
check "balance adds a foe to one fight" holds '.met and [.changes[] | [.fight, .count[1]]] == [[1, 2], [2, 3]]
    and .summary[0] == "The gate: Leave the foes as they are." and (.summary[1] | startswith("Fight 2: Add 1"))' \
    balance day.yaml --win 0.746 --trials 1500 --out elsewhere/new.yaml
check "and writes a day that stands alone, with its rest" \
    holds '.completed.low < 0.8 and .completed.high > 0.7 and .fights[0].rest == "short"' day elsewhere/new.yaml --trials 300
check "a foe is kept in every fight" holds '[.changes[] | select(.creature == "dart").count[1]] == [2, 2]' \
    balance day.yaml --win 0.5 --keep dart --trials 8
check "one that is in none is refused" says 2 'no foe named "ogre"' balance day.yaml --win 0.5 --keep ogre
check "an included file is not replaced" says 2 "left alone" balance day.yaml --win 0.5 --out cast.yaml --force
check "a day takes no proposals" says 2 "this is a day" balance day.yaml --win 0.5 --propose 2

# The knights nearly always win the day with one dire wolf, and nearly never with twelve.
for wolves in 1 12; do
    cat >"wolves-$wolves.yaml" <<END
party: {tactics: simple, members: [{creature: knight, count: 2}]}
fights:
  - foes: {tactics: simple, members: [{creature: dire-wolf, count: $wolves}, {creature: wolf}]}
  - foes: {tactics: simple, members: [{creature: ogre}]}
END
done
steps='[.changes[] | .count, .hp | .[1] - .[0]]'
for chance in 0.2 0.4 0.6; do
    check "no fight gets easier in a day that must get harder, at $chance" holds "$steps | min >= 0 and max > 0" \
        balance wolves-1.yaml --win "$chance" --trials 32
    check "nor harder in one that must get easier, at $chance" holds "$steps | max <= 0 and min < 0" \
        balance wolves-12.yaml --win "$chance" --trials 32
done
check "the target needs no article before its number" once "a chance to win of 80%:" balance day.yaml --win 0.8 --trials 8
check "and is not rounded to a certainty" once "a chance to win of 99.99%:" balance day.yaml --win 0.9999 --trials 8

cat >climax.yaml <<'END'
party: [{creature: knight, player: true}]
map: room
fights: [{foes: [{creature: wolf, count: 2}]}, {rest: long}, {foes: [{creature: ogre}]}]
END
check "a day's boss stays its hardest fight" holds '.report.fights | map(.hp_before - .hp_after) | .[0] < .[1]' \
    balance climax.yaml --win 0.5 --trials 200

[ "$failures" = 0 ]
