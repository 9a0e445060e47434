arcsketch_layer(timeline QT widgets MOC USES document edits playback preview style widgets)
