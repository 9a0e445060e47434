arcsketch_layer(sketch QT core LINKS arcsketch-model)
