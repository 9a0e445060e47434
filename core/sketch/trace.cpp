#include "core/sketch/trace.h"

#include <algorithm>

namespace arcsketch {

Trace::Trace(std::vector<Vec2> points, double tolerance, bool closed)
    : points_(std::move(points)), guides_{{points_.front()}}, tolerance_(tolerance), closed_(closed) {
    const auto gapTo = [&](std::size_t point) { return distance(guides_.back().position, points_[point]); };
    const auto add = [&](std::size_t point) {
        guides_.push_back({points_[point], point, guides_.back().along + gapTo(point)});
    };
    const std::size_t last = points_.size() - 1;
    for (std::size_t point = 1; point < last; ++point) {
        if (gapTo(point) >= guideSpacing())
            add(point);
    }
    if (guides_.size() > 1 && gapTo(last) < guideSpacing())
        guides_.pop_back();
    add(last);
}

Vec2 Trace::at(double along) const {
    if (closed_)
        along -= length() * std::floor(along / length());
    const auto next = std::ranges::upper_bound(guides_, along, {}, &Guide::along);
    if (next == guides_.begin())
        return next->position;
    const Guide& previous = *std::prev(next);
    if (next == guides_.end())
        return previous.position;
    return lerp(previous.position, next->position, (along - previous.along) / (next->along - previous.along));
}

double Trace::turnAt(double along, double radius) const {
    const Vec2 here = at(along);
    return turnBetween(here - at(along - radius), at(along + radius) - here);
}

} // namespace arcsketch
