arcsketch_tests(bake arcsketch-bake arcsketch-playback)
