arcsketch_layer(model QT core LINKS arcsketch-base arcsketch-geometry arcsketch-playback)
