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

[ "$failures" = 0 ]
