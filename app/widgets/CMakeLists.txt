arcsketch_layer(widgets QT widgets MOC USES base model playback sprites style)
