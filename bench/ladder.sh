#!/bin/bash
# Mirror matches, as a Markdown table of wins. ROWS picks the line-ups whose titles match it.
#   bench/ladder.sh FRAY [TRIALS [SEARCH_TRIALS [ROWS]]]   each tactics against the one below it
#   bench/ladder.sh --bot PROGRAM [TRIALS [ROWS]]          a program against each; see docs/agents.md
set -euo pipefail
if [ "$1" = --bot ]; then
    read -ra bot <<<"$2"
    trials=${3:-200} rows=${4:-.} row=bot_row
    echo "| each side | over random | over simple | over casual | over smart |"
else
    fray=$1 trials=${2:-1000} search_trials=${3:-200} rows=${4:-.} row=tactics_row
    echo "| each side | simple over random | casual over simple | smart over casual | search over smart |"
fi
echo "|---|---|---|---|---|"
scenario=$(mktemp)
trap 'rm -f "$scenario"' EXIT

party() { printf '{class: %s, level: %s}, ' fighter "$1" rogue "$1" cleric "$1" wizard "$1"; }

# mirror MEMBERS FIRST SECOND
mirror() { echo "sides: [{tactics: $2, members: [$1]}, {tactics: $3, members: [$1]}]" >"$scenario"; }

first_sides_wins() { jq -j '.sides[0].win | map_values(. * 100 | round) | " \(.p)% (\(.low)-\(.high)) |"'; }

# wins MEMBERS BETTER WORSE TRIALS
wins() {
    mirror "$1" "$2" "$3"
    "$fray" sim "$scenario" --trials "$4" --play none --json | first_sides_wins
}

tactics_row() {
    wins "$1" simple random "$trials"
    wins "$1" casual simple "$trials"
    wins "$1" smart casual "$trials"
    wins "$1" search smart "$search_trials"
}

bot_row() {
    for tactics in random simple casual smart; do
        mirror "$1" smart "$tactics"
        "${bot[@]}" "$scenario" "$trials" | first_sides_wins
    done
}

# line_up TITLE MEMBERS
line_up() {
    [[ $1 =~ $rows ]] || return 0
    printf '| %s |' "$1"
    "$row" "$2"
    echo
}

for level in 1 5 11; do
    line_up "fighter, rogue, cleric and wizard, level $level" "$(party "$level")"
done
line_up "a Goblin Boss and 5 Goblin Warriors" "{creature: goblin-boss}, {creature: goblin-warrior, count: 5}"
line_up "a Dire Wolf and 4 Wolves" "{creature: dire-wolf}, {creature: wolf, count: 4}"
line_up "a Mage, a Knight and 3 Scouts" "{creature: mage}, {creature: knight}, {creature: scout, count: 3}"
line_up "a Wight, 2 Ghouls and 3 Skeletons" "{creature: wight}, {creature: ghoul, count: 2}, {creature: skeleton, count: 3}"
line_up "a Young Red Dragon and 4 Kobold Warriors" "{creature: young-red-dragon}, {creature: kobold-warrior, count: 4}"
