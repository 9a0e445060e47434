arcsketch_layer(gamemaker-paths QT core LINKS arcsketch-base arcsketch-files arcsketch-geometry arcsketch-importing
  arcsketch-model)
