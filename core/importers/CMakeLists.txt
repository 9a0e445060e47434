arcsketch_layer(importers QT core LINKS arcsketch-files arcsketch-gamemaker-paths arcsketch-godot-paths
  arcsketch-importing arcsketch-point-lists arcsketch-svg arcsketch-tiled-paths)
