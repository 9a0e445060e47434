arcsketch_layer(project-file QT core
  LINKS arcsketch-base arcsketch-files arcsketch-model arcsketch-sketch arcsketch-sprites)
