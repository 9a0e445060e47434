#include "app/timeline/shots_lane.h"

#include "app/style/theme.h"

#include <QPainter>

namespace arcsketch {

ShotsLane::ShotsLane(const LaneContext& context) : LaneView(context, tr("Shots")) {
    setObjectName("shotsLane");
    setMinimumHeight(24);
}

void ShotsLane::paintLane(QPainter& painter) {
    std::map<int, int> shotsAtX;
    for (const double time : preview.shotTimes())
        ++shotsAtX[qRound(xOfTime(time))];
    constexpr int pitch = 6; // px
    const int room = std::max(1, (height() - 8) / pitch);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::spawn);
    for (const auto& [x, count] : shotsAtX) {
        const int dots = std::min(count, room);
        for (int dot = 0; dot < dots; ++dot)
            painter.drawEllipse(QPointF(x, height() / 2.0 + (dot - (dots - 1) / 2.0) * pitch), 2.5, 2.5);
    }
}

} // namespace arcsketch
