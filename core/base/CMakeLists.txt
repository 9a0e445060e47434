arcsketch_layer(base QT core USES geometry)
target_compile_definitions(arcsketch-base INTERFACE ARCSKETCH_VERSION="${PROJECT_VERSION}")
