#include "app/widgets/bezier_editor.h"

#include "app/style/theme.h"
#include "app/widgets/curve_icon.h"

#include <algorithm>
#include <cmath>

namespace arcsketch {

namespace {

constexpr double overshootRoom = 0.5; // of the unit square, above and below it

/// The cubic-bezier most like `easing`, found by improving one coordinate at a time, from a straight line.
Easing::Handles handlesNear(const Easing& easing) {
    const auto missOf = [&](const Easing::Handles& handles) {
        double sum = 0;
        for (int sample = 1; sample < 12; ++sample)
            sum += std::pow(Easing::bezier(handles)(sample / 12.0) - easing(sample / 12.0), 2);
        return sum;
    };
    Easing::Handles best{0.33, 0.33, 0.67, 0.67};
    double least = missOf(best);
    for (int attempt = 0; attempt < 400; ++attempt) {
        const int axis = attempt % 4;
        const double room = axis % 2 == 0 ? 0 : overshootRoom;
        Easing::Handles tried = best;
        tried[axis] =
            std::round(std::clamp(tried[axis] + (attempt / 4 % 2 == 0 ? 0.04 : -0.04), -room, 1 + room) * 100) / 100;
        if (const double miss = missOf(tried); miss < least - 1e-9) {
            least = miss;
            best = tried;
        }
    }
    return best;
}

} // namespace

BezierEditor::BezierEditor(QWidget* parent) : QWidget(parent) {
    setFixedSize(170, 290);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Drag a handle to make your own curve."));
    setEasing({});
    connect(&gesture_, &Gesture::dragged, this, &BezierEditor::dragHandle);
    connect(&gesture_, &Gesture::cancelled, this, [this] {
        setEasing(easingAtPress_);
        emit edited(easing_);
    });
}

void BezierEditor::setEasing(const Easing& easing) {
    easing_ = easing;
    handles_ = easing.handles() ? *easing.handles() : handlesNear(easing);
    update();
}

QRectF BezierEditor::unitSquare() const {
    const double side = (height() - 16) / (1 + 2 * overshootRoom);
    return {(width() - side) / 2, (height() - side) / 2, side, side};
}

QPointF BezierEditor::handlePosition(int handle) const {
    const QRectF square = unitSquare();
    const double y = std::clamp(handles_[2 * handle + 1], -overshootRoom, 1 + overshootRoom);
    return square.bottomLeft() + QPointF(handles_[2 * handle], -y) * square.width();
}

void BezierEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::stage);
    painter.drawRoundedRect(rect(), 6, 6);
    const QRectF square = unitSquare();
    painter.setPen(theme::hover);
    painter.drawRect(square);
    drawCurve(painter, square, easing_, QPen(theme::accent, 2));
    for (const int handle : {0, 1}) {
        painter.setPen(QPen(theme::dim, 1));
        painter.drawLine(handle == 0 ? square.bottomLeft() : square.topRight(), handlePosition(handle));
        painter.setBrush(easing_.handles() ? theme::text : theme::stage);
        painter.drawEllipse(handlePosition(handle), 5, 5);
    }
}

void BezierEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !gesture_.begin(*event))
        return;
    easingAtPress_ = easing_;
    const auto reach = [&](int handle) { return QLineF(event->position(), handlePosition(handle)).length(); };
    held_ = reach(0) <= reach(1) ? 0 : 1;
}

void BezierEditor::dragHandle(const QSinglePointEvent& move) {
    const QRectF square = unitSquare();
    const QPointF unit = (move.position() - square.bottomLeft()) / square.width();
    Easing::Handles moved = handles_;
    moved[2 * held_] = std::round(std::clamp(unit.x(), 0.0, 1.0) * 100) / 100;
    moved[2 * held_ + 1] = std::round(std::clamp(-unit.y(), -overshootRoom, 1 + overshootRoom) * 100) / 100 + 0.0;
    setEasing(Easing::bezier(moved));
    emit edited(easing_);
}

} // namespace arcsketch
