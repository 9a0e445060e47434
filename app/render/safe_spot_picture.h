#pragma once

#include "core/dodge/safe_spots.h"

#include <QImage>

namespace arcsketch {

/// Where the target is never hit.
constexpr QRgb safeSpotColour = 0xff63d99b;
/// From dark for a target that is hit at once, at 0, to light blue for the last that is hit, at 1.
QColor colourOfSurvivalTime(double fraction);

/// A pixel for each cell.
QImage safeSpotCells(const SafeSpots& spots);
/// The size of the stage. Throws Error where that is past the limit of an image.
QImage safeSpotMap(const SafeSpots& spots);

} // namespace arcsketch
