find_package(GIF 5.2 REQUIRED)
find_package(xsimd REQUIRED)
arcsketch_layer(render QT gui USES bake base dodge files playback project_file sprites LINKS GIF::GIF Threads::Threads)
# Headers alone: Debian's target also asks to link xtl, which nothing here needs.
target_include_directories(arcsketch-render SYSTEM PRIVATE ${xsimd_INCLUDE_DIRS})

set(loops pixel_rows.cpp pixel_rows_avx2.cpp texture.cpp)
arcsketch_always_optimise(-O2 ${loops})

# MinGW's GCC does not align the stack for wide vectors. MSVC cannot be made to inline all, and would leave copies of
# shared functions that need AVX2.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm"
   AND NOT MSVC AND NOT (MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"))
  set_property(SOURCE ${loops} APPEND PROPERTY COMPILE_DEFINITIONS ARCSKETCH_AVX2)
  set_property(SOURCE pixel_rows_avx2.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx2)
endif()
