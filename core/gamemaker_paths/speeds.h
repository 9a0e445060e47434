#pragma once

#include "core/gamemaker_paths/route.h"
#include "core/model/clip.h"

namespace arcsketch::gamemaker {

/// Times a trajectory along `route`, taking its own speed for 100 per cent. Speeds that vary become keyed motion.
/// The route must have a length, and speeds above 0.
void applySpeeds(Trajectory& trajectory, const std::vector<Leg>& route);

} // namespace arcsketch::gamemaker
