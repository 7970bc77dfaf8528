#!/bin/bash
# The examples, built outside the checkout against an installed copy, through pkg-config and through CMake.
. tests/checks.bash
cmake --install "$(dirname "$fray")" --prefix "$scratch/prefix" >/dev/null
cp -r examples/c "$scratch/source"
ladder=$PWD/bench/ladder.sh
cd "$scratch" || exit 1
export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig LD_LIBRARY_PATH=$scratch/prefix/lib
read -ra flags <<<"$(pkg-config --cflags --libs fray)"
read -ra static_flags <<<"$(pkg-config --static --cflags --libs fray | sed 's/-lfray/-l:libfray.a/')"
echo 'sides: [{name: us, members: [{creature: knight}]}, [{creature: wolf}]]' >duel.yaml

prints() { "${@:2}" | grep -qE -- "$1"; }

mkdir plain
for example in game extension adventure socket campaign rollout; do
    check "$example builds through pkg-config" cc -std=c17 -Wall -Werror "source/$example.c" "${flags[@]}" -o "plain/$example"
done
cmake -S source -B made -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
check "they build through CMake" cmake --build made

for built in plain made; do
    check "$built: the game plays to its end" prints "won by" "$built/game" duel.yaml us < <(yes 0)
    check "$built: gravity moves only what has a velocity" prints "floor moves at 0 and the ball at -30" "$built/extension"
    check "$built: a score is kept in a fight" prints "scores [1-9][0-9]" "$built/extension"
    check "$built: the cellar starts flooded" prints "flooded" "$built/adventure" <<<"go cellar"
    check "$built: the adventure can be won" prints "treasure" "$built/adventure" <<<$'take pole\ngo sewer\npoke\ngo cellar'
    check "$built: a remote player wins" prints "Winner: remote" "$built/socket"
    "$built/campaign" >"$built.story"
    check "$built: the campaign ends well" grep -q "The mill is safe" "$built.story"
done
check "it has a rest, loot and a new level" [ "$(grep -cE 'uses Short Rest|^They find|is now level 4' plain.story)" -ge 7 ]
for telling in 'uses Short Rest' '^They find' 'is now level 4'; do
    check "its story has $telling" grep -q "$telling" plain.story
done
for seed in $(seq 2 21); do
    check "with seed $seed it is played to an end" prints "The mill is (safe|lost)" plain/campaign "$seed"
done
check "a rollout bot is entered in a simulation" prints '"tactics": ?"rollout"' plain/rollout duel.yaml 20
check "and plays the same on any number of threads" cmp <(plain/rollout duel.yaml 20 1) <(plain/rollout duel.yaml 20 3)
check "and beats random play on the ladder" prints "Wolves \| 100% " "$ladder" --bot plain/rollout 3 Wolves
check "the JSON Schema is installed" jq -e '.properties.sides' prefix/share/fray/fray.schema.json
check "the archive links through CMake" prints "scores" made/extension_static
check "and through pkg-config" cc source/extension.c "${static_flags[@]}" -o static
check "the game is 25 lines" [ "$(wc -l <source/game.c)" -le 25 ]

foreign=$({ nm -D --defined-only prefix/lib/libfray.so && nm -g --defined-only prefix/lib/libfray.a; } | awk 'NF == 3 && $3 !~ /^fray_/')
check "only fray_ names are exported" [ -z "$foreign" ]

cat >headers.cpp <<'END'
#include <fray/fray.h>
int main()
{
    fray_command command = FRAY_COMMAND_INIT;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    fray_facts *facts = fray_facts_new(nullptr, nullptr);
    return !(command.size && options.size && fray_facts_holds(facts, FRAY_TERMS("not", "here")));
}
END
check "the headers compile as C++" c++ -Wall -Wextra -Werror headers.cpp "${flags[@]}" -o headers
check "and run" ./headers

[ "$failures" = 0 ]
