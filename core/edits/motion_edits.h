#pragma once

#include "core/model/clip.h"

#include <functional>

// Changes to how a trajectory is timed. Each throws Error where the trajectory has no timing, as Timing does.
namespace arcsketch {

/// Makes the motion `keyed` without changing it. Drawn motion is thinned to few enough keys to edit by hand.
void convertToKeyed(Trajectory& trajectory);
/// To `keyed` as above. From it, a duration that only the conversion had set is automatic again. Eased motion gets an
/// easing that can be seen, and drawn motion is refused without a timed stroke. A speed of 0 that would never arrive
/// becomes the average so far.
void setMotion(Trajectory& trajectory, Motion motion);
/// Gives a trajectory a new duration, and each of its keys, events and spawns the `at` that `moved` makes of its own.
void retime(Clip& clip, const std::function<double(double)>& moved, double duration);

/// A new trajectory faces as `model` does, since that suits the sprite: a ship stays upright, and a grenade spins.
void inheritFacing(Trajectory& trajectory, const Trajectory& model);
void inheritMotion(Trajectory& trajectory, const Trajectory& model);

} // namespace arcsketch
