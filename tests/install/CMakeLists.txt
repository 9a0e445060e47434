add_test(NAME install/installed_copy COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
  -DPREFIX=${CMAKE_CURRENT_BINARY_DIR}/prefix -P ${CMAKE_CURRENT_SOURCE_DIR}/installed_copy.cmake)
add_dependencies(tests arcsketch arcsketch-cli)
