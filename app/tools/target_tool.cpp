#include "app/tools/target_tool.h"

#include "app/document/shown_marks.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

bool TargetTool::isOver(const Pointer& pointer) const {
    const std::optional<Vec2> target = shownTarget(document);
    return target && distance(*target, pointer.position) <= view.toStage(overlay::markerRadius);
}

void TargetTool::press(const Pointer& pointer) {
    targetAtPress_ = shownTarget(document).value_or(pointer.position);
}

void TargetTool::drag(const Pointer& from, const Pointer& to) {
    moveTarget(document, snapped(targetAtPress_ + to.position - from.position, to));
}

void TargetTool::paint(QPainter& painter) const {
    const std::optional<Vec2> target = shownTarget(document);
    if (!target)
        return;
    const double radius = document.project().target.radius * view.zoom();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::target, 0.6));
    painter.drawEllipse(view.toScreen(*target), radius, radius);
    overlay::drawMarker(painter, view.toScreen(*target), true, false, document.project().stage);
}

QString TargetTool::hint() const {
    return Text::tr("Drag the target to where the player stands.");
}

} // namespace arcsketch
