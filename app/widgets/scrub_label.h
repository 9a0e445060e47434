#pragma once

#include "app/widgets/gesture.h"
#include "app/widgets/number_box.h"

#include <QLabel>
#include <QMouseEvent>

namespace arcsketch {

/// A number's label, which changes the number when it is dragged sideways.
class ScrubLabel : public QLabel {
    Q_OBJECT
public:
    ScrubLabel(const QString& text, NumberBox* box);

    Gesture& gesture() { return gesture_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { gesture_.move(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { gesture_.release(*event); }

private:
    NumberBox* box_;
    Gesture gesture_{this};
    double pressValue_ = 0;
};

} // namespace arcsketch
