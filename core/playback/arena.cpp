#include "arena.h"

namespace arcsketch {

Arena::Arena(const Export& content, const std::optional<Aim>& aim, const std::optional<StageBounds>& stage)
    : rootShift(aim ? aim->target : content.target), targetRadius(content.targetRadius),
      outerEdge(stage.value_or(StageBounds{{}, content.stage})) {
    const Vec2 margin = Vec2{64, 64} * content.scale;
    outerEdge.low -= margin;
    outerEdge.high += margin;
}

std::optional<Aim> aimAgainstTarget(const BakedClip& clip, const Export& content) {
    if (clip.visible && clip.fit != Fit::Move)
        return std::nullopt;
    return Aim{clip.from, content.target};
}

} // namespace arcsketch
