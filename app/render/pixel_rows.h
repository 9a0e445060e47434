#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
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

/// An image seen through an affine map. The device pixel (x, y) shows the point u + x * uPerX + y * uPerY across it.
struct Mapping {
    const Pixel* pixels = nullptr;
    int width = 0, height = 0;
    float u = 0, uPerX = 1, uPerY = 0;
    float v = 0, vPerX = 0, vPerY = 1;
    float uScale = 1, vScale = 1; ///< device pixels for each of the image's, which keeps edges one pixel soft
    bool crisp = false;
};

struct RowFunctions {
    /// Fills `out` with the device pixels from (x, y) rightwards. Outside the image they are clear.
    void (*sample)(const Mapping& mapping, int x, int y, std::span<Block> out);
    /// Blends one of `blocks` at each of `places`.
    void (*blend)(const Surface& surface, const Block* blocks, std::span<const BlockPlace> places, Ink ink);
};

/// They differ by no more than one level in a channel.
RowFunctions rowFunctionsForAnyProcessor();
RowFunctions rowFunctionsForThisProcessor();

} // namespace arcsketch
