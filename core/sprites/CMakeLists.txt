find_package(GIF 5.1 REQUIRED)
arcsketch_layer(sprites QT gui USES base files geometry model LINKS Qt6::Svg GIF::GIF)
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sprites/*.svg)
qt_add_resources(arcsketch-sprites sprites PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${drawings})
# Pixel loops are too slow to work with unoptimised, in any build.
set_source_files_properties(effects.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
