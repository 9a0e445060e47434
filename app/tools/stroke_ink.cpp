#include "app/tools/stroke_ink.h"

namespace arcsketch {

namespace {

constexpr std::size_t pointsPerPiece = 32;

QPolygonF pieceOf(const Stroke& stroke, const View& view, std::size_t first, std::size_t last) {
    QPolygonF piece;
    for (std::size_t index = first; index <= last; ++index)
        piece << view.toScreen(stroke[index].position);
    return piece;
}

} // namespace

void StrokeInk::paint(QPainter& painter, const View& view, const Stroke& stroke, const QPen& pen) {
    const QSize pixels(painter.device()->width(), painter.device()->height());
    const double density = painter.device()->devicePixelRatio();
    if (view != view_ || dry_.size() != pixels)
        clear();
    view_ = view;
    for (; dryUpTo_ + pointsPerPiece < stroke.size(); dryUpTo_ += pointsPerPiece) {
        if (dry_.isNull()) {
            dry_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
            dry_.setDevicePixelRatio(density);
            dry_.fill(Qt::transparent);
        }
        const QPolygonF piece = pieceOf(stroke, view, dryUpTo_, dryUpTo_ + pointsPerPiece);
        QPainter drying(&dry_);
        drying.setRenderHint(QPainter::Antialiasing);
        drying.setPen(pen);
        drying.drawPolyline(piece);
        dryArea_ |= piece.boundingRect().adjusted(-pen.widthF(), -pen.widthF(), pen.widthF(), pen.widthF());
    }
    const QRect area = QRectF(dryArea_.topLeft() * density, dryArea_.size() * density).toAlignedRect() & dry_.rect();
    if (!area.isEmpty())
        painter.drawImage(QPointF(area.topLeft()) / density, dry_, area);
    painter.setPen(pen);
    painter.drawPolyline(pieceOf(stroke, view, dryUpTo_, stroke.size() - 1));
}

} // namespace arcsketch
