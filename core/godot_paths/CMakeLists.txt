arcsketch_layer(godot-paths QT core USES base files geometry importing)
