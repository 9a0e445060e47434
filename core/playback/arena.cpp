#include "arena.h"

namespace arcsketch {

Arena::Arena(const Export& content, const std::optional<Aim>& aim, const std::optional<StageBounds>& stage)
    : rootShift(aim ? aim->target : content.target), targetRadius(content.targetRadius),
      outerEdge(stage.value_or(StageBounds{{}, content.stage})) {
    const Vec2 margin = Vec2{64, 64} * content.scale;
    outerEdge.low -= margin;
    outerEdge.high += margin;
}

Aim aimAgainstTarget(const BakedClip& clip, const Export& content, const std::optional<Aim>& given) {
    return {clip.from, takesRootTarget(clip) ? content.target : clip.to, given ? given->bend : 1};
}

} // namespace arcsketch
