#pragma once

#include "baked.h"

#include <cstdint>

namespace arcsketch {

/// Where a body is and how it looks at one instant.
struct Pose {
    double x = 0;
    double y = 0;
    double angle = 0;
    double size = 1;
    double alpha = 1;
    double r = 1, g = 1, b = 1;

    Vec2 position() const { return {x, y}; }
};

/// A live body: all that is needed to draw it.
struct Body {
    const BakedClip* clip = nullptr;
    Pose pose;
    double age = 0;           ///< ms since its launch, times its rate, which the sprite's frames follow
    int side = 1;             ///< -1 where its path is mirrored
    std::uint32_t number = 0; ///< of its launch, which picks the frame of an `order` or `random` sprite
    double radius = 0;        ///< within which it hits now; 0 while it is harmless
    double start = 0;         ///< the time of its launch
};

} // namespace arcsketch
