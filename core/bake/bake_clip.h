#pragma once

#include "core/bake/keyframes.h"

namespace arcsketch {

/// All that an export says of `clip`, whose exact motion is `motion`.
BakedClip bakeClip(const Clip& clip, const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress);

} // namespace arcsketch
