#pragma once

#include "aim.h"
#include "target_motion.h"

namespace arcsketch {

/// The top left and bottom right corners of the stage.
struct StageBounds {
    Vec2 low;
    Vec2 high;
};

/// What one launch and all its descendants share: the root target and the stage.
struct Arena {
    Arena() = default;
    /// With a root target that stands still: the aim's, or else the export's.
    Arena(const Export& content, const std::optional<Aim>& aim, const std::optional<StageBounds>& stage = {});

    Vec2 rootAt(double time) const { return rootMotion ? rootMotion->at(time) + rootShift : rootShift; }

    /// Each is null for a target that stands still. The first launch's own target may differ from the root target.
    const TargetMotion* ownMotion = nullptr;
    const TargetMotion* rootMotion = nullptr;
    Vec2 rootShift;
    double targetRadius = 0;
    StageBounds outerEdge; ///< past which a body has left the stage
    bool foresees = true;  ///< whether the motions are known beyond the time that is being played
};

/// Whether a clip that is played against the target takes it as its own. If not, it flies as drawn.
inline bool takesRootTarget(const BakedClip& clip) {
    return !clip.visible || clip.fit == Fit::Move;
}

/// For a clip that is played against the export's target. Of `given`, only the bend counts.
Aim aimAgainstTarget(const BakedClip& clip, const Export& content, const std::optional<Aim>& given);

} // namespace arcsketch
