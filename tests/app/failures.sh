#!/bin/bash
# A full disk, a closed pipe and Ctrl-C.
. tests/checks.bash
fight=$PWD/examples/ambush.yaml block=$PWD/tests/formats/import/samples/newer.md
cd "$scratch" || exit 1

fails_into() { ! "$fray" "${@:2}" >"$1" 2>err && grep -qi "space" err; }
check "a report to a full disk is an error" fails_into /dev/full sim "$fight" --trials 10
check "and so is a narration" fails_into /dev/full run "$fight"

with_no_room() { (trap '' XFSZ && ulimit -f 0 && "$fray" "$@" 2>&1) | cat >out; }
"$fray" character --class fighter --level 1 --out kept.yaml >/dev/null
cp kept.yaml before.yaml
with_no_room import "$block" --out kept.yaml --force
check "a write that fails says why" grep -q "kept.yaml.*too large" out
check "and leaves the old file whole" cmp kept.yaml before.yaml
with_no_room run "$fight" --log fight.log
check "a log that cannot be written is an error" grep -q "fight.log.*too large" out

yes '{"ask": "state"}' | (trap '' PIPE && exec timeout 60 "$fray" pipe "$fight" 2>err) | head -n 1 >/dev/null
check "a closed pipe ends the conversation with an error" [ "${PIPESTATUS[1]}" = 1 ]

timeout --preserve-status -s INT 2 "$fray" sim "$fight" --trials 1000000000 --json >report.json
check "Ctrl-C reports the trials finished" jq -e '.cancelled and .trials > 0 and .trials < 1000000000' report.json

[ "$failures" = 0 ]
