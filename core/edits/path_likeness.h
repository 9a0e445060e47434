#pragma once

#include "core/geometry/path.h"

#include <optional>

namespace arcsketch {

/// Where `now` is `made`, only moved, turned, flipped, scaled or reversed, this gives `remade` treated in the same way.
std::optional<Path> transformedAlike(const Path& now, const Path& made, const Path& remade);

/// Whether it keeps close to the line between its ends.
bool isStraight(const Path& path);

} // namespace arcsketch
