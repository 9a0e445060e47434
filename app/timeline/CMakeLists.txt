arcsketch_layer(timeline QT widgets MOC LINKS arcsketch-document arcsketch-preview arcsketch-widgets)
