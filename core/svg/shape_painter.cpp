#include "core/svg/shape_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace arcsketch {

namespace {

/// Keeps the outlines that are painted on it, in its own coordinates. Qt turns other shapes into paths or polygons.
class Recorder : public QPaintDevice, private QPaintEngine {
public:
    Recorder() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<Recorder*>(this); }
    const std::vector<QPainterPath>& outlines() const { return outlines_; }

private:
    int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : 1;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    void drawPoints(const QPointF* /*points*/, int /*count*/) override {}

    void drawPath(const QPainterPath& path) override {
        if (painter()->pen().style() != Qt::NoPen) // Qt Svg makes a pass for the fill, even where there is none
            outlines_.push_back(painter()->combinedTransform().map(path));
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        drawPath(path);
    }

    std::vector<QPainterPath> outlines_;
};

} // namespace

ShapePainter::ShapePainter() : xml_(&document_) {
    xml_.writeStartElement("svg");
    xml_.writeAttribute("viewBox", "0 0 1 1");
    xml_.writeAttribute("fill", "none");
    xml_.writeAttribute("stroke", "black");
}

void ShapePainter::add(const QString& name, const QXmlStreamAttributes& geometry, const QTransform& transform) {
    xml_.writeEmptyElement(name);
    xml_.writeAttributes(geometry);
    if (transform != QTransform())
        xml_.writeAttribute("transform", QString::asprintf("matrix(%.17g %.17g %.17g %.17g %.17g %.17g)",
                                                           transform.m11(), transform.m12(), transform.m21(),
                                                           transform.m22(), transform.dx(), transform.dy()));
}

std::vector<QPainterPath> ShapePainter::finish() {
    xml_.writeEndDocument();
    Recorder recorder;
    QPainter painter(&recorder);
    QSvgRenderer(document_).render(&painter, QRectF(0, 0, 1, 1));
    return recorder.outlines();
}

} // namespace arcsketch
