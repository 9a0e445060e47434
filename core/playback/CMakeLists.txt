arcsketch_layer(playback)
