arcsketch_tests(point-lists arcsketch-importers)
