#!/bin/bash
# balance, compare, day, shards and the settings of tactics.
. tests/checks.bash
cd "$scratch" || exit 1

# holds FILTER ARGUMENTS...: the program's JSON meets a jq filter.
holds() { "$fray" "${@:2}" --json >json 2>/dev/null && jq -e "$1" json >/dev/null; }

echo 'sides: [{name: us, members: [{creature: knight, player: true, count: 2}]}, {name: them, members: [{creature: wolf, count: 3}]}]' >hunt.yaml

check "balance meets a chance to win" holds '.met' balance hunt.yaml --win 0.8 --out even.yaml --trials 3000
check "which holds on a new seed" holds '.sides[0].win.p - 0.8 | fabs < 0.03' sim even.yaml --seed 77 --trials 4000 --play none
check "it spares a file that is there" says 2 "already" balance hunt.yaml --win 0.5 --out even.yaml
check "a difficulty prints the chance of losing everyone" says 0 "loses everyone" balance hunt.yaml --difficulty high --trials 2000
echo 'sides: [[{creature: rat}], [{creature: ogre}]]' >hopeless.yaml
check "a target out of reach is said to be" says 1 "cannot be met" balance hopeless.yaml --win 0.5 --out never.yaml --trials 20
check "and nothing is written" [ ! -e never.yaml ]
echo 'sides: [[{creature: knight, player: true, count: 2}]]' >party.yaml
check "proposals keep their boss" holds '.proposals[0].scenario.sides[1].members[0].creature == "ogre"' \
    balance party.yaml --boss ogre --type beast --propose 1 --win 0.7 --trials 1500

check "more wolves hurt more" holds '.cases | length == 3 and .[2].change.hp_lost.low > .[1].change.hp_lost.high' \
    compare hunt.yaml --vary wolf.count=2..6..2 --trials 300
check "a scenario does not differ from itself" holds '.cases[1].change | .hp_lost.high == 0 and .win.p == 0' compare hunt.yaml hunt.yaml --trials 50
check "a wrong value is named" says 2 'map.light=drak: ' compare hunt.yaml --vary map.light=dim,drak
cp hunt.yaml '=1+1.yaml'
check "a label in CSV is no formula" says 0 "\"'=1+1.yaml\"" compare hunt.yaml '=1+1.yaml' --csv --trials 5

parallel --will-cite "'$fray' sim even.yaml --trials 2100 --threads 1 --shard {}/3 >shard-{}.json" ::: 1 2 3
check "merged shards are the whole report" cmp <("$fray" merge shard-{3,1,2}.json) <("$fray" sim even.yaml --trials 2100)
check "in JSON too" cmp <("$fray" merge shard-?.json --json) <("$fray" sim even.yaml --trials 2100 --json)
check "a missing shard is refused" says 2 "shard 2 of 3 is missing" merge shard-{1,3}.json
check "and a repeated one" says 2 "repeated" merge shard-{1,2,2,3}.json
"$fray" sim hunt.yaml --trials 2100 --shard 2/3 >other.json
check "and one of another scenario" says 2 "differ in their scenario" merge shard-1.json other.json shard-3.json
sed -i 's/"sums":\[700/"sums":[701/' shard-1.json
check "and one that was changed" says 2 "changed or damaged" merge shard-?.json

cat >day.yaml <<'END'
creatures: [{id: trap, ac: 1, hp: 1, initiative_bonus: 50, actions: [{id: dart, attack: ranged, range: 300, to_hit: always, damage: 10 piercing}]}]
party: [{creature: guard, hp: 25, player: true, actions: [{id: bow, attack: ranged, range: 300, to_hit: always, damage: 5 piercing}]}]
fights:
  - {foes: [{creature: trap}], triggers: [{when: {dies: trap}, then: [{add_fact: [alarm]}]}]}
  - {foes: [{creature: trap}], triggers: [{when: {round: 1}, if: [alarm], then: [{heal: [guard, 2]}]}]}
  - rest: long
  - foes: [{creature: trap}]
  - foes: [{creature: trap}]
  - foes: [{creature: trap}]
END
check "wounds and facts carry over, and a rest mends" holds '[.fights[].hp_after] == [15, 7, 15, 5, 0] and .all_down.p == 1' day day.yaml --trials 20
printf 'party: [{class: wizard, level: 5, hp: 900}]\nfights: [{foes: [{creature: ogre, count: 2}]}]' >one.yaml
printf 'party: [{class: wizard, level: 5, hp: 900}]\nfights: [&f {foes: [{creature: ogre, count: 2}]}, *f, *f]' >three.yaml
alone=$("$fray" day one.yaml --trials 30 --json | jq '.fights[0].slots_after')
check "tactics ration over a day" holds ".fights[0].slots_after > $alone + 1 and .fights[2].slots_after < .fights[0].slots_after" day three.yaml --trials 30
check "a day is no scenario" says 2 "fray day" sim day.yaml

fight() { echo "$1" >fight.yaml; }
fight 'sides: [[{creature: knight}], {tactics: {flee: bloodied}, members: [{creature: wolf, current_hp: 4, initiative_roll: 40}]}]'
check "a creature flees" holds '.creatures.wolf.status == "fled" and .winner == "side-1"' run fight.yaml
fight 'sides: [{tactics: {spend: nothing}, members: [{class: cleric, level: 5}]}, [{creature: ogre}]]'
check "one that spends nothing keeps its slots" holds '[.creatures[0].used.slots[].mean] | add == 0' sim fight.yaml --trials 40
fight '{round_limit: 1, sides: [{tactics: {focus: far}, members: [{creature: scout}]}, [{creature: awakened-shrub, speed: 0}, {creature: ogre, id: far, speed: 0}]]}'
check "a focus draws the attacks" holds '.creatures[1].damage_taken == 0 and .creatures[2].damage_taken > 0' sim fight.yaml --trials 40
fight '{round_limit: 1, sides: [[{creature: guard, player: true, current_hp: 0, at: [0, 0]}, {creature: rat, at: [25, 25]}], {tactics: {finish_dying: true}, members: [{creature: knight, at: [1, 0]}]}]}'
check "the dying can be finished" holds '.creatures[0].death.p > 0.8' sim fight.yaml --trials 100
fight '{map: {size: [250, 30]}, distance: 60, sides: [[{creature: scout, speed: 40}], [{creature: zombie, hp: 60}]]}'
check "an archer keeps away from a slow foe" holds '.creatures[0].damage_taken < 0.5' sim fight.yaml --trials 100
fight 'sides: [[{creature: scout, speed: {fly: 30}}], [{creature: dire-wolf, initiative_roll: 0}]]'
check "and one that can fly stays in the air" holds '.creatures[0].damage_taken == 0' sim fight.yaml --trials 50
fight '{sides: [[{creature: knight, count: 3}], [{creature: vampire}]]}'
check "a shape that cannot fight is not taken" holds '.creatures[3].damage_dealt > 100' sim fight.yaml --trials 20
check "choices are explained" says 0 ": worth " run fight.yaml --explain
fight 'sides: [[{class: cleric, level: 5, tactics: {open_with: bless}}], [{creature: ogre}]]'
check "an opener is explained as one" says 0 "told to open with this" run fight.yaml --explain
fight '{facts: [[gate, shut]], triggers: [{when: {dies: rat}, then: [{add_fact: [rat, gone]}, {remove_fact: [gate, shut]}]}], sides: [[{creature: knight}], [{creature: rat}]]}'
check "a report says how often facts end up true" holds '[.facts[].holds.p] == [0, 1]' sim fight.yaml --trials 20
fight 'sides: [{tactics: {play: search, rollouts: 12}, members: [{class: wizard, level: 1}]}, [{creature: wolf}, {creature: bandit}]]'
check "search is repeatable on any threads" cmp <("$fray" sim fight.yaml --trials 20 --threads 1) <("$fray" sim fight.yaml --trials 20 --threads 3)

[ "$failures" = 0 ]
