arcsketch_layer(tools QT widgets MOC LINKS arcsketch-document arcsketch-preview arcsketch-style)
