#pragma once

#include <algorithm>
#include <cmath>

namespace arcsketch {

/// Times closer than this many ms differ by rounding alone.
constexpr double timeNoise = 1e-8;

/// From `start` to `end`, an inner clip's own time runs evenly from `innerStart` to `innerEnd`.
struct TimeMap {
    double start = 0;
    double end = 0;
    double innerStart = 0;
    double innerEnd = 0;

    double rate() const { return end > start ? (innerEnd - innerStart) / (end - start) : 0; }
    double inner(double t) const {
        return t >= end - timeNoise ? innerEnd : innerStart + std::max(t - start, 0.0) * rate();
    }
    double outer(double innerTime) const { return rate() == 0 ? start : start + (innerTime - innerStart) / rate(); }

    /// The part of it between two times.
    TimeMap within(double from, double to) const {
        return {std::max(from, start), std::min(to, end), from > start ? inner(from) : innerStart, inner(to)};
    }
    TimeMap delayed(double by) const { return {start + by, end + by, innerStart, innerEnd}; }
};

/// Which of `count` periods holds `t`. A seam belongs to the period that it ends.
inline std::size_t periodAt(double t, double period, std::size_t count) {
    if (t <= period + timeNoise)
        return 0;
    return static_cast<std::size_t>(std::min(std::floor((t - timeNoise) / period), static_cast<double>(count - 1)));
}

} // namespace arcsketch
