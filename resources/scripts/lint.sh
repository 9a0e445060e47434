#!/usr/bin/env bash
# lint.sh BUILD_DIR [FILES]: checks the given files, or all. A file that passed clang-tidy is skipped until it, a
# header that it includes or the settings change.
set -euo pipefail

database=$(cd "$1" && pwd)/lint
shift
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/arcsketch-lint
mkdir -p "$database" "$cache"

files() { git ls-files --cached --others --exclude-standard --deduplicate -- "${chosen[@]}" | { grep -E "$1" || true; }; }
chosen=("$@")

files '\.(cpp|h|c)$' | xargs -r clang-format-22 --dry-run --Werror
files '(\.sh|^run|^\.ci/run)$' | xargs -r shellcheck --external-sources

# For the checkers that Debian lacks.
has_checker() {
    PATH=$PATH:$cache/$1/bin
    if ! command -v "$1" >/dev/null && command -v micromamba >/dev/null; then
        micromamba create -q -y -p "$cache/$1" -c conda-forge "$1" || exit
    fi
    command -v "$1" >/dev/null && return
    echo "Skipped a check, for lack of $1 or micromamba" >&2
    return 1
}
if [[ -n $(files '^resources/players/lua/') ]] && has_checker lua-language-server; then
    lua-language-server --check resources/players/lua/src --logpath "$database/lua" | tr '\r' '\n' | tail -n 40
fi
if [[ -n $(files '^\.github/') ]] && has_checker actionlint; then
    actionlint
fi

resources/scripts/check_includes.sh "$database/.."

# Two types of one name link without complaint, and then crash.
twins=$(git grep -hE '^(class|struct|enum class) \w+ (\{|:)' -- 'app/*.h' 'core/*.h' | sed -E 's/^(enum )?\w+ (\w+).*/\2/' | sort | uniq -d)
if [[ -n $twins ]]; then
    echo "More than one header defines: $twins" >&2
    exit 1
fi

# clang cannot read GCC's precompiled headers. It gets libc++ in place of GCC's library, so that what macOS would
# refuse is found here.
library='-nostdinc++ -isystem /usr/lib/llvm-19/include/c++/v1'
sed -E -e "s| -std=c\+\+20|& $library|" \
    -e 's/ -Winvalid-pch//; s/ -include [^ ]*cmake_pch\.hxx//; s/ -include \\"[^"]*cmake_pch\.hxx\\"//' \
    "$database/../compile_commands.json" >"$database/compile_commands.json"
settings=$({ echo "$library" && cat .clang-tidy && grep -e -W resources/cmake/Layers.cmake && clang-tidy-22 --version; } | sha256sum)

# -Wno-error leaves it to .clang-tidy to say which warnings are errors.
tidy() {
    local included stamp
    mapfile -t included < <(g++ -MM -MG -nostdinc -I. -w "$1" 2>/dev/null | grep -oE '[^ ]+\.(cpp|h)\b' | sort -u)
    stamp=$cache/$({ echo "$settings $1" && cat "$1" "${included[@]}" 2>/dev/null; } | sha256sum | cut -c1-40)
    [[ -e $stamp ]] && return
    clang-tidy-22 --quiet -p "$database" --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-error "$1" 2>&1 |
        { grep -vE '^[0-9]+ warnings? generated' || true; }
    ((PIPESTATUS[0] == 0)) && touch "$stamp"
}
export -f tidy
export cache database settings
# shellcheck disable=SC2016
files '\.cpp$' | xargs -r -n 1 -P "${LINT_JOBS:-$(nproc)}" bash -c 'tidy "$1"' _
echo "Lint passed"
