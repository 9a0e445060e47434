arcsketch_layer(point-lists QT core USES base files geometry importing sketch)
