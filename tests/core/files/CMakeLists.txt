arcsketch_tests(files arcsketch-files)
