#pragma once

#include "core/playback/baked.h"

#include <utility>

namespace arcsketch {

/// The points within `radius` of a line segment.
struct Capsule {
    Vec2 from;
    Vec2 to;
    double radius = 0;

    /// An interval of x that holds all its points at this y. Empty, with `first > second`, if there are none.
    std::pair<double, double> boundsAt(double y) const;
    /// The same, with no other points in it.
    std::pair<double, double> spanAt(double y) const;
};

} // namespace arcsketch
