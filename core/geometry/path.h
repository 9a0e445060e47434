#pragma once

#include "core/geometry/cubic.h"

#include <compare>
#include <vector>

namespace arcsketch {

struct Node {
    Vec2 position;
    Vec2 in;             ///< relative to the position
    Vec2 out;            ///< relative to the position
    bool corner = false; ///< the handles are edited apart, even where they line up

    bool operator==(const Node&) const = default;
};

/// A place on a path. Places compare in the path's order.
struct PathPlace {
    std::size_t segment = 0;
    double u = 0; ///< the segment's parameter, from 0 to 1

    auto operator<=>(const PathPlace&) const = default;
};

/// Cubic Bézier segments through nodes. With fewer than two nodes it has no segments.
struct Path {
    std::vector<Node> nodes;
    bool closed = false;

    std::size_t segmentCount() const;
    /// From node `index` to the next one.
    Cubic segment(std::size_t index) const;
    /// Needs a segment.
    Vec2 at(PathPlace place) const { return segment(place.segment).at(place.u); }

    bool operator==(const Path&) const = default;
};

} // namespace arcsketch
