arcsketch_tests(editor arcsketch-window)
