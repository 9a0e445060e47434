#pragma once

#include "baked.h"

#include <stdexcept>

namespace arcsketch {

/// An export that cannot be played. `what()` is "place: cause".
class BadExport : public std::runtime_error {
public:
    BadExport(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause), place_(place), cause_(cause) {}

    /// Such as `clip "lob", keys[3]`. May be empty.
    const std::string& place() const { return place_; }
    const std::string& cause() const { return cause_; }

private:
    std::string place_;
    std::string cause_;
};

/// Both throw BadExport for what a player could not handle: numbers that are not finite, times out of order, no keys.
void validate(const BakedClip& clip);
void validate(const BakedSprite& sprite);
/// The same for the stage, the target and the scale.
void validateSettings(const Export& content);

/// `clip "lob"`, for the place of an error.
std::string namedPlace(const char* kind, const std::string& name);

} // namespace arcsketch
