arcsketch_layer(godot-paths QT core LINKS arcsketch-base arcsketch-files arcsketch-geometry arcsketch-importing)
