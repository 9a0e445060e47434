#pragma once

#include "core/gamemaker_paths/path_asset.h"
#include "core/geometry/path.h"

namespace arcsketch::gamemaker {

/// A cubic Bézier segment whose control points have speeds too. One parameter gives both place and speed.
struct Leg {
    Cubic curve;
    Cubic speeds; ///< in x

    double speedAt(double u) const { return speeds.at(u).x; }
};

/// Where the engine flies, end to end from where it starts. Empty for fewer than two points.
std::vector<Leg> routeOf(const PathAsset& asset);

/// An open path with a segment for each leg.
Path pathAlong(const std::vector<Leg>& route);

} // namespace arcsketch::gamemaker
