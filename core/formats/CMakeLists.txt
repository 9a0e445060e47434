arcsketch_layer(formats QT core LINKS arcsketch-files arcsketch-model arcsketch-bake arcsketch-sprites arcsketch-sketch
  arcsketch-importers arcsketch-playback arcsketch-playback-json)

# The players travel inside the programs. The one for C++ is the playback library itself.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE players CONFIGURE_DEPENDS ${root}/resources/players/*/*)
file(GLOB library CONFIGURE_DEPENDS ${root}/core/playback/*.h ${root}/core/playback/*.cpp
  ${root}/core/playback_json/*.h ${root}/core/playback_json/*.cpp)
qt_add_resources(arcsketch-formats players PREFIX /players BASE ${root}/resources/players FILES ${players})
qt_add_resources(arcsketch-formats cpp_player PREFIX /players/cpp BASE ${root}
  FILES ${library} ${root}/core/geometry/vec2.h)
