arcsketch_layer(dodge QT core USES base playback)

# Loops over grids, which are several times slower unless the compiler vectorises them.
arcsketch_always_optimise("-O3;-fno-math-errno;-fno-trapping-math" bit_grid.cpp cost_map.cpp)
