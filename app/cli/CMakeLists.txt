arcsketch_layer(commands QT gui LINKS arcsketch-edits arcsketch-exporters arcsketch-input arcsketch-project-file arcsketch-render)

add_executable(arcsketch-cli main.cpp)
target_link_libraries(arcsketch-cli PRIVATE arcsketch-commands)
arcsketch_use_precompiled(arcsketch-cli core)
arcsketch_warnings(arcsketch-cli)
