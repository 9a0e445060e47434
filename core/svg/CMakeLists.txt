arcsketch_layer(svg QT gui LINKS arcsketch-base arcsketch-geometry arcsketch-importing Qt6::Svg)
