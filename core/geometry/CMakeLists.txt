arcsketch_layer(geometry)
