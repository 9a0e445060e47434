#include "core/sketch/stroke_edits.h"

#include <algorithm>

namespace arcsketch {

std::vector<double> distancesAlong(const Stroke& stroke) {
    std::vector<double> along{0};
    for (std::size_t i = 1; i < stroke.size(); ++i)
        along.push_back(along.back() + distance(stroke[i - 1].position, stroke[i].position));
    return along;
}

void leadEndTo(Stroke& stroke, Vec2 target, double over) {
    const std::vector<double> along = distancesAlong(stroke);
    const Vec2 gap = target - stroke.back().position;
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        if (const double u = 1 - (along.back() - along[i]) / over; u > 0)
            stroke[i].position += gap * (u * u * (3 - 2 * u));
    }
    stroke.back().position = target;
}

Stroke reversed(const Stroke& stroke) {
    if (stroke.empty())
        return {};
    // Only a point later than all before it sets the pace, and the last point stands in for the latest.
    std::vector<bool> setsPace{true};
    double latest = stroke.front().time;
    for (std::size_t i = 1; i < stroke.size(); ++i) {
        setsPace.push_back(stroke[i].time > latest);
        latest = std::max(latest, stroke[i].time);
    }
    // The others repeat the time before them, so that they set none on the way back either.
    Stroke result;
    result.reserve(stroke.size());
    double time = 0;
    for (std::size_t i = stroke.size(); i-- > 0;) {
        if (setsPace[i])
            time = latest - stroke[i].time;
        result.push_back({stroke[i].position, time});
    }
    return result;
}

} // namespace arcsketch
