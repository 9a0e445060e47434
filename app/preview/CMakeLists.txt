arcsketch_layer(preview QT widgets MOC USES base document geometry playback)
