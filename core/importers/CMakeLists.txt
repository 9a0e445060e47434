arcsketch_layer(importers QT core USES files gamemaker_paths godot_paths importing point_lists svg tiled_paths)
