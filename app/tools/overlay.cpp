#include "app/tools/overlay.h"

#include "app/style/theme.h"
#include "core/base/text.h"

namespace arcsketch::overlay {

QPen pen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath outline(const Path& path, const View& view) {
    QPainterPath line;
    for (std::size_t index = 0; index < path.segmentCount(); ++index) {
        const Cubic curve = path.segment(index);
        if (index == 0)
            line.moveTo(view.toScreen(curve.p0));
        line.cubicTo(view.toScreen(curve.p1), view.toScreen(curve.p2), view.toScreen(curve.p3));
    }
    return line;
}

void drawKnob(QPainter& painter, QPointF centre, Knob knob, bool filled, bool hovered) {
    const double radius = (knob == Knob::Small ? 3 : knob == Knob::Round ? 4.5 : 4) + (hovered ? 1.5 : 0);
    const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(
        QPen(filled || hovered ? theme::text : theme::accent, 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(filled ? theme::text : theme::stage);
    if (knob == Knob::Square)
        painter.drawRect(box);
    else
        painter.drawEllipse(box);
}

void drawMarker(QPainter& painter, QPointF centre, bool isTarget, bool hovered, const Stage& stage) {
    const QColor colour = isTarget ? theme::target : theme::caster;
    if (!hovered && !(isTarget ? stage.targetSprite : stage.casterSprite).isEmpty()) {
        painter.setPen(pen(theme::faded(colour, 0.35), 1));
        painter.setBrush(Qt::NoBrush);
        return painter.drawEllipse(centre, markerRadius, markerRadius);
    }
    painter.setPen(pen(colour, 1.5));
    painter.setBrush(theme::faded(colour, hovered ? 0.3 : 0.1));
    painter.drawEllipse(centre, markerRadius, markerRadius);
    if (isTarget)
        for (const QPointF ray : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
            painter.drawLine(centre + ray * (markerRadius - 5), centre + ray * (markerRadius + 4));
    drawTag(painter, centre + QPointF(0, markerRadius + 16), isTarget ? Text::tr("Target") : Text::tr("Caster"),
            colour);
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) {
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, painter.fontMetrics().height() + 2);
    plate.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::outside, 0.75 * colour.alphaF()));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace arcsketch::overlay
