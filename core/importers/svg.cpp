#include "core/importers/svg.h"

#include "core/base/limit_checks.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/path_edits.h"
#include "core/geometry/path_query.h"
#include "core/importers/svg_outlines.h"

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

void finishSubpath(Path path, std::vector<Path>& paths) {
    const Bounds bounds = boundsOf(path);
    checkCoordinates(bounds.min);
    checkCoordinates(bounds.max);
    if (bounds.size() == Vec2{})
        return;
    if (distance(path.nodes.front().position, path.nodes.back().position) < 1e-6) {
        // Rounded path data often leaves a speck of a line before the close, which would turn the bullet.
        if (path.nodes.size() > 3 && distance(path.nodes.end()[-2].position, path.nodes.back().position) < 0.01)
            path.nodes.pop_back();
        closePath(path);
    }
    for (std::size_t i = path.closed ? 0 : 1; i < path.segmentCount(); ++i)
        path.nodes[i].corner = !isSmooth(path.nodes[i]);
    paths.push_back(std::move(path));
}

void addSubpaths(const QPainterPath& outline, std::vector<Path>& paths) {
    const auto pointAt = [&](int i) { return Vec2{outline.elementAt(i).x, outline.elementAt(i).y}; };
    Path path;
    for (int i = 0; i < outline.elementCount(); ++i) {
        const QPainterPath::Element element = outline.elementAt(i);
        if (element.isMoveTo())
            finishSubpath(std::exchange(path, {}), paths);
        if (element.isCurveTo()) {
            path.nodes.back().out = pointAt(i) - path.nodes.back().position;
            path.nodes.push_back({.position = pointAt(i + 2), .in = pointAt(i + 1) - pointAt(i + 2)});
            i += 2;
        } else {
            path.nodes.push_back({pointAt(i)});
        }
        checkCoordinates(path.nodes.back().position);
    }
    finishSubpath(path, paths);
}

} // namespace

std::vector<Path> readSvgPaths(const QByteArray& bytes, Warnings& warnings) {
    std::vector<Path> paths;
    std::size_t nodes = 0;
    for (const QPainterPath& outline : paintedOutlines(outlineDocument(parseSvg(bytes), warnings))) {
        for (int i = 0; i < outline.elementCount(); ++i)
            nodes += outline.elementAt(i).type == QPainterPath::CurveToDataElement ? 0 : 1;
        if (nodes > limits::strokePoints)
            throw Error(Text::tr("more than the limit of %1 nodes in a drawing").arg(limits::strokePoints));
        addSubpaths(outline, paths);
    }
    if (paths.empty())
        throw Error(Text::tr("there are no paths or shapes to import; convert any text to paths first"));
    return paths;
}

} // namespace arcsketch
