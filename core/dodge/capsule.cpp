#include "core/dodge/capsule.h"

#include "core/playback/clock.h"

#include <algorithm>

namespace arcsketch {

std::pair<double, double> Capsule::boundsAt(double y) const {
    const Vec2 way = to - from;
    double first = 0, last = 1; // of the part that comes within the radius of this y
    if (std::abs(way.y) > radius) {
        first = std::clamp((y - radius - from.y) / way.y, 0.0, 1.0);
        last = std::clamp((y + radius - from.y) / way.y, 0.0, 1.0);
    }
    const double a = from.x + way.x * first, b = from.x + way.x * last;
    return {std::min(a, b) - radius, std::max(a, b) + radius};
}

/// It is convex, so the span runs between the outermost crossings of its two end circles and its two sides.
std::pair<double, double> Capsule::spanAt(double y) const {
    double low = endless, high = -endless;
    const auto include = [&](double x, double half) {
        low = std::min(low, x - half);
        high = std::max(high, x + half);
    };
    for (const Vec2 centre : {from, to}) {
        if (const double squared = radius * radius - (y - centre.y) * (y - centre.y); squared >= 0)
            include(centre.x, std::sqrt(squared));
    }
    if (const Vec2 way = to - from; way.y != 0) {
        const Vec2 aside = across(way) * (radius / length(way));
        for (const Vec2 corner : {from + aside, from - aside}) {
            if (const double fraction = (y - corner.y) / way.y; fraction >= 0 && fraction <= 1)
                include(corner.x + way.x * fraction, 0);
        }
    }
    return {low, high};
}

} // namespace arcsketch
