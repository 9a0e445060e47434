#include "sprite_frame.h"

#include "clock.h"
#include "scramble.h"

namespace arcsketch {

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
