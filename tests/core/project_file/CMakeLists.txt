arcsketch_tests(project-file arcsketch-project-file arcsketch-sprites)
