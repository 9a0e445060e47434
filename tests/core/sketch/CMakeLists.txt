arcsketch_tests(sketch arcsketch-sketch arcsketch-bake)
