arcsketch_layer(preview QT widgets MOC USES base document edits geometry model playback)
