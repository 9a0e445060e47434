#pragma once

#include "core/model/project.h"

// Clips name each other in steps, parts, volleys and spawns, and name sprites. Edits here leave every clip that they
// do not change shared, and are safe on a project with cycles or missing names.
namespace arcsketch {

/// Calls `visit` with each name of a clip in `clip`, which may be const.
template <class AnyClip, class Visit>
void forEachReference(AnyClip& clip, Visit visit) {
    if (auto* volley = clip.template as<Volley>())
        visit(volley->clip);
    if (auto* storyboard = clip.template as<Storyboard>())
        for (auto& step : storyboard->steps)
            for (auto& name : step.clips)
                visit(name);
    if (auto* blend = clip.template as<Blend>())
        for (auto& part : blend->parts)
            visit(part.clip);
    for (auto& spawn : clip.spawns)
        visit(spawn.clip);
}

/// The clips that `clip` names, each once, in order. An empty name, as in a new volley, is left out.
QStringList referencesOf(const Clip& clip);

/// The clips that name this one directly, in the project's order.
QStringList usersOf(const Project& project, const QString& clipName);
QStringList usersOfSprite(const Project& project, const QString& spriteName);

/// The clips that this one could name without coming to contain or launch itself, in the project's order.
QStringList usableBy(const Project& project, const QString& clipName);

/// Also removes the spawns, parts and exports that name it, and steps left with no clip. A volley of it fires nothing.
void removeClip(Project& project, const QString& name);
/// Clips that showed it have no sprite.
void removeSprite(Project& project, const QString& name);

/// These clips with every clip and sprite that they need, in the project's order. It has the project's stage and
/// settings, and no export targets. Throws Error where one of `names` is missing.
Project extractClips(const Project& project, const QStringList& names);

/// Throws an Error that names the clips, for an empty name or one used twice among clips or among sprites.
void checkNames(const Project& project);

/// As checkNames, and for a reference to a missing clip, a cycle, or nesting deeper than limits::clipDepth.
void checkReferences(const Project& project);

} // namespace arcsketch
