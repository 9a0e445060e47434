#pragma once

#include "app/widgets/control_drag.h"
#include "app/widgets/number_box.h"

#include <QLabel>

namespace arcsketch {

/// A number's label, which changes the number when it is dragged sideways.
class ScrubLabel : public QLabel {
    Q_OBJECT
public:
    ScrubLabel(const QString& text, NumberBox* box);

    const ControlDrag& drag() const { return drag_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    NumberBox* box_;
    ControlDrag drag_;
    double pressX_ = 0;
    double pressValue_ = 0;
};

} // namespace arcsketch
