arcsketch_layer(input QT core LINKS arcsketch-base arcsketch-files arcsketch-importers arcsketch-model
  arcsketch-playback-json arcsketch-project-file)
