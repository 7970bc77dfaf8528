#!/bin/bash
# `fray play` through a real terminal.
. tests/checks.bash
terminal() { tmux -S "$scratch/socket" "$@"; }
trap 'terminal kill-server 2>/dev/null; rm -rf "$scratch"' EXIT

# start NAME COMMAND
start() {
    window=$1
    terminal -f /dev/null new-session -d -s "$window" -x 100 -y 200 -c "$scratch" "$2; echo left with \$?; sleep 600"
}
screen() { terminal capture-pane -p -S - -t "$window" "$@"; }
type_in() { terminal send-keys -t "$window" "$@" Enter; }
shows() {
    for _ in $(seq 300); do
        [ "$(screen | grep -cE -- "$1")" -ge "${2:-1}" ] && return
        sleep 0.1
    done
    screen
    return 1
}
pick() { shows "[0-9]  $1" && type_in "$(screen | grep -E "[0-9]  $1" | tail -1 | awk '{print $1}')"; }
coloured() { screen -e | grep -q $'\033\\[[0-9;]*3[0-7]m'; }
plain() { ! coloured; }

start first "env -u NO_COLOR '$fray' play --seed 3"
check "with no file, a fighter and a cleric meet a goblin" shows "Goblin Warrior +[0-9]+ [0-9]+ +standing"
check "the map is coloured" coloured
shows '^>'
type_in 99
check "a wrong entry asks again" shows "Enter a number from 1 to"
terminal send-keys -t first C-d
check "the end of input leaves cleanly" shows "left with 0"

cat >"$scratch/duel.yaml" <<'END'
order: [guard, ogre]
map: {size: [10, 6]}
sides: [[{creature: guard, at: [2, 2], hp: 90}], [{creature: ogre, at: [3, 2]}]]
END
start second "NO_COLOR=1 '$fray' play duel.yaml --seed 1 --human all"
check "a foe's Hit Points are not shown" shows "Ogre +3 2 +standing"
check "NO_COLOR is honoured" plain
pick Spear
check "an attack is narrated" shows "Guard attacks Ogre"
shows "Guard's turn" 3
type_in undx BSpace o
check "a line can be edited, and a choice undone" shows "Undone"
pick Move
check "reachable squares are marked" shows '\* \* '
type_in "0 2"
check "a reaction is asked for" shows "Ogre may make an Opportunity Attack"
type_in "save duel.yaml"
check "saving spares other files" shows "left alone"
type_in "save 洞窟.save"
shows "Saved"
check "a name can have any letters" mv "$scratch/洞窟.save" "$scratch/mid.save"
type_in quit
check "quitting leaves cleanly" shows "left with 0"

start third "'$fray' play mid.save --human all"
check "a save resumes in mid-reaction" shows "Ogre may make an Opportunity Attack"
pick Pass
check "and plays on" shows "Guard +0 2"

check "tactics can play every side" says 0 "won by" play "$scratch/duel.yaml" --human none
check "an unknown side is bad usage" says 2 "no member or side" play --human nobody

[ "$failures" = 0 ]
