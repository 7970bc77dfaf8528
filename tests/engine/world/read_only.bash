#!/bin/bash
# Only effectors write the world: a rule that tries any other way does not compile.
# The arguments are the compiler and the flags that the rules are built with.
set -eu
compiler=("$@")

compile_rule() {
    LC_ALL=C "${compiler[@]}" -std=c17 -Iinclude -Isrc -fsyntax-only -x c - 2>&1 <<RULE
#include "engine/rules/fight.h"
void rule(Fight *fight) { $1 }
RULE
}

# refused REASON BODY: the compiler refuses the body, and for that reason.
refused() {
    local said
    if said=$(compile_rule "$2"); then
        echo "this rule compiles, and must not: $2"
        exit 1
    fi
    if ! grep -qE "error: .*($1)" <<<"$said"; then
        printf 'this rule fails for another reason than "%s": %s\n%s\n' "$1" "$2" "$said"
        exit 1
    fi
}

compile_rule 'EMIT(fight, hp, .who = 1, .value = 0);'

read_only='read-only|cannot assign|not assignable'
loses_const='discards|drops const'
refused "$read_only" 'creature(fight, 1)->hp = 0;'
refused "$read_only" 'fight->world->creatures[1].hp = 0;'
refused "$read_only" 'roster_page_of(fight->world, 1)->turns[1] = 0;'
refused "$read_only" 'facts_of(fight->world).items[0].size = 0;'
refused "$loses_const" 'Creature *rows = section_rows(fight->world, SECTION_CREATURES); rows[1].hp = 0;'
refused "$loses_const" '((Creature *)writable_rows(fight->world, SECTION_CREATURES))[1].hp = 0;'
refused "$loses_const" '((World *)fight->world)->creatures[1].hp = 0;'
refused 'undefined type|incomplete' 'fight->writable->creatures[1].hp = 0;'
