arcsketch_layer(preview QT widgets MOC LINKS arcsketch-document arcsketch-playback)
