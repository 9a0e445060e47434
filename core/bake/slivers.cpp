#include "core/bake/slivers.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double shortestSteering = 1 - 1e-5; // px: just under 1, so that rounding cannot make a whole pixel a sliver
constexpr double justBefore = 1e-4;           // px

} // namespace

Slivers::Slivers(const PathMeasure& measure, std::vector<double> corners) : length_(measure.length()) {
    corners.push_back(length_);
    double from = 0, last = 0; // the slivers between these have no direction yet
    for (const double corner : corners) {
        if (corner - last >= shortestSteering) {
            keepDirection(measure, from, last);
            from = corner;
        } else if (const Vec2 chord = measure.pointAt(corner) - measure.pointAt(from);
                   length(chord) >= shortestSteering) {
            runs_.push_back({from, corner, normalized(chord)});
            from = corner;
        }
        last = corner;
    }
    if (from > 0) // or the whole path is a sliver, and has nothing else to go by
        keepDirection(measure, from, last);
}

/// At the path's start there is no direction before, so it takes the one after.
void Slivers::keepDirection(const PathMeasure& measure, double from, double to) {
    if (to > from)
        runs_.push_back({from, to, directionAt(measure, from > 0 ? from - justBefore : to)});
}

Vec2 Slivers::directionAt(const PathMeasure& measure, double distance) const {
    const auto next = std::ranges::upper_bound(runs_, distance, {}, &Run::from);
    const Run* run = next == runs_.begin() ? nullptr : &*std::prev(next);
    const bool isInside = run && (distance < run->to || run->to == length_);
    return isInside ? run->direction : measure.tangentAt(distance);
}

} // namespace arcsketch
