arcsketch_layer(panels QT widgets MOC USES bake base document edits geometry model playback preview sketch sprites style
  timing widgets)
