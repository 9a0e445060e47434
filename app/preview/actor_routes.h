#pragma once

#include "app/preview/routes.h"
#include "core/model/project.h"

namespace arcsketch {

/// Where an actor's first launch goes on the stage; for a volley or an encounter, those of what it launches.
std::vector<Route> routesOf(const Actor& actor, const Project& project, const Library& library);
/// The point of its clip, as that was drawn, at which it enters. That of an encounter is its first actor's.
std::optional<Vec2> drawnEntryOf(const Actor& actor, const Project& project, const Library& library);

} // namespace arcsketch
