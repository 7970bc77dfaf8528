#!/bin/bash
# Keeps every threaded part of the program busy at once. Its argument is a fray built with ThreadSanitizer.
. tests/checks.bash
export TSAN_OPTIONS=halt_on_error=1

for file in bench/*.yaml examples/crypt.yaml; do
    check "sim $file" says 0 "" sim "$file" --trials 60 --threads 4
done
check "balance" says 0 "" balance examples/ambush.yaml --win 0.8 --trials 200 --threads 4
check "compare" says 0 "" compare examples/ambush.yaml examples/owlbear.yaml --trials 100 --threads 4
check "day" says 0 "" day examples/days/barrow.yaml --trials 40 --threads 4
check "the server's guards" bash tests/protocol/serve.sh "$fray"

mkfifo "$scratch/started"
"$fray" serve --port 0 --json >"$scratch/started" &
server=$!
trap 'kill $server 2>/dev/null; rm -rf "$scratch"' EXIT
url=$(head -1 "$scratch/started" | jq -r .url)
duel='"scenario": {"sides": [[{"class": "cleric", "level": 3}], [{"creature": "wolf", "count": 2}]]}'

post() { curl -s --noproxy '*' -m 200 --data-binary "$2" "${url}api/$1"; }
visit() {
    for round in 1 2 3 4 5; do
        post sim "{$duel, \"trials\": 200, \"channel\": \"$((round % 2))\"}"
        post progress '{"channel": "1"}'
        post open "{$duel}"
        post play "{\"fight\": $round, \"request\": {\"ask\": \"options\"}}"
        post close "{\"fight\": $((round + $1))}"
        post list '{"kind": "creatures"}'
    done >"$scratch/visitor-$1"
}
visitors=()
for visitor in 1 2 3 4 5 6; do
    visit "$visitor" &
    visitors+=($!)
done
wait "${visitors[@]}"
check "six visitors at once are served" grep -q verdict "$scratch"/visitor-*
kill "$server"
check "without a race" wait "$server"

[ "$failures" = 0 ]
