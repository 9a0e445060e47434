#include "core/sprites/backdrop.h"

#include "core/sprites/images.h"

#include <QPainter>
#include <QPainterPath>

#include <random>

namespace arcsketch {

namespace {

constexpr int stoneSide = 48;   // px; as a diamond on the screen it is twice that wide
constexpr int stonesAcross = 8; // before the floor repeats

/// In the floor's own coordinates, from 0 to `stoneSide`.
void paintStone(QPainter& painter, int number) {
    std::mt19937 random(number);
    // The standard fixes an engine's numbers, but not a distribution's.
    const auto chance = [&] { return static_cast<double>(random() % 1000) / 1000; };
    const auto within = [&] { return QPointF{7 + (stoneSide - 14) * chance(), 7 + (stoneSide - 14) * chance()}; };
    const int hue = 214 + qRound(10 * chance()), lightness = 76 + qRound(10 * chance());
    const QColor colour = QColor::fromHsl(hue, 36, lightness);
    const QRectF face(0.7, 0.7, stoneSide - 1.4, stoneSide - 1.4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.lighter(112));
    painter.drawRoundedRect(face, 4, 4);
    painter.setBrush(colour.darker(118));
    painter.drawRoundedRect(face.adjusted(2, 2, 0, 0), 4, 4);
    painter.setBrush(colour);
    painter.drawRoundedRect(face.adjusted(1, 1, -1.8, -1.8), 4, 4);
    for (int pit = 0; pit < 7; ++pit) {
        const double size = 0.8 + 2.2 * chance();
        painter.setBrush(pit % 2 == 0 ? colour.darker(107) : colour.lighter(106));
        painter.drawEllipse(within(), size, size);
    }
    if (chance() < 0.15) {
        const QPointF bend = within();
        QPainterPath crack({bend.x() - 4, face.top()});
        crack.lineTo(bend.x() + 3, bend.y() / 2);
        crack.lineTo(bend - QPointF(3, 0));
        crack.lineTo(bend + QPointF(4, 5));
        painter.strokePath(crack, QPen(colour.darker(130), 1));
    }
}

QImage paintFloorTile() {
    constexpr int rows = 2 * stonesAcross;
    QImage tile(rows * stoneSide, stonesAcross * stoneSide, QImage::Format_ARGB32_Premultiplied);
    tile.fill(0xff353c4a);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = -1; row < rows; ++row) {
        for (int column = 0; column <= stonesAcross; ++column) {
            painter.setTransform({1, 0.5, -1, 0.5, 1.0 * stoneSide * (2 * column + (row & 1)), 0.5 * stoneSide * row});
            paintStone(painter, (row + rows) % rows * stonesAcross + column % stonesAcross);
        }
    }
    return tile;
}

} // namespace

QImage readBackdrop(const QString& source) {
    return source == builtinFloor ? paintFloorTile() : readImage(source);
}

void paintBackdrop(QPainter& painter, const Stage& stage, const QImage& image) {
    if (stage.backdrop != builtinFloor)
        return painter.drawImage(0, 0, image);
    const QRectF area(0, 0, stage.width, stage.height);
    painter.fillRect(area, QBrush(image));
    QRadialGradient gloom(0.5, 0.5, 0.75);
    gloom.setCoordinateMode(QGradient::ObjectMode);
    gloom.setStops({{0.25, QColor(10, 12, 22, 0)}, {0.6, QColor(10, 12, 22, 70)}, {1, QColor(10, 12, 22, 215)}});
    painter.fillRect(area, gloom);
}

} // namespace arcsketch
