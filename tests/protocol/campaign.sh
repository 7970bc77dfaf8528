#!/bin/bash
# A party goes from one fight to the next over the pipe alone.
# shellcheck source=tests/checks.bash
. tests/checks.bash

cat >"$scratch/first.yaml" <<END
features:
  - {name: Gas, area: {sphere: 10}, range: 5, do: {condition: poisoned, rounds: 2}}
  - {name: Find a Salve, do: {effect: salve, actions: {name: Salve, uses: 1, recovers: never, do: {heal: 2d4}}}}
order: [bram, cass, rat]
sides:
  - [{id: bram, class: cleric, level: 2, current_hp: 3, items: [potion of healing]}, {id: cass, class: rogue, level: 2}]
  - [{creature: rat, at: [4, 4]}]
END

coproc "$fray" pipe "$scratch/first.yaml"
read -r reply <&"${COPROC[0]}"

# gives REQUEST TEST
gives() {
    echo "$1" >&"${COPROC[1]}"
    read -r reply <&"${COPROC[0]}"
    [ "$(jq "$2" <<<"$reply")" = true ]
}

check "no one recovers in a fight" gives '{"recover": "short"}' '.error.code == "no_victory"'
check "a statement runs a feature" gives '{"tell": [["gas", "bram", 4, 4]]}' \
    'any(.events[]; .who == "rat" and .gained == ["poisoned"])'
check "or gives an item" gives '{"tell": [["find-a-salve", "bram"]]}' 'any(.waiting.options[]; .with == "salve")'
check "the fight is won" gives '{"tell": [["kill", "cass"], ["kill", "rat"]]}' '.ok and .waiting == null'
check "a potion works afterwards" gives '{"do": "use", "actor": "bram", "with": "potion-of-healing", "target": "bram"}' \
    'any(.events[]; .event == "heals")'
check "so does a spell" gives '{"do": "cast", "actor": "bram", "with": "cure-wounds", "target": "bram"}' .ok
check "a wrong rest is refused" gives '{"recover": "nap"}' '.error.code == "bad_request"'
check "the winners regroup" gives '{"recover": "none", "mend": false}' '.events[0].event == "regroups"'
check "a member has what it spent" gives '{"ask": "member", "actor": "bram"}' '.member.member.standing.slots_spent == [1]'
bram=$reply
check "and the dead are dead" gives '{"ask": "member", "actor": "cass"}' '.member.member.standing.status == "dead"'
next=$(jq -sc '{start: {include: [.[].member.include[]], sides: [[.[].member.member | .level += 1], [{creature: "wolf"}]]}}' \
    <<<"$bram$reply")
check "a fight with a mistake does not start" gives "${next/wolf/wlof}" '.error.message | contains("wlof")'
check "and the last is still there" gives '{"ask": "state"}' '.state.creatures | has("rat")'
check "the next starts" gives "$next" '.waiting != null'
check "with the new level's slots" gives '{"ask": "state"}' \
    '.state.creatures | .bram.slots[:2] == [3, 2] and .cass.status == "dead"'
check "the salve and no potion" gives '{"ask": "sheet", "actor": "bram"}' \
    '[.sheet.resources[] | {(.id): .left}] | add | .salve == 1 and .["potion-of-healing"] == 0'
check "and can be simulated" gives '{"simulate": 5, "seed": 2}' '.report.trials == 5 and .report.seed == "2"'

[ "$failures" = 0 ]
