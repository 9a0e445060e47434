arcsketch_layer(language QT core)

# Found as programs, since Debian ships their CMake package only together with Qt Designer.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM stem)
  set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
  add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation} VERBATIM
    COMMAND ${LRELEASE} -silent -nounfinished ${translation} -qm ${catalogue})
  list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(arcsketch-language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${catalogues})

# lupdate reads no JSON, so it gets the examples' titles and descriptions as C++.
function(write_example_texts output)
  set(index_file ${PROJECT_SOURCE_DIR}/resources/examples/index.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${index_file})
  file(READ ${index_file} index)
  string(JSON count LENGTH "${index}")
  math(EXPR last "${count} - 1")
  file(WRITE ${output} "")
  foreach(position RANGE ${last})
    foreach(key title about)
      string(JSON text GET "${index}" ${position} ${key})
      file(APPEND ${output} "QT_TRANSLATE_NOOP(\"Examples\", R\"text(${text})text\");\n")
    endforeach()
  endforeach()
endfunction()
write_example_texts(${CMAKE_CURRENT_BINARY_DIR}/example_texts.cpp)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app/*/*.cpp
  ${PROJECT_SOURCE_DIR}/app/*/*.h ${PROJECT_SOURCE_DIR}/core/*/*.cpp ${PROJECT_SOURCE_DIR}/core/*/*.h)
list(FILTER sources EXCLUDE REGEX "^app/cli/|/main\\.cpp$") # the command line stays English
add_custom_target(update-translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
  COMMAND ${LUPDATE} -I . -locations none -no-obsolete ${sources} ${CMAKE_CURRENT_BINARY_DIR}/example_texts.cpp
          -ts ${translations})
