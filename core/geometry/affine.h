#pragma once

#include "core/geometry/vec2.h"

namespace arcsketch {

/// Any mix of moving, rotating, scaling and flipping.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 offset;

    Vec2 mapVector(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    Vec2 map(Vec2 point) const { return mapVector(point) + offset; }

    static Affine translation(Vec2 by) { return {.offset = by}; }
    static Affine rotation(double degrees, Vec2 centre) { return about(unitAt(degrees), unitAt(degrees + 90), centre); }
    static Affine scaling(Vec2 factors, Vec2 centre) { return about({factors.x, 0}, {0, factors.y}, centre); }

private:
    static Affine about(Vec2 x, Vec2 y, Vec2 centre) { return {x, y, centre - x * centre.x - y * centre.y}; }
};

} // namespace arcsketch
