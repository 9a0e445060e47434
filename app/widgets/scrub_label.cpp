#include "app/widgets/scrub_label.h"

namespace arcsketch {

ScrubLabel::ScrubLabel(const QString& text, NumberBox* box) : QLabel(text), box_(box) {
    setCursor(Qt::SizeHorCursor);
    connect(&gesture_, &Gesture::cancelled, this, [this] { box_->setValue(pressValue_); });
    connect(&gesture_, &Gesture::dragged, this, [this](const QSinglePointEvent& move) {
        constexpr double pixelsPerStep = 8;
        const double steps = std::round((move.position().x() - gesture_.pressPoint().x()) / pixelsPerStep);
        box_->setValue(pressValue_ + steps * box_->singleStep());
    });
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && gesture_.begin(*event))
        pressValue_ = box_->value();
}

} // namespace arcsketch
