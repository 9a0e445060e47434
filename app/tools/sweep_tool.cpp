#include "app/tools/sweep_tool.h"

#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"
#include "core/edits/trail_edits.h"

namespace arcsketch {

namespace {

constexpr double arm = 110; // screen px

} // namespace

const BakedClip* SweepTool::pivot() const {
    const Clip* clip = document.clip();
    return clip && isPivot(document.project(), *clip) ? document.baked().clip.get() : nullptr;
}

std::optional<Vec2> SweepTool::knob() const {
    const BakedClip* baked = pivot();
    if (!baked)
        return std::nullopt;
    return baked->from + unitAt(angleOf(baked->to - baked->from) + sweepOf(*document.clip()) / 2) * view.toStage(arm);
}

bool SweepTool::isOver(const Pointer& pointer) const {
    const std::optional<Vec2> place = knob();
    return place && isOn(pointer, *place);
}

void SweepTool::drag(const Pointer& /*from*/, const Pointer& to) {
    const BakedClip* baked = pivot();
    if (!baked)
        return;
    const double sweep = 2 * turnBetween(baked->to - baked->from, to.position - baked->from);
    document.editClip(Text::tr("Change sweep"), [&](Clip& clip, Selection& /*selection*/) {
        setSweep(clip, to.has(Qt::ShiftModifier) ? snappedAngle(sweep) : std::round(sweep));
    });
}

void SweepTool::paint(QPainter& painter) const {
    const std::optional<Vec2> place = knob();
    if (!place)
        return;
    const double sweep = sweepOf(*document.clip()), start = angleOf(pivot()->to - pivot()->from) - sweep / 2;
    const QPointF centre = view.toScreen(pivot()->from);
    painter.setPen(overlay::pen(theme::faded(theme::dim, 0.55), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPie(QRectF(centre - QPointF(arm, arm), QSizeF(2 * arm, 2 * arm)), qRound(-16 * start),
                    qRound(-16 * sweep));
    overlay::drawKnob(painter, view.toScreen(*place), overlay::Knob::Round, true);
}

QString SweepTool::hint() const {
    return Text::tr("Drag to where the sweep ends. Across the aim, it turns the other way.");
}

} // namespace arcsketch
