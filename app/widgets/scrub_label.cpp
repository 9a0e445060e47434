#include "app/widgets/scrub_label.h"

#include <QMouseEvent>

namespace arcsketch {

ScrubLabel::ScrubLabel(const QString& text, NumberBox* box) : QLabel(text), box_(box) {
    setCursor(Qt::SizeHorCursor);
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pressX_ = event->position().x();
    pressValue_ = box_->value();
    emit scrubbing(true);
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 8;
    if (event->buttons().testFlag(Qt::LeftButton))
        box_->setValue(pressValue_ +
                       std::round((event->position().x() - pressX_) / pixelsPerStep) * box_->singleStep());
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit scrubbing(false);
}

} // namespace arcsketch
