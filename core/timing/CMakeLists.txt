arcsketch_layer(timing QT core LINKS arcsketch-base arcsketch-geometry arcsketch-model arcsketch-sketch)
