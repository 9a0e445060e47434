arcsketch_layer(gamemaker-paths QT core USES base files geometry importing model)
