# Built as a game would be: with none of our flags.
add_executable(release-game games/game.cpp)
target_link_libraries(release-game PRIVATE arcsketch-playback-json)
set_target_properties(release-game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

arcsketch_tests(release)
add_dependencies(test-release arcsketch-cli release-game)
target_compile_definitions(test-release PRIVATE ARCSKETCH_CLI="$<TARGET_FILE:arcsketch-cli>"
  RELEASE_GAME="$<TARGET_FILE:release-game>")
