arcsketch_tests(sketch arcsketch-sketch)
