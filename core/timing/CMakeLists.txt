arcsketch_layer(timing QT core USES base geometry model sketch)
