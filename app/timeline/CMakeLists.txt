arcsketch_layer(timeline QT widgets MOC USES document edits model playback preview style timing widgets)
