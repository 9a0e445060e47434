arcsketch_layer(document QT widgets MOC USES bake base edits files geometry input model project_file sprites widgets)
