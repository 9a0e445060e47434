#pragma once

#include "core/model/project.h"

// Edits of what a body does besides following its path: how it ends, steers, dives and hits.
namespace arcsketch {

/// Whether its life can be "until it leaves the stage".
bool canLeaveStage(const Clip& clip);
/// Leaving the stage takes the place of a lifetime.
void setLeavesStage(Clip& clip, bool leaves);
/// A bullet that comes to fly straight on does so until it leaves the stage, unless it has a lifetime.
void setEnding(Clip& clip, After after);

/// It follows the first part of its path, then steers. `duration` is the clip's, in ms.
void addSteering(Clip& clip, double duration);
void removeSteering(Clip& clip);

/// Makes a trajectory brake along its path, wait, and hand over to a new clip that dives at the target.
/// Throws Error where it has no timing.
void addDive(Project& project, const QString& clipName);
/// Attaches a new clip that shows `flameSprite`, `behind` px behind the body, and turns with it.
void addFlame(Project& project, const QString& clipName, const QString& flameSprite, double behind);
bool hasFlame(const Project& project, const Clip& clip);

/// Whether the designer has said anything about its hits.
bool hasHits(const Clip& clip);
void removeHits(Clip& clip);

/// Under a name that is free.
void addDatum(Clip& clip);
void removeDatum(Clip& clip, std::size_t index);
/// A number, `true`, `false`, or else a text. Quotes make a text of anything.
void setDatumValue(Datum& datum, const QString& typed);
/// What setDatumValue() reads as this value.
QString typedValueOf(const Datum& datum);

} // namespace arcsketch
