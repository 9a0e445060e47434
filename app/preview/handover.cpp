#include "app/preview/handover.h"

#include "app/document/encounter_commands.h"
#include "app/preview/open_encounter.h"
#include "app/preview/staged_scene.h"
#include "core/base/limits.h"
#include "core/edits/encounter_edits.h"
#include "core/playback/clock.h"

namespace arcsketch {

namespace {

/// `name`, and the actors anywhere in it.
void addEnemies(const Project& project, const QString& name, QSet<QString>& found) {
    const Clip* clip = project.find(name);
    if (!clip || found.contains(name))
        return;
    found << name;
    if (const auto* encounter = clip->as<Encounter>())
        for (const Actor& actor : encounter->actors)
            addEnemies(project, actor.clip, found);
}

} // namespace

std::optional<Handover> selectedHandover(const Document& document, const Preview& preview) {
    const Actor* actor = selectedActor(document);
    const Library& library = document.baker().snapshot()->library;
    const BakedClip* clip = actor ? library.clip(actor->clip.toStdString()) : nullptr;
    if (!clip)
        return std::nullopt;
    const bool goesOn = clip->life < 0 && !actor->until;
    double age = (clip->visible && clip->life >= 0 ? clip->life : clip->duration) / actor->rate;
    if (actor->until)
        age = clip->life < 0 ? *actor->until : std::min(*actor->until, age);
    else if (const double played = entryTime(document, preview) - actor->t;
             goesOn && played > 0 && openEncounter(document, preview) == document.clip())
        age = played;

    QSet<QString> enemies;
    addEnemies(document.project(), actor->clip, enemies);
    constexpr double justBefore = 0.01; // ms, as a body is gone at its end
    std::vector<Body> bodies;
    stagedScene(library, {{.clip = clip->name, .againstTarget = true}})
        .bodiesAt(age * actor->rate - justBefore, bodies, limits::liveBodies);
    std::erase_if(bodies, [&](const Body& body) { return !enemies.contains(QString::fromStdString(body.clip->name)); });
    const auto oldest = std::ranges::min_element(bodies, {}, &Body::start);
    if (oldest == bodies.end())
        return std::nullopt;
    return Handover{age, placeOf(*actor, document.project().stage).map(oldest->pose.ground()),
                    QString::fromStdString(oldest->clip->name), goesOn};
}

} // namespace arcsketch
