#pragma once

#include "core/sketch/trace.h"

namespace arcsketch {

/// The guides at which the trace turns a corner, in order. Never the last, and the first only if the trace is closed.
std::vector<std::size_t> findCorners(const Trace& trace);

} // namespace arcsketch
