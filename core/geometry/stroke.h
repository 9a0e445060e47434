#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <vector>

namespace arcsketch {

struct StrokePoint {
    Vec2 position;
    double time = 0; ///< ms; may repeat or run backwards, and is 0 throughout where the source had no times

    bool operator==(const StrokePoint&) const = default;
};

/// The trail of a pointer, as it was captured.
using Stroke = std::vector<StrokePoint>;

/// Whether any point is later than the first.
inline bool hasTiming(const Stroke& stroke) {
    return std::ranges::any_of(stroke, [&](const StrokePoint& point) { return point.time > stroke.front().time; });
}

} // namespace arcsketch
