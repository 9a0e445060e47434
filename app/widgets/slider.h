#pragma once

#include "app/widgets/gesture.h"

#include <QMouseEvent>
#include <QSlider>

namespace arcsketch {

class Slider : public QSlider {
    Q_OBJECT
public:
    Slider() : QSlider(Qt::Horizontal) {
        setFocusPolicy(Qt::TabFocus);
        connect(&gesture_, &Gesture::cancelled, this, [this] {
            setSliderDown(false);
            setValue(valueAtPress_);
        });
    }

    /// Unlike sliderPressed, it begins before the jump that a press on the groove makes.
    Gesture& gesture() { return gesture_; }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton || !gesture_.begin(*event))
            return;
        valueAtPress_ = value();
        QSlider::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (gesture_.isActive())
            QSlider::mouseMoveEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        gesture_.release(*event);
    }

private:
    Gesture gesture_{this};
    int valueAtPress_ = 0;
};

} // namespace arcsketch
