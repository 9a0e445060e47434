arcsketch_layer(edits QT core LINKS arcsketch-base arcsketch-geometry arcsketch-model arcsketch-sketch arcsketch-timing)
