arcsketch_layer(importers QT gui LINKS arcsketch-model arcsketch-files arcsketch-sketch Qt6::Svg)
