#!/bin/bash
# What `fray play` tells a player: steady numbers, names, the order, a sheet, uses left and the chance to hit.
# shellcheck source=tests/checks.bash
. tests/checks.bash
cd "$scratch" || exit 1

# types FILE LINE...: the player has the first side, and leaves before any other moves.
types() { printf '%s\n' "${@:2}" | "$fray" play "$1" --seed 1 >out 2>&1; }
shows() { grep -qE -- "$1" out || { cat out && false; }; }
lacks() { ! grep -iE -- "$1" out; }
numbers_of() { grep -E "^ +[0-9]+  $1" out | awk '{print $1}' | sort -u; }
has_one_number() { [ "$(grep -cE "^ +[0-9]+  $1" out)" -gt 1 ] && [ "$(numbers_of "$1" | wc -l)" = 1 ]; }

# fight NAME TO_HIT FOES [LINE]
fight() {
    cat >"$1.yaml" <<END
${4:-}
creatures:
  - name: Hero
    ac: 15
    hp: 50
    actions:
      - {name: Multiattack, attacks: {kings-blade: 3}}
      - {name: King's Blade, id: kings-blade, attack: melee, to_hit: $2, damage: 5 slashing}
    bonus_actions:
      - {name: Second Breath, uses: 2, do: [{temp_hp: 3}]}
sides:
  - [{creature: hero, at: [1, 1], initiative_roll: 30}, {creature: mage, at: [9, 9], initiative_roll: 10}]
  - [$3]
END
}
ogre='{creature: ogre, at: [2, 1], initiative_roll: 20'

fight rats always '{creature: rat, at: [0, 1], initiative_roll: 20}, {creature: rat, at: [2, 1], initiative_roll: 5},
     {creature: ogre, at: [12, 1], initiative_roll: 2}'
types rats.yaml 2
check "a feature has its own name" shows "1  King's Blade"
check "the turn order is shown" shows "Turn order: Hero, Rat 1, Mage, Rat 2, Ogre\."
check "uses are shown" shows "Second Breath  \(2 of 2 left\)"
check "and what is spent" shows "Spent: Bonus Action\."
check "a number stays when an entry above it goes" has_one_number "End Turn"
types rats.yaml 2 2
check "the number of an entry that went does nothing" shows "Second Breath cannot be chosen now"
types rats.yaml 1 1 1 1 2
check "a target keeps its number when another dies" has_one_number "Rat 2"
check "and the dead one's does not strike it" shows "Rat 1 cannot be chosen now"
check "the dead leave the order" shows "Turn order: Hero, Mage, Rat 2, Ogre\."
types rats.yaml 2 sheet
check "the sheet has the stat block" shows "^AC 15 +HP 50"
check "and the uses left" shows "^Second Breath: 1 of 2 left\."
types rats.yaml "sheet mage"
check "an ally's sheet can be read" shows "^Fireball: 2 of 2 left without a slot"
types rats.yaml "sheet ogre"
check "a foe's cannot" shows "No one on your side"

fight guess 5 "$ogre}"
types guess.yaml
check "an unknown AC is guessed" shows "King's Blade  \+5 to hit Ogre: 60% if its AC is 14"
mv out ogre.out
fight armored 5 "$ogre, ac: 19}"
types armored.yaml
check "and the true one changes nothing" diff out ogre.out
fight known 5 "$ogre}" "knowledge: stat_blocks"
types known.yaml
check "a known AC is used" shows "\+5 to hit Ogre: 75% against AC 11"
fight prone 5 "$ogre, conditions: [prone]}"
types prone.yaml
check "Advantage counts" shows "Advantage: 84% if its AC is 14"
fight wall 20 "$ogre, ac: 60}"
types wall.yaml 1 1
missed=$(grep -E 'd20 \[([2-9]|1[0-9])\].*: miss' out | sed -E 's/.* = ([0-9]+).*/\1/' | sort -n | tail -1)
check "misses raise the guess" shows "if its AC is $((missed + 1))$"

echo '{order: [wizard, ogre, guard], sides: [[{class: wizard, level: 1, at: [0, 0], abilities: {int: 16}, spells: [fire-bolt]},
    {creature: guard, at: [0, 1]}], [{creature: ogre, at: [5, 0]}]]}' >spell.yaml
types spell.yaml
types spell.yaml "$(numbers_of "Cast a Spell")"
types spell.yaml "$(numbers_of "Cast a Spell")" "$(numbers_of "Fire Bolt")"
check "a spell attack has a chance too" shows "1  Ogre  \+5 to hit: 60% if"
check "and an ally is marked as one" shows "Guard \(an ally!\)"

cat >lurker.yaml <<'END'
round_limit: 1
map: {light: dark}
creatures:
  - {name: Lurker, ac: 10, hp: 9, speed: 0, traits: [{name: Dread Secret, support: none}]}
  - {name: Scout, id: my-scout, ac: 10, hp: 9, traits: [{name: Own Knack, support: none}]}
sides:
  - [{creature: my-scout, at: [0, 0], initiative_roll: 20}]
  - [{creature: lurker, at: [9, 9], hidden: 30, initiative_roll: 1}]
END
types lurker.yaml
check "the player is warned of its own side" shows "warning: Scout: Own Knack is not run"
check "neither a warning nor the order names a hidden foe" lacks "lurker|dread"
types lurker.yaml end
check "the other warnings come when the fight is over" shows "warning: Lurker: Dread Secret is not run"

[ "$failures" = 0 ]
