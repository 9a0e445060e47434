arcsketch_tests(geometry arcsketch-geometry)
