#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace arcsketch {

/// The points that a curve has to follow, and a thinned-out choice of them that guides it.
///
/// Shape is judged on the guides alone, so a hand that rests or trembles neither lengthens the trace nor slows the fit.
class Trace {
public:
    struct Guide {
        Vec2 position;
        std::size_t point = 0; ///< its index among all the points
        double along = 0;      ///< px from the start, through the guides
    };

    /// Needs two points. A closed trace's last point repeats its first.
    Trace(std::vector<Vec2> points, double tolerance, bool closed = false);

    const std::vector<Vec2>& points() const { return points_; }
    /// The first and the last point are among them. Every other point is within the tolerance of one beside it.
    const std::vector<Guide>& guides() const { return guides_; }
    std::size_t lastGuide() const { return guides_.size() - 1; }
    double tolerance() const { return tolerance_; }
    double guideSpacing() const { return 0.45 * tolerance_; }
    bool closed() const { return closed_; }
    double length() const { return guides_.back().along; }

    /// Past an end, a closed trace goes round and an open one stops.
    Vec2 at(double along) const;
    /// Degrees between the chords that reach `radius` back and ahead.
    double turnAt(double along, double radius) const;
    /// The length that a guide between the ends stands for.
    double weight(std::size_t guide) const { return (guides_[guide + 1].along - guides_[guide - 1].along) / 2; }

private:
    std::vector<Vec2> points_;
    std::vector<Guide> guides_;
    double tolerance_;
    bool closed_;
};

} // namespace arcsketch
