#include "app/render/stamp_cache.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr int sizeStepsInAnOctave = 16;
constexpr std::size_t blockBytes = sizeof(Block) + sizeof(BlockPlace);
constexpr std::size_t largestStampBytes = blocksFor(longestStampRow) * longestStampRow * blockBytes;

/// Enough for a corner to be off by no more than about half a pixel.
int anglesFor(double radius) {
    return radius < 12 ? 64 : radius < 24 ? 128 : 256;
}

/// Adds the blocks that cover all but the clear pixels of a row that starts at `start`.
void addRow(Stamp& stamp, QPoint start, std::span<const Block> row) {
    const int length = int(row.size()) * blockLength;
    const auto at = [&](int x) { return x < length ? row[x / blockLength].pixels[x % blockLength] : 0; };
    for (int x = 0; x < length;) {
        if (at(x) == 0) {
            ++x;
            continue;
        }
        stamp.places.push_back({std::int16_t(start.x() + x), std::int16_t(start.y())});
        stamp.bounds |= QRect(start.x() + x, start.y(), blockLength, 1);
        for (Pixel& pixel : stamp.blocks.emplace_back().pixels)
            pixel = at(x++);
    }
}

Stamp makeStamp(Projection projection) {
    projection.mapping.originX = projection.mapping.originY = 0;
    const QRect& whole = projection.bounds;
    std::vector<Block> row(blocksFor(whole.width()));
    std::vector<BlockPlace> places(row.size());
    Stamp stamp;
    for (int y = whole.top(); y <= whole.bottom(); ++y) {
        for (std::size_t block = 0; block < places.size(); ++block)
            places[block] = {std::int16_t(whole.left() + int(block) * blockLength), std::int16_t(y)};
        rowFunctionsForThisProcessor().sample(projection.mapping, places, row.data());
        addRow(stamp, {whole.left(), y}, row);
    }
    for (int y = stamp.bounds.top(); y <= stamp.bounds.bottom() + 1; ++y) {
        const auto first = std::ranges::lower_bound(stamp.places, y, {}, &BlockPlace::y);
        stamp.rowStarts.push_back(std::uint16_t(first - stamp.places.begin()));
    }
    stamp.blocks.shrink_to_fit();
    stamp.places.shrink_to_fit();
    return stamp;
}

} // namespace

std::size_t StampCache::Hash::operator()(const Key& key) const noexcept {
    const std::uint64_t steps = std::uint64_t(key.sizeStep) * 1024 + key.angleStep * 4 + key.mirrored * 2 + key.crisp;
    return std::uint64_t(key.image) * 0x9e3779b1 + steps;
}

StampCache::Key StampCache::snapped(PlacedFrame& placed) {
    int sizeStep = 0;
    if (placed.scale != 1) {
        sizeStep = qRound(std::log2(float(placed.scale)) * sizeStepsInAnOctave);
        placed.scale = std::exp2(float(sizeStep) / sizeStepsInAnOctave);
    }
    const QSize size = placed.size;
    const int angles = anglesFor(length({double(size.width()), double(size.height())}) * placed.scale / 2);
    const int angleStep = int(qRound64(placed.angle * (angles / 360.0)) & (angles - 1));
    placed.angle = angleStep * (360.0 / angles);

    // The centre of an odd side is in the middle of a pixel, which leaves an upright frame as sharp as it was.
    const Vec2 inPixel{size.width() % 2 * 0.5, size.height() % 2 * 0.5};
    const Vec2 corner = placed.centre - inPixel;
    placed.centre = Vec2{double(qRound(corner.x)), double(qRound(corner.y))} + inPixel;
    return {imageFor(placed).cacheKey(), sizeStep, angleStep, placed.mirrored, placed.crisp};
}

const Stamp* StampCache::snap(PlacedFrame& placed, TextureCache& textures) {
    const Key key = snapped(placed);
    if (const Stamp* found = stamps_.find(key); found || !stamps_.takes(largestStampBytes))
        return found;
    Stamp stamp = makeStamp(Projection(placed, textures));
    const std::size_t bytes = stamp.blocks.size() * blockBytes;
    return stamps_.add(key, std::move(stamp), bytes);
}

} // namespace arcsketch
