arcsketch_tests(gamemaker-paths arcsketch-importers)
