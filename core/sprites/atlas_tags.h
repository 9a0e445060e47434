#pragma once

#include "core/sprites/atlas.h"

namespace arcsketch {

/// The tags that can be chosen, each once, in the file's order.
QStringList tagNames(const Atlas& atlas);

/// The indices of the frames in one pass of a tag, in its direction: at least one. An empty `tag` takes every frame.
/// Throws Error, with no file.
std::vector<std::size_t> framesOfTag(const Atlas& atlas, const QString& tag);

} // namespace arcsketch
