arcsketch_layer(document QT widgets MOC
  LINKS arcsketch-widgets arcsketch-edits arcsketch-bake arcsketch-input arcsketch-project-file arcsketch-sketch arcsketch-sprites)
