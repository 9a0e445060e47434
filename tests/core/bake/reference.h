#pragma once

#include "core/model/project.h"

#include <functional>

namespace arcsketch::test {

/// A clip's exact motion worked out by brute force, sharing no code with the baker.
struct Reference {
    double duration = 0;
    std::function<Vec2(double t)> position;
    std::function<double(double t)> alpha;
    /// Of a trajectory: its path's direction.
    std::function<Vec2(double t)> tangent;
};

/// Shorter clips in a step hold their end. Drawn motion and endless steps are not covered.
Reference referenceOf(const Project& project, const QString& name);

/// The direction's unwrapped angle, averaged over the turn time.
std::function<double(double t)> averagedHeading(const std::function<Vec2(double t)>& direction, double duration,
                                                double turnTime);

} // namespace arcsketch::test
