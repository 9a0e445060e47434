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
    double z = 0; ///< its height; x and y are where to draw it

    Vec2 position() const { return {x, y}; }
    Vec2 ground() const { return {x, y + z}; }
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
    bool mirrored = false;    ///< it belongs to a mirrored actor
};

/// Whether a body's own sprite is drawn. If not, only its ribbon shows.
inline bool showsSprite(const BakedClip& clip) {
    return !clip.trail || clip.trail->head;
}

/// Whether a body's sprite is mirrored across its forward axis.
inline bool flipsSprite(const Body& body, const SpriteStyle& style) {
    return style.flip ? body.side < 0 : body.mirrored;
}

} // namespace arcsketch
