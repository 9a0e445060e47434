arcsketch_layer(importing QT core LINKS arcsketch-base arcsketch-files arcsketch-geometry arcsketch-model)
