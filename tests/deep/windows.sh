#!/bin/bash
# windows.sh BUILD: the library in BUILD/windows, run under Wine, does just what the native one in BUILD does.
build=$(cd "$1" && pwd)
# shellcheck source=tests/checks.bash
. tests/checks.bash
mingw=x86_64-w64-mingw32
windows=$build/windows

echo "== Exports"
nm -D --defined-only "$build/libfray.so" | awk '{ print $3 }' | sort >"$scratch/public"
$mingw-objdump -p "$windows/bin/fray.dll" >"$scratch/dll"
sed -n '/^\[Ordinal\/Name Pointer\] Table/,/^$/s/^\t\[ *[0-9]*\] //p' "$scratch/dll" | sort >"$scratch/exported"
check "there are public names" grep -qx fray_simulate "$scratch/public"
check "the DLL exports them and no others" diff "$scratch/public" "$scratch/exported"
check "the DLL needs only Windows' own" diff <(printf '%s\n' ADVAPI32.dll KERNEL32.dll msvcrt.dll) \
    <(sed -n 's/^\tDLL Name: //p' "$scratch/dll" | sort)

flags=(-std=c17 -O1 -Wall -Werror tests/deep/transcript.c)
cp "$windows/bin/fray.dll" "$scratch"
cc "${flags[@]}" -Iinclude -L"$build" -Wl,-rpath,"$build" -lfray -o "$scratch/native" || exit 1
$mingw-gcc "${flags[@]}" -I"$windows/include" -L"$windows/lib" -lfray -o "$scratch/dll.exe" || exit 1

# Wine names files by the locale. It is kept from offering to download its .NET and its browser.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent=60
wine wineboot --init >"$scratch/wine.log" 2>&1 || { cat "$scratch/wine.log" && exit 1; }

play() {
    if [ "$1" = native ]; then "$scratch/native"; else wine "$scratch/$1.exe"; fi
}
jobs_for() {
    printf '%s\n' "${@:2}" | sed "s/^/$1 /"
}
same() {
    diff "$1" "$2" | cut -c -300 | head -20
    cmp "$1" "$2"
}

echo "== Fights, reports, saves, logs and imports"
scenarios=(examples/*.yaml bench/*.yaml tests/fights/*.yaml)
mapfile -t scripts < <(grep -rl '^tests:' tests --include='*.yaml' --exclude-dir=samples | sort)
{
    jobs_for fights "${scenarios[@]}" tests/stored/*/*.save
    jobs_for sim "${scenarios[@]}"
    jobs_for studies examples/ambush.yaml
    jobs_for day examples/days/*.yaml
    jobs_for test "${scripts[@]}"
    jobs_for replay tests/stored/*/*.log
    jobs_for import tests/formats/import/samples/*.{json,md,txt,xml,monster,dd2vtt}
    jobs_for list creatures spells
} >"$scratch/dll.jobs"
play native <"$scratch/dll.jobs" >"$scratch/expected" &
play dll <"$scratch/dll.jobs" >"$scratch/found"
wait $!
check "the same as the native build" same "$scratch/expected" "$scratch/found"
check "no job fails" [ -z "$(grep '^error: ' "$scratch/found" | tee /dev/stderr)" ]
check "threads work, and all memory comes back" \
    [ "$(tail -1 "$scratch/found")" = "== 0 blocks are held; other threads worked" ]
echo "$(wc -l <"$scratch/dll.jobs") jobs, $(wc -l <"$scratch/found") lines"

echo "== Files"
folder='Drachenhöhle 龍 🐉'
duel='sides: [[{creature: guard, name: Zoë 🐉}], [{creature: böser-wolf}]]'
make_files() {
    mkdir -p "$1/$folder"
    cd "$1/$folder" || exit 1
    echo 'creatures: [{id: böser-wolf, ac: 12, hp: 9}]' >Wölfe.yaml
    printf 'include: [Wölfe.yaml]\r\n%s\r\n' "$duel" >дуэль.yaml
    for encoding in UTF-8 UTF-16LE UTF-16BE; do
        { printf '\xEF\xBB\xBF' && cat дуэль.yaml; } | iconv -f UTF-8 -t $encoding >$encoding.yaml
    done
    printf 'name: caf\xE9\n' >bad-latin.yaml
    printf 'name: \xED\xA0\x80\n' >bad-surrogate.yaml
    printf 'name: a\0b\n' >bad-nul.yaml
    printf '\xFF\xFEa\0\n\0b\0\x3D\xD8c\0' >bad-half-a-pair.yaml
    printf '\xFF\xFEa\0b' >bad-half-a-unit.yaml
    : >bad-empty.yaml
    echo old | tee kept private target >/dev/null
    chmod 600 private
}
file_jobs() {
    jobs_for fights "$folder"/{дуэль,UTF-8,UTF-16LE,UTF-16BE}.yaml
    jobs_for check "$folder"/bad-*.yaml "$folder/nowhere.yaml"
    jobs_for create "$folder"/{новый,kept,nowhere/file}
    jobs_for replace "$folder"/{新しい,新しい,private,target} "$folder"
}
for link in native dll; do
    (make_files "$scratch/files-$link" && cd .. && file_jobs | play $link >../"files-$link.out")
done
check "paths and encodings give the same" same "$scratch"/files-{native,dll}.out
check "and leave the same files" diff -r "$scratch"/files-{native,dll}
cd "$scratch/files-dll" || exit 1
check "a file is written under its UTF-8 name" grep -qx created "$folder/новый"
# Wine turns Windows' rights into a mode only roughly, and gives the group some. A new file would be 644.
check "a private file stays closed to others" grep -x '..0' <(stat -c %a "$folder/private")

# answers JOB TEXT: under Wine, the job prints that text.
answers() {
    play dll <<<"$1" >"$scratch/answer" && grep -qF -- "$2" "$scratch/answer"
}
drive_path="Z:${PWD//\//\\}\\$folder"
printf 'include: [%s]\n%s\n' "'$drive_path\\Wölfe.yaml'" "$duel" >"$folder/absolute.yaml"
check "a file includes its neighbour, by a path with backslashes" answers "fights $drive_path\\дуэль.yaml" "Zoë 🐉"
check "and a file on a drive" answers "fights $folder\\absolute.yaml" "Zoë 🐉"
check "a folder is no file" answers "check $folder" "Is a directory"
check "a path that is not UTF-8 is refused" answers $'create caf\xE9' "cannot write"
check "a device is written to" answers "replace NUL" "nothing to replace"
check "with no error" [ -z "$(grep '^error' "$scratch/answer")" ]
[ "$failures" = 0 ]
