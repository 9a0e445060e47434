arcsketch_tests(spells arcsketch-exporters arcsketch-playback-json)
