#pragma once

#include "ribbons.h"
#include "spine.h"

namespace arcsketch {

/// Adds the strips and motes of a body's trail, by the rules under "Ribbons" in docs/playback.md. Of the body's pose,
/// only the size, tint and alpha count.
void addRibbon(const Body& body, const Trail& trail, const Spine& spine, Ribbons& ribbons);

} // namespace arcsketch
