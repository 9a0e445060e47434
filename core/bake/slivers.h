#pragma once

#include "core/geometry/path_measure.h"

namespace arcsketch {

/// The parts of a path that are under a pixel long from corner to corner. Rounding in a drawing program leaves such
/// steps, often backwards, and they must not turn a bullet.
class Slivers {
public:
    Slivers() = default;
    /// `corners` are distances along the path, in order.
    Slivers(const PathMeasure& measure, std::vector<double> corners);

    /// The tangent, but not a sliver's own: slivers that add up to a pixel share their chord's direction, and the rest
    /// keep the direction before them.
    Vec2 directionAt(const PathMeasure& measure, double distance) const;

    bool endThePath() const { return !runs_.empty() && runs_.back().to == length_; }

private:
    struct Run {
        double from = 0;
        double to = 0;
        Vec2 direction;
    };

    void keepDirection(const PathMeasure& measure, double from, double to);

    std::vector<Run> runs_;
    double length_ = 0;
};

} // namespace arcsketch
