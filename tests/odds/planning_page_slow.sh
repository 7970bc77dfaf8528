#!/bin/bash
# Saves the files of docs/planning.md and runs its commands, as they are written there.
# shellcheck source=tests/checks.bash
. tests/checks.bash
page=$PWD/docs/planning.md
cd "$scratch" || exit 1

awk 'match($0, /Save this as `[^`]+`/) { name = substr($0, RSTART + 14, RLENGTH - 15) }
     /^```yaml/ { file = name; next }
     /^```sh/ { file = "commands"; next }
     /^```/ { file = "" }
     file { print > file }' "$page"

# At so few trials the fresh dice may miss the target, and the page says what happens then. Another seed is a
# reader's remedy, so that this does not hang on how the tactics play.
runs() {
    "$fray" "$@" >>printed 2>out && return
    for seed in 2 3 4 5 6 7 8; do
        grep -q "target cannot be met" out || break
        "$fray" "$@" --seed "$seed" >>printed 2>out && return
    done
    cat out
    false
}

while read -ra words; do
    check "${words[*]}" runs "${words[@]:1}"
done <commands

check "the day is balanced" grep -q "For a chance to win of 80%" printed
check "and written with its party" says 0 "Ada" show ada --scenario balanced.yaml
check "and compared" grep -q "party.tactics=casual" printed

[ "$failures" = 0 ]
