#pragma once

#include <cstddef>
#include <cstdint>

// The inner loops of painting, on premultiplied ARGB. They work in whole vectors, so every row that they touch needs
// room for its length rounded up by `paddedLength`.
namespace arcsketch {

using Pixel = std::uint32_t;

constexpr int widestVector = 8; // pixels

constexpr int paddedLength(int pixels) {
    return (pixels + widestVector - 1) / widestVector * widestVector;
}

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
    /// Writes `count` device pixels from (x, y) rightwards. Outside the image they are clear.
    void (*sample)(const Mapping& mapping, int x, int y, int count, Pixel* out);
    /// Blends `rows` rows, which in `source` follow each other and are each `length` long, padding included.
    void (*blend)(Pixel* target, std::ptrdiff_t targetStride, const Pixel* source, int length, int rows, Ink ink);
};

/// Both give the same pixels.
RowFunctions rowFunctionsForAnyProcessor();
RowFunctions rowFunctionsForThisProcessor();

} // namespace arcsketch
