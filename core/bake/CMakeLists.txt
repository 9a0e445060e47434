arcsketch_layer(bake QT core LINKS arcsketch-model arcsketch-sketch)
