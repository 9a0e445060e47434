arcsketch_layer(panels QT widgets MOC LINKS arcsketch-document arcsketch-preview arcsketch-widgets)
