#pragma once

#include "body.h"

#include <span>

namespace arcsketch {

/// Trails and beams at one instant, as flat arrays. Keep one and fill it each frame: it allocates only when it grows.
struct Ribbons {
    struct Point {
        float x, y;
        float radius;     ///< half the width
        float r, g, b, a; ///< not premultiplied
    };

    /// One unbroken line of points, from the tail to the head, with round joins and ends. Where it crosses itself it is
    /// no brighter. At u radii from the line its alpha is multiplied by `softEdge(u)`.
    struct Strip {
        std::uint32_t first = 0;
        std::uint32_t count = 0; ///< at least 2, though neighbours may coincide
        bool additive = true;
        double start = 0; ///< the time of its body's launch
    };

    std::vector<Point> points;
    std::vector<Strip> strips; ///< in drawing order: over the shadows, and under all sprites
    std::vector<Body> motes;   ///< sprites along the ribbons, drawn before the bodies

    std::span<const Point> pointsOf(const Strip& strip) const {
        return std::span(points).subspan(strip.first, strip.count);
    }

    void clear() {
        points.clear();
        strips.clear();
        motes.clear();
    }
};

/// From 1 on the centre line to 0 at the edge, where u is 1, and level at both.
inline double softEdge(double u) {
    const double inside = u * u < 1 ? 1 - u * u : 0;
    return inside * inside * (3 - 2 * inside);
}

} // namespace arcsketch
