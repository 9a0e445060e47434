add_test(NAME install/installed_copy COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
  -DPREFIX=${CMAKE_CURRENT_BINARY_DIR}/prefix -DPROGRAMS=${programs} -DEDITOR=${editor} -DDATA=${data}
  -DMANUAL=${manual} -DSYSTEM=${CMAKE_SYSTEM_NAME} -DVERSION=${PROJECT_VERSION}
  "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DCLI=$<TARGET_FILE_NAME:arcsketch-cli>
  -P ${CMAKE_CURRENT_SOURCE_DIR}/installed_copy.cmake)
add_dependencies(tests arcsketch arcsketch-cli)
