#pragma once

#include "core/bake/exact_motion.h"
#include "core/bake/progress.h"

namespace arcsketch {

struct Tolerances {
    double position = 0; ///< px
    double angle = 0;    ///< degrees

    bool operator==(const Tolerances&) const = default;
};

/// Both are rounded, and within the bound. They throw past the limit on keys.
std::vector<Key> keysOf(const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress);
std::vector<Look> looksOf(const ExactMotion& motion, const BakeProgress& progress);

} // namespace arcsketch
