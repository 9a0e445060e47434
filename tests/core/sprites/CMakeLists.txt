arcsketch_tests(sprites arcsketch-sprites)
