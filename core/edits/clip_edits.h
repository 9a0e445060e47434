#pragma once

#include "core/model/project.h"

// Edits of a project's lists. They leave every clip that they do not change shared.
namespace arcsketch {

/// Adds the clip under a free name, which it returns.
QString appendClip(Project& project, Clip clip);
/// Adds the sprite under a free name, unless the project has one of that source. Returns its name in the project.
QString adoptSprite(Project& project, Sprite sprite);

/// Also removes the spawns, parts and exports that name it, and steps left with no clip. A volley of it fires nothing.
void removeClip(Project& project, const QString& name);
/// A variant that had put one of them in the place of another clip goes back to that clip.
void removeClips(Project& project, const QStringList& names);
/// Clips that showed it have no sprite.
void removeSprite(Project& project, const QString& name);

/// A clip with no path at the middle of the stage, that lasts as long as the sprite's `frames`.
Clip effectOf(const Stage& stage, const QString& spriteName, const std::vector<SpriteFrame>& frames);

/// Halfway along its slider, so that it can be raised as well as lowered.
constexpr double newPartWeight = 0.5;
Clip storyboardOf(const QString& name, const QStringList& clips);
Clip blendOf(const QString& name, const QStringList& clips);
void addPart(Blend& blend, const QString& clipName);
void removePart(Blend& blend, std::size_t index);

/// Makes `spawn`, of the clip `parent`, launch another clip. A boss or an enemy on its way that comes to launch a
/// volley aims it at the target.
void setSpawnedClip(Spawn& spawn, const QString& clipName, const Clip& parent, const Project& project);

} // namespace arcsketch
