#pragma once

#include "app/widgets/number_box.h"

#include <QLabel>

namespace arcsketch {

/// A number's label, which changes the number when it is dragged sideways.
class ScrubLabel : public QLabel {
    Q_OBJECT
public:
    ScrubLabel(const QString& text, NumberBox* box);

signals:
    void scrubbing(bool active);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    NumberBox* box_;
    double pressX_ = 0;
    double pressValue_ = 0;
};

} // namespace arcsketch
