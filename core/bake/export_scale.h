#pragma once

#include "core/playback/baked.h"

namespace arcsketch {

/// How many decimals a coordinate needs at this scale to stay within the bound: 3, and more under 1.
int coordinateDecimals(double scale);

/// Multiplies the fields that export_fields.h marks as scaled, and rounds them to coordinateDecimals(scale).
/// It records the scale. Every other number of a baked clip has 3 decimals at most, but for the game's data.
Export scaled(Export baked, double scale);

} // namespace arcsketch
