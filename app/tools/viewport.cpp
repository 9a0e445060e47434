#include "app/tools/viewport.h"

namespace arcsketch {

namespace {

constexpr double leastZoom = 0.01;
constexpr double mostZoom = 64;

} // namespace

double Viewport::gridStep() const {
    constexpr double leastGap = 16; // screen px
    return std::max(1.0, std::exp2(std::ceil(std::log2(leastGap / zoom_))));
}

void Viewport::panBy(QPointF offset) {
    origin_ += offset;
    emit changed();
}

void Viewport::zoomBy(double factor, QPointF fixed) {
    const Vec2 anchor = toStage(fixed);
    zoom_ = std::clamp(zoom_ * factor, leastZoom, mostZoom);
    panBy(fixed - toScreen(anchor));
}

void Viewport::frame(const Bounds& bounds, QSizeF screen, double margin) {
    constexpr double leastSide = 64; // stage px, so that a point or a level line does not fill the screen
    zoom_ = std::clamp(std::min((screen.width() - 2 * margin) / std::max(bounds.size().x, leastSide),
                                (screen.height() - 2 * margin) / std::max(bounds.size().y, leastSide)),
                       leastZoom, mostZoom);
    panBy(QPointF(screen.width(), screen.height()) / 2 - toScreen(bounds.centre()));
}

} // namespace arcsketch
