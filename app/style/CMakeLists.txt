arcsketch_layer(style QT widgets LINKS Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(arcsketch-style style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/editor.qss)
