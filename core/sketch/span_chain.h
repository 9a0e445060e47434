#pragma once

#include "core/sketch/span.h"

namespace arcsketch {

/// Few spans that cover the whole trace within its tolerance. They meet smoothly, except at loose knots: its corners.
std::vector<Span> chainSpans(const Trace& trace);

} // namespace arcsketch
