arcsketch_layer(document QT widgets MOC LINKS arcsketch-bake arcsketch-formats arcsketch-sketch arcsketch-sprites)
