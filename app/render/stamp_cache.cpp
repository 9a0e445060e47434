#include "app/render/stamp_cache.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr int sizeStepsInAnOctave = 16;
constexpr std::uint64_t framesKeptUnused = 30;
constexpr std::size_t newBytesInAFrame = std::size_t{4} << 20;
constexpr std::size_t bookkeepingBytes = 128;
constexpr std::size_t largestStampBytes = longestStampRow * longestStampRow * sizeof(Pixel) + bookkeepingBytes;

std::size_t bytesOf(const Stamp& stamp) {
    return stamp.pixels.size() * sizeof(Pixel) + bookkeepingBytes;
}

/// Enough for a corner to be off by no more than about half a pixel.
int anglesFor(double radius) {
    return radius < 12 ? 64 : radius < 24 ? 128 : 256;
}

Stamp makeStamp(const PlacedFrame& placed) {
    const Projection projection(placed);
    const QRect& whole = projection.bounds;
    const int stride = paddedLength(whole.width());
    const RowFunctions functions = rowFunctionsForThisProcessor();
    std::vector<Pixel> pixels(stride * whole.height());
    const auto at = [&](int x, int y) { return &pixels[(y - whole.top()) * stride + x - whole.left()]; };

    Stamp stamp;
    for (int y = whole.top(); y <= whole.bottom(); ++y) {
        functions.sample(projection.mapping, whole.left(), y, whole.width(), at(whole.left(), y));
        int left = whole.left(), right = whole.right();
        while (left <= right && *at(left, y) == 0)
            ++left;
        while (left <= right && *at(right, y) == 0)
            --right;
        if (left <= right)
            stamp.bounds |= QRect(QPoint(left, y), QPoint(right, y));
    }
    const QRect& kept = stamp.bounds;
    const int length = paddedLength(kept.width());
    stamp.pixels.resize(length * kept.height());
    for (int row = 0; row < kept.height(); ++row)
        std::copy_n(at(kept.left(), kept.top() + row), kept.width(), &stamp.pixels[row * length]);
    return stamp;
}

} // namespace

std::size_t StampCache::Hash::operator()(const Key& key) const noexcept {
    const std::uint64_t steps = std::uint64_t(key.sizeStep) * 1024 + key.angleStep * 4 + key.mirrored * 2 + key.crisp;
    return std::uint64_t(key.image) * 0x9e3779b1 + steps;
}

void StampCache::startFrame() {
    bytesThisFrame_ = 0;
    if (++frame_ % framesKeptUnused != 0 || bytes_ < limitBytes_ / 2)
        return;
    std::erase_if(entries_, [&](const auto& item) {
        const bool stale = frame_ - item.second.lastFrame > framesKeptUnused;
        bytes_ -= stale ? bytesOf(item.second.stamp) : 0;
        return stale;
    });
}

StampCache::Key StampCache::snapped(PlacedFrame& placed) {
    int sizeStep = 0;
    if (placed.scale != 1) {
        sizeStep = qRound(std::log2(float(placed.scale)) * sizeStepsInAnOctave);
        placed.scale = std::exp2(float(sizeStep) / sizeStepsInAnOctave);
    }
    const QSize size = placed.size;
    const int angles = anglesFor(length({double(size.width()), double(size.height())}) * placed.scale / 2);
    const int angleStep = qRound(wrap180(placed.angle) * (angles / 360.0)) & (angles - 1);
    placed.angle = angleStep * 360.0 / angles;

    // The centre of an odd side is in the middle of a pixel, which leaves an upright frame as sharp as it was.
    const Vec2 inPixel{size.width() % 2 * 0.5, size.height() % 2 * 0.5};
    const Vec2 corner = placed.centre - inPixel;
    placed.centre = Vec2{std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)} + inPixel;
    return {imageFor(placed).cacheKey(), sizeStep, angleStep, placed.mirrored, placed.crisp};
}

const Stamp* StampCache::snap(PlacedFrame& placed) {
    const Key key = snapped(placed);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        if (bytesThisFrame_ > newBytesInAFrame || bytes_ + largestStampBytes > limitBytes_)
            return nullptr;
        found = entries_.emplace(key, Entry{makeStamp(placed), frame_}).first;
        bytes_ += bytesOf(found->second.stamp);
        bytesThisFrame_ += bytesOf(found->second.stamp);
    }
    found->second.lastFrame = frame_;
    return &found->second.stamp;
}

} // namespace arcsketch
