#include "app/timeline/bullets_lane.h"

#include "app/style/theme.h"
#include "core/base/limits.h"

#include <QPainter>

namespace arcsketch {

BulletsLane::BulletsLane(const LaneContext& context) : LaneView(context, tr("Bullets")) {
    setObjectName("bulletsLane");
    setFixedHeight(34);
    setToolTip(tr("How many bodies can hit the target, over time. The number is the highest point in sight."));
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&preview, &Preview::changed, this, &BulletsLane::countSoon);
    connect(&view, &TimeView::changed, this, &BulletsLane::countSoon);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (isNeeded())
            count_.count(preview.scene(), *preview.playedClip(), view.start(), view.end());
    });
    connect(&count_, &BulletCount::counted, this, &BulletsLane::repaintLane);
}

bool BulletsLane::isNeeded() const {
    const BakedClip* clip = preview.playedClip();
    if (!clip || preview.mode() != Mode::Edit)
        return false;
    // A shot with an impact or a flame has nothing to count, but one with a volley has.
    const auto fires = [this](const BakedSpawn& spawn) {
        const BakedClip* child = preview.scene().library().clip(spawn.clip);
        return spawn.aim == SpawnAim::Root || (child && !child->visible);
    };
    return !clip->visible || std::ranges::any_of(clip->spawns, fires);
}

void BulletsLane::countSoon() {
    const std::string clip = preview.played().toStdString();
    if (std::exchange(clip_, clip) != clip)
        count_.forget();
    count_.cancel();
    pause_.start();
}

std::size_t BulletsLane::peak() const {
    const std::vector<std::size_t>& counts = count_.result().counts;
    return counts.empty() ? 0 : std::ranges::max(counts);
}

void BulletsLane::paintLane(QPainter& painter) {
    const BulletCount::Result& result = count_.result();
    const auto top = static_cast<double>(peak());
    if (top == 0)
        return;
    const QRectF box = strip().adjusted(0, 4, 0, -1);
    QPolygonF line;
    for (int sample = 0; const std::size_t count : result.counts)
        line << QPointF(xOfTime(result.start + sample++ * result.step),
                        box.bottom() - static_cast<double>(count) / top * box.height());
    painter.setClipRect(strip(), Qt::IntersectClip); // the first and last counts lie just outside
    drawGraph(painter, line, box.bottom(), theme::target);
}

void BulletsLane::paintGutter(QPainter& painter) {
    LaneView::paintGutter(painter);
    painter.setPen(theme::faint);
    if (!count_.result().counts.empty())
        painter.drawText(QRectF(10, 17, gutter - 12, 16), Qt::AlignVCenter,
                         count_.result().isOverLimit ? tr("> %L1").arg(limits::liveBodies)
                                                     : tr("up to %L1").arg(peak()));
}

} // namespace arcsketch
