arcsketch_layer(window QT widgets MOC USES bake base document edits exporters files geometry importers language link
  model panels playback preview project_file render sprites stage style timeline tools widgets)
# Its definition would rule out the shared precompiled header.
set_target_properties(Qt6::Concurrent PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")
target_link_libraries(arcsketch-window PRIVATE Qt6::Concurrent)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(arcsketch-window examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})

add_executable(arcsketch WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(arcsketch PRIVATE arcsketch-window)
arcsketch_use_precompiled(arcsketch widgets)
arcsketch_warnings(arcsketch)
