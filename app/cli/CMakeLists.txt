arcsketch_layer(commands QT gui USES bake base dodge edits exporters files input model playback point_lists
  project_file render sprites)

add_executable(arcsketch-cli main.cpp)
target_link_libraries(arcsketch-cli PRIVATE arcsketch-commands)
arcsketch_use_precompiled(arcsketch-cli core)
arcsketch_compile_options(arcsketch-cli)
