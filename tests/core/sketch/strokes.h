#pragma once

#include "core/geometry/path_query.h"
#include "core/sketch/fit.h"

#include <algorithm>

#include <functional>

namespace arcsketch::test {

/// `count` + 1 points of a curve with its parameter from 0 to 1, 10 ms apart.
template <class Curve>
Stroke sampled(int count, Curve curve) {
    Stroke stroke;
    for (int i = 0; i <= count; ++i)
        stroke.push_back({curve(1.0 * i / count), 10.0 * i});
    return stroke;
}

/// Straight from each corner to the next, with a point about every `gap` px.
inline Stroke through(const std::vector<Vec2>& corners, double gap = 3) {
    Stroke stroke{{corners.front()}};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const int count = std::max(1, static_cast<int>(distance(corners[i - 1], corners[i]) / gap));
        for (int step = 1; step <= count; ++step)
            stroke.push_back({lerp(corners[i - 1], corners[i], 1.0 * step / count), stroke.back().time + 10});
    }
    return stroke;
}

/// Clockwise round 0,0 from +x, on whole pixels as a mouse gives them.
inline Stroke arc(double radius, double degrees) {
    return sampled(static_cast<int>(degrees / 3), [&](double u) {
        const Vec2 exact = unitAt(degrees * u) * radius;
        return Vec2{std::round(exact.x), std::round(exact.y)};
    });
}

inline Trajectory drawn(const Stroke& stroke, bool closed = false) {
    Trajectory trajectory{.path = {.closed = closed}, .stroke = stroke, .motion = Motion::Drawn};
    refit(trajectory);
    return trajectory;
}

inline double distanceTo(const Path& path, Vec2 point) {
    return nearestPoint(path, point)->distance;
}

/// The nodes at which the path is not smooth, its ends aside.
inline int kinksIn(const Path& path) {
    const int ends = path.closed ? 0 : 1;
    return static_cast<int>(std::count_if(path.nodes.begin() + ends, path.nodes.end() - ends, std::not_fn(isSmooth)));
}

} // namespace arcsketch::test
