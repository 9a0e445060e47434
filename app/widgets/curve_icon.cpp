#include "app/widgets/curve_icon.h"

#include "app/style/theme.h"

#include <algorithm>

namespace arcsketch {

void drawCurve(QPainter& painter, const QRectF& box, const UnitCurve& curve, const QPen& pen) {
    const int steps = std::max(2, static_cast<int>(box.width() * 2));
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const double u = static_cast<double>(step) / steps;
        const QPointF point(box.left() + u * box.width(), box.bottom() - curve(u) * box.height());
        if (line.size() >= 2 && line.last().y() == point.y() && line.end()[-2].y() == point.y())
            line.removeLast(); // a level stretch is far quicker to stroke as one line
        line << point;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawPolyline(line);
}

QIcon curveIcon(const UnitCurve& curve, QSize size) {
    QIcon result;
    for (const int density : {1, 2}) {
        QPixmap picture(size * density);
        picture.setDevicePixelRatio(density);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        const double room = size.height() * 0.2; // for overshoot
        drawCurve(painter, QRectF(QPointF(), size).adjusted(2, room, -2, -room), curve,
                  QPen(theme::accent, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.end();
        result.addPixmap(picture);
    }
    return result;
}

} // namespace arcsketch
