arcsketch_tests(exporters arcsketch-exporters arcsketch-input nlohmann_json::nlohmann_json)
