arcsketch_layer(stage QT widgets MOC LINKS arcsketch-tools arcsketch-render arcsketch-widgets)
