arcsketch_tests(tiled-paths arcsketch-importers)
