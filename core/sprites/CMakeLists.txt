arcsketch_layer(sprites QT gui LINKS arcsketch-model)
