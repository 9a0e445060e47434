#!/usr/bin/env bash
# Makes the welcome screen's picture of each example again. Needs ./run build, and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../examples"

still=$(mktemp --suffix=.png)
trap 'rm "$still"' EXIT

# The example's number, the time in ms, and the part of the stage to keep: its left, top and width.
while read -r number time left top width; do
    project=$(echo "$number"-*.arcsketch)
    ../../build/bin/arcsketch-cli render "$project" --at "$time" -o "$still"
    convert "$still" -crop "${width}x$((width * 9 / 16))+$left+$top" +repage -colorspace RGB -resize '240x135!' \
        -colorspace sRGB -strip +dither -colors 255 "pictures/${project%.arcsketch}.png"
done <<'TABLE'
01 900 100 110 880
02 2300 784 440 496
03 300 180 200 448
04 1700 340 110 900
05 1600 160 100 720
06 1200 240 330 560
07 2500 100 56 1080
08 3000 360 100 1000
09 500 20 110 900
10 800 100 250 560
11 2000 100 0 1080
12 1200 40 120 640
13 1200 220 130 840
14 250 220 130 840
15 1400 160 20 900
16 2100 640 200 560
17 20000 200 40 880
TABLE
