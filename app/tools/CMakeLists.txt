arcsketch_layer(tools QT widgets MOC USES base document edits geometry model playback preview sketch style)
