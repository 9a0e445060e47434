arcsketch_tests(examples arcsketch-exporters arcsketch-render)
