#pragma once

#include "core/model/clip.h"

namespace arcsketch {

/// Every shot of a volley as a spawn, unrounded and in the order of forEachShot().
///
/// `shape` is the path that the volley names, or null. `aimAngle` is the way that the volley fires as it was drawn,
/// which is when its shape is the right way up. Throws Error past the limit on spawns.
std::vector<BakedSpawn> shotsOf(const Volley& volley, const Path* shape, double aimAngle);

/// Where a volley's gap is, as a fraction of the wave, before any ramp.
double gapPlaceOf(const Volley& volley, const Path* shape);

} // namespace arcsketch
