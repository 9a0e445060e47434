#pragma once

#include "core/model/clip.h"

namespace arcsketch {

/// Works a new stroke, drawn in either direction, into the path, and joins it smoothly unless it doubles back.
///
/// With both its ends within `reach` of the path, it replaces the part between them. With one, it replaces the rest of
/// the path on the side that it heads for; from an end of the path, that extends it. The rest of the curve stays as it
/// is. The stored stroke is spliced too, so that drawn timing and refitting follow the new shape.
///
/// `smooth` is the new stroke's tolerance. Returns false, and changes nothing, where the stroke misses the path.
bool drawOver(Trajectory& trajectory, const Stroke& stroke, double smooth, double reach);

} // namespace arcsketch
