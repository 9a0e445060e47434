#pragma once

#include "core/geometry/vec2.h"

namespace arcsketch {

/// The least time between two keys, in ms, and so the time that a jump takes.
constexpr double keyTick = 0.001;

/// To the 3 decimals of an export, and never -0.
inline double rounded(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

inline Vec2 rounded(Vec2 point) {
    return {rounded(point.x), rounded(point.y)};
}

} // namespace arcsketch
