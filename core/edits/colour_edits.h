#pragma once

#include "core/model/project.h"

// One colour for a body, its trail and its impact. A tint multiplies the trail's colours, so only one of the two can
// hold the colour: the tint if there is one.
namespace arcsketch {

/// Its tint at the start, or else the colour at its trail's head.
Tint colourOf(const Clip& clip);
/// Where it has a tint, makes its trail's colours greys, so that the two do not darken each other.
void leaveColourToTint(Clip& clip);

// Both of these also recolour an effect that only this clip launches, if that had the same colour.

/// A tint that never changes.
void setPlainColour(Project& project, const QString& name, const Tint& colour);
/// A tail of another colour becomes a deeper shade of this one. Both ends keep their opacity.
void setTrailColour(Project& project, const QString& name, const Tint& colour);

} // namespace arcsketch
