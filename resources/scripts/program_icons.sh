#!/usr/bin/env bash
# Makes the icons for Windows and macOS from arcsketch.svg again. Needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

sizes=$(mktemp -d)
trap 'rm -r "$sizes"' EXIT
for size in 16 24 32 48 64 128 256 512; do
    rsvg-convert --width "$size" icons/arcsketch.svg --output "$sizes/$size.png"
done
icotool --create --output desktop/arcsketch.ico "$sizes"/{16,24,32,48,64}.png --raw "$sizes/256.png"
png2icns desktop/arcsketch.icns "$sizes"/{16,32,128,256,512}.png
