#pragma once

#include "core/point_lists/tracks.h"

namespace arcsketch {

/// CSV, TSV or text with columns x, y and optionally t.
std::vector<ListedTrack> readPointTable(const QByteArray& utf8, Warnings& warnings);

} // namespace arcsketch
