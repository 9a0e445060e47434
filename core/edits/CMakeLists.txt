arcsketch_layer(edits QT core USES base geometry model sketch timing)
