arcsketch_tests(sketch arcsketch-sketch arcsketch-bake arcsketch-playback)
