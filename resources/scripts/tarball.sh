#!/usr/bin/env bash
# tarball.sh BUILD_DIR: packs the programs with Qt and its libraries, to run from any folder. It takes them from Debian.
set -euo pipefail
umask 022

build=$(cd "$1" && pwd)
resources=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=arcsketch-$version-linux-$(uname -m)
stage=$(mktemp -d)
trap 'rm -r "$stage"' EXIT
root=$stage/$name
licences=$root/share/doc/arcsketch/licences

cmake --install "$build" --prefix "$root" --component Unspecified --strip >/dev/null
cd "$root"
mkdir -p lib/plugins lib/translations "$licences"
printf '[Paths]\nPrefix = ../lib\n' >bin/qt.conf

# On Wayland, Qt gives a window its title bar only if it has EGL.
plugins=(platforms/libq{xcb,wayland-generic,offscreen}.so wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so imageformats/libq{jpeg,svg,tga,webp}.so)
plugin_folder=$(qtpaths6 --query QT_INSTALL_PLUGINS)
(cd "$plugin_folder" && cp --parents "${plugins[@]}" "$root/lib/plugins")
for translation in "$resources"/translations/*.ts; do
    cp "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)/qtbase_$(basename "${translation##*/arcsketch_}" .ts).qm" lib/translations
done

# The C and C++ runtimes stay the system's, which must be no older than the builder's. So do Wayland's libraries,
# which the graphics driver shares.
runtimes='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|wayland-[a-z]+))\.so'
mapfile -t libraries < <(ldd bin/arcsketch* lib/plugins/*/*.so | awk '$2 == "=>" { print $3 }' | grep -vE "$runtimes" | sort -u)
cp "${libraries[@]}" lib

# Debian lists a file under /lib or /usr/lib, whichever its package chose.
dpkg --search "${libraries[@]/#\/lib\//*/lib/}" "${plugins[@]/#/$plugin_folder/}" | cut -d: -f1 | sort -u |
    while read -r package; do cp "/usr/share/doc/$package/copyright" "$licences/$package"; done
cp -rL /usr/share/common-licenses "$licences"

# shellcheck disable=SC2016
{
    patchelf --set-rpath '$ORIGIN/../lib' bin/arcsketch bin/arcsketch-cli
    patchelf --set-rpath '$ORIGIN' lib/*.so*
    patchelf --set-rpath '$ORIGIN/../..' lib/plugins/*/*.so
}

tar --create --gzip --owner=0 --group=0 --file "$build/$name.tar.gz" --directory "$stage" "$name"
echo "Made $build/$name.tar.gz"
