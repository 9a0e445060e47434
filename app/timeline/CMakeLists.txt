arcsketch_layer(timeline QT widgets MOC USES base document edits model playback preview style timing widgets)
