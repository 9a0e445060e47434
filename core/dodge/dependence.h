#pragma once

#include "core/playback/flight.h"

namespace arcsketch {

/// What of a flight may differ from one route of the target to another. Where in doubt it says that it may, since
/// "impossible" is proved from the bodies whose place does not. The rules follow "Children" in docs/playback.md.
struct Dependence {
    bool place = false;     ///< where it is, and when
    bool heading = false;   ///< its line of fire, side and angle
    bool aim = false;       ///< where its own target was at its launch
    bool hasMotion = false; ///< its own target moves as the root target does

    /// Whether the very same flight serves every route.
    bool isShared() const { return !place && !heading && !aim; }
};

/// Of a clip that is played against the target. Every route is the same up to `knownUntil` ms.
Dependence dependenceOfFirst(const Playable& playable, double knownUntil);
/// Of the child that a firing launches.
Dependence dependenceOfChild(const Flight& parent, const Dependence& ofParent, const Firing& firing, double knownUntil);

} // namespace arcsketch
