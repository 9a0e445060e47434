#include "app/tools/target_tool.h"

#include "app/document/path_commands.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

bool TargetTool::isOver(const Pointer& pointer) const {
    const std::optional<Vec2> target = ownTarget(document.baked());
    return target && distance(*target, pointer.position) <= view.toStage(overlay::markerRadius);
}

void TargetTool::press(const Pointer& pointer) {
    targetAtPress_ = ownTarget(document.baked()).value_or(pointer.position);
}

void TargetTool::drag(const Pointer& from, const Pointer& to) {
    document.editClip(Text::tr("Move target"), [&](Clip& clip, Selection& /*selection*/) {
        clip.to = snapped(targetAtPress_ + to.position - from.position, to);
    });
}

QString TargetTool::hint() const {
    return Text::tr("Drag to choose what this clip fires at, when the game gives it no target.");
}

} // namespace arcsketch
