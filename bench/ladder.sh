#!/bin/bash
# Mirror matches between each tactics and the one below it, as a Markdown table of the better one's wins.
# Usage: bench/ladder.sh FRAY [TRIALS [SEARCH_TRIALS]]
set -euo pipefail
fray=$1 trials=${2:-1000} search_trials=${3:-200}
scenario=$(mktemp)
trap 'rm -f "$scenario"' EXIT

party() { printf '{class: %s, level: %s}, ' fighter "$1" rogue "$1" cleric "$1" wizard "$1"; }

# wins MEMBERS BETTER WORSE TRIALS
wins() {
    echo "sides: [{tactics: $2, members: [$1]}, {tactics: $3, members: [$1]}]" >"$scenario"
    "$fray" sim "$scenario" --trials "$4" --play none --json |
        jq -r '.sides[0].win | map_values(. * 100 | round) | "\(.p)% (\(.low)-\(.high))"'
}

# row TITLE MEMBERS [DIVISOR], which cuts the trials where search is slow
row() {
    echo "| $1 | $(wins "$2" simple random "$trials") | $(wins "$2" casual simple "$trials") |" \
        "$(wins "$2" smart casual "$trials") | $(wins "$2" search smart $((search_trials / ${3:-1}))) |"
}

echo "| each side | simple over random | casual over simple | smart over casual | search over smart |"
echo "|---|---|---|---|---|"
for level in 1 5 11; do
    row "fighter, rogue, cleric and wizard, level $level" "$(party "$level")" $((level > 10 ? 4 : 1))
done
row "a Goblin Boss and 5 Goblin Warriors" "{creature: goblin-boss}, {creature: goblin-warrior, count: 5}"
row "a Dire Wolf and 4 Wolves" "{creature: dire-wolf}, {creature: wolf, count: 4}"
row "a Mage, a Knight and 3 Scouts" "{creature: mage}, {creature: knight}, {creature: scout, count: 3}"
row "a Wight, 2 Ghouls and 3 Skeletons" "{creature: wight}, {creature: ghoul, count: 2}, {creature: skeleton, count: 3}"
row "a Young Red Dragon and 4 Kobold Warriors" "{creature: young-red-dragon}, {creature: kobold-warrior, count: 4}"
