#pragma once

#include "core/geometry/cubic.h"

#include <vector>

namespace arcsketch {

struct Node {
    Vec2 position;
    Vec2 in;             ///< relative to the position
    Vec2 out;            ///< relative to the position
    bool corner = false; ///< the handles are edited apart, even where they line up

    bool operator==(const Node&) const = default;
};

/// Cubic Bézier segments through nodes. With fewer than two nodes it has no segments.
struct Path {
    std::vector<Node> nodes;
    bool closed = false;

    std::size_t segmentCount() const;
    /// From node `index` to the next one.
    Cubic segment(std::size_t index) const;

    bool operator==(const Path&) const = default;
};

} // namespace arcsketch
