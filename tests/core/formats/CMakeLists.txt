arcsketch_tests(formats arcsketch-formats)
