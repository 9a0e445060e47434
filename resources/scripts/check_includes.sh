#!/usr/bin/env bash
# check_includes.sh BUILD_DIR: each layer includes headers of just the layers that its CMakeLists.txt lists under USES.
set -euo pipefail

layers=$(cd "$1" && pwd)/layers.txt # a line for each: its folder, then what it uses
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

failed=0
while read -r folder uses; do
    declared=$(xargs -n 1 <<<"$uses" | sort -u)
    included=$(cat "$folder"/*.h "$folder"/*.cpp 2>/dev/null | sed -nE 's,^#include "(app|core|\.\.)/(\w+)/.*,\2,p' |
        { grep -vx "${folder##*/}" || true; } | sort -u) || true
    for name in $(comm -13 <(echo "$declared") <(echo "$included")); do
        echo "$folder includes $name, which its CMakeLists.txt does not list under USES" >&2
        failed=1
    done
    for name in $(comm -23 <(echo "$declared") <(echo "$included")); do
        echo "$folder lists $name under USES, and includes nothing of it" >&2
        failed=1
    done
    for name in $included; do
        if [[ $folder == core/* && -d app/$name ]]; then
            echo "$folder includes app/$name, and core must know nothing of app" >&2
            failed=1
        fi
        echo "${folder##*/} $name"
    done
done < <(grep -v '^tests/' "$layers") > >(tsort >/dev/null)
wait $! || {
    echo "The layers include each other in a circle" >&2
    failed=1
}
exit "$failed"
