arcsketch_layer(render QT gui LINKS arcsketch-sprites)
