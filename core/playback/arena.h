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

/// For a clip that is played against the export's target. None for one that flies as drawn.
std::optional<Aim> aimAgainstTarget(const BakedClip& clip, const Export& content);

} // namespace arcsketch
