arcsketch_tests(exporters arcsketch-exporters arcsketch-input)
