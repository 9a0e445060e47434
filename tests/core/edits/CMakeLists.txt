arcsketch_tests(edits arcsketch-edits arcsketch-bake arcsketch-playback)
target_sources(test-edits PRIVATE ../bake/clips.cpp)
