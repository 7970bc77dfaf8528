#!/bin/bash
# No code of the engine names a creature, a spell, a feature or a tag, but for the table in known_names.h.
. tests/checks.bash

as_ids() { tr -d "'\"" | tr '[:upper:] _' '[:lower:]--' | sort -u; }
# names_in FILE...: every name, id, effect and tag that those files of content define.
names_in() {
    {
        grep -ohP "\b(name|id|effect): *\K[^,}#]*[^,}# ]" "$@"
        grep -ohP '\btags: *\K(\[[^]]*|[\w-]+)' "$@" | grep -oP '[\w-]+'
    } | as_ids
}
mapfile -t files < <(find content -name '*.yaml')
names_in "${files[@]}" >"$scratch/names"
# Every creature has the standard actions, and tactics choose among them by name.
names_in content/standard-actions.yaml >"$scratch/standard"
# The words of the language's own vocabularies, such as "fly" and "light", are no names.
find src/engine -type f -exec cat {} + | grep -ozP 'VOCABULARY(_FOR)?\([^;]*;' | grep -aoP '"[^"]*"' | as_ids >"$scratch/words"
echo heal >>"$scratch/words" # a statement of a story, as well as a spell

# named_in FILE [ALLOWED]: prints the strings of that file that name content, and any name that it looks up.
named_in() {
    grep -HP '\b(id|name)_key\("' "$1" | grep -vwFf "${2:-/dev/null}"
    grep -v '^#include' "$1" | grep -ozP '(?s)/\*.*?\*/(*SKIP)(*FAIL)|"(\\.|[^"\\\n])*"' | tr '\0' '\n' |
        grep -v '^" \| "$' | as_ids | grep -xFf "$scratch/names" |
        grep -vxF -f "$scratch/words" -f "${2:-/dev/null}" | sed "s|^|$1: |"
}
engine_names_nothing() {
    find src/engine -type f ! -name known_names.h | while read -r file; do
        case $file in
        src/engine/tactics/*) named_in "$file" "$scratch/standard" ;;
        *) named_in "$file" ;;
        esac
    done | tee "$scratch/found"
    [ ! -s "$scratch/found" ]
}
is_caught() { echo "$1" >"$scratch/code.c" && [ -n "$(named_in "$scratch/code.c")" ]; }

check "a spell's id would be caught" is_caught 'same_name(id, "magic-missile");'
check "so would a monster's name" is_caught 'puts("Adult Red Dragon");'
check "and a tag" is_caught 'const char *tag = "swarm";'
check "and a lookup of anything" is_caught 'id_key("no-such-thing");'
check "the engine names no content" engine_names_nothing

[ "$failures" = 0 ]
