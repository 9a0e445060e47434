# Puts Qt beside the installed programs on Windows, and into the bundle on macOS, with Qt's own tools.

set(installed "\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}")
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})

# Qt's own texts, such as those of its dialogs, in the languages that the editor speaks.
file(GLOB translations ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
list(TRANSFORM translations REPLACE ".*/arcsketch_(.*)\\.ts" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_\\1.qm")
install(FILES ${translations} DESTINATION ${data}/translations)

if(WIN32)
  file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPlugins = plugins\nTranslations = translations\n")
  find_program(DEPLOYQT NAMES windeployqt windeployqt.exe HINTS ${qt_programs} REQUIRED)
  set(options "--no-translations --no-opengl-sw --no-system-d3d-compiler --plugindir \"${installed}/plugins\"")
  if(MSVC) # the libraries themselves, where windeployqt would bring their installer
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION ${programs})
    include(InstallRequiredSystemLibraries)
    string(APPEND options " --no-compiler-runtime")
  else()
    string(APPEND options " --compiler-runtime")
  endif()
  set(arguments "${options} \"${installed}/${editor}\"")
else()
  file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n")
  find_program(DEPLOYQT macdeployqt HINTS ${qt_programs} REQUIRED)
  # "-" signs with no certificate, without which Apple's processors run nothing.
  set(arguments "\"${installed}/ArcSketch.app\" \"-executable=${installed}/${programs}/arcsketch-cli\" -codesign=-")
endif()

install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION ${data})
install(CODE "execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} \"${DEPLOYQT}\" ${arguments}
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
