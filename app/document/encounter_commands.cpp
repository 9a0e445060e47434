#include "app/document/encounter_commands.h"

#include "app/document/clip_commands.h"
#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/edits/encounter_edits.h"
#include "core/edits/motion_edits.h"
#include "core/model/references.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

namespace {

void appendActors(Project& project, Selection& selection, const QString& encounter, const std::vector<Actor>& added) {
    std::vector<Actor>& actors = project.edit(encounter).as<Encounter>()->actors;
    actors.insert(actors.end(), added.begin(), added.end());
    selection = {.clip = encounter, .item = Item{Lane::Actors, actors.size() - 1}};
}

const Clip* lastEnemy(const Project& project, const QString& encounter) {
    const Clip* last = nullptr;
    for (const Actor& actor : project.find(encounter)->as<Encounter>()->actors)
        if (const Clip* clip = project.find(actor.clip); clip && clip->hasPath() && clip->fit == Fit::Move)
            last = clip;
    return last;
}

/// It takes its sprite and facing, and if asked its motion, from `model`, which may be null.
Clip enemyLike(Project& project, const Clip* model, Trajectory route, bool inheritsMotion) {
    constexpr double enemySpeed = 200; // px/s; a shot's would be gone before it could be fought
    const auto* modelRoute = model ? model->as<Trajectory>() : nullptr;
    if (inheritsMotion)
        route.speed = enemySpeed;
    if (modelRoute)
        inheritFacing(route, *modelRoute);
    if (modelRoute && model->hasPath() && inheritsMotion)
        inheritMotion(route, *modelRoute);
    return enemyOn(std::move(route), model ? model->sprite : adoptSprite(project, builtinSprite("enemy")));
}

} // namespace

const Actor* selectedActor(const Document& document) {
    const std::optional<Item>& item = document.selection().item;
    return item && item->lane == Lane::Actors ? &document.content<Encounter>()->actors[item->index] : nullptr;
}

void selectActor(Document& document, const QString& encounter, std::size_t index) {
    document.select({.clip = encounter, .item = Item{Lane::Actors, index}});
}

void editSelectedActor(Document& document, const QString& label, const std::function<void(Actor&)>& change,
                       const QString& mergeKey) {
    if (selectedActor(document))
        document.editClip(
            label,
            [&](Clip& clip, Selection& selection) { change(clip.as<Encounter>()->actors[selection.item->index]); },
            mergeKey);
}

void duplicateSelectedActor(Document& document) {
    if (selectedActor(document))
        document.editClip(Text::tr("Duplicate actor"), [](Clip& clip, Selection& selection) {
            selection.item->index = duplicateActor(*clip.as<Encounter>(), selection.item->index);
        });
}

void mirrorSelectedActor(Document& document) {
    editSelectedActor(document, Text::tr("Mirror actor"), mirrorActor);
}

void moveSelectedActorTo(Document& document, std::size_t row) {
    if (selectedActor(document))
        document.editClip(Text::tr("Reorder actors"), [row](Clip& clip, Selection& selection) {
            moveActorToRow(*clip.as<Encounter>(), std::exchange(selection.item->index, row), row);
        });
}

void addEncounter(Document& document, const QStringList& clips) {
    Clip clip = Clip::make(Kind::Encounter, Text::tr("encounter"));
    clip.as<Encounter>()->actors = actorsInTurn(document.project(), clips, 0);
    addClip(document, Text::tr("New encounter"), clip);
}

void addEncounterFromSteps(Document& document) {
    if (document.content<Storyboard>())
        document.tryTo([&] {
            addClip(document, Text::tr("New encounter"),
                    encounterFrom(document.project(), *document.clip(), Text::tr("encounter")));
        });
}

bool canBeActors(const Document& document, const QString& encounter, const QStringList& clips) {
    const QStringList usable = usableBy(document.project(), encounter);
    return !clips.isEmpty() && std::ranges::all_of(clips, [&](const QString& name) { return usable.contains(name); });
}

void addActors(Document& document, const QString& encounter, const QStringList& clips, double t,
               std::optional<Vec2> place) {
    document.edit(Text::tr("Add actor"), [&](Project& project, Selection& selection) {
        std::vector<Actor> actors = actorsInTurn(project, clips, t);
        for (Actor& actor : actors)
            if (const auto& baked = document.baked(actor.clip).clip;
                place && baked && !project.find(actor.clip)->as<Encounter>())
                moveActor(actor, project.stage, baked->from, *place);
        appendActors(project, selection, encounter, actors);
    });
}

void addDrawnActor(Document& document, const QString& encounter, const Trajectory& route, double t,
                   bool inheritsMotion) {
    document.edit(Text::tr("Draw an actor"), [&](Project& project, Selection& selection) {
        Clip enemy = enemyLike(project, lastEnemy(document.project(), encounter), route, inheritsMotion);
        enemy.folder = project.find(encounter)->folder;
        const QString name = appendClip(project, std::move(enemy));
        appendActors(project, selection, encounter, actorsInTurn(project, {name}, t));
    });
}

void addNextActor(Document& document, const Trajectory& route, const QString& enemy, double age, bool endsIt) {
    const Clip& model = *document.project().find(enemy);
    document.edit(Text::tr("Draw what follows"), [&](Project& project, Selection& selection) {
        const QString encounter = selection.clip;
        Clip clip = enemyLike(project, &model, route, true);
        clip.name = enemy;
        clip.folder = model.folder;
        clip.hitRadius = model.hitRadius;
        keepLastLooks(clip, model);
        const QString name = appendClip(project, std::move(clip));
        Actor& before = project.edit(encounter).as<Encounter>()->actors[selection.item->index];
        if (endsIt)
            before.until = age;
        appendActors(project, selection, encounter, {actorAfter(before, name, age)});
    });
}

void armSelectedActor(Document& document, const QString& fired) {
    if (const Actor* actor = selectedActor(document))
        document.edit(Text::tr("Change what it fires"),
                      [&](Project& project, Selection& /*selection*/) { setGun(project, actor->clip, fired); });
}

void armSelectedActorAfresh(Document& document, const VolleyPreset* preset) {
    const Actor* actor = selectedActor(document);
    if (!actor)
        return;
    document.edit(Text::tr("Change what it fires"), [&](Project& project, Selection& /*selection*/) {
        giveNewGun(project, actor->clip, adoptSprite(project, builtinSprite("orb")), preset);
    });
}

} // namespace arcsketch
