#include "core/geometry/path_query.h"

#include "core/geometry/path_measure.h"

#include <algorithm>

namespace arcsketch {

namespace {

double squaredDistance(const Cubic& curve, double u, Vec2 point) {
    const Vec2 offset = curve.at(u) - point;
    return dot(offset, offset);
}

/// Bisects on the sign of the distance's slope, which needs no care at cusps or retracted handles.
double localNearest(const Cubic& curve, Vec2 point, double low, double high) {
    for (int i = 0; i < 36; ++i) {
        const double middle = (low + high) / 2;
        (dot(curve.at(middle) - point, curve.derivative(middle)) < 0 ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace

double nearestParameter(const Cubic& curve, Vec2 point, double low, double high) {
    const int steps = 1 + static_cast<int>((high - low) * 32);
    double best = low, least = squaredDistance(curve, low, point);
    const auto consider = [&](double u) {
        if (const double squared = squaredDistance(curve, u, point); squared < least) {
            best = u;
            least = squared;
        }
    };
    const auto slopeAt = [&](double u) { return dot(curve.at(u) - point, curve.derivative(u)); };
    for (int i = 0; i < steps; ++i) {
        const double from = std::lerp(low, high, 1.0 * i / steps), to = std::lerp(low, high, (i + 1.0) / steps);
        consider(to);
        if (slopeAt(from) <= 0 && slopeAt(to) >= 0)
            consider(localNearest(curve, point, from, to));
    }
    return best;
}

std::optional<NearestPoint> nearestPoint(const Path& path, Vec2 point) {
    std::optional<NearestPoint> nearest;
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const Cubic curve = path.segment(i);
        const double reach =
            std::max({distance(curve.p0, curve.p1), distance(curve.p0, curve.p2), distance(curve.p0, curve.p3)});
        if (nearest && distance(curve.p0, point) - reach > nearest->distance)
            continue;
        const double u = nearestParameter(curve, point);
        const Vec2 position = curve.at(u);
        if (!nearest || distance(position, point) < nearest->distance)
            nearest = {{i, u}, position, distance(position, point)};
    }
    return nearest;
}

Bounds boundsOf(const Path& path) {
    if (path.nodes.empty())
        return {};
    Bounds bounds{path.nodes.front().position, path.nodes.front().position};
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const Cubic curve = path.segment(i);
        for (const double u : monotoneSplits(curve))
            bounds = including(bounds, curve.at(u));
    }
    return bounds;
}

bool isSmooth(const Node& node) {
    constexpr double slack = 0.5; // degrees, for handles that a file has rounded
    return !node.corner && node.in != Vec2{} && node.out != Vec2{} && std::abs(turnBetween(-node.in, node.out)) < slack;
}

} // namespace arcsketch
