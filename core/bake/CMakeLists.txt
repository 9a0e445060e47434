arcsketch_layer(bake QT core MOC USES base geometry model playback timing LINKS Threads::Threads)
