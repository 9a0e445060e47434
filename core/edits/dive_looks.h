#pragma once

#include "core/model/project.h"

// A bullet that dives is two clips, which have to look and hit alike.
namespace arcsketch {

/// The clip that takes over where `bullet` stops and is aimed at the target, or null.
const Clip* diveOf(const Project& project, const Clip& bullet);

/// Makes the trajectory `dive` look and hit as the trajectory `bullet` does at its end.
void takeLooks(Clip& dive, const Clip& bullet);

/// Passes what an edit changed in a bullet on to its dive, except for what the dive had been given of its own. A hidden
/// dive that other clips use too is copied first.
void keepDivesAlike(Project& project, const Project& before);

} // namespace arcsketch
