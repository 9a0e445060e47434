arcsketch_tests(input arcsketch-exporters arcsketch-input)
