#pragma once

#include "app/widgets/control_drag.h"

#include <QMouseEvent>
#include <QSlider>

namespace arcsketch {

class Slider : public QSlider {
    Q_OBJECT
public:
    Slider() : QSlider(Qt::Horizontal) {
        setFocusPolicy(Qt::TabFocus);
        connect(&drag_, &ControlDrag::cancelled, this, [this] {
            setSliderDown(false);
            setValue(valueAtPress_);
        });
    }

    /// Unlike sliderPressed, it begins before the jump that a press on the groove makes.
    const ControlDrag& drag() const { return drag_; }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton)
            return;
        valueAtPress_ = value();
        drag_.begin();
        QSlider::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (drag_.isActive())
            QSlider::mouseMoveEvent(event);
    }

private:
    ControlDrag drag_;
    int valueAtPress_ = 0;
};

} // namespace arcsketch
