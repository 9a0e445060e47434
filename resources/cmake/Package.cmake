# What `cpack` makes: a zip and an installer on Windows, a disk image on macOS, and elsewhere a Debian package.

set(CPACK_PACKAGE_VENDOR "The ArcSketch authors")
set(CPACK_PACKAGE_CONTACT "The ArcSketch authors")
set(CPACK_PACKAGE_DESCRIPTION "Turns a drawn path into timed keyframes, builds spells and fights of them,
and exports them with small players for game engines.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
  WORLD_READ WORLD_EXECUTE) # whatever the builder's umask

if(WIN32 OR APPLE)
  # Without the built playback library, which suits one compiler only. Its source is among the players.
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
  set(CPACK_MONOLITHIC_INSTALL ON)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP NSIS)
  set(CPACK_PACKAGE_FILE_NAME ArcSketch-${PROJECT_VERSION}-windows)
  set(CPACK_PACKAGE_INSTALL_DIRECTORY ArcSketch)
  set(CPACK_PACKAGE_EXECUTABLES arcsketch ArcSketch)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_NSIS_DISPLAY_NAME "ArcSketch ${PROJECT_VERSION}")
  set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
  set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
  set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
  set(CPACK_NSIS_INSTALLED_ICON_NAME arcsketch.exe)
  cmake_path(NATIVE_PATH desktop native_desktop)
  set(CPACK_NSIS_MUI_ICON ${desktop}/arcsketch.ico)
  set(CPACK_NSIS_MUI_UNIICON ${desktop}/arcsketch.ico)
  set(CPACK_NSIS_DEFINES "!addincludedir \"${native_desktop}\"\n!include file_type.nsh")
  set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro AddFileType")
  set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro RemoveFileType")
elseif(APPLE)
  set(CPACK_GENERATOR DragNDrop)
  set(CPACK_PACKAGE_FILE_NAME ArcSketch-${PROJECT_VERSION}-macos)
else()
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Debian 12 ties every user of Qt WebSockets to its exact version. We use only the public part, which later ones keep.
  file(CONFIGURE OUTPUT loosen_websockets.cmake @ONLY CONTENT [[
    file(WRITE ${CPACK_TEMPORARY_DIRECTORY}/debian/shlibs.local "libQt6WebSockets 6 libqt6websockets6 (>= @Qt6_VERSION@)\n")
  ]])
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_BINARY_DIR}/loosen_websockets.cmake)
  # Loaded at run time, so not found with the libraries. Debian 12 has the SVG plugins in the library's package.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6)")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-wayland, fonts-inter, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
endif()
include(CPack)
