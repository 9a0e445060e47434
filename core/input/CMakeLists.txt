arcsketch_layer(input QT core USES base files importers model playback_json project_file)
