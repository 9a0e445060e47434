arcsketch_tests(render arcsketch-render)
