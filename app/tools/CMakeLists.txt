arcsketch_layer(tools QT widgets MOC USES base document edits geometry preview sketch style)
