arcsketch_layer(tiled-paths QT core LINKS arcsketch-base arcsketch-files arcsketch-geometry arcsketch-importing)
