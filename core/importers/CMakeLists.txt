arcsketch_layer(importers QT core LINKS arcsketch-files arcsketch-importing arcsketch-point-lists arcsketch-svg)
