find_package(GIF 5.1 REQUIRED)
arcsketch_layer(render QT gui USES bake base files playback project_file sprites LINKS GIF::GIF Threads::Threads)
# Pixel loops are too slow to work with unoptimised, in any build. Their wide vectors never leave the file.
set_source_files_properties(pixel_rows.cpp PROPERTIES COMPILE_OPTIONS "-O2;-Wno-psabi" SKIP_PRECOMPILE_HEADERS ON)
