arcsketch_tests(bake arcsketch-bake arcsketch-edits arcsketch-playback)
