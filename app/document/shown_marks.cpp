#include "app/document/shown_marks.h"

#include "core/bake/root_target.h"
#include "core/base/text.h"

namespace arcsketch {

bool usesProjectTarget(const BakeResult& result) {
    return std::ranges::any_of(result.withSpawns.clips, [](const auto& clip) { return usesRootTarget(*clip); });
}

bool usesOwnTarget(const BakeResult& result) {
    const BakedClip* baked = result.clip.get();
    return baked && baked->fit == Fit::Move &&
           std::ranges::count(baked->spawns, SpawnAim::Target, &BakedSpawn::aim) > 0;
}

std::optional<Vec2> shownTarget(const Document& document) {
    const BakeResult& result = document.baked();
    if (usesProjectTarget(result))
        return document.project().target.positionOn(document.project().stage);
    if (usesOwnTarget(result) && document.clip())
        return document.clip()->to.value_or(result.clip->to);
    return std::nullopt;
}

void moveTarget(Document& document, Vec2 position) {
    const bool movesShared = usesProjectTarget(document.baked()), movesOwn = usesOwnTarget(document.baked());
    document.edit(Text::tr("Move target"), [&](Project& project, Selection& selection) {
        if (movesShared) {
            project.target.x = position.x;
            project.target.y = position.y;
        }
        if (movesOwn)
            project.edit(selection.clip).to = position;
    });
}

double shownHitRadius(const Document& document, const Clip& clip) {
    const auto& baked = document.baked(clip.name).clip;
    return clip.hitRadius.value_or(baked ? std::max(baked->hitRadius, 0.0) : 0);
}

} // namespace arcsketch
