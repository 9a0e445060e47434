#pragma once

#include "core/geometry/cubic.h"
#include "core/sketch/trace.h"

#include <optional>

namespace arcsketch {

/// Where a span starts or ends.
struct Knot {
    std::size_t guide = 0;
    Vec2 position;
    Vec2 direction;     ///< of travel, as a unit vector
    bool loose = false; ///< at a corner or an end, where the direction is only a hint
};

/// One cubic along a part of a trace.
struct Span {
    Knot from, to;
    Cubic curve;
    std::vector<double> guidePlaces; ///< the curve's parameter for each guide, both ends included
    std::vector<double> pointPlaces; ///< the same for each point; empty unless the span keeps the tolerance
    double cost = 0;                 ///< squared distance from the guides, summed over their length
};

/// The cubic that follows the trace best, however far off that is.
Span nearestSpan(const Trace& trace, const Knot& from, const Knot& to);

/// The same, if it keeps the tolerance at each point and between them. From one guide to the next there always is one.
std::optional<Span> fitSpan(const Trace& trace, const Knot& from, const Knot& to);

/// The knot between two spans, moved and turned to bring both nearer to the trace.
Knot relaxedKnot(const Trace& trace, const Span& before, const Span& after);

} // namespace arcsketch
