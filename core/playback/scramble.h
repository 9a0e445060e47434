#pragma once

#include <cstdint>

namespace arcsketch {

constexpr std::uint64_t scramblePrime = 67'108'859;

/// A hash, under `scramblePrime`, of a number under 2^37. Every product stays under 2^53, so that languages with only
/// doubles get the same.
inline std::uint64_t scramble(std::uint64_t number) {
    std::uint64_t hash = (number * 40'503 + 12'345) % scramblePrime;
    hash = (hash * hash + 7) % scramblePrime;
    return (hash * hash + 7) % scramblePrime;
}

} // namespace arcsketch
