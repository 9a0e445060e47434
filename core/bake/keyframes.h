#pragma once

#include "core/bake/exact_motion.h"
#include "core/bake/progress.h"

namespace arcsketch {

struct Tolerances {
    double position = 0; ///< px
    double angle = 0;    ///< degrees

    bool operator==(const Tolerances&) const = default;
};

/// All are rounded, and within the bound. They throw past the limit on keys.
std::vector<Key> keysOf(const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress);
std::vector<Look> looksOf(const ExactMotion& motion, const BakeProgress& progress);
/// None for a motion with no height.
std::vector<Height> heightsOf(const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress);

} // namespace arcsketch
