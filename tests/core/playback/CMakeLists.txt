arcsketch_tests(playback arcsketch-playback-json)
