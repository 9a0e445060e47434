#pragma once

#include <cstdio>
#include <cstdlib>

namespace arcsketch::fuzz {

/// Stops the fuzzer, which then saves the input, unless the promise holds.
inline void require(bool holds, const char* promise) {
    if (holds)
        return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

} // namespace arcsketch::fuzz
