#!/bin/bash
# Every compiler and level of optimization must play the same fights. One build also goes without SSE2's loops.
set -euo pipefail
builds=("gcc -O2" "gcc -O0" "clang -O2" "clang -O0 -U__SSE2__")

fights() {
    for file in bench/*.yaml tests/fights/*.yaml examples/*.yaml; do
        for seed in 1 2 3; do
            "$1" run "$file" --seed "$seed" 2>&1
        done
        "$1" sim "$file" --trials 100 --seed 4 --json
    done
}

for i in "${!builds[@]}"; do
    folder=build-compilers/$i
    cmake -S . -B "$folder" --log-level=WARNING -DFRAY_PAGE=OFF -DFRAY_WERROR=ON -DCMAKE_BUILD_TYPE=Checked \
        -DCMAKE_C_COMPILER="${builds[i]%% *}" -DCMAKE_C_FLAGS="${builds[i]#* }" >/dev/null
    cmake --build "$folder" --parallel "$(nproc)" --target fray >/dev/null
    fights "$folder/fray" >"$folder/fights"
    cmp build-compilers/0/fights "$folder/fights"
    echo "${builds[i]}: the same $(wc -l <"$folder/fights") lines"
done
