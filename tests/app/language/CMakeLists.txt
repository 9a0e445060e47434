arcsketch_tests(language arcsketch-language arcsketch-base)
