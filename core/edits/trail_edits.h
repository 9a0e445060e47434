#pragma once

#include "core/edits/trail_presets.h"
#include "core/model/project.h"

// Edits of trails and beams. A sweeping laser is two clips: a pivot, which is an effect that turns, and the beam that
// is attached to it. Where a function takes a name, that of the pivot stands for both.
namespace arcsketch {

/// The clip whose trail is edited through `clip`: the beam of a pivot, or itself. Null where there is no trail.
const Clip* trailOwner(const Project& project, const Clip& clip);
bool isPivot(const Project& project, const Clip& clip);

/// Replaces the clip's trail. `glow` becomes the sprite of a beam, and of a glowing body that has none. A beam needs
/// a path. Returns the clip that plays the result.
QString applyTrail(Project& project, const QString& name, const TrailPreset& preset, const Sprite& glow);
/// A beam becomes a plain shot again, and its pivot goes. Returns the clip that had the trail.
QString removeTrail(Project& project, const QString& name);

/// In degrees, half on each side of the aim.
double sweepOf(const Clip& pivot);
constexpr double widestSweep = 720;
void setSweep(Clip& pivot, double degrees);

/// Whether it is a beam that is harmless for a part of its own duration.
bool hasWarning(const Clip& clip);
/// Stretches the keys before and after the end of the warning to these times, in ms. Its pivot keeps in step, and so do
/// beams of the same duration that are launched with it.
void retimeBeam(Project& project, const QString& name, double warning, double firing);

/// Adds a clip that shows `flash` where the body ends, or where it hits if it steers. A beam flashes as it burns.
void addImpact(Project& project, const QString& name, const Sprite& flash);
bool hasImpact(const Project& project, const Clip& clip, const Sprite& flash);

} // namespace arcsketch
