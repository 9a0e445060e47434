arcsketch_layer(widgets QT widgets MOC LINKS arcsketch-style arcsketch-model arcsketch-sprites)
