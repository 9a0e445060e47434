#pragma once

#include "core/model/project.h"
#include <QSet>

// Clips name each other in steps, parts, actors, volleys, shapes, spawns and hits, and name sprites. All of this is
// safe on a project with cycles or missing names.
namespace arcsketch {

/// Calls `visit` with each name of a clip in `clip`, which may be const.
template <class AnyClip, class Visit>
void forEachReference(AnyClip& clip, Visit visit) {
    const auto one = [&]<class Content>(Content& content) {
        using Plain = std::remove_const_t<Content>;
        if constexpr (std::is_same_v<Plain, Volley>) {
            visit(content.clip);
            visit(content.shape);
        } else if constexpr (std::is_same_v<Plain, Storyboard>) {
            for (auto& step : content.steps)
                for (auto& name : step.clips)
                    visit(name);
        } else if constexpr (std::is_same_v<Plain, Blend>) {
            for (auto& part : content.parts)
                visit(part.clip);
        } else if constexpr (std::is_same_v<Plain, Encounter>) {
            for (auto& actor : content.actors)
                visit(actor.clip);
        } else {
            static_assert(std::is_same_v<Plain, Trajectory>, "list the clips that this kind names");
        }
    };
    std::visit(one, clip.content);
    for (auto& spawn : clip.spawns)
        visit(spawn.clip);
    visit(clip.onHit);
}

/// The clips that `clip` names, each once, in order. An empty name, as in a new volley, is left out.
QStringList referencesOf(const Clip& clip);

/// The clips that name this one directly, in the project's order.
QStringList usersOf(const Project& project, const QString& clipName);
QStringList usersOfSprite(const Project& project, const QString& spriteName);

/// These names, and those of all the clips that name them, directly or not.
QSet<QString> withUsers(const Project& project, const QStringList& names);

/// The clips that this one could name without coming to contain or launch itself, in the project's order.
QStringList usableBy(const Project& project, const QString& clipName);
/// Those of them that can be in a step or a blend.
QStringList mixableInto(const Project& project, const QString& clipName);

/// These clips with every clip and sprite that they need, in the project's order. It has the project's stage and
/// settings, what variants change in those clips, and no export targets. Throws Error where one of `names` is missing.
Project extractClips(const Project& project, const QStringList& names);
/// The same, and also the sprites that the caster and the target wear: all that a picture needs.
Project extractStaged(const Project& project, const QStringList& names);
bool isWorn(const Stage& stage, const QString& spriteName);

} // namespace arcsketch
