#pragma once

#include <string>
#include <vector>

namespace arcsketch {

/// A saved world, as plain data that a game can copy, compare, send or write to a file. Every number is finite, and
/// must be kept with all its digits.
struct WorldState {
    std::vector<std::string> clips; ///< names, to which the numbers refer
    std::vector<double> numbers;

    bool operator==(const WorldState&) const = default;
};

} // namespace arcsketch
