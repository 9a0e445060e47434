#pragma once

#include "core/base/limits.h"
#include "core/geometry/path_query.h"
#include "core/playback/aim.h"
#include "core/playback/library.h"

#include <QPainterPath>

namespace arcsketch {

/// Where one body goes during its clip's duration, or for as long as it steers, with times since its launch.
using Route = std::vector<Key>;

/// A body with height is seen above the ground.
enum class Level { Flight, Ground };

/// The route of a launch or, for a volley, those of its shots, or of a sample of them. Keys are skipped evenly
/// to leave about `mostKeys` in all.
std::vector<Route> routesOf(const Library& library, const std::string& clip, const std::optional<Aim>& aim = {},
                            std::size_t mostKeys = limits::keys, Level level = Level::Flight);
/// As it was drawn, without any steering.
Route flightOf(const BakedClip& clip);
/// A line through the keys, broken where the body jumps.
QPainterPath lineOf(const Route& route);
/// A point at 0,0 where there are no routes.
Bounds boundsOf(const std::vector<Route>& routes);

} // namespace arcsketch
