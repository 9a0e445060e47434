#pragma once

#include <exception>

namespace arcsketch {

/// Thrown by long work whose stop token was triggered. It is not an Error, so nothing reports or remembers it.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace arcsketch
