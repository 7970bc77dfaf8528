#!/bin/bash
# Numbers on the command line, and files in other encodings. The argument is the program's path.
. tests/checks.bash

same_output() {
    cmp <("$fray" "$1" "$2" --json 2>&1) <("$fray" "$1" "$3" --json 2>&1)
}

check "a leading zero does not make a number octal" \
    cmp <("$fray" roll 9d20 --seed 010) <("$fray" roll 9d20 --seed 10)
check "--propose takes no hexadecimal" says 2 "--propose needs" balance examples/ambush.yaml --win 0.5 --propose 0x2
check "--propose 0 is refused" says 2 "--propose needs" balance examples/ambush.yaml --win 0.5 --propose 0
check "a share takes no hexadecimal" says 2 "--win needs" balance examples/ambush.yaml --win 0x.8
check "--cr takes no hexadecimal" says 2 "--cr takes" list creatures --cr 0x10
check "--cr takes no division by zero" says 2 "--cr takes" list creatures --cr 1/0
check "--name is matched as a name" says 0 "will-o-wisp" list creatures --name "WILL O"

echo 'creatures: [{id: a, ac: 9, hp: 9, actions: [{id: b, do: {heal: {each: 1d4, per: -2}}}]}]' >"$scratch/per.yaml"
check "a negative per is refused" says 2 "cannot be negative" check "$scratch/per.yaml"

for encoding in UTF-16LE UTF-16BE; do
    for sample in newer.md open5e.json; do
        { printf '\xEF\xBB\xBF'; cat "tests/formats/import/samples/$sample"; } | iconv -f UTF-8 -t "$encoding" >"$scratch/$sample"
        check "import reads $sample as $encoding" same_output import "tests/formats/import/samples/$sample" "$scratch/$sample"
    done
done

[ "$failures" = 0 ]
