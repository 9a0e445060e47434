#include "app/widgets/scrub_label.h"

#include <QMouseEvent>

namespace arcsketch {

ScrubLabel::ScrubLabel(const QString& text, NumberBox* box) : QLabel(text), box_(box) {
    setCursor(Qt::SizeHorCursor);
    connect(&drag_, &ControlDrag::cancelled, this, [this] { box_->setValue(pressValue_); });
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pressX_ = event->position().x();
    pressValue_ = box_->value();
    drag_.begin();
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 8;
    if (drag_.isActive())
        box_->setValue(pressValue_ +
                       std::round((event->position().x() - pressX_) / pixelsPerStep) * box_->singleStep());
}

} // namespace arcsketch
