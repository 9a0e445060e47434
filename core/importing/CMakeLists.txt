arcsketch_layer(importing QT core USES base files geometry model)
