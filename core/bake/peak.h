#pragma once

namespace arcsketch {

/// Where a function that rises and then falls between `low` and `high` is greatest, by ternary search.
template <class Function>
double peakOf(const Function& function, double low, double high) {
    for (int step = 0; step < 56; ++step) {
        const double third = (high - low) / 3;
        if (function(low + third) < function(high - third))
            low += third;
        else
            high -= third;
    }
    return (low + high) / 2;
}

} // namespace arcsketch
