#pragma once

#include "app/render/placed_frame.h"

namespace arcsketch {

/// A frame already turned and scaled, and trimmed to what shows. Tint and alpha are applied when it is blended.
struct Stamp {
    QRect bounds; ///< from the origin of its place, as `places` are
    std::vector<Block> blocks;
    std::vector<BlockPlace> places;
    std::vector<std::uint16_t> rowStarts; ///< the first block of each row of the bounds, and then their count
};

/// Larger bodies are few, and steps would show on them.
constexpr int largestStampRadius = 96;
/// No stamp is wider or taller, with its last blocks.
constexpr int longestStampRow = 2 * largestStampRadius + 3 * blockLength;

/// Stamps in steps of angle and size.
class StampCache {
public:
    explicit StampCache(std::size_t limitBytes) : stamps_(limitBytes) {}

    /// Stamps stay where they are until the next call of this.
    void startFrame() { stamps_.startFrame(); }

    /// Moves `placed` to the nearest whole pixel and steps, and gives its stamp. Where there is no room, or enough
    /// have been made for one frame, it gives null: projecting `placed` then yields the very same pixels.
    const Stamp* snap(PlacedFrame& placed, TextureCache& textures);

    std::size_t bytes() const { return stamps_.bytes(); }

private:
    struct Key {
        qint64 image;
        int sizeStep;
        int angleStep;
        bool mirrored;
        bool crisp;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    static Key snapped(PlacedFrame& placed);

    FrameCache<Key, Stamp, Hash> stamps_;
};

} // namespace arcsketch
