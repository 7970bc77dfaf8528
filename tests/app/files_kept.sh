#!/bin/bash
# No command loses a file that it was not told to replace.
. tests/checks.bash
block=$PWD/tests/formats/import/samples/newer.md
cd "$scratch" || exit 1
echo 'sides: [[{creature: guard, hp: 90}], [{creature: wolf}]]' >wolf.yaml
echo 'sides: [[{creature: guard, hp: 90}], [{creature: boar}]]' >boar.yaml

# types FILE LINE...: plays that file with no locale set.
types() { printf '%s\n' "${@:2}" | env -i HOME="$scratch/home" "$fray" play "$1" >out 2>&1; }
types wolf.yaml save save
types boar.yaml save
check "a bare save spares another fight's" grep -q wolf fight.save
check "and takes the next free name" grep -q boar fight-2.save
types fight-2.save save
check "a fight is saved again in its own file" test ! -e fight-3.save

mkdir home
types wolf.yaml 'save 洞窟.save' 'save "two words.save"' 'save dropped\ here.save' "save Ada's fight.save"
for name in 洞窟 'two words' 'dropped here' "Ada's fight"; do
    check "a save can be named $name" test -s "$name.save"
done
check "the way to go on is fit for a shell" grep -qF "fray play 'Ada'\\''s fight.save'" out
types wolf.yaml 'save ~/near.save' "save '~/far off.save'"
check "a tilde is the home folder" test -s home/near.save -a -s 'home/far off.save'

"$fray" run wolf.yaml --log fight.log >out
cp fight.log before.log
(trap '' XFSZ && ulimit -f 1 && "$fray" run boar.yaml --log fight.log 2>&1) | cat >out
check "a log that cannot be written leaves the old one" cmp fight.log before.log
check "and no draft" test -z "$(find . -name '*.part')"
"$fray" run boar.yaml --log fight.log | true
check "a closed pipe costs no log" says 0 "won by" replay fight.log

"$fray" character --name Ada --class fighter --level 2 --out ada.yaml >out 2>&1
cp ada.yaml before.yaml
ln -s ada.yaml alias.yaml
echo '{include: [ada.yaml], sides: [[{creature: ada}], [{creature: wolf}]]}' >hunt.yaml
check "balance spares what it includes" says 2 "includes this file" balance hunt.yaml --win 0.8 --out alias.yaml --force
check "which is as it was" cmp ada.yaml before.yaml
cp "$block" block.md
# shellcheck disable=SC2094 # That is the slip being tried.
check "import spares its standard input" says 2 "being imported" import --out block.md --force <block.md

# adds_to_output TEXT ARGUMENTS...
adds_to_output() {
    echo earlier >notes
    "$fray" "${@:2}" >>notes 2>out && [ "$(head -n 1 notes)" = earlier ] && grep -q "$1" notes
}
check "import adds to its output" adds_to_output '^creatures:' import block.md --out /dev/stdout --force
check "so does character" adds_to_output '^creatures:' character --class bard --level 1 --out /dev/stdout
check "so does a log" adds_to_output fray-log run wolf.yaml --log /dev/stdout
echo 'sides: [[{creature: knight, count: 2}], [{creature: wolf, count: 3}]]' >pack.yaml
check "so does balance" adds_to_output '^sides:' balance pack.yaml --win 0.8 --trials 1000 --out /dev/stdout
echo earlier >notes
"$fray" import block.md --out /dev/fd/3 --force 3>>notes >out 2>&1
check "and any other descriptor is added to" test "$(grep -cE '^(earlier|creatures:)' notes)" = 2

ln -s later.yaml link.yaml
"$fray" import block.md --out link.yaml >out 2>&1
check "a link to nothing yet is followed" test -L link.yaml -a -s later.yaml

[ "$failures" = 0 ]
