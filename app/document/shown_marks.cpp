#include "app/document/shown_marks.h"

#include "core/bake/root_target.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

bool aimsAtProjectTarget(const std::shared_ptr<const BakedClip>& clip) {
    return usesRootTarget(*clip) || hasActors(*clip);
}

const Clip* playedClip(const Document& document) {
    return document.project().find(document.pinned().value(0, document.selection().clip));
}

} // namespace

bool usesProjectTarget(const BakeResult& result) {
    return std::ranges::any_of(result.withSpawns.clips, aimsAtProjectTarget);
}

bool usesOwnTarget(const BakeResult& result) {
    const BakedClip* baked = result.clip.get();
    return baked && baked->fit == Fit::Move &&
           std::ranges::count(baked->spawns, SpawnAim::Target, &BakedSpawn::aim) > 0;
}

bool hasOneTarget(const Document& document) {
    const auto isEncounter = [](const Shared<Clip>& clip) { return clip->as<Encounter>() != nullptr; };
    return std::ranges::any_of(document.project().clips, isEncounter) ||
           std::ranges::any_of(document.baker().snapshot()->library.content().clips, aimsAtProjectTarget);
}

std::optional<Vec2> shownTarget(const Document& document) {
    const Clip* played = playedClip(document);
    if (!played)
        return std::nullopt;
    const auto usesShared = [&](const QString& name) { return usesProjectTarget(document.baked(name)); };
    const BakeResult& result = document.baked(played->name);
    const bool hasOwn = usesOwnTarget(result);
    if (played->as<Encounter>() || std::ranges::any_of(document.pinned(), usesShared) ||
        usesShared(document.selection().clip) || (hasOwn && hasOneTarget(document)))
        return document.project().target.positionOn(document.project().stage);
    return hasOwn ? std::optional(played->to.value_or(result.clip->to)) : std::nullopt;
}

void moveTarget(Document& document, Vec2 position) {
    const Clip* played = playedClip(document);
    const QString owner = played && usesOwnTarget(document.baked(played->name)) ? played->name : QString();
    const bool movesShared = hasOneTarget(document);
    document.edit(Text::tr("Move target"), [&](Project& project, Selection& /*selection*/) {
        if (movesShared) {
            project.target.x = position.x;
            project.target.y = position.y;
        }
        if (!owner.isEmpty())
            project.edit(owner).to = position;
    });
}

double shownHitRadius(const Document& document, const Clip& clip) {
    const auto& baked = document.baked(clip.name).clip;
    return clip.hitRadius.value_or(baked ? std::max(baked->hitRadius, 0.0) : 0);
}

} // namespace arcsketch
