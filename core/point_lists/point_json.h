#pragma once

#include "core/point_lists/tracks.h"

namespace arcsketch {

/// `[[x, y, t], ...]` or `[{"x", "y", "t"}, ...]`, bare or under "points", with or without times.
std::vector<ListedTrack> readPointJson(const QByteArray& utf8, Warnings& warnings);

} // namespace arcsketch
