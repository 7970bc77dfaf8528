#!/bin/bash
# Drives the program as a user does. The argument is the program's path.
. tests/checks.bash

check "--help lists the commands" says 0 "replay" --help
check "--version" says 0 "fray 0." --version
check "an unknown command is bad usage" says 2 "no such command" simulate
check "a bad number is bad usage" says 2 "--trials needs" sim examples/ambush.yaml --trials ten
check "a missing file is bad input" says 2 "cannot open" sim "$scratch/none.yaml"
check "roll --stats draws the chances" says 0 "16.67%" roll 2d6+3 --stats
check "show describes from mechanics" says 0 "Advantage on attack rolls" show wolf
check "list has every creature" says 0 "zombie" list creatures
for example in examples/*.yaml; do
    check "$example simulates" says 0 "--trial" sim "$example" --trials 50
done

cat >"$scratch/duel.yaml" <<'END'
name: "Duel \e[31m"
creatures: [{id: brute, ac: 12, hp: 30, actions: {id: axe, attack: melee, to_hit: 5, damage: 1d12+3 slashing}}]
sides: [[{creature: brute}], [{creature: wolf, count: 2}]]
END
"$fray" sim "$scratch/duel.yaml" --trials 10 >"$scratch/report"
check "a user's text cannot steer the terminal" test "$(grep -c $'\e' "$scratch/report")" = 0
"$fray" run "$scratch/duel.yaml" --log "$scratch/log" >"$scratch/told"
sed -i 's/hp: 30/hp: 3/; s/1d12+3/9d12/' "$scratch/duel.yaml"
check "the edit changes the fight" test "$("$fray" run "$scratch/duel.yaml")" != "$(cat "$scratch/told")"
check "a log replays the same after its creatures are edited" cmp "$scratch/told" <("$fray" replay "$scratch/log")
head -c -20 "$scratch/log" >"$scratch/cut"
check "a log that was cut off says so" says 0 "cut off" replay "$scratch/cut"
check "--log leaves other files alone" says 2 "left alone" run "$scratch/duel.yaml" --log "$scratch/duel.yaml"
check "pipe answers each line" \
    test "$(printf 'nonsense\n{"ask": "state"}\n' | "$fray" pipe "$scratch/duel.yaml" | wc -l)" = 3

write_test() {
    printf 'tests:\n- {name: t, sides: [[{creature: ogre}], [{creature: wolf}]], script: [%s]}\n' "$1" >"$scratch/t.yaml"
}
write_test '{expect: {wolf: {hp: 11}}}'
check "a true test passes" says 0 "1 passed" test "$scratch/t.yaml"
write_test '{expect: {wolf: {hp: 12}}}'
check "a false test fails" says 1 "hp is 11, not 12" test "$scratch/t.yaml"
write_test '{do: end_turn, dice: {d20: 3}, expect: {wolf: {hp: 11}}}'
check "a die that is never drawn fails a test" says 1 "not those drawn" test "$scratch/t.yaml"
write_test '{do: end_turn}'
check "a test that checks nothing is bad input" says 2 "checks nothing" test "$scratch/t.yaml"
check "a spell that can copy any other is shown in brief" test "$("$fray" show wish | wc -c)" -lt 5000

[ "$failures" = 0 ]
