# arcsketch_bench(NAME LINKS...): NAME.cpp as the program bench-NAME, built only on request.
function(arcsketch_bench name)
  add_executable(bench-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  set_target_properties(bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(bench-${name} PRIVATE ${ARGN})
  arcsketch_warnings(bench-${name})
endfunction()
arcsketch_bench(sample arcsketch-playback Qt6::Core)
arcsketch_bench(fit arcsketch-bake arcsketch-sketch)
