#pragma once

#include "baked.h"

#include <cstdint>
#include <span>

namespace arcsketch {

/// Which frame a body shows, from its `age` and launch `number`. 0 where there are none.
std::size_t frameAt(SpritePlay play, std::span<const SpriteFrame> frames, double age, std::uint32_t number);

inline std::size_t frameAt(const BakedSprite& sprite, double age, std::uint32_t number) {
    return frameAt(sprite.style.play, sprite.frames, age, number);
}

} // namespace arcsketch
