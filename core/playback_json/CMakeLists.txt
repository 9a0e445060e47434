arcsketch_layer(playback-json USES playback)
target_link_libraries(arcsketch-playback-json PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_target_properties(arcsketch-playback-json PROPERTIES EXPORT_NAME playback-json)
install(TARGETS arcsketch-playback-json EXPORT ArcSketchConfig COMPONENT playback)
