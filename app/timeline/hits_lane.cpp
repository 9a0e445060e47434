#include "app/timeline/hits_lane.h"

#include "app/style/diamond.h"

namespace arcsketch {

HitsLane::HitsLane(const LaneContext& context) : LaneView(context, tr("Hits")) {
    setObjectName("hitsLane");
    setMinimumHeight(24);
    setToolTip(
        tr("Your take. A red diamond is a hit, and a yellow line a miss of under %L1 px.").arg(Playtest::nearMiss));
    connect(&preview, &Preview::moved, this, [this] {
        if (const double head = preview.playtest().head(); std::exchange(paintedHead_, head) != head)
            repaintLane();
    });
}

void HitsLane::paintLane(QPainter& painter) {
    const Playtest& playtest = preview.playtest();
    const QRectF box = strip().adjusted(0, 3, 0, -3);
    painter.fillRect(
        QRectF(QPointF(xOfTime(playtest.start()), box.top()), QPointF(xOfTime(playtest.head()), box.bottom())),
        theme::faded(theme::chosen, 0.6));
    for (const bool hits : {false, true}) {
        double last = -endless;
        for (const Playtest::Mark& mark : playtest.marks()) {
            const double x = xOfTime(mark.time);
            if (mark.isHit != hits || x < last + 1)
                continue;
            last = x;
            if (hits)
                drawDiamond(painter, {x, box.center().y()}, theme::target, false, theme::target.darker(140));
            else
                painter.fillRect(QRectF(x - 0.5, box.top() + 4, 1, box.height() - 8), theme::event);
        }
    }
}

bool HitsLane::grab(QPointF point) {
    const std::vector<Playtest::Mark>& marks = preview.playtest().marks();
    // A near miss is thinner, and gives way to a hit.
    const auto away = [&](const Playtest::Mark& mark) {
        return std::abs(xOfTime(mark.time) - point.x()) + (mark.isHit ? 0 : reach / 2);
    };
    const auto nearest = std::ranges::min_element(marks, {}, away);
    if (nearest == marks.end() || away(*nearest) > reach)
        return false;
    preview.transport().setPlaying(false);
    preview.transport().seek(nearest->time);
    return true;
}

} // namespace arcsketch
