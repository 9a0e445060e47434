arcsketch_layer(sketch QT core USES base geometry model)
