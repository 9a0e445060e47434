#include "app/render/texture.h"

#include <algorithm>
#include <cmath>

namespace arcsketch {

namespace {

/// A byte of room after each channel.
PixelPair spread(PixelPair pixel) {
    pixel = (pixel | pixel << 16) & 0x0000ffff0000ffff;
    return (pixel | pixel << 8) & 0x00ff00ff00ff00ff;
}

} // namespace

PixelPair pairAt(const Pixel* pixels, int width, int height, int x, int y) {
    if (x < 0 || x >= width)
        return 0;
    const auto inRow = [&](int row) { return row >= 0 && row < height ? spread(pixels[row * width + x]) : 0; };
    return inRow(y) | inRow(y + 1) << 8;
}

Texture::Texture(const Pixel* pixels, int width, int height) : pairs(bytesFor(width, height) / sizeof(PixelPair)) {
    float square = 0;
    for (int y = -1; y < height; ++y) {
        const float down = std::abs(float(y + 1) - float(height) / 2) + 0.5F;
        for (int x = 0; x < width; ++x) {
            const PixelPair pair = pairAt(pixels, width, height, x, y);
            pairs[(y + 1) * pairsInARow(width) + x + 1] = pair;
            const float across = std::abs(float(x) + 0.5F - float(width) / 2) + 1;
            square = std::max(square, pair == 0 ? 0 : across * across + down * down);
        }
    }
    radius = std::sqrt(square);
}

} // namespace arcsketch
