#include "app/document/edit_guard.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

void requireOnStage(Vec2 point) {
    if (!(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate))
        throw Error(Text::tr("That would pass the limit on coordinates, ±%L1 px.").arg(limits::coordinate, 0, 'f', 0));
}

void requireWithinLimits(const Clip& clip) {
    requireOnStage(clip.from.value_or(Vec2()));
    requireOnStage(clip.to.value_or(Vec2()));
    const auto* trajectory = clip.as<Trajectory>();
    if (!trajectory)
        return;
    for (const Node& node : trajectory->path.nodes)
        for (const Vec2 point : {node.position, node.in, node.out})
            requireOnStage(point);
    for (const StrokePoint& point : *trajectory->stroke)
        requireOnStage(point.position);
    if (trajectory->stroke->size() > limits::strokePoints)
        throw Error(Text::tr("That would pass the limit of %L1 points in a stroke.").arg(limits::strokePoints));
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
