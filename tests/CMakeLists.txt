find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Its definitions differ from folder to folder, which would rule out one shared precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_custom_target(tests)
arcsketch_precompiled_family(tests MODULES Qt6::Widgets Qt6::Network Qt6::Test
  HEADERS ${widget_headers} <QTest> <QTemporaryDir> <random>)

# arcsketch_tests(NAME LINKS...): this folder's sources as the program test-NAME, each *_test.cpp one CTest test.
function(arcsketch_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(test-${name} ${sources})
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(test-${name} PRIVATE arcsketch-test-support ${ARGN})
  arcsketch_use_precompiled(test-${name} tests)
  arcsketch_compile_options(test-${name})
  arcsketch_moc(test-${name})
  add_dependencies(tests test-${name})
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    add_test(NAME ${name}/${stem} COMMAND test-${name} ${stem})
  endforeach()
endfunction()

arcsketch_add_folders()
