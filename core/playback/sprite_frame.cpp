#include "sprite_frame.h"

#include "clock.h"

namespace arcsketch {
namespace {

/// Every product stays under 2^53, so that languages with only doubles get the same frames.
std::uint64_t scramble(std::uint64_t number) {
    constexpr std::uint64_t prime = 67'108'859;
    std::uint64_t hash = (number * 40'503 + 12'345) % prime;
    hash = (hash * hash + 7) % prime;
    return (hash * hash + 7) % prime;
}

} // namespace

std::size_t frameAt(SpritePlay play, std::span<const SpriteFrame> frames, double age, std::uint32_t number) {
    if (frames.size() < 2)
        return 0;
    if (play == SpritePlay::Order || play == SpritePlay::Random)
        return (play == SpritePlay::Order ? number : scramble(number)) % frames.size();
    double left = age + instant;
    if (play == SpritePlay::Loop) {
        double total = 0;
        for (const SpriteFrame& frame : frames)
            total += frame.time;
        left = total > 0 ? left - std::floor(left / total) * total : 0;
    }
    std::size_t frame = 0;
    while (frame + 1 < frames.size() && left >= frames[frame].time)
        left -= frames[frame++].time;
    return frame;
}

} // namespace arcsketch
