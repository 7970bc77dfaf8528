#!/bin/bash
# `list`, `show`, `sim` and the README agree on what is not fully run.
. tests/checks.bash

"$fray" list spells --json >"$scratch/spells"
"$fray" list creatures --json >"$scratch/creatures"
spells() { jq "map(select($1)) | length" "$scratch/spells"; }
features() { jq "[.[].features[] | select($1)] | length" "$scratch/creatures"; }
readme_says() { tr -s '\n ' ' ' <README.md | grep -qF -- "$1"; }

matter='.support != "no_combat_effect"'
full='.support == "full"'
check "the README counts the creatures and spells" \
    readme_says "$(jq length "$scratch/creatures") creatures, $(spells true) spells"
check "and the spells that run in full" \
    readme_says "Of the $(spells "$matter") spells that matter in a fight, $(spells "$full") run in full"
check "and the creatures' features that do" \
    readme_says "$(features "$full") of the creatures' $(features "$matter") features"

cat >"$scratch/fight.yaml" <<'END'
spells:
  - {name: Half Done, level: 1, range: 30, missing: the encore, do: {damage: 1 fire}}
  - name: Two Ways
    level: 1
    range: 30
    options: [{option: near, do: {damage: 1 fire}}, {option: far, missing: the long way, do: {damage: 1 cold}}]
creatures:
  - id: conjurer
    ac: 10
    hp: 10
    actions:
      - {name: Repertoire, menu: true, casts: [fire-bolt, half-done]}
      - {name: Favor, do: {effect: favored, actions: {name: Boon, casts: two-ways}}}
      - {name: Staff, attack: melee, to_hit: 2, damage: 1d6 bludgeoning}
sides: [[{creature: conjurer}], [{creature: wolf}]]
END
own=(--scenario "$scratch/fight.yaml")
check "one option makes a spell partial" says 0 "Two Ways [partly run]" show two-ways "${own[@]}"
check "a feature is as supported as what it casts" says 0 "Repertoire [partly run]" show conjurer "${own[@]}"
check "and as what it lends" says 0 "Favor [partly run]" show conjurer "${own[@]}"
check "list counts the two" says 0 "2 of 3 features not fully run" list creatures --name conjurer "${own[@]}"
reported() { "$fray" sim "$scratch/fight.yaml" --trials 2 --json | jq -e "$1" >/dev/null; }
check "a report names the same two, menu or not" reported '.unmodelled == [
    "Conjurer: Repertoire is partly run (missing: part of Half Done: the encore)",
    "Conjurer: Favor is partly run (missing: part of Two Ways: the long way)"]'

[ "$failures" = 0 ]
