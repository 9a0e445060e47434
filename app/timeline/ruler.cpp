#include "app/timeline/ruler.h"

#include "app/style/theme.h"
#include "core/playback/clock.h"

#include <QPainter>

namespace arcsketch {

namespace {

/// The least 1, 2 or 5 times a power of ten that is not under `least`.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (power * factor >= least)
            return power * factor;
    return power * 10;
}

} // namespace

Ruler::Ruler(Document& shown, Preview& playing) : LaneView(shown, playing, {}) {
    setObjectName("ruler");
    setToolTip(tr("Drag to scrub. A green line marks the part that repeats; events and spawns recur only there."));
    setFixedHeight(20);
    setCursor(Qt::PointingHandCursor);
}

void Ruler::paintLane(QPainter& painter) {
    constexpr double leastLabelGap = 70; // px
    constexpr int ticksPerLabel = 5;
    if (const BakedClip* clip = preview.clip(); clip && preview.mode() == Mode::Edit && periodOf(*clip) > 0)
        painter.fillRect(QRectF(QPointF(xOfTime(clip->loopStart), height() - 3), QPointF(xOfMoment(1), height())),
                         theme::caster);
    const double step = roundStep(std::max(timeAt(gutter + leastLabelGap), 0.01)) / ticksPerLabel;
    for (int tick = 0; tick * step <= preview.span(); ++tick) {
        const double x = std::round(xOfTime(tick * step));
        const bool labelled = tick % ticksPerLabel == 0;
        painter.fillRect(QRectF(x, height() - (labelled ? 12 : 4), 1, height()),
                         labelled ? theme::faint : theme::hover);
        const QString label = tr("%L1 s").arg(tick * step / 1000);
        if (labelled && x + 5 + fontMetrics().horizontalAdvance(label) < width()) {
            painter.setPen(theme::dim);
            painter.drawText(QPointF(x + 5, height() - 7), label);
        }
    }
}

void Ruler::paintPlayhead(QPainter& painter, double x) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    painter.drawPolygon(QPolygonF({{-4.5, -10}, {4.5, -10}, {4.5, -5}, {0, 0}, {-4.5, -5}}).translated(x, height()));
}

} // namespace arcsketch
