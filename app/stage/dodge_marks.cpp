#include "app/stage/dodge_marks.h"

#include "app/render/safe_spot_picture.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

void paintWalls(QPainter& painter, const View& view, const Hazards& walls) {
    for (const Hazard& wall : walls) {
        const double radius = wall.fromRadius * view.zoom() + 3;
        if (wall.from == wall.to) {
            painter.setPen(overlay::pen(theme::target, 1.5));
            painter.setBrush(theme::faded(theme::target, 0.3));
            painter.drawEllipse(view.toScreen(wall.from), radius, radius);
        } else {
            painter.setPen(overlay::pen(theme::faded(theme::target, 0.6), 2 * radius));
            painter.drawLine(view.toScreen(wall.from), view.toScreen(wall.to));
        }
    }
}

} // namespace

bool DodgeMarks::showsMap() const {
    return check_.showsMap() && !(preview_.transport().isPlaying() && preview_.playtest().hasTake());
}

void DodgeMarks::paintMap(QImage& frame) {
    const DodgeCheck::Answer answer = check_.answer();
    if (std::exchange(spots_, answer.spots) != answer.spots)
        cells_ = spots_ ? safeSpotCells(*spots_) : QImage();
    if (!spots_ || !showsMap())
        return;
    QPainter painter(&frame);
    painter.setOpacity(answer.isCurrent ? 0.3 : 0.15);
    painter.drawImage(QRectF(view_.toScreen({}), view_.toScreen(answer.job.content().stage)), cells_);
}

void DodgeMarks::paint(QPainter& painter) const {
    const DodgeCheck::Answer answer = check_.answer();
    if (!answer.result || !answer.isCurrent)
        return;
    const DodgeResult& result = *answer.result;
    if (showsMap() && answer.spots && answer.spots->refuge && answer.spots->safeShare() < 0.75) { // or it is plain
        const QPointF place = view_.toScreen(*answer.spots->refuge);
        painter.setPen(overlay::pen(theme::caster, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(place, 9, 9);
        overlay::drawTag(painter, place - QPointF(0, 22), Text::tr("Safe spot"), theme::caster);
    }
    const auto isNow = [this](double time) { return std::abs(preview_.transport().time() - time) < 1; };
    if (isNow(result.until))
        paintWalls(painter, view_, result.walls);
    const double clearance = result.tightest.clearance;
    if (result.verdict == Verdict::Dodgeable && clearance < endless && isNow(result.tightest.time) &&
        preview_.mode() == Mode::Playtest && preview_.playtest().isGhost()) {
        const double radius = (answer.job.content().targetRadius + clearance) * view_.zoom();
        painter.setPen(overlay::pen(theme::event, 1.5, Qt::DashLine));
        painter.setBrush(theme::faded(theme::event, 0.1));
        painter.drawEllipse(view_.toScreen(preview_.target()), radius, radius);
    }
}

} // namespace arcsketch
