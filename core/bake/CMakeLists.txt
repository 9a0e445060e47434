arcsketch_layer(bake QT core MOC
  LINKS arcsketch-base arcsketch-geometry arcsketch-model arcsketch-playback arcsketch-timing Threads::Threads)
