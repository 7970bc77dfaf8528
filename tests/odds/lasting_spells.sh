#!/bin/bash
# Over a day, a spell that is cast beforehand is paid for once, and again only if it has ended.
# shellcheck source=tests/checks.bash
. tests/checks.bash

# slots_left DAMAGE: after each of two fights, in which a trap strikes once and is then shot.
slots_left() {
    cat >"$scratch/day.yaml" <<END
creatures:
  - {id: trap, ac: 1, hp: 1, initiative_bonus: 50, actions: {id: dart, attack: ranged, range: 300, to_hit: always, damage: $1 piercing}}
party:
  - {creature: guard, hp: 25, player: true, spells: [death-ward], slots: [0, 0, 0, 3], precast: [death-ward],
     tactics: {never: death-ward}, actions: {id: bow, attack: ranged, range: 300, to_hit: always, damage: 5 piercing}}
fights: [{foes: [{creature: trap}]}, {foes: [{creature: trap}]}]
END
    "$fray" day "$scratch/day.yaml" --trials 3 --json | jq -c '[.fights[].slots_after | round]'
}

check "a ward that holds is paid for once" [ "$(slots_left 1)" = "[2,2]" ]
check "one that is used up is paid for again" [ "$(slots_left 30)" = "[2,1]" ]

[ "$failures" = 0 ]
