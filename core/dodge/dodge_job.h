#pragma once

#include "core/playback/library.h"

#include <algorithm>
#include <functional>

namespace arcsketch {

/// A clip that is played against the library's target, on its stage.
struct DodgeJob {
    Library library;
    std::string clip;
    double speed = 240; ///< of the target at most, in px/s
    double length = 0;  ///< ms

    const Export& content() const { return library.content(); }
};

/// Whether both have the same target and the same stage.
inline bool hasSameTarget(const DodgeJob& a, const DodgeJob& b) {
    return a.speed == b.speed && a.content().target == b.content().target &&
           a.content().targetRadius == b.content().targetRadius && a.content().stage == b.content().stage;
}

/// Hears often how far a job is, from 0 to 1. It stops the job by throwing Cancelled.
using DodgeProgress = std::function<void(double fraction)>;

/// Routes are straight for this many ms at a time.
constexpr double routeStep = 50;

/// How many steps cover the job. The last may be shorter, and a job of no length has one.
inline int stepCount(const DodgeJob& job) {
    return std::max(static_cast<int>(std::ceil(job.length / routeStep)), 1);
}

/// When a step begins, which is when the one before it ends.
inline double stepTime(const DodgeJob& job, int step) {
    return std::min(step * routeStep, job.length);
}

} // namespace arcsketch
