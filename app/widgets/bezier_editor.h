#pragma once

#include "app/widgets/control_drag.h"
#include "core/model/easing.h"

#include <QWidget>

namespace arcsketch {

/// Shows an easing, with the two handles of a cubic-bezier to drag.
class BezierEditor : public QWidget {
    Q_OBJECT
public:
    explicit BezierEditor(QWidget* parent = nullptr);

    void setEasing(const Easing& easing);
    /// Of handle 0 or 1, in the widget.
    QPointF handlePosition(int handle) const;

signals:
    void edited(const arcsketch::Easing& easing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF unitSquare() const;

    Easing easing_;
    Easing::Handles handles_{};
    int held_ = 0;
    ControlDrag drag_;
    Easing easingAtPress_;
};

} // namespace arcsketch
