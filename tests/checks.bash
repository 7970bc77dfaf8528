# shellcheck shell=bash
# What the shell tests share. Each is run from the project's root with the program's path as its argument.
set -u
fray=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

check() {
    if "${@:2}"; then
        echo "pass  $1"
    else
        echo "FAIL  $1"
        failures=$((failures + 1))
    fi
}

# says STATUS TEXT ARGUMENTS...: the program exits with that status and prints that text.
says() {
    "$fray" "${@:3}" >"$scratch/out" 2>&1
    [ $? = "$1" ] && grep -qF -- "$2" "$scratch/out"
}
