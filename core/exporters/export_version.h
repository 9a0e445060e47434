#pragma once

#include "core/playback/baked.h"

namespace arcsketch {

/// 2 where a player of version 1 would show some body with the wrong place, life, size or colour, and otherwise 1.
int versionOf(const Export& baked);

/// With the stage and the target at their defaults, which are not written, unless a clip needs them.
Export withoutUnusedSettings(Export baked);

} // namespace arcsketch
