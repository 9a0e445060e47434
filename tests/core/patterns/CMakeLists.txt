arcsketch_tests(patterns arcsketch-exporters arcsketch-playback-json)
