arcsketch_tests(cli arcsketch-commands)
add_dependencies(test-cli arcsketch-cli)
target_compile_definitions(test-cli PRIVATE ARCSKETCH_CLI="$<TARGET_FILE:arcsketch-cli>")
