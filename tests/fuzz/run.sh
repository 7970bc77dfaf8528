#!/bin/bash
# Fuzzes each reader, starting from the project's own files. A finding is left in BUILD under the name of its reader.
# Usage: tests/fuzz/run.sh BUILD LIMIT [READER...], where LIMIT is libFuzzer's, such as -runs=2000.
set -euo pipefail
build=$1 limit=$2
shift 2
[ $# -gt 0 ] || set -- dice scenario save pipe log import

for reader in "$@"; do
    corpus=$build/corpus/$reader
    mkdir -p "$corpus"
    case $reader in
    dice) for dice in 2d6+3 d% 4d6kh3-1d4 '2d6ro<3'; do printf %s "$dice" >"$corpus/$dice"; done ;;
    scenario) cp examples/*.yaml tests/fights/*.yaml "$corpus" ;;
    save) cp tests/stored/*/*.save "$corpus" ;;
    pipe) cp tests/fuzz/requests.jsonl "$corpus" ;;
    log) for log in tests/stored/*/*.log; do head -n 8 "$log" >"$corpus/${log##*/}"; done ;;
    import) cp tests/formats/import/samples/* "$corpus" ;;
    esac
    echo "Fuzzing $reader"
    FUZZ_READER=$reader "$build/fuzz" "$corpus" "$limit" -seed=1 -timeout=60 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="$build/$reader-"
done
