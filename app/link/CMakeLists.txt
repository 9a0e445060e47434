# Qt Network is private, as the macro that it defines would rule out the precompiled headers of whatever uses the link.
arcsketch_layer(link QT core MOC USES base geometry)
target_link_libraries(arcsketch-link PRIVATE Qt6::Network)
