#pragma once

#include "flight.h"

namespace arcsketch {

/// Launches a flight's children, by the rules under "Children" in docs/playback.md. A volley's shots tend to share
/// their moment and direction, so it caches the last of each. Use one for no longer than a step.
class Spawner {
public:
    explicit Spawner(const Flight& parent) : parent_(parent) {}

    /// `firing` is one of the parent's spawns. An attached child points to the parent.
    Flight launch(const Firing& firing);

private:
    /// From the parent to the child's target, before the spawn's turn.
    Vec2 directionOf(const BakedSpawn& spawn, const Playable& child) const;

    const Flight& parent_;
    Phase phase_{-1};
    Key origin_; ///< the parent at `phase_`
    Vec2 direction_;
    Axis axis_; ///< of `direction_`
};

} // namespace arcsketch
