#pragma once

#include "core/model/clip.h"

#include <functional>
#include <span>

namespace arcsketch {

struct ShapeParameter {
    QString label;
    QString unit;
    double min = 0;
    double max = 0;
    double step = 1;
    double initial = 0;
};

/// A ready-made path, made by dragging from one point to another.
struct Shape {
    QString key; ///< "line", "lob", "wave", "zigzag", "spiral", "circle", "eight" or "boomerang"
    QString label;
    QString help; ///< says what the drag's two ends mean
    std::vector<ShapeParameter> parameters;
    /// The motion is part of the shape (the lob's gravity), so a new clip must not inherit another.
    bool setsMotion = false;
    /// Call it through makeShape.
    std::function<Trajectory(Vec2 from, Vec2 to, std::span<const double> values)> build;
};

const std::vector<Shape>& shapes();

/// `values` go with the parameters in order, and are clamped to their ranges; missing ones take their initial value.
/// A drag of no length gives one node.
Trajectory makeShape(const Shape& shape, Vec2 from, Vec2 to, std::span<const double> values = {});

} // namespace arcsketch
