arcsketch_layer(model QT core USES base geometry playback)
