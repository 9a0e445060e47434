arcsketch_layer(point-lists QT core LINKS arcsketch-base arcsketch-files arcsketch-geometry arcsketch-importing
  arcsketch-sketch)
