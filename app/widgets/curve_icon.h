#pragma once

#include <QIcon>
#include <QPainter>

#include <functional>

namespace arcsketch {

/// A height from about 0 to 1 for each position from 0 to 1.
using UnitCurve = std::function<double(double)>;

/// Draws the curve so that 0 to 1 spans `box`; overshoot goes beyond it.
void drawCurve(QPainter& painter, const QRectF& box, const UnitCurve& curve, const QPen& pen);
QIcon curveIcon(const UnitCurve& curve, QSize size);

} // namespace arcsketch
