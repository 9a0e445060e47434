#pragma once

#include <optional>
#include <string_view>

// Numbers as people and spreadsheets write them. Cells are UTF-8.
namespace arcsketch {

/// A finite number whose decimal mark is `mark`, '.' or ','. The other one, a space or an apostrophe may group
/// thousands, strictly in threes.
std::optional<double> parseNumber(std::string_view cell, char mark);

/// With either decimal mark.
bool isNumber(std::string_view cell);

/// Empty, or what programs write for no value: NaN, NA, null, a dash...
bool isMissingValue(std::string_view cell);

/// Milliseconds, from an ISO 8601 date and time or from a clock reading: 00:01:02.5, 1:02.5, or 0:01:02:50, whose last
/// part is a fraction of a second.
std::optional<double> parseClockTime(std::string_view cell);

} // namespace arcsketch
