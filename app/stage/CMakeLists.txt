arcsketch_layer(stage QT widgets MOC USES base document playback preview render style tools widgets)
