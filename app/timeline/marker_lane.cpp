#include "app/timeline/marker_lane.h"

#include "app/document/lane_commands.h"
#include "app/style/diamond.h"
#include "app/style/theme.h"
#include "app/widgets/tint.h"
#include "core/edits/lane_edits.h"

#include <QtMath>

#include <numeric>

namespace arcsketch {

MarkerLane::MarkerLane(const LaneContext& context, Lane lane) : LaneView(context, laneName(lane)), lane_(lane) {
    setObjectName(QString("lane%1").arg(static_cast<int>(lane)));
    setFixedHeight(22);
    setToolTip(tr("Drag a marker to move it. Double-click to add one."));
}

bool MarkerLane::isNeeded() const {
    return preview.mode() == Mode::Edit && document.clip() && itemCount(*document.clip(), lane_) > 0;
}

void MarkerLane::paintLane(QPainter& painter) {
    if (isNeeded())
        visitLane(*document.clip(), lane_, [&](const auto& items) { paintItems(painter, items); });
}

void MarkerLane::paintMarker(QPainter& painter, std::size_t index, double at, const QColor& colour) const {
    drawDiamond(painter, {xOfMoment(at), height() / 2.0 - 0.5}, colour, isSelected({lane_, index}));
}

/// Each name goes right of its marker or else left, and is shortened rather than run into a neighbour.
template <class Cue>
void MarkerLane::paintNamed(QPainter& painter, const std::vector<Cue>& cues, QString Cue::* name,
                            const QColor& colour) const {
    constexpr double gap = 10;                   // px from a marker's centre
    std::vector<std::size_t> order(cues.size()); // a file written by hand may list them in any
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return cues[index].at; });
    double taken = gutter;
    for (auto place = order.begin(); place != order.end(); ++place) {
        const std::size_t index = *place;
        const double x = xOfMoment(cues[index].at);
        if (x < gutter - reach || x > width())
            continue;
        const double roomLeft = x - gap - taken;
        const double roomRight = (place + 1 != order.end() ? xOfMoment(cues[place[1]].at) - gap : width()) - x - gap;
        const bool goesRight =
            roomRight >= std::min<double>(roomLeft, fontMetrics().horizontalAdvance(cues[index].*name));
        const QString text =
            fontMetrics().elidedText(cues[index].*name, Qt::ElideRight, qCeil(goesRight ? roomRight : roomLeft) + 1);
        const double textWidth = fontMetrics().horizontalAdvance(text);
        paintMarker(painter, index, cues[index].at, colour);
        painter.setPen(colour);
        painter.drawText(QRectF(goesRight ? x + gap : x - gap - textWidth, 0, textWidth + 2, height() - 1),
                         Qt::AlignVCenter, text);
        taken = x + gap + (goesRight ? textWidth + gap : 0);
    }
}

void MarkerLane::paintItems(QPainter& painter, const Track<double>& track) const {
    const auto [least, most] = std::ranges::minmax(track, {}, &TrackKey<double>::value);
    const double low = std::min(least.value, 0.0), high = std::max(most.value, low + 1);
    drawOverTime(
        painter, strip().adjusted(0, 3, 0, -3),
        [&](double at) { return (valueAt(track, at, 0.0) - low) / (high - low); },
        QPen(theme::faded(theme::accent, 0.6), 1.2));
    for (std::size_t index = 0; index < track.size(); ++index)
        paintMarker(painter, index, track[index].at, theme::accent);
}

void MarkerLane::paintItems(QPainter& painter, const Track<Tint>& track) const {
    for (int x = static_cast<int>(gutter); x < shownPart(strip()).right(); ++x)
        painter.fillRect(x, height() / 2 - 3, 1, 5, toColour(valueAt(track, timeAt(x) / duration(), Tint())));
    for (std::size_t index = 0; index < track.size(); ++index)
        paintMarker(painter, index, track[index].at, toColour(track[index].value));
}

void MarkerLane::paintItems(QPainter& painter, const std::vector<Event>& events) const {
    paintNamed(painter, events, &Event::name, theme::event);
}

void MarkerLane::paintItems(QPainter& painter, const std::vector<Spawn>& spawns) const {
    for (const Spawn& spawn : spawns) {
        const double first = xOfMoment(spawn.at), gap = std::max(widthOf(spawn.every), 2.0);
        for (int repeat = std::max(qFloor((gutter - first) / gap), 1);
             spawn.every > 0 && first + repeat * gap < shownPart(strip()).right(); ++repeat)
            painter.fillRect(QRectF(first + repeat * gap - 0.5, height() - 5, 1, 4), theme::spawn);
    }
    paintNamed(painter, spawns, &Spawn::clip, theme::spawn);
}

bool MarkerLane::grab(QPointF point) {
    const std::vector<double> moments = itemMoments(*document.clip(), lane_);
    std::vector<std::size_t> under;
    for (std::size_t index = 0; index < moments.size(); ++index)
        if (std::abs(xOfMoment(moments[index]) - point.x()) <= reach)
            under.push_back(index);
    if (under.empty())
        return false;
    // Pressing again on a pile of markers takes the next one.
    const auto selected = std::ranges::find_if(under, [this](std::size_t index) { return isSelected({lane_, index}); });
    const std::size_t index = selected == under.end() || selected + 1 == under.end() ? under.front() : *(selected + 1);
    grabbedAt_ = moments[index];
    document.selectItem(Item{lane_, index});
    return true;
}

void MarkerLane::dragTo(QPointF point, QPointF from) {
    const double at = momentAt(xOfMoment(grabbedAt_) + point.x() - from.x());
    document.editClip(tr("Move in time"),
                      [at](Clip& clip, Selection& selection) { selection.item = moveItem(clip, *selection.item, at); });
}

void MarkerLane::doubleClick(QPointF point) {
    addToLane(document, lane_, momentAt(point.x()));
}

void MarkerLane::fillMenu(QMenu& menu, QPointF point) {
    if (grab(point))
        offerDelete(menu);
    else
        menu.addAction(tr("Add here"), this, [this, point] { doubleClick(point); });
}

} // namespace arcsketch
