#pragma once

#include "core/geometry/stroke.h"

namespace arcsketch {

/// The distance from the first point to each, along the stroke. Needs a point.
std::vector<double> distancesAlong(const Stroke& stroke);

/// Moves the last point to `target`, and the `over` px before it by less and less, so that no kink shows.
void leadEndTo(Stroke& stroke, Vec2 target, double over);

/// The stroke played backwards, with times from 0.
Stroke reversed(const Stroke& stroke);

} // namespace arcsketch
