arcsketch_tests(fights arcsketch-edits arcsketch-exporters arcsketch-playback-json)
