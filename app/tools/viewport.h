#pragma once

#include "core/base/points.h"
#include "core/geometry/path_query.h"

#include <QObject>
#include <QTransform>

namespace arcsketch {

/// Which part of the stage is on screen. Screen coordinates are the stage widget's own.
class View {
public:
    View() = default;
    View(double zoom, QPointF origin) : zoom_(zoom), origin_(origin) {}

    double zoom() const { return zoom_; }
    QPointF toScreen(Vec2 point) const { return origin_ + toPoint(point) * zoom_; }
    Vec2 toStage(QPointF point) const { return toVec2(point - origin_) / zoom_; }
    /// A length on screen, in stage pixels.
    double toStage(double screenPixels) const { return screenPixels / zoom_; }
    QTransform transform() const { return {zoom_, 0, 0, zoom_, origin_.x(), origin_.y()}; }
    /// In stage pixels: a power of two that keeps the lines well apart on screen.
    double gridStep() const;

    bool operator==(const View&) const = default;

private:
    double zoom_ = 1;
    QPointF origin_;
};

/// The stage's own view, which moves.
class Viewport : public QObject, public View {
    Q_OBJECT
public:
    void panBy(QPointF offset);
    /// The stage point under `fixed` stays there.
    void zoomBy(double factor, QPointF fixed);
    void frame(const Bounds& bounds, QSizeF screen, double margin);

signals:
    void changed();

private:
    /// Puts `point` of the stage at `onScreen`.
    void show(Vec2 point, QPointF onScreen, double zoom);
};

} // namespace arcsketch
