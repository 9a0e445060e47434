# What `cmake --install` gives besides the playback library. On Windows and macOS that includes Qt.

include(GNUInstallDirs)
if(POLICY CMP0177)
  cmake_policy(SET CMP0177 NEW) # folders such as "./players" are normalised
endif()
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
if(WIN32)
  set(programs .)
  set(data .)
  set(manual .)
  set(editor arcsketch.exe)
elseif(APPLE)
  set(programs ArcSketch.app/Contents/MacOS)
  set(data ArcSketch.app/Contents/Resources)
  set(manual ${data})
  set(editor ArcSketch)
else()
  set(programs ${CMAKE_INSTALL_BINDIR})
  set(data ${CMAKE_INSTALL_DATADIR}/arcsketch)
  set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/arcsketch)
  set(editor arcsketch)
endif()

# So that the installed programs still find a Qt that is not the system's.
set_target_properties(arcsketch arcsketch-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS arcsketch arcsketch-cli RUNTIME DESTINATION ${programs} BUNDLE DESTINATION .)

install(DIRECTORY resources/examples resources/schemas DESTINATION ${data} PATTERN pictures EXCLUDE)

# resources/players has recipes and sources. The program joins them, in a folder that is removed again because an
# install may run as root.
set(joined ${PROJECT_BINARY_DIR}/joined-players)
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/resources/players ${PROJECT_SOURCE_DIR}/resources/players/*)
install(CODE "file(REMOVE_RECURSE \"${joined}\")")
foreach(language IN LISTS languages)
  install(CODE "execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:arcsketch-cli>\"
    player ${language} -o \"${joined}/${language}\" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
endforeach()
install(DIRECTORY ${joined}/ DESTINATION ${data}/players)
install(CODE "file(REMOVE_RECURSE \"${joined}\")")

install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md ${desktop}/libraries.txt DESTINATION ${manual})

if(WIN32 OR APPLE)
  install(FILES LICENSE DESTINATION ${manual} RENAME LICENSE.txt)
  include(${CMAKE_CURRENT_LIST_DIR}/DeployQt.cmake)
else()
  set(share ${CMAKE_INSTALL_DATAROOTDIR})
  install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
  install(FILES resources/icons/arcsketch.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
  install(FILES ${desktop}/arcsketch.desktop DESTINATION ${share}/applications)
  install(FILES ${desktop}/arcsketch.xml DESTINATION ${share}/mime/packages)
endif()
