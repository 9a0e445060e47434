#include "app/document/lane_commands.h"

#include "app/document/clip_commands.h"
#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/edits/lane_edits.h"

namespace arcsketch {

namespace {

/// An effect that stays in place is the likeliest thing to spawn.
QString likeliestSpawn(Project& project, const QStringList& usable) {
    for (const QString& name : usable)
        if (project.find(name)->isEffect())
            return name;
    return usable.isEmpty() ? addExplosion(project) : usable.first();
}

} // namespace

bool canAddToLane(const Document& document, Lane lane) {
    if (lane == Lane::Progress)
        return document.clip() && document.clip()->hasPath();
    if (document.content<Encounter>()) // it launches actors
        return lane == Lane::Events;
    return document.clip() && (lane == Lane::Events || lane == Lane::Spawns || document.clip()->hasBody());
}

void addToLane(Document& document, Lane lane, double at) {
    if (!canAddToLane(document, lane))
        return;
    document.edit(Text::tr("Add to %1").arg(laneName(lane)), [&](Project& project, Selection& selection) {
        const QString spawned = lane == Lane::Spawns ? likeliestSpawn(project, usableClips(document)) : QString();
        Clip& clip = project.edit(selection.clip);
        selection = {.clip = clip.name, .item = addItem(clip, lane, at)};
        if (lane == Lane::Spawns)
            setSpawnedClip(clip.spawns[selection.item->index], spawned, clip, project);
    });
}

void addHoldAt(Document& document, double at) {
    if (!canAddToLane(document, Lane::Progress))
        return;
    document.editClip(Text::tr("Add hold"), [at](Clip& clip, Selection& selection) {
        selection = {.clip = clip.name, .item = addHold(clip, at)};
    });
}

void deleteSelectedItem(Document& document) {
    if (const std::optional<Item> item = document.selection().item) {
        document.editClip(Text::tr("Delete from %1").arg(laneName(item->lane)), [&](Clip& clip, Selection& selection) {
            removeItem(clip, *item);
            selection.item.reset();
        });
    }
}

} // namespace arcsketch
