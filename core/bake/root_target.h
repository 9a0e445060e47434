#pragma once

#include "core/playback/baked.h"

#include <algorithm>

namespace arcsketch {

/// Whether the clip itself steers, or launches something at the root target or from it.
inline bool usesRootTarget(const BakedClip& clip) {
    return clip.seeks || std::ranges::any_of(clip.spawns, [](const BakedSpawn& spawn) {
               return spawn.aim == SpawnAim::Root || spawn.aim == SpawnAim::Once || spawn.origin == SpawnOrigin::Target;
           });
}

/// Whether it is an encounter that plays anything.
inline bool hasActors(const BakedClip& clip) {
    return std::ranges::find(clip.spawns, SpawnAim::Actor, &BakedSpawn::aim) != clip.spawns.end();
}

} // namespace arcsketch
