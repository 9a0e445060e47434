#include "app/tools/shape_tool.h"

#include "app/document/clip_commands.h"
#include "app/document/encounter_commands.h"
#include "app/document/remarks.h"
#include "app/preview/open_encounter.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/edits/lob_edits.h"
#include "core/edits/path_likeness.h"

namespace arcsketch {

ShapeTool::ShapeTool(const ToolContext& context, const Preview& preview) : Tool(context), preview_(preview) {
    for (const Shape& each : shapes()) {
        std::vector<double>& values = values_.emplace_back();
        for (const ShapeParameter& parameter : each.parameters)
            values.push_back(parameter.initial);
    }
}

void ShapeTool::setShape(std::size_t index) {
    index_ = index;
}

void ShapeTool::setParameter(std::size_t shapeIndex, std::size_t parameter, double value) {
    const auto* selected = document.content<Trajectory>();
    const Trajectory before = build(lastEnds_);
    values_.at(shapeIndex).at(parameter) = value;
    if (shape().key == "lob" && changeLastLob(parameter, value))
        return;
    if (!selected || !selected->stroke->empty())
        return;
    const Trajectory after = build(lastEnds_);
    const std::optional<Path> reshaped = transformedAlike(selected->path, before.path, after.path);
    if (!reshaped) {
        if (document.clip()->name.startsWith(shape().key))
            remark(document, tr("This sets the next shape. \"%1\" is no longer as it was made, so it stays.")
                                 .arg(document.clip()->name));
        return;
    }
    document.editTrajectory(
        tr("Change shape"),
        [&](Trajectory& trajectory, Selection& /*selection*/) {
            if (shape().setsMotion && trajectory.motion == before.motion && trajectory.progress == before.progress) {
                trajectory.progress = after.progress;
                trajectory.speed = trajectory.speed == before.speed ? after.speed : trajectory.speed;
                trajectory.duration = trajectory.duration == before.duration ? after.duration : trajectory.duration;
            }
            trajectory.path = *reshaped;
        },
        "shape");
}

bool ShapeTool::changeLastLob(std::size_t parameter, double value) {
    std::optional<Lob> lob = document.clip() ? lobOf(*document.clip()) : std::nullopt;
    const auto isLastEnd = [this](Vec2 end) { return end == lastEnds_.from || end == lastEnds_.to; }; // reversed or not
    if (!lob || !isLastEnd(lob->from) || !isLastEnd(lob->to))
        return false;
    if (parameter == 0)
        lob->height = distance(lob->from, lob->to) * value / 100;
    else
        lob->gravity = value;
    document.editClip(tr("Change shape"), [&](Clip& clip, Selection& /*selection*/) { setLob(clip, *lob); }, "shape");
    return true;
}

void ShapeTool::drag(const Pointer& from, const Pointer& to) {
    const Vec2 start = snapped(from.position, to);
    ends_ = {start, snappedFrom(start, to.position, to)};
}

void ShapeTool::drop() {
    lastEnds_ = std::exchange(ends_, std::nullopt).value_or(Ends());
    const Trajectory made = build(lastEnds_);
    if (made.path.segmentCount() == 0)
        return;
    if (const Clip* open = encounterForStrokes(document, preview_))
        addDrawnActor(document, open->name, made, entryTime(document, preview_), !shape().setsMotion);
    else
        addTrajectory(document, tr("Draw shape"), shape().key, made, !shape().setsMotion);
    emit drew();
}

void ShapeTool::paint(QPainter& painter) const {
    if (!ends_)
        return;
    painter.setPen(overlay::pen(theme::faint, 1, Qt::DashLine));
    painter.drawLine(view.toScreen(ends_->from), view.toScreen(ends_->to));
    painter.strokePath(overlay::outline(build(*ends_).path, view), overlay::pen(theme::text, 2));
}

QString ShapeTool::hint() const {
    return tr("%1 Shift: steps of 15°.").arg(shape().help);
}

} // namespace arcsketch
