#!/bin/bash
# The source keeps to its layout, and the check of that catches each kind of fault.
# shellcheck source=tests/checks.bash
. tests/checks.bash

check "the source keeps to its layout" tools/check-layout

# caught TEXT FILE HEADER [FILE HEADER]...: a tree in which each file includes its header fails with that text.
caught() {
    local text=$1 tree
    tree=$(mktemp -d -p "$scratch")
    shift
    while [ $# -gt 0 ]; do
        mkdir -p "$tree/src/${1%/*}"
        echo "#include $2" >"$tree/src/$1"
        shift 2
    done
    ! tools/check-layout "$tree" >"$scratch/out" && grep -qF -- "$text" "$scratch/out"
}

check "a wing above" caught "above it" formats/json/a.c '"odds/sim/b.h"'
check "a folder of the engine above" caught "above it" engine/rules/combat/a.c '"engine/view/b.h"'
check "the platform in the engine" caught "above it" engine/base/a.c '"platform/b.h"'
check "a library in the engine" caught "only libc" engine/base/a.c '<jansson.h>'
check "a system header" caught "only src/platform" odds/sim/a.c '<pthread.h>'
check "a relative path" caught "from src/" engine/base/a.c '"../rules/b.h"'
check "a new folder of the engine" caught "no place" engine/new/a.c '<stdio.h>'
check "a rule that calls effectors" caught "through EMIT" engine/rules/combat/a.c '"engine/world/effectors.h"'
check "tactics that read the rules" caught "only through a View" engine/tactics/plan/a.c '"engine/rules/fight.h"'
check "a view that shows them" caught "may not show" engine/view/a.h '"engine/rules/fight.h"'
check "a circle" caught "circle" formats/json/a.c '"formats/yaml/b.h"' formats/yaml/b.c '"formats/json/a.h"'

bare_call_caught() {
    mkdir -p "$scratch/$1/src/odds/sim"
    printf '#include <stdlib.h>\n    %s(x);\n' "$1" >"$scratch/$1/src/odds/sim/a.c"
    ! tools/check-layout "$scratch/$1" >"$scratch/out" && grep -qF "a.c:2: use engine/base/memory.h" "$scratch/out"
}
for call in malloc calloc realloc free strdup; do
    check "a bare $call" bare_call_caught "$call"
done
[ "$failures" = 0 ]
