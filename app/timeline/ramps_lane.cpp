#include "app/timeline/ramps_lane.h"

#include "app/style/theme.h"
#include "app/widgets/curve_icon.h"
#include "app/widgets/tint.h"
#include "core/model/fields.h"
#include "core/timing/ramps.h"

#include <QPainter>

namespace arcsketch {

namespace {

QString nameOf(const Ramp& ramp) {
    const QString field = findField<Ramp>("field")->choices[static_cast<std::size_t>(ramp.field)].label;
    const QStringList forms{RampsLane::tr("%1 by shot"), RampsLane::tr("%1 by wave"), RampsLane::tr("%1 by layer")};
    return (ramp.random ? RampsLane::tr("%1 at random") : forms.at(static_cast<int>(ramp.over))).arg(field);
}

/// Its colours, or its curve, from the first to the last.
void paintPicture(QPainter& painter, const QRectF& box, Ramp ramp) {
    const int steps = ramp.random ? 9 : static_cast<int>(box.width());
    ramp.over = RampOver::Shots;
    const bool rises = ramp.field == RampField::Tint || std::get<double>(ramp.to) >= std::get<double>(ramp.from);
    const bool isFlat = ramp.from == ramp.to;
    if (ramp.field != RampField::Tint) {
        ramp.field = RampField::X;
        ramp.from = isFlat ? 0.5 : rises ? 0.0 : 1.0;
        ramp.to = 1 - std::get<double>(ramp.from);
    }
    const Volley sample{.count = steps, .vary = {ramp}};
    const Ramps values(sample);
    const auto shotAt = [steps](double u) {
        return ShotIndex{.shot = std::min(static_cast<int>(u * steps), steps - 1)};
    };
    if (ramp.field != RampField::Tint)
        return drawCurve(
            painter, box, [&](double u) { return values.sum(RampField::X, shotAt(u)); }, QPen(theme::accent, 1.2));
    for (int x = 0; x < box.width(); ++x)
        painter.fillRect(box.toRect().adjusted(x, 0, 0, 0), toColour(values.tint(shotAt(x / box.width()))));
}

} // namespace

RampsLane::RampsLane(const LaneContext& context) : LaneView(context, laneName(Lane::Ramps)) {
    setObjectName("rampsLane");
    setFixedHeight(28);
    setToolTip(tr("Click a ramp to set it in the inspector."));
}

QRectF RampsLane::block(std::size_t index) const {
    constexpr double widest = 210; // px
    const double pitch = std::min(widest, strip().width() / static_cast<double>(count()));
    return {gutter + 2 + pitch * static_cast<double>(index), 2, pitch - 4, height() - 5.0};
}

void RampsLane::paintLane(QPainter& painter) {
    for (std::size_t index = 0; index < count(); ++index) {
        const Ramp& ramp = document.content<Volley>()->vary[index];
        const QRectF box = block(index), text = box.adjusted(48, 0, -4, 0);
        painter.setClipRect(box);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isSelected({Lane::Ramps, index}) ? theme::chosen : theme::field);
        painter.drawRoundedRect(box, 4, 4);
        paintPicture(painter, {box.left() + 6, box.top() + 6, 36, box.height() - 12}, ramp);
        painter.setPen(theme::text);
        painter.drawText(text, Qt::AlignVCenter,
                         fontMetrics().elidedText(nameOf(ramp), Qt::ElideRight, static_cast<int>(text.width())));
    }
}

bool RampsLane::grab(QPointF point) {
    for (std::size_t index = 0; index < count(); ++index) {
        if (block(index).contains(point)) {
            document.selectItem(Item{Lane::Ramps, index});
            return true;
        }
    }
    return false;
}

void RampsLane::fillMenu(QMenu& menu, QPointF point) {
    if (grab(point))
        offerDelete(menu);
}

} // namespace arcsketch
