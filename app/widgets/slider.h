#pragma once

#include <QSlider>

namespace arcsketch {

class Slider : public QSlider {
    Q_OBJECT
public:
    Slider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::TabFocus); }

signals:
    /// Unlike sliderPressed, this comes before the jump that a press on the groove makes.
    void held(bool down);

protected:
    void mousePressEvent(QMouseEvent* event) override {
        emit held(true);
        QSlider::mousePressEvent(event);
        if (!isSliderDown())
            emit held(false);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        emit held(false);
    }
};

} // namespace arcsketch
