#pragma once

#include "core/geometry/path.h"

namespace arcsketch {

/// Distances along a path, good to about a millionth of a pixel. It keeps its own copy of the path.
/// Lengths are by adaptive Gauss-Legendre quadrature, and places by Newton's method.
class PathMeasure {
public:
    explicit PathMeasure(const Path& path);

    double length() const { return marks_.back().distance; }
    double distanceAt(std::size_t segment, double u) const;

    // These clamp `distance` to the path. At a node they take the segment that leaves it, skipping any without length.
    PathPlace parameterAt(double distance) const;
    Vec2 pointAt(double distance) const;
    /// A unit vector, also where handles lie on their nodes; +x on a path without length.
    Vec2 tangentAt(double distance) const;

private:
    /// The start of a stretch that is smooth enough for one quadrature. The last mark is the path's end.
    struct Mark {
        double distance = 0;
        PathPlace at;
        double endU = 0;
    };

    void measure(std::size_t segment, double from, double to, double estimate, int depth);

    std::vector<Cubic> segments_;
    std::vector<Mark> marks_;
    Vec2 start_;
};

} // namespace arcsketch
