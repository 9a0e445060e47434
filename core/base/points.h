#pragma once

#include "core/geometry/vec2.h"

#include <QPointF>

namespace arcsketch {

constexpr QPointF toPoint(Vec2 point) {
    return {point.x, point.y};
}

constexpr Vec2 toVec2(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace arcsketch
