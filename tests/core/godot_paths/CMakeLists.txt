arcsketch_tests(godot-paths arcsketch-importers)
