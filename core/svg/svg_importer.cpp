#include "core/svg/svg_importer.h"

#include "core/base/text.h"
#include "core/importing/imported_clips.h"
#include "core/svg/outlines.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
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

std::vector<QPainterPath> paintedOutlines(const QByteArray& document) {
    Recorder recorder;
    QPainter painter(&recorder);
    QSvgRenderer(document).render(&painter, QRectF(0, 0, 1, 1));
    return recorder.outlines();
}

void addSubpaths(const QPainterPath& outline, ImportedClips& clips) {
    const auto pointAt = [&](int i) { return Vec2{outline.elementAt(i).x, outline.elementAt(i).y}; };
    Path path;
    for (int i = 0; i < outline.elementCount(); ++i) {
        const QPainterPath::Element element = outline.elementAt(i);
        if (element.isMoveTo())
            clips.addPath(std::exchange(path, {}));
        if (element.isCurveTo()) {
            path.nodes.back().out = pointAt(i) - path.nodes.back().position;
            path.nodes.push_back({.position = pointAt(i + 2), .in = pointAt(i + 1) - pointAt(i + 2)});
            i += 2;
        } else {
            path.nodes.push_back({pointAt(i)});
        }
    }
    clips.addPath(std::move(path));
}

Project readSvg(const ImportFile& file, Warnings& warnings) {
    ImportedClips clips(file);
    for (const QPainterPath& outline : paintedOutlines(outlineDocument(parseSvg(file.text), warnings)))
        addSubpaths(outline, clips);
    if (clips.isEmpty())
        throw Error(Text::tr("there are no paths or shapes to import; convert any text to paths first"));
    return clips.finish(warnings);
}

bool isSvg(const QByteArray& text) {
    return xmlRootName(text) == "svg";
}

} // namespace

Importer svgImporter() {
    return {{"svg"}, isSvg, readSvg};
}

} // namespace arcsketch
