arcsketch_layer(project-file QT core USES base files model sketch sprites)
