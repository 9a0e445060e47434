option(ARCSKETCH_FUZZ "Offer the targets `fuzz-NAME`; the preset `fuzz` has the flags that they need" OFF)

# arcsketch_fuzz(NAME LINKS...): NAME.cpp as the program fuzz-NAME. Its object library exists in any build, for the linter.
function(arcsketch_fuzz name)
  add_library(fuzz-${name}-code OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name}-code PUBLIC ${ARGN})
  arcsketch_warnings(fuzz-${name}-code)
  if(ARCSKETCH_FUZZ)
    add_executable(fuzz-${name} EXCLUDE_FROM_ALL)
    set_target_properties(fuzz-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(fuzz-${name} PRIVATE fuzz-${name}-code)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()

arcsketch_fuzz(export arcsketch-playback-json)
arcsketch_fuzz(link arcsketch-link)
arcsketch_fuzz(points arcsketch-importers)
arcsketch_fuzz(project arcsketch-exporters)
