arcsketch_tests(importers arcsketch-importers)
