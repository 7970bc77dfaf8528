#!/bin/bash
# Signals and readers that go away stop every command, in a decision that would take many minutes.
. tests/checks.bash
cd "$scratch" || exit 1
set -m # Without job control, a command in the background ignores Ctrl-C.

side='{"tactics": {"play": "search", "rollouts": 100000}, "members": [{"creature": "mage", "count": 4}]}'
foes='[{"creature": "troll", "count": 4}]'
echo "{\"sides\": [$side, $foes]}" >slow.yaml
echo "{\"party\": $side, \"fights\": [{\"foes\": $foes}]}" >day.yaml

# The processor time that a process has had, in hundredths of a second. It fails once the process has ended.
work_of() { awk '$3 == "Z" { exit 1 } { print $14 + $15 }' "/proc/$1/stat" 2>/dev/null; }

until_at_work() {
    local from now
    from=$(work_of "$1")
    while now=$(work_of "$1") && [ "$now" -lt $((from + 10)) ]; do sleep 0.02; done
    [ -n "$now" ]
}

# ends_soon PROCESS COMMAND...: after the command, the process ends within a quarter of a second of its own work.
ends_soon() {
    local from now
    until_at_work "$1" && from=$(work_of "$1") && "${@:2}" || return 1
    while now=$(work_of "$1"); do
        if [ $((now - from)) -gt 25 ]; then
            kill -KILL "$1"
            return 1
        fi
        sleep 0.02
    done
}

stops_on() {
    "$fray" "${@:2}" >out 2>err </dev/null &
    ends_soon $! kill "-$1" $!
}

stops_unread() {
    mkfifo unread
    cat unread >/dev/null &
    local reader=$!
    "$fray" "$@" >unread 2>err </dev/null &
    ends_soon $! kill "$reader"
    local status=$?
    rm unread
    return $status
}

for command in "sim slow.yaml --threads 1" "balance slow.yaml --win 0.5 --threads 1" "day day.yaml --threads 1" \
    "compare slow.yaml slow.yaml --threads 1" "run slow.yaml" "play slow.yaml --human none"; do
    read -ra words <<<"$command"
    check "Ctrl-C stops ${words[0]}" stops_on INT "${words[@]}"
    check "SIGTERM stops ${words[0]}" stops_on TERM "${words[@]}"
    check "a reader that goes stops ${words[0]}" stops_unread "${words[@]}"
done 2>/dev/null

mkfifo started
"$fray" serve --port 0 --json >started &
server=$!
trap 'kill $server 2>/dev/null; rm -rf "$scratch"' EXIT
url=$(head -1 started | jq -r .url)
post() { curl -s --noproxy '*' --data-binary "$2" "${url}api/$1"; }
ask_slowly() { exec curl -s --noproxy '*' --data-binary "{\"scenario\": $(<slow.yaml), \"channel\": \"a\"}" "${url}api/$1" >reply; }

falls_idle() {
    for _ in $(seq 100); do
        post progress '{"channel": "a"}' | grep -q '"share":null' && return
        sleep 0.05
    done
    return 1
}

for route in sim watch; do
    ask_slowly "$route" &
    client=$!
    until_at_work "$server"
    check "the server is at work on $route" grep -q '"share":0' <(post progress '{"channel": "a"}')
    kill "$client"
    check "and stops once its client has gone" falls_idle
done 2>/dev/null
ask_slowly watch &
check "SIGTERM ends a server that is at work" ends_soon "$server" kill "$server"

[ "$failures" = 0 ]
