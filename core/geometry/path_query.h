#pragma once

#include "core/geometry/path.h"

#include <algorithm>
#include <optional>

namespace arcsketch {

struct NearestPoint {
    PathPlace place;
    Vec2 position;
    double distance = 0;
};

/// From `point` to the straight line between `a` and `b`.
inline double distanceToSegment(Vec2 point, Vec2 a, Vec2 b) {
    const double squared = dot(b - a, b - a);
    return distance(point, lerp(a, b, squared > 0 ? std::clamp(dot(point - a, b - a) / squared, 0.0, 1.0) : 0));
}

/// The parameter from `low` to `high` at which the curve is nearest to `point`.
double nearestParameter(const Cubic& curve, Vec2 point, double low = 0, double high = 1);
/// Nothing where the path has no segments.
std::optional<NearestPoint> nearestPoint(const Path& path, Vec2 point);

struct Bounds {
    Vec2 min, max;

    Vec2 centre() const { return lerp(min, max, 0.5); }
    Vec2 size() const { return max - min; }
};

inline Bounds united(const Bounds& a, const Bounds& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

inline Bounds including(const Bounds& bounds, Vec2 point) {
    return united(bounds, {point, point});
}

/// Tight around the curve, not its handles. A point at 0,0 where the path has no nodes.
Bounds boundsOf(const Path& path);

/// Its handles point opposite ways, and it is not marked as a corner.
bool isSmooth(const Node& node);

} // namespace arcsketch
