#pragma once

#include "core/base/error.h"
#include "core/geometry/vec2.h"

// The limits that more than one layer enforces. Each error names its limit.
namespace arcsketch {

/// Also throws for what is no number.
void checkCoordinates(Vec2 point);
void checkStrokePoints(std::size_t count);

/// `time` is in ms.
Error tooManyBodiesAt(double time);

} // namespace arcsketch
