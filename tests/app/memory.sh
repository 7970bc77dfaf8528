#!/bin/bash
# The cases of a comparison share the built-in content, so the most that it allows fit in little memory.
. tests/checks.bash
cat >"$scratch/fight.yaml" <<'END'
round_limit: 1
sides:
  - [{class: fighter, level: 5}, {class: cleric, level: 5}]
  - [{creature: ogre, hp: 60}]
END
ulimit -v 97656 # 100 MB
check "200 cases fit in 100 MB" says 0 "ogre.hp=200" compare "$scratch/fight.yaml" --vary ogre.hp=1..200 --trials 2 --threads 1

[ "$failures" = 0 ]
