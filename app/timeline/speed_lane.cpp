#include "app/timeline/speed_lane.h"

#include "app/document/lane_commands.h"
#include "app/style/diamond.h"
#include "app/style/theme.h"
#include "core/edits/lane_edits.h"
#include "core/playback/keys.h"

namespace arcsketch {

namespace {

/// `line` has a point for each column of `box`. This sets pixels, as a polygon under a jagged line takes a whole frame.
void fillUnder(QPainter& painter, const QPolygonF& line, const QRectF& box, const QColor& colour) {
    QImage area(static_cast<int>(line.size()), std::max(qRound(box.height()), 1), QImage::Format_ARGB32_Premultiplied);
    const QRgb filled = qPremultiply(colour.rgba());
    for (int y = 0; y < area.height(); ++y)
        std::ranges::transform(line, reinterpret_cast<QRgb*>(area.scanLine(y)),
                               [&](QPointF point) { return point.y() <= box.top() + y + 0.5 ? filled : 0; });
    painter.drawImage(box.topLeft(), area);
}

} // namespace

SpeedLane::SpeedLane(const LaneContext& context) : LaneView(context, laneName(Lane::Progress)) {
    setObjectName("speedLane");
    setMinimumHeight(48);
    setToolTip(tr("Double-click to add a stage, then drag it: across for when, up for how far along the path."));
}

bool SpeedLane::isNeeded() const {
    const auto showsSpeed = [](const Clip& clip) {
        return clip.visit([](const Trajectory&) { return true; }, [](const Volley&) { return false; },
                          [](const Storyboard&) { return false; }, [](const Blend&) { return true; },
                          [](const Encounter&) { return false; });
    };
    return preview.mode() == Mode::Edit &&
           (document.clip() ? showsSpeed(*document.clip()) : preview.played().isEmpty());
}

const Track<double>* SpeedLane::keys() const {
    const auto* trajectory = document.content<Trajectory>();
    return trajectory && trajectory->motion == Motion::Keyed ? &trajectory->progress : nullptr;
}

QPointF SpeedLane::positionOf(const TrackKey<double>& key) const {
    return {xOfMoment(key.at), graph().bottom() - std::clamp(key.value, 0.0, 1.0) * graph().height()};
}

std::vector<double> SpeedLane::speeds() const {
    const auto& clip = document.baked().clip;
    if (!clip || clip->duration <= timeAt(gutter) || graph().width() <= 0)
        return {};
    const auto* trajectory = document.content<Trajectory>();
    const auto& timing = document.baked().timing;
    const auto travelled = [&](double from, double to) {
        return timing ? std::abs(timing->progressAt(to) - timing->progressAt(from)) * timing->length()
                      : distance(keyAt(clip->keys, from).position(), keyAt(clip->keys, to).position());
    };
    // A hand's speed, and that of plain keys, is jagged unless averaged.
    const bool jagged = !trajectory || trajectory->motion == Motion::Drawn;
    std::vector<double> result(static_cast<std::size_t>(std::max(2.0, graph().width())));
    const double first = timeAt(gutter), last = std::min(timeAt(graph().right()), clip->duration);
    const double step = (last - first) / static_cast<double>(result.size() - 1);
    const double halfWindow = jagged ? std::max(step, 30.0) : step / 2;
    for (std::size_t column = 0; column < result.size(); ++column) {
        const double time = first + static_cast<double>(column) * step;
        const double from = std::max(0.0, time - halfWindow), to = std::min(clip->duration, time + halfWindow);
        result[column] = travelled(from, to) / (to - from) * 1000;
    }
    return result;
}

void SpeedLane::paintSpeeds(QPainter& painter) {
    topSpeed_ = 0;
    const std::vector<double> values = speeds();
    if (values.empty())
        return;
    // A jump is a spike that would flatten all the rest.
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    const double usualTop = sorted[sorted.size() * 98 / 100];
    const double top = sorted.back() > 3 * usualTop ? usualTop : sorted.back();
    if (top <= 0)
        return;
    const QRectF box = graph().adjusted(0, 0, 0, 7);
    QPolygonF line;
    for (std::size_t column = 0; column < values.size(); ++column)
        line << QPointF(box.left() + box.width() * static_cast<double>(column) / static_cast<double>(values.size() - 1),
                        box.bottom() - std::min(values[column] / top, 1.0) * box.height());
    fillUnder(painter, line, box, theme::faded(theme::accent, 0.14));
    painter.setPen(QPen(theme::faded(theme::accent, keys() ? 0.45 : 1), 1));
    painter.drawPolyline(line);
    topSpeed_ = top;
}

void SpeedLane::paintFlyingOn(QPainter& painter) const {
    const BakedClip* clip = preview.clip();
    if (!clip || (!clip->seeks && clip->after != After::Continue))
        return;
    const Library& library = preview.scene().library();
    if (library.clip(clip->name) != clip)
        return;
    const Arena arena(library.content(), std::nullopt);
    Flight flight(library.playable(clip->name), std::nullopt, arena);
    flight.advanceTo(lastTime());
    const double left = std::max(xOfMoment(1), gutter), right = xOfTime(std::min(flight.end(), lastTime()));
    const QRectF box(QPointF(left, strip().top() + 8), QPointF(right, strip().bottom()));
    if (const double speed = length(clip->exitVelocity); right > left) {
        const double y = box.bottom() - (speed > 0 ? std::min(speed / topSpeed_, 1.0) : 0) * box.height();
        painter.fillRect(QRectF(QPointF(left, y), box.bottomRight()), theme::faded(theme::accent, 0.06));
        painter.setPen(QPen(theme::faded(theme::accent, 0.7), 1, Qt::DashLine));
        painter.drawLine(QPointF(left, y), QPointF(right, y));
        const QString note =
            (clip->seeks ? tr("Steers on at %L1 px/s") : tr("Flies on at %L1 px/s")).arg(qRound64(speed));
        painter.setPen(theme::dim);
        if (fontMetrics().horizontalAdvance(note) + 8 < box.width())
            painter.drawText(box, Qt::AlignCenter, note);
    }
    if (flight.wasHit()) {
        painter.fillRect(QRectF(right - 1, box.top(), 2, box.height()), theme::target);
        painter.setPen(theme::target);
        painter.drawText(QRectF(right - 105, box.top(), 100, box.height()), Qt::AlignRight | Qt::AlignBottom,
                         tr("Hits"));
    }
}

void SpeedLane::paintGutter(QPainter& painter) {
    LaneView::paintGutter(painter);
    painter.setPen(theme::faint);
    if (topSpeed_ > 0)
        painter.drawText(QRectF(10, 19, gutter - 12, 16), Qt::AlignVCenter, tr("%1 px/s").arg(qRound64(topSpeed_)));
}

void SpeedLane::paintLane(QPainter& painter) {
    paintSpeeds(painter);
    paintFlyingOn(painter);
    if (!keys())
        return;
    const Track<double>& track = *keys();
    drawOverTime(painter, graph(), [&](double at) { return valueAt(track, at, at); }, QPen(theme::text, 1.5));
    for (std::size_t index = 0; index < track.size(); ++index)
        drawDiamond(painter, positionOf(track[index]), theme::accent, isSelected({Lane::Progress, index}));
}

bool SpeedLane::grab(QPointF point) {
    std::optional<Item> found;
    double nearest = reach + 2;
    for (std::size_t index = 0; keys() && index < keys()->size(); ++index) {
        if (const double away = QLineF(point, positionOf(keys()->at(index))).length(); away < nearest) {
            nearest = away;
            found = {Lane::Progress, index};
        }
    }
    if (found)
        document.selectItem(found);
    return found.has_value();
}

void SpeedLane::dragTo(QPointF point, QPointF from) {
    document.editTrajectory(tr("Move stage"), [&](Trajectory& trajectory, Selection& selection) {
        Track<double>& track = trajectory.progress;
        const std::size_t index = selection.item->index;
        TrackKey<double>& key = track[index];
        const QPointF moved = positionOf(key) + point - from;
        key.at = std::clamp(momentAt(moved.x()), index > 0 ? track[index - 1].at : 0,
                            index + 1 < track.size() ? track[index + 1].at : 1);
        if (std::abs(point.y() - from.y()) < 2)
            return;
        key.value = std::clamp(std::round((graph().bottom() - moved.y()) / graph().height() * 100) / 100, 0.0, 1.0);
        for (const std::size_t neighbour : {index - 1, index + 1}) // level with one, it makes a hold
            if (neighbour < track.size() && std::abs(positionOf(track[neighbour]).y() - moved.y()) < 3)
                key.value = track[neighbour].value;
    });
}

void SpeedLane::doubleClick(QPointF point) {
    addToLane(document, Lane::Progress, momentAt(point.x()));
}

void SpeedLane::fillMenu(QMenu& menu, QPointF point) {
    if (grab(point)) {
        offerDelete(menu);
    } else if (canAddToLane(document, Lane::Progress)) {
        menu.addAction(tr("Add a stage here"), this, [this, point] { doubleClick(point); });
        menu.addAction(tr("Add a hold here"), this, [this, point] { addHoldAt(document, momentAt(point.x())); });
    }
}

} // namespace arcsketch
