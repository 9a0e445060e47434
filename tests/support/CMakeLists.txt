arcsketch_layer(test-support QT tests)
target_sources(arcsketch-test-support PRIVATE main.cpp)
target_compile_definitions(arcsketch-test-support PRIVATE ARCSKETCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
