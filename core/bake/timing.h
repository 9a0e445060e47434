#pragma once

#include "core/geometry/path_measure.h"
#include "core/model/clip.h"

namespace arcsketch {

/// How far along its path a trajectory is at each time, exactly.
class Timing {
public:
    /// Both throw Error where the trajectory would never arrive, or would take too long.
    explicit Timing(const Trajectory& trajectory);
    Timing(const Trajectory& trajectory, const PathMeasure& measure);

    double duration() const { return duration_; }
    double length() const { return length_; }
    /// As a fraction of the length, which an overshoot takes outside 0..1. `time` is clamped to the duration.
    double progressAt(double time) const;
    /// The whole motion as a keyed trajectory's `progress`. Drawn motion has a key for each timed point.
    const Track<double>& progress() const { return progress_; }

private:
    double length_ = 0;
    double duration_ = 0;
    Track<double> progress_;
};

/// Makes the motion `keyed` without changing it. Drawn motion is thinned to few enough keys to edit by hand.
/// Throws as Timing does.
void convertToKeyed(Trajectory& trajectory);
/// To `keyed` as above. From it, a duration that only the conversion had set is automatic again.
void setMotion(Trajectory& trajectory, Motion motion);

} // namespace arcsketch
