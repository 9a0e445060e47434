#pragma once

#include <QPainterPath>
#include <QTransform>
#include <QXmlStreamWriter>

#include <vector>

namespace arcsketch {

/// Has Qt Svg turn shapes into outlines. It is given a new document of bare shapes, with no paint, text, image or
/// reference, so it opens no file and cannot be led round in circles.
class ShapePainter {
public:
    ShapePainter();

    /// `name` is the element's, and `geometry` is in plain numbers.
    void add(const QString& name, const QXmlStreamAttributes& geometry, const QTransform& transform);

    /// The outlines in order, transformed. Call it once.
    std::vector<QPainterPath> finish();

private:
    QByteArray document_;
    QXmlStreamWriter xml_;
};

} // namespace arcsketch
