#include "app/timeline/ruler.h"

#include "app/style/theme.h"
#include "app/widgets/controls.h"
#include "core/playback/clock.h"

#include <QBoxLayout>
#include <QMouseEvent>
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

TimeScale::TimeScale(const LaneContext& context) : LaneView(context, {}) {
    setFixedHeight(20);
    setCursor(Qt::PointingHandCursor);
}

OwnRuler::OwnRuler(const LaneContext& context) : TimeScale(context) {
    setObjectName("ownRuler");
    setToolTip(tr("The selected clip's own time. Click where the next key, event or spawn goes."));
}

void OwnRuler::paintGutter(QPainter& painter) {
    const QRectF name(10, 0, gutter - 16, height());
    painter.fillRect(QRectF(0, 0, width(), 1), theme::hover);
    painter.setPen(theme::accent);
    painter.drawText(name, Qt::AlignVCenter,
                     fontMetrics().elidedText(document.selection().clip, Qt::ElideMiddle, qRound(name.width())));
}

Ruler::Ruler(const LaneContext& context) : TimeScale(context) {
    setObjectName("ruler");
    setToolTip(tr("Drag to scrub. Shift-drag to loop a range.\n"
                  "A green line marks the part that repeats; events and spawns recur only there."));
    setMouseTracking(true);
    connect(&preview.transport(), &Transport::rangeChanged, this, &Ruler::repaintLane);
}

void Ruler::addButtons(const QList<QAction*>& actions) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(7, 0, 0, 0);
    layout->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly, "small");
        button->setObjectName(action->objectName() + "Button");
        button->setIconSize({14, 14});
        button->setFixedSize(20, height());
        button->setCursor(Qt::ArrowCursor);
        layout->addWidget(button);
        connect(&document, &Document::settled, button,
                [this, button] { button->setHidden(document.project().clips.empty()); });
        button->hide();
    }
    layout->addStretch();
}

void Ruler::paintLane(QPainter& painter) {
    paintRange(painter);
    TimeScale::paintLane(painter);
}

void TimeScale::paintLane(QPainter& painter) {
    constexpr double leastLabelGap = 70, leastFrameGap = 6; // px
    constexpr int ticksPerLabel = 5;
    if (const BakedClip* clip = hasOwnTime() ? preview.clip() : preview.playedClip();
        clip && preview.mode() == Mode::Edit && periodOf(*clip) > 0)
        painter.fillRect(
            QRectF(QPointF(xOfTime(clip->loopStart), height() - 3), QPointF(xOfTime(clip->duration), height())),
            theme::caster);
    const auto forEachTick = [this](double step, const std::function<void(double time, double x)>& paint) {
        for (auto tick = static_cast<qint64>(firstTime() / step); static_cast<double>(tick) * step <= lastTime();
             ++tick)
            paint(static_cast<double>(tick) * step, std::round(xOfTime(static_cast<double>(tick) * step)));
    };
    const bool showsFrames = widthOf(Transport::frame) >= leastFrameGap;
    const double wish = std::max(leastLabelGap / widthOf(1), 0.01);
    // Labels fall on frames: every 3 are 50 ms.
    const double step = showsFrames && wish <= 50 ? 50 : roundStep(wish);
    forEachTick(showsFrames ? Transport::frame : step / ticksPerLabel,
                [&](double /*time*/, double x) { painter.fillRect(QRectF(x, height() - 4, 1, 4), theme::hover); });
    painter.setPen(theme::dim);
    forEachTick(step, [&](double time, double x) {
        painter.fillRect(QRectF(x, height() - 12, 1, 12), theme::faint);
        const QString label = tr("%L1 s").arg(time / 1000);
        if (x + 5 + fontMetrics().horizontalAdvance(label) < painter.clipBoundingRect().right())
            painter.drawText(QPointF(x + 5, height() - 7), label);
    });
}

void TimeScale::paintPlayhead(QPainter& painter, double x) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasOwnTime() ? theme::faint : theme::text);
    painter.drawPolygon(QPolygonF({{-4.5, -10}, {4.5, -10}, {4.5, -5}, {0, 0}, {-4.5, -5}}).translated(x, height()));
}

void Ruler::paintRange(QPainter& painter) const {
    const std::optional<LoopRange>& range = preview.transport().range();
    if (!range)
        return;
    const double left = xOfTime(range->start), right = xOfTime(range->end);
    painter.fillRect(QRectF(left, 0, right - left, height()), theme::chosen);
    for (const double x : {left, right})
        painter.fillRect(QRectF(std::round(x) - 1, 0, 2, height()), theme::accent);
}

std::optional<double> Ruler::endOpposite(double x) const {
    constexpr double endReach = 4; // px, so that most of a short range is left for scrubbing
    const std::optional<LoopRange>& range = preview.transport().range();
    if (!range)
        return std::nullopt;
    const double toStart = std::abs(x - xOfTime(range->start)), toEnd = std::abs(x - xOfTime(range->end));
    if (std::min(toStart, toEnd) > endReach)
        return std::nullopt;
    return toStart < toEnd ? range->end : range->start;
}

bool Ruler::grab(QPointF point) {
    const std::optional<double> opposite = endOpposite(point.x());
    if (!preview.playedClip() || (!opposite && !modifiers.testFlag(Qt::ShiftModifier)))
        return false;
    rangeAtPress_ = preview.transport().range();
    fixedEnd_ = opposite.value_or(std::min(snappedTimeAt(point.x()), preview.recordedSpan()));
    return true;
}

void Ruler::dragTo(QPointF point, QPointF /*from*/) {
    preview.transport().setRange(LoopRange{fixedEnd_, std::min(snappedTimeAt(point.x()), preview.recordedSpan())});
}

void Ruler::release(bool cancelled) {
    if (cancelled)
        preview.transport().setRange(rangeAtPress_);
}

void Ruler::fillMenu(QMenu& menu, QPointF /*point*/) {
    if (preview.transport().range())
        menu.addAction(tr("Clear the loop range"), this, [this] { preview.transport().setRange({}); });
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        setCursor(endOpposite(event->position().x()) ? Qt::SizeHorCursor : Qt::PointingHandCursor);
    LaneView::mouseMoveEvent(event);
}

} // namespace arcsketch
