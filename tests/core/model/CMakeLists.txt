arcsketch_tests(model arcsketch-model)
