#pragma once

#include "core/importing/importer.h"
#include "core/point_lists/tracks.h"

namespace arcsketch {

/// Tables and JSON lists of points, which are kept as strokes and fitted with curves.
Importer pointListImporter();

/// The points alone, of a table or a JSON list.
std::vector<ListedTrack> readPointTracks(const QByteArray& utf8, Warnings& warnings);

} // namespace arcsketch
