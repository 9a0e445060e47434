arcsketch_tests(edits arcsketch-edits arcsketch-bake arcsketch-playback arcsketch-project-file)
target_sources(test-edits PRIVATE ../bake/clips.cpp)
