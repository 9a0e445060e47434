# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how to get them.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-websockets-dev qt6-qpa-plugins libgl-dev
    nlohmann-json3-dev qt6-image-formats-plugins qt6-l10n-tools qt6-translations-l10n libgif-dev libxsimd-dev
    qt6-wayland fonts-dejavu-core fonts-inter)
engine_packages=(lua5.1 lua5.4 luajit lua-check love godot3-server mono-mcs mono-runtime
    libmono-system-web-extensions4.0-cil gcc-arm-none-eabi chromium xvfb xauth xdotool libgl1-mesa-dri)
packaging_packages=(dpkg-dev file patchelf)
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22) # llvm for its symbolizer
lint_packages=(git clang-format-22 clang-tidy-22 libc++-19-dev shellcheck)

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Without apt nothing is installed for you. This needs your system's versions of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_build_packages() {
    need_packages "${build_packages[@]}"
    # Debian 12 has it with the library, and Debian 13 in a package of its own.
    compgen -G '/usr/lib/*/qt6/plugins/imageformats/libqsvg.so' >/dev/null || need_packages qt6-svg-plugins
}
