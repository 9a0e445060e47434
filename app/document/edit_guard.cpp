#include "app/document/edit_guard.h"

#include "core/base/error.h"
#include "core/base/limit_checks.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

void requireWithinLimits(const Clip& clip) {
    checkCoordinates(clip.from.value_or(Vec2()));
    checkCoordinates(clip.to.value_or(Vec2()));
    const auto* trajectory = clip.as<Trajectory>();
    if (!trajectory)
        return;
    for (const Node& node : trajectory->path.nodes)
        for (const Vec2 point : {node.position, node.in, node.out})
            checkCoordinates(point);
    for (const StrokePoint& point : *trajectory->stroke)
        checkCoordinates(point.position);
    checkStrokePoints(trajectory->stroke->size());
}

} // namespace

void requireSavable(const Project& after, const Project& before) {
    bool referencesChanged = false;
    for (std::size_t index = 0; index < after.clips.size(); ++index) {
        const Clip& clip = *after.clips[index];
        const Clip* old = index < before.clips.size() ? &*before.clips[index] : nullptr;
        if (&clip == old)
            continue;
        requireWithinLimits(clip);
        referencesChanged = referencesChanged || referencesOf(clip) != (old ? referencesOf(*old) : QStringList());
    }
    if (referencesChanged)
        checkReferences(after);
}

} // namespace arcsketch
