arcsketch_tests(examples arcsketch-formats arcsketch-render)
