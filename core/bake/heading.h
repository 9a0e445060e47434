#pragma once

#include "core/bake/exact_motion.h"
#include "core/bake/progress.h"
#include "core/timing/time_map.h"

#include <functional>

namespace arcsketch {

/// A time during which one rule gives a body's angle.
struct HeadingSpan {
    TimeMap time;
    const ExactMotion* leader = nullptr; ///< whose angle the body takes; with none, it faces where it goes
    double flip = 0;                     ///< added to the leader's angle
    bool relative = false;               ///< the body keeps its heading, and only turns as the leader turns
    bool cut = false;                    ///< the body jumps at the start, so its angle does too
};

/// A body's unwrapped angle. Its direction of travel and its turns between spans are averaged over the turn time;
/// a leader's own turning is not averaged a second time.
class Heading {
public:
    /// The share of the angle tolerance that the table of directions may use up.
    static constexpr double toleranceShare = 0.05;

    struct Source {
        std::vector<HeadingSpan> spans; ///< at least one, end to end from time 0
        std::function<Vec2(double t)> velocity;
        double turnTime = 0;
        double angleTolerance = 1;
        BakeProgress progress;
    };

    /// `breaks` are those of the velocity. The heading adds its own to them.
    Heading(Source source, Breaks& breaks);

    double at(double t) const;
    std::size_t bytes() const {
        return spans_.size() * (sizeof(HeadingSpan) + sizeof(double)) + points_.size() * sizeof(Point);
    }

private:
    class Builder;

    /// A point of the polyline that is averaged.
    struct Point {
        double t = 0;
        double angle = 0;
        double area = 0; ///< under the polyline up to here
    };

    Point pointAt(double t) const;
    void addCorners(Breaks& breaks) const;

    std::vector<HeadingSpan> spans_;
    std::vector<double> offsets_; ///< for each span, what keeps the part that is not averaged continuous
    std::vector<Point> points_;
    double halfWindow_ = 0;
    double duration_ = 0;
};

} // namespace arcsketch
