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

/// The duration that its motion gives it where it has none of its own. That may be infinite, or past the limit.
double naturalDuration(const Trajectory& trajectory);

} // namespace arcsketch
