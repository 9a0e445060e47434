arcsketch_layer(document QT widgets MOC
  LINKS arcsketch-edits arcsketch-bake arcsketch-input arcsketch-project-file arcsketch-sketch arcsketch-sprites)
