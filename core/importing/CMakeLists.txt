arcsketch_layer(importing QT core LINKS arcsketch-base arcsketch-geometry arcsketch-model)
