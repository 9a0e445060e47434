arcsketch_tests(svg arcsketch-importers)
