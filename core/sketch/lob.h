#pragma once

#include "core/model/clip.h"

namespace arcsketch {

/// A throw under `gravity` (px/s², down the screen) that passes `height` px above the middle of the straight line.
/// The path is the exact parabola, and keyed motion keeps the body within 0.1 px of free flight. Both must be above 0.
Trajectory ballisticLob(Vec2 from, Vec2 to, double height, double gravity);

} // namespace arcsketch
