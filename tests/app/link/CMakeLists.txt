arcsketch_tests(link arcsketch-link)
