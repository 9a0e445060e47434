arcsketch_layer(manual QT widgets MOC USES style widgets)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(arcsketch-manual manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
