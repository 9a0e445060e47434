#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

// The inner loops of painting, on premultiplied ARGB.
namespace arcsketch {

using Pixel = std::uint32_t;

constexpr int blockLength = 8;

/// Pixels side by side: the unit of work, and the widest vector.
struct alignas(32) Block {
    std::array<Pixel, blockLength> pixels;
};

struct BlockPlace {
    std::int16_t x, y;
};

constexpr int blocksFor(int pixels) {
    return (pixels + blockLength - 1) / blockLength;
}

/// Where blocks are blended: the place (x, y) is pixels[origin + y * stride + x].
struct Surface {
    Pixel* pixels;
    std::ptrdiff_t origin;
    std::ptrdiff_t stride;
};

/// How pixels are laid over others.
struct Ink {
    Pixel tint = 0xffffffff; ///< multiplied into each channel
    bool additive = false;
};

/// The channels of a pixel, each followed by that of the pixel below. Two in a row are all that filtering reads.
using PixelPair = std::uint64_t;

/// Filtering reads a clear margin round an image: one pair before each row and two after, and one row at each end.
constexpr int pairsInARow(int width) {
    return width + 3;
}

/// An image seen through an affine map. The device pixel that is (x, y) from the origin shows the point
/// u + x * uPerX + y * uPerY across it.
struct Mapping {
    const Pixel* pixels = nullptr;
    int width = 0, height = 0;
    float u = 0, uPerX = 1, uPerY = 0;
    float v = 0, vPerX = 0, vPerY = 1;
    float uScale = 1, vScale = 1; ///< device pixels for each of the image's, which keeps edges one pixel soft
    bool crisp = false;
    int originX = 0, originY = 0;
    const PixelPair* pairs =
        nullptr; ///< the image as a `Texture` holds it. Without them filtering is slower, but the same
};

/// Where a mapped image may show, counted from the origin: inside a circle and two slanting lanes.
struct Footprint {
    /// Row y of it is within `half` of middle + y * perY.
    struct Lane {
        float middle, perY, half;
    };
    std::array<Lane, 2> lanes;
    float x, y, radius;
};

/// Device pixels, with both ends included.
struct PixelBox {
    int left = 0, top = 0, right = 0, bottom = 0;
};

/// A number that changes evenly along a segment.
struct Taper {
    float start = 0, change = 0;
};

/// A thinner ribbon is drawn this wide, and fainter. At this radius a line's light varies by about 2% as it crosses
/// pixels.
constexpr float thinnestRadius = 1.35F;

/// A straight piece of a ribbon, with round ends. Lengths are in device pixels, counted from the first one's centre.
struct StripSegment {
    Taper x, y, radius;
    Taper r, g, b, a; ///< from 0 to 1, and not premultiplied
    float reach = 0;  ///< the largest radius that is drawn
    float squash = 1; ///< makes a dot this many times as wide as it is tall
    PixelBox box;     ///< the pixels of the target that it may touch
};

/// The blocks of a row from `first` up to, but not including, `end`.
struct BlockRange {
    int first = std::numeric_limits<int>::max(), end = 0;
};

/// Rows `top` to `bottom` of the target, in which a strip is put together before it is blended.
struct StripLayer {
    Block* blocks;
    BlockRange* touched; ///< for each row; the rest of it is clear
    int blocksInARow;
    int top, bottom;
};

struct RowFunctions {
    /// Writes the places of blocks that cover the part of `footprint` in `box`, row by row, and gives their count.
    /// `places` needs room for the whole box, and `blockLength` more.
    std::size_t (*cover)(const Mapping& mapping, const Footprint& footprint, PixelBox box, BlockPlace* places);
    /// Fills one of `blocks` for each of `places`. Outside the image they are clear.
    void (*sample)(const Mapping& mapping, std::span<const BlockPlace> places, Block* blocks);
    /// Blends one of `blocks` at each of `places`.
    void (*blend)(const Surface& surface, const Block* blocks, std::span<const BlockPlace> places, Ink ink);
    /// Each channel of `layer` becomes the largest that it has, or that any of `segments` gives it. So joins are no
    /// brighter than the rest, and unlike colours cross without a seam.
    void (*stroke)(std::span<const StripSegment> segments, const StripLayer& layer);
};

/// Both give the very same pixels.
RowFunctions rowFunctionsForAnyProcessor();
const RowFunctions& rowFunctionsForThisProcessor();

} // namespace arcsketch
