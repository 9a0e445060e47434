#pragma once

#include "core/edits/volley_presets.h"
#include "core/geometry/affine.h"
#include "core/model/project.h"

// Edits of an encounter's actors, and of what they fire.
namespace arcsketch {

/// From where the actor's clip was drawn to where it plays.
Affine placeOf(const Actor& actor, const Stage& stage);
/// Puts it on the other side of the stage's centre line, wherever it has been moved to.
void mirrorActor(Actor& actor);
/// Moves it so that `drawn`, a point of its clip, lies on `place`.
void moveActor(Actor& actor, const Stage& stage, Vec2 drawn, Vec2 place);
/// Kills its last launch at `end` ms, and the earlier ones at the same age.
void endActorAt(Actor& actor, double end);

/// Actors of these clips, one after another from `t` ms.
std::vector<Actor> actorsInTurn(const Project& project, const QStringList& clips, double t);
/// Returns the index of the copy, which comes last.
std::size_t duplicateActor(Encounter& encounter, std::size_t index);
void moveActorToRow(Encounter& encounter, std::size_t from, std::size_t to);
/// An actor of `clip` that enters `age` ms after each launch of `before`.
Actor actorAfter(const Actor& before, const QString& clip, double age);
/// Gives it, throughout, the size and tint that `model` ends with.
void keepLastLooks(Clip& clip, const Clip& model);
/// An enemy that flies `route` wherever the target is, and goes round it for ever if it is closed.
Clip enemyOn(Trajectory route, const QString& spriteName);

/// Whether a storyboard's body waits in sight through steps that only fire, as a boss does after its waves.
bool showsIdleBody(const Project& project, const Storyboard& storyboard);
/// The steps of a storyboard as actors at the same times, with its events. Throws Error where those are not known.
Clip encounterFrom(const Project& project, const Clip& storyboard, const QString& name);

/// The first spawn that a clip aims at the target, or null.
const Spawn* gunOf(const Clip& shooter);
Spawn* gunOf(Clip& shooter);
/// Makes `shooter` fire `fired` at the target, in place of what it did; or for an empty name, stops that. What goes on
/// for ever is launched once and carried along, and anything else again and again. Throws Error where those that go on
/// would pile up.
void setGun(Project& project, const QString& shooter, const QString& fired);
/// The same with a new bullet, in a new volley if there is a `preset`.
void giveNewGun(Project& project, const QString& shooter, const QString& spriteName, const VolleyPreset* preset);

} // namespace arcsketch
