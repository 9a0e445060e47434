#pragma once

#include "app/render/placed_frame.h"

#include <unordered_map>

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

/// Stamps in steps of angle and size. When it is full it takes no more until some have gone unused for a while, so
/// a scene with more variety than fits gets slower, but never churns.
class StampCache {
public:
    explicit StampCache(std::size_t limitBytes) : limitBytes_(limitBytes) {}

    /// Stamps stay where they are until the next call of this.
    void startFrame();

    /// Moves `placed` to the nearest whole pixel and steps, and gives its stamp. Where there is no room, or enough
    /// have been made for one frame, it gives null: projecting `placed` then yields the very same pixels.
    const Stamp* snap(PlacedFrame& placed);

    std::size_t bytes() const { return bytes_; }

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
    struct Entry {
        Stamp stamp;
        std::uint64_t lastFrame;
    };

    static Key snapped(PlacedFrame& placed);

    std::size_t limitBytes_;
    std::size_t bytes_ = 0;
    std::size_t bytesThisFrame_ = 0;
    std::uint64_t frame_ = 0;
    std::unordered_map<Key, Entry, Hash> entries_;
};

} // namespace arcsketch
