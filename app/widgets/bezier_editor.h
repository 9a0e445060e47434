#pragma once

#include "app/widgets/gesture.h"
#include "core/model/easing.h"

#include <QMouseEvent>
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
    void mouseMoveEvent(QMouseEvent* event) override { gesture_.move(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { gesture_.release(*event); }

private:
    QRectF unitSquare() const;
    void dragHandle(const QSinglePointEvent& move);

    Easing easing_;
    Easing::Handles handles_{};
    int held_ = 0;
    Gesture gesture_{this};
    Easing easingAtPress_;
};

} // namespace arcsketch
