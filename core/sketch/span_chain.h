#pragma once

#include "core/sketch/span.h"

namespace arcsketch {

/// Few spans that cover the whole trace within its tolerance. They meet smoothly, except at loose knots: its corners.
/// `departure` and `arrival` fix the directions at an open trace's ends, unless they are zero.
/// It is greedy: each span is the longest that fits. That needs about half the nodes of Schneider's splitting at the
/// worst point, though not always the fewest.
std::vector<Span> chainSpans(const Trace& trace, Vec2 departure, Vec2 arrival);

} // namespace arcsketch
