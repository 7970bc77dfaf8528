#!/bin/bash
# The guards of `fray serve`, tried on a server that this test starts.
. tests/checks.bash
mkfifo "$scratch/started"
"$fray" serve --port 0 --json >"$scratch/started" &
server=$!
trap 'kill $server 2>/dev/null; rm -rf "$scratch"' EXIT
url=$(head -1 "$scratch/started" | jq -r .url)
port=${url//[^0-9]/}
port=${port#127001}

duel='"scenario": {"sides": [[{"creature": "guard"}], [{"creature": "wolf"}]]}'

# answers STATUS TEXT ROUTE BODY [CURL OPTIONS]
answers() {
    [ "$(curl -s --noproxy '*' -m 100 -o "$scratch/reply" -w '%{http_code}' --data-binary "$4" "${@:5}" "${url}api/$3")" = "$1" ] &&
        grep -qF -- "$2" "$scratch/reply"
}

check "the page is served" grep -q '<title>fray' <(curl -s --noproxy '*' "$url")
check "its own page may ask" answers 200 '"verdict"' sim "{$duel, \"trials\": 10}" -H "Origin: ${url%/}"
check "a foreign Host is refused" answers 403 foreign list '{"kind": "skills"}' -H "Host: example.invalid:$port"
check "and a foreign Origin" answers 403 foreign list '{"kind": "skills"}' -H "Origin: http://example.invalid"
echo 'creatures: [{id: secret, ac: 1, hp: 1}]' >"$scratch/own.yaml"
check "no file is included" answers 400 "cannot include" layout \
    "{\"scenario\": {\"include\": [\"$scratch/own.yaml\"], \"sides\": [[{\"creature\": \"secret\"}], [{\"creature\": \"wolf\"}]]}}"
head -c 9000000 /dev/zero >"$scratch/large"
check "a body has a limit" answers 413 "8 MB" sim "@$scratch/large"
check "and so do trials" answers 400 too_many_trials sim "{$duel, \"trials\": 1000000}"
check "what is not JSON is refused" answers 400 bad_request sim "{oops"
for _ in $(seq 16); do answers 200 waiting open "{$duel}"; done
check "fights that were left open do not keep out another" answers 200 '"fight":17' open "{$duel}"
check "a fight can be closed" answers 200 ok close '{"fight": 3}'
check "a player cannot ask for the whole state" answers 400 bad_request play '{"fight": 1, "request": {"ask": "state"}}'

exec 3<>"/dev/tcp/127.0.0.1/$port"
printf 'POST /api/sim HTTP/1.1\r\nHost: 127.0.0.1:%s\r\nContent-Length: 99\r\n\r\n{' "$port" >&3
check "a slow client holds no one up" answers 200 stealth list '{"kind": "skills"}'
exec 3>&-

long='"scenario": {"sides": [[{"class": "wizard", "level": 9, "count": 9}], [{"creature": "troll", "count": 9}]]}'
curl -s --noproxy '*' --data-binary "{$long, \"trials\": 200000, \"channel\": \"a\"}" "${url}api/sim" >"$scratch/older" &
older=$!
for _ in $(seq 300); do
    answers 200 '"share":0.' progress '{"channel": "a"}' && break
    sleep 0.1
done
answers 200 verdict sim "{$duel, \"trials\": 10, \"channel\": \"a\"}"
wait "$older"
check "newer work cancels older" grep -q '"code":"cancelled"' "$scratch/older"

kill "$server"
check "it ends cleanly" wait "$server"

[ "$failures" = 0 ]
