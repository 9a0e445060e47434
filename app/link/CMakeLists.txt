arcsketch_layer(link QT core MOC LINKS arcsketch-base Qt6::Network)
