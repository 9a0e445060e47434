arcsketch_layer(svg QT gui USES base geometry importing LINKS Qt6::Svg)
