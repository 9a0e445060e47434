#pragma once

#include "core/sketch/lob.h"

// A project holds a lob as a plain path and keys, from which its settings are read back.
namespace arcsketch {

/// Nothing once the path, the motion or the heights have been edited into something else.
std::optional<Lob> lobOf(const Clip& clip);
/// Replaces a trajectory's path, motion and heights. Changing the view gives it a shadow, or takes that away.
/// Events and spawns that are on a bounce stay on it.
void setLob(Clip& clip, const Lob& lob);

} // namespace arcsketch
