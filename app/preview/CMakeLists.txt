arcsketch_layer(preview QT widgets MOC USES bake base document edits geometry model playback timing)
