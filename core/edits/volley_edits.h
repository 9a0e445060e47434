#pragma once

#include "core/edits/volley_presets.h"
#include "core/model/project.h"

namespace arcsketch {

/// Adds a volley of the clip named `shot`, and returns its name. Where the preset needs another path, it fires a copy.
QString addVolley(Project& project, const VolleyPreset& preset, const QString& shot);

/// Whether it varies speed but not reach, so that bullets which brake would all stop as far out.
bool stopsOnOneSpot(const Volley& volley);
/// Makes such a volley vary reach instead. Its shots leave as fast as before, and the faster ones stop farther out.
void spreadStops(Volley& volley);
/// The trajectory that it fires, through any other volleys, if that has no sprite. Null otherwise.
const Clip* spritelessShotOf(const Project& project, const Volley& volley);

/// Adds `drawn` as a clip, and a burst of `shot` that flies out from its centre in its form. Returns the burst's name.
QString addBurst(Project& project, const QString& shot, const Trajectory& drawn);
/// Adds `drawn` as a clip, which becomes the shape of this volley.
void addShape(Project& project, const QString& volleyName, const Trajectory& drawn);
/// A first shape brings enough shots to be seen. An empty name takes the shape away.
void setShape(Volley& volley, const QString& shapeName);
/// A plain bullet that flies down from `start`, for a burst that has nothing else to fire.
Clip plainBullet(Vec2 start, const QString& spriteName);

/// Makes the ramp vary this field, between ends that show at once.
void setRampField(Ramp& ramp, RampField field);
/// Runs over whatever the volley has several of. Returns its place in `vary`.
std::size_t addRamp(Volley& volley, RampField field);

} // namespace arcsketch
