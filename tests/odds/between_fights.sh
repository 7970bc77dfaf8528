#!/bin/bash
# How a party heals between the fights of a day, and which effects it takes along. Nothing here rests on a die.
# shellcheck source=tests/checks.bash
. tests/checks.bash

bow='{id: bow, attack: ranged, range: 300, to_hit: always, damage: 5 piercing}'
fight='{foes: [{creature: trap}]}'
calm='{foes: [{creature: post}]}'

# day DART HERO FIGHTS: a trap strikes once and is then shot, and a post never strikes. The hero's simple
# tactics only shoot.
day() {
    cat >"$scratch/day.yaml" <<END
creatures:
  - {id: trap, ac: 1, hp: 1, initiative_bonus: 50, actions: {id: dart, attack: ranged, range: 300, to_hit: always, $1}}
  - {id: post, ac: 1, hp: 1, speed: 0, initiative_bonus: -50}
  - {id: tortoise, ac: 1, hp: 1, damage_immunities: piercing, actions: [$bow]}
  - {id: warden, ac: 1, hp: 1, damage_immunities: piercing, speed: 0,
     traits: {id: guarding, aura: {zone: {emanation: 30}, affects: ally, modifiers: {immunity: piercing}}}}
spells:
  - {id: halo, level: 1, rounds: 600, do: {zone: {emanation: 10}, modifiers: {resistance: piercing}}}
  - {id: shell, level: 1, rounds: 600, do: {effect: shell, become: tortoise}}
  - {id: warden, level: 1, rounds: 600, do: {summon: warden}}
party: [{hp: 100, tactics: simple, $2}]
fights: [$3]
END
    "$fray" day "$scratch/day.yaml" --trials 4 --json >"$scratch/day.json"
}

holds() { [ "$(jq "$1" "$scratch/day.json")" = true ]; }

guard="creature: guard, player: true"
potion='{id: potion, uses: 1, recovers: never, do: {heal: 7}}'
salve='{id: salve, uses: 2, target: any, range: 5, do: {heal: 10}}'
breather='{id: breather, uses: 1, recovers: short, do: {heal: 3}}'

day 'damage: 40 piercing' "$guard, actions: [$bow, $potion]" "$fight, $fight, $calm, $calm"
check "a potion waits until it is Bloodied, and is drunk once" holds '[.fights[].hp_before] == [100, 60, 27, 27]'
day 'damage: 55 piercing' "$guard, actions: [$bow, $potion, $salve]" "$fight, $calm"
check "what comes back is used before a potion" holds '.fights[1].hp_before == 65'
day 'damage: 30 piercing' "$guard, actions: [$bow, $salve]" "$fight, $calm"
check "and only as far as it is needed" holds '.fights[1].hp_before == 80'
day 'damage: 10 piercing' "$guard, actions: [$bow, $breather]" "$fight, $calm, {rest: short}, $calm"
check "what a Short Rest gives back is used before it" holds '[.fights[].hp_before] == [100, 90, 93]'

priest="$guard, actions: [$bow], spells: [cure-wounds], slots: [2]"
day 'damage: 80 piercing' "$priest" "$fight, $calm"
check "spells heal, and take their slots" holds '.fights[1].hp_before > 23 and [.fights[].slots_after] == [2, 0]'
day 'damage: 20 piercing' "$priest" "$fight, $calm"
check "but not for a light wound" holds '.fights[1].hp_before == 80 and .fights[1].slots_after == 2'
day 'damage: 80 piercing' "$priest" "$fight, {rest: long}, $calm"
check "nor for one that a Long Rest mends" holds '.fights[1].hp_before == 100 and .fights[1].slots_after == 2'
sed -i 's/{rest: long}, //; s/tactics: simple/tactics: {play: simple, never: cure-wounds}/' "$scratch/day.yaml"
"$fray" day "$scratch/day.yaml" --trials 4 --json >"$scratch/day.json"
check "nor against the tactics' word" holds '.fights[1].hp_before == 20'

day 'damage: 60 piercing' "class: paladin, level: 2, spells: [], actions: [$bow]" "$fight, $calm"
check "a pool is drawn on" holds '.fights[1].hp_before >= 50'
day 'damage: 60 piercing' "class: rogue, level: 2, actions: [$bow]" "$fight, {rest: short}, $calm"
check "Hit Dice are spent" holds '.fights[1].hp_before > .fights[0].hp_after'

day 'damage: 10 piercing' "$guard, actions: [$bow], spells: [aid], slots: [0, 3], precast: [aid]" \
    "$fight, $fight, {rest: short}, $calm"
check "Aid lasts the day, and is neither paid for nor gained twice" \
    holds '[.fights[].hp_after] == [95, 85, 85] and [.fights[].slots_after] == [2, 2, 2]'
day 'damage: 1 piercing' "$guard, actions: [$bow], spells: [longstrider], slots: [3], precast: [longstrider]" \
    "$calm, $calm, {rest: short}, $calm"
check "a spell of an hour lasts until a rest" holds '[.fights[].slots_after] == [2, 2, 1]'
day 'damage: 1 piercing' "$guard, actions: [$bow], spells: [stoneskin], slots: [0, 0, 0, 3], precast: [stoneskin]" \
    "$calm, $calm, {rest: short}, $calm"
check "so does one that takes Concentration" holds '[.fights[].slots_after] == [2, 2, 1]'
day 'damage: 4 piercing' "$guard, temp_hp: 10, actions: [$bow]" "$fight, $fight, $fight"
check "Temporary Hit Points carry over" holds '[.fights[].hp_after] == [100, 100, 98]'

# once SPELL: the hero has the slot to cast it before the first fight, and never again. Each lasts an hour.
once() { echo "$guard, actions: [$bow], spells: [$1], slots: [1], precast: [$1]"; }
day 'damage: 10 piercing' "$(once halo)" "$fight, $fight, {rest: short}, $fight"
check "a zone around a member comes along" holds '[.fights[].hp_after] == [95, 90, 80]'
day 'damage: 10 piercing' "$(once shell)" "$fight, $fight, {rest: short}, $fight"
check "so does a shape" holds '[.fights[].hp_after] == [100, 100, 90]'
day 'damage: 10 piercing' "$(once warden)" "$fight, $fight, {rest: short}, $fight"
check "and a summons" holds '[.fights[].hp_after] == [100, 100, 90]'

# cursed KEYS: each dart leaves the hero open to the next.
cursed() { echo "damage: 10 piercing, on_hit: {effect: frail, modifiers: {vulnerability: piercing}, $1}"; }
hero="$guard, actions: [$bow]"
day "$(cursed 'tags: curse')" "$hero" "$fight, $fight, {rest: short}, $fight"
check "a foe's curse stays" holds '[.fights[].hp_after] == [90, 70, 50]'
day "$(cursed 'rounds: 600')" "$hero" "$fight, $fight, {rest: short}, $fight"
check "one of an hour ends in a rest" holds '[.fights[].hp_after] == [90, 70, 60]'
day "$(cursed 'rounds: 10')" "$hero" "$fight, $fight"
check "and one of a minute on the way" holds '[.fights[].hp_after] == [90, 80]'

cat >"$scratch/lost.yaml" <<END
creatures: [{id: post, ac: 1, hp: 1, speed: 0}]
party:
  - {creature: guard, actions: [$bow]}
  - {creature: guard, hp: 500, conditions: [petrified]}
fights: [$calm, $calm, $calm]
END
"$fray" day "$scratch/lost.yaml" --trials 2 --json >"$scratch/day.json"
check "the Petrified are out for the whole day" holds '[.fights[].hp_before > 500] == [true, false, false]'

[ "$failures" = 0 ]
