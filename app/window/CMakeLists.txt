arcsketch_layer(window QT widgets MOC USES bake base document edits exporters files geometry importers language link
  manual model panels playback preview project_file render sprites stage style timeline tools widgets)
# Its definition would rule out the shared precompiled header.
set_target_properties(Qt6::Concurrent PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")
target_link_libraries(arcsketch-window PRIVATE Qt6::Concurrent)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(arcsketch-window examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})

add_executable(arcsketch WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(arcsketch PRIVATE arcsketch-window)
arcsketch_use_precompiled(arcsketch widgets)
arcsketch_compile_options(arcsketch)

# The icon, the version and the file type, as each system wants them.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
if(WIN32)
  configure_file(${desktop}/arcsketch.rc.in arcsketch.rc @ONLY)
  target_sources(arcsketch PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/arcsketch.rc)
  # Qt's definitions for a program with no console rule out the shared precompiled header.
  set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
elseif(APPLE)
  configure_file(${desktop}/Info.plist.in Info.plist @ONLY)
  target_sources(arcsketch PRIVATE ${desktop}/arcsketch.icns)
  set_source_files_properties(${desktop}/arcsketch.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  set_target_properties(arcsketch PROPERTIES OUTPUT_NAME ArcSketch
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
endif()
