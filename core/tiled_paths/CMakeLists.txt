arcsketch_layer(tiled-paths QT core USES base files geometry importing)
