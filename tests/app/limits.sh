#!/bin/bash
# What is within a limit runs, and what is past one is refused, all under a cap on memory and on processor time.
. tests/checks.bash
ambush=$PWD/examples/ambush.yaml
cd "$scratch" || exit 1
ulimit -v 262144 -t 60

repeated() { yes "$2" | head -n "$1" | tr -d '\n'; }
duel='sides: [[{creature: guard}], [{creature: wolf}]]'
# refuses TEXT SCENARIO
refuses() { echo "$2" >fight.yaml && says 2 "$1" sim fight.yaml --threads 1; }
# stops TEXT CREATURE_KEYS [SCENARIO_KEYS]
stops() {
    echo "{creatures: [{id: odd, ac: 1, hp: 1000000, $2}], ${3:-} sides: [[{creature: odd}], [{creature: odd}]]}" >fight.yaml
    says 1 "$1" sim fight.yaml --threads 1 --trials 3 && says 1 "$1" run fight.yaml
}

echo '{map: {size: [256, 256]}, round_limit: 3, sides: [[{creature: guard, count: 256}], [{creature: wolf, count: 256}]]}' >full.yaml
check "512 creatures fight on 256 by 256 squares" says 0 '"trials"' sim full.yaml --trials 1 --threads 1 --json
check "one more is refused" refuses 512 'sides: [[{creature: guard, count: 257}], [{creature: wolf, count: 256}]]'
check "and a thousand million" refuses "fight.yaml:1:" 'sides: [[{creature: guard, count: 1000000000}], [{creature: wolf}]]'
check "and a larger map" refuses 256 "{map: {size: [257, 2000000]}, $duel}"
check "and a file without end" says 2 "8 MB" sim /dev/zero
check "and deep nesting" refuses "64 levels" "$(repeated 100000 '[')"
laughs='a0: &a0 [x, x, x, x, x, x, x, x]'
for i in $(seq 20); do laughs+=$'\n'"a$i: &a$i [$(repeated 8 "*a$((i - 1)), ")]"; done
check "and aliases of aliases" refuses "counting each alias" "$laughs"
check "and a long list" refuses "500,000" "[$(repeated 600000 '1,')]"
check "and a long name" refuses 240 "{name: x, sides: [[{creature: $(repeated 100000 a)}], [{creature: wolf}]]}"
brood="&brood [$(repeated 400 "{summon: $(repeated 200 a)}, ")]"
check "and summons by the hundred thousand" refuses "32 MB" \
    "{creatures: [{id: odd, ac: 1, hp: 1, actions: [{id: call, do: [{to: self, do: $brood}, $(repeated 300 '{to: self, do: *brood}, ')]}]}], $duel}"
check "and too many dice" says 2 "1000 dice" roll 999999999d999999999

long_line() { head -c 300000000 /dev/zero | tr '\0' x; }
{ long_line && printf '\n{"ask": "state"}\n'; } | "$fray" pipe "$ambush" >replies
check "a pipe refuses a line larger than its memory" grep -q "longer than 1 MB" replies
check "and answers the next" jq -es '.[2].ok' replies
"$fray" run "$ambush" --log fight.log >/dev/null
check "so does a log" says 2 "16 MB" replay <(head -n 2 fight.log && long_line)

poke='{name: Poke, attack: melee, to_hit: 20, damage: 1 fire}'
check "triggers that feed each other stop the fight" stops "set each other off" \
    "actions: [$poke], traits: [{name: Echo, triggers: {when: damaged, do: {damage: 1 fire}}}]"
check "and so do a story's" stops "set each other off" "actions: [$poke]" \
    'triggers: [{when: {round: 1}, then: {add_fact: [a]}}, {when: {fact: [a]}, repeat: true, then: [{remove_fact: [a]}, {add_fact: [b]}]},
    {when: {fact: [b]}, repeat: true, then: [{remove_fact: [b]}, {add_fact: [a]}]}],'
check "and summons past the last place" stops "may be summoned" \
    "traits: [{name: Brood, triggers: {when: turn_start, do: {summon: awakened-shrub, number: 50}}}]"
echo '{creatures: [{id: odd, ac: 1, hp: 9, traits: [{name: Brood, triggers: {when: turn_start, do: {summon: rat, number: 9}}}]}],
    round_limit: 1, map: {size: [3, 1]}, distance: 5, order: [odd, guard], sides: [[{creature: odd}], [{creature: guard}]]}' >fight.yaml
check "a summons with no space to appear in is told of" says 0 "comes to nothing" run fight.yaml
echo '{map: {size: [5, 4]}, round_limit: 1, order: [pusher, guard, gelatinous-cube-1, gelatinous-cube-2],
    creatures: [{id: pusher, ac: 10, hp: 10, speed: 0, actions: [{name: Gust, range: 5, do: [{damage: 1 force}, {push: 5}]}]}],
    sides: [[{creature: pusher, at: [3, 2]}, {creature: gelatinous-cube, count: 2, at: [[0, 0], [0, 2]]}], [{creature: guard, at: [2, 2], hp: 200}]]}' >fight.yaml
check "a creature is not passed for ever between two that engulf" says 0 "and drew 100%" sim fight.yaml --threads 1 --trials 20
echo 'sides: [[{creature: centaur-trooper, slots: [0, 0, 0, 0, 0, 0, 0, 1], spells: [animal-shapes],
    tactics: {open_with: [animal-shapes]}}, {creature: flesh-golem}],
    [{creature: hill-giant}]]' >fight.yaml
"$fray" run fight.yaml --seed 1 >story
check "a free shape is not offered for ever to a friend that cannot take it" \
    test "$(grep -c "casts Animal Shapes" story) $(grep -c "Shape Others" story)" = "1 0"

in_32_mb() { (ulimit -d 32768 && says 0 "\"trials\"" sim "$ambush" --threads 1 --json --trials "$1"); }
check "a simulation fits in 32 MB" in_32_mb 1000
check "and so does one ten times as long" in_32_mb 10000

[ "$failures" = 0 ]
