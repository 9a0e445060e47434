#pragma once

#include "core/sprites/atlas.h"
#include "core/sprites/decode.h"

namespace arcsketch {

/// The path of each page's image, for the atlas in the file `json`; it need not exist. `notice` is told of each place
/// that is tried.
std::vector<QString> findPages(const Atlas& atlas, const QString& json, const FileNotice& notice);

/// The frames with these indices, at their full size and with their layers joined. Throws Error, and does so before
/// decoding where they or their pages are past a limit.
Frames paintFrames(const Atlas& atlas, const std::vector<std::size_t>& indices, const std::vector<QString>& pagePaths,
                   const QString& json, Warnings& warnings);

} // namespace arcsketch
