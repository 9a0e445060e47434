#pragma once

#include "app/document/document.h"
#include "core/sprites/sprite_cache.h"

// Commands on whole clips. Each is one step of undo.
namespace arcsketch {

/// Adds the clip under a free name, and selects it.
void addClip(Document& document, const QString& label, const Clip& clip);
/// A new trajectory takes its sprite and facing, and if asked its motion, from the selected one or else the last.
void addTrajectory(Document& document, const QString& label, const QString& name, Trajectory trajectory,
                   bool inheritsMotion = true);
/// A clip with no path at the middle of the stage, that plays the selected sprite once, or else an explosion.
void addEffectClip(Document& document, SpriteCache& sprites);
/// The same of the built-in explosion, as a part of another edit. Returns its name.
QString addExplosion(Project& project);
/// Of the selected clips.
void addStoryboard(Document& document);
void addBlend(Document& document);
/// Adds another project's clips and sprites, and selects the first clip that no other one uses.
void mergeProject(Document& document, const QString& label, const Project& other);

void duplicateSelected(Document& document);
void deleteClips(Document& document, const QStringList& names);
void changeClipName(Document& document, const QString& from, const QString& to);
void setClipHidden(Document& document, const QString& name, bool hidden);
/// Up the list for -1 and down for 1.
void shiftSelectedClip(Document& document, int places);

enum class SpriteUse { Always, IfClipHasNone };
/// Adds the sprite unless the project has it, and shows it on the selected clip; or else selects the sprite.
void useSprite(Document& document, const Sprite& sprite, SpriteUse use);
/// Gives the selected clip the selected sprite, if it can show one.
void showSelectedSprite(Document& document);
/// Of the selected sprite.
void changeSpriteName(Document& document, const QString& to);

/// The clips that the selected one can name without a cycle.
QStringList usableClips(const Document& document);
/// Those of them that can be its steps, parts or actors.
QStringList usableParts(const Document& document);

} // namespace arcsketch
