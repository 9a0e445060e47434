#include "app/tools/viewport.h"

namespace arcsketch {

namespace {

constexpr double leastZoom = 0.01;
constexpr double mostZoom = 64;

} // namespace

double View::gridStep() const {
    constexpr double leastGap = 16; // screen px
    return std::max(1.0, std::exp2(std::ceil(std::log2(leastGap / zoom_))));
}

void Viewport::show(Vec2 point, QPointF onScreen, double zoom) {
    zoom = std::clamp(zoom, leastZoom, mostZoom);
    const View next(zoom, onScreen - toPoint(point) * zoom);
    if (std::exchange(static_cast<View&>(*this), next) != next)
        emit changed();
}

void Viewport::panBy(QPointF offset) {
    show({}, toScreen({}) + offset, zoom());
}

void Viewport::zoomBy(double factor, QPointF fixed) {
    show(toStage(fixed), fixed, zoom() * factor);
}

void Viewport::frame(const Bounds& bounds, QSizeF screen, double margin) {
    constexpr double leastSide = 64; // stage px, so that a point or a level line does not fill the screen
    show(bounds.centre(), QPointF(screen.width(), screen.height()) / 2,
         std::min((screen.width() - 2 * margin) / std::max(bounds.size().x, leastSide),
                  (screen.height() - 2 * margin) / std::max(bounds.size().y, leastSide)));
}

} // namespace arcsketch
