# Helpers for a test of `fray import`, which runs among copies of the samples.
# shellcheck shell=bash disable=SC2154
cp tests/formats/import/samples/* "$scratch"
cd "$scratch" || exit 1

reading() { "$fray" import "$1" --json >result 2>/dev/null; }
found() { jq -e "$1" result >/dev/null; }
creature() { found ".creatures[$1] | $2"; }
feature() { creature "$1" "any(.features[]; .name == \"$2\" and $3)"; }
noted() { jq -e --arg words "$1" 'any(.notes[], .skipped[]; contains($words))' result >/dev/null; }
# wrote NAME PATTERN: the YAML of that creature, on one line, has the pattern.
wrote() {
    jq -e --arg name "$1" --arg pattern "$2" \
        '.file | split("\n- name: ")[] | select(startswith($name)) | gsub("\\s+"; " ") | test($pattern)' result >/dev/null
}
