#pragma once

#include <cstdint>
#include <unordered_map>

namespace arcsketch {

/// Things that are kept from frame to frame. When it is full it takes no more until some have gone unused for a while,
/// so a scene with more variety than fits gets slower, but never churns.
template <class Key, class Value, class Hash = std::hash<Key>>
class FrameCache {
public:
    explicit FrameCache(std::size_t limitBytes) : limitBytes_(limitBytes) {}

    /// Values stay where they are until the next call of this.
    void startFrame() {
        constexpr std::uint64_t framesKeptUnused = 30;
        bytesThisFrame_ = 0;
        if (++frame_ % framesKeptUnused != 0 || bytes_ < limitBytes_ / 2)
            return;
        std::erase_if(entries_, [&](const auto& item) {
            const bool stale = frame_ - item.second.lastFrame > framesKeptUnused;
            bytes_ -= stale ? item.second.bytes : 0;
            return stale;
        });
    }

    const Value* find(const Key& key) {
        const auto found = entries_.find(key);
        if (found == entries_.end())
            return nullptr;
        found->second.lastFrame = frame_;
        return &found->second.value;
    }

    /// Whether it takes a value of up to this size. Only so much is made in a frame, or a new scene would stall.
    bool takes(std::size_t bytes) const {
        constexpr std::size_t newBytesInAFrame = std::size_t{4} << 20;
        return bytesThisFrame_ <= newBytesInAFrame && bytes_ + bytes + bookkeepingBytes <= limitBytes_;
    }

    const Value* add(const Key& key, Value value, std::size_t bytes) {
        bytes += bookkeepingBytes;
        bytes_ += bytes;
        bytesThisFrame_ += bytes;
        return &entries_.emplace(key, Entry{std::move(value), bytes, frame_}).first->second.value;
    }

    std::size_t bytes() const { return bytes_; }

private:
    static constexpr std::size_t bookkeepingBytes = 512;

    struct Entry {
        Value value;
        std::size_t bytes;
        std::uint64_t lastFrame;
    };

    std::size_t limitBytes_;
    std::size_t bytes_ = 0;
    std::size_t bytesThisFrame_ = 0;
    std::uint64_t frame_ = 0;
    std::unordered_map<Key, Entry, Hash> entries_;
};

} // namespace arcsketch
