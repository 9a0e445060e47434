#pragma once

#include "core/base/error.h"
#include "core/geometry/vec2.h"

// Each check throws an Error that names its limit. Some amounts are doubles because they are products, checked before
// anything that large is made.
namespace arcsketch {

/// Also throws for NaN.
void checkCoordinates(Vec2 point);
void checkStrokePoints(std::size_t count);
void checkNameLength(const QString& name);

// Of one clip.
void checkDuration(double duration);
void checkKeys(double count);
void checkSpawns(double count);
void checkEvents(double count);
/// Breaks or heading samples, which cost time and memory even where few keys come of them.
void checkDetail(double count);
void checkClipsAtOnce(double count);
void checkCueNameBytes(double bytes);

/// `time` is in ms.
Error tooManyBodiesAt(double time);

} // namespace arcsketch
