#pragma once

#include "core/model/clip.h"

namespace arcsketch {

/// A throw under gravity, at a steady speed over the straight line between its ends. Each bounce lasts `bounciness`
/// times as long as the hop before it, and is the square of that as high.
struct Lob {
    Vec2 from;
    Vec2 to;
    double height = 100;   ///< px of the first hop above the line; above 0
    double gravity = 1200; ///< px/s², down the screen; above 0
    int bounces = 0;
    double bounciness = 0.5;
    bool fromAbove = false; ///< the path is the line on the ground, and the hops are a height track

    static constexpr int mostBounces = 6;
    static constexpr double leastBounciness = 0.2, mostBounciness = 0.95;
};

struct Hop {
    double start = 0; ///< as a fraction of the time, and so of the line
    double end = 1;
    double height = 0;

    double middle() const { return (start + end) / 2; }
};

std::vector<Hop> hopsOf(const Lob& lob);
double secondsOf(const Lob& lob);

/// From the side, each hop is the exact parabola, and keyed motion keeps the body within 0.1 px of free flight.
Trajectory trajectoryOf(const Lob& lob);
/// Exact parabolas from above, and no keys from the side.
Track<double> heightsOf(const Lob& lob);

} // namespace arcsketch
