arcsketch_layer(playback-json LINKS arcsketch-playback)
target_link_libraries(arcsketch-playback-json PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
