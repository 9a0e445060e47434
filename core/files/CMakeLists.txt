arcsketch_layer(files QT core USES base)
target_link_libraries(arcsketch-files PRIVATE nlohmann_json::nlohmann_json)
