#pragma once

#include "core/bake/breaks.h"

#include <array>
#include <functional>

namespace arcsketch {

/// Values over time that are to be keyed together.
struct Signal {
    static constexpr std::size_t mostChannels = 5;
    using Values = std::array<double, mostChannels>;

    std::function<Values(double t)> valuesAt;
    std::function<void(double t)> onProgress; ///< hears the time reached
    std::size_t channels = mostChannels;
    Values tolerances{};
    /// The channels are x, y and an angle: the first two err as one distance, and the third steps by 90 at most.
    bool isPose = false;
};

struct SignalKey {
    double t = 0;
    Signal::Values values{};
};

/// The most that the angles of neighbouring keys may differ.
constexpr double widestKeyTurn = 90;

/// Few rounded keys on the signal, from the first of `stops` to the last and with one at each, whose straight
/// interpolation stays within its tolerances. Only keys one tick apart may break them. Throws past the limit on keys.
std::vector<SignalKey> reduceToKeys(const Signal& signal, const Breaks& breaks, const std::vector<double>& stops);

} // namespace arcsketch
